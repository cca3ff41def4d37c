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

#endif
