// The parse stage: a template's text becomes a tree of elements, text and directives.
#ifndef VUEC_VUE3_PARSE_H
#define VUEC_VUE3_PARSE_H

#include "vue3/unit.h"

// Parses all of `unit->source`.
V3Root *v3_parse(V3Unit *unit);

// Parses `unit->source` as a single-file component. The tree must not be changed: it is left for the two
// below.
const V3Root *v3_parse_file(V3Unit *unit);

// What is in the <template> of such a file. Each may move `unit->source` to an equal text.
V3Root *v3_parse_template_block(V3Unit *unit, bool reports_mistakes);
const V3Root *v3_view_template_block(V3Unit *unit);

// Only the start tag at `offset`, which is known to end. The element's type and children are not set.
V3Element *v3_parse_start_tag(V3Unit *unit, uint32_t offset);

// A dynamic expression. With `prefixIdentifiers` it is parsed as `form`, and mistakes are reported.
Node *v3_read_expression(V3Unit *unit, Str content, V3Loc loc, JsForm form);

// The parts of a v-for; NULL if it has no `in` or `of`.
V3Loop *v3_read_loop(V3Unit *unit, const V3Simple *exp);

#endif
