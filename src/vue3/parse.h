// The parse stage: a template's text becomes a tree of elements, text and directives.
#ifndef VUEC_VUE3_PARSE_H
#define VUEC_VUE3_PARSE_H

#include "vue3/unit.h"

// Parses all of `unit->source`.
V3Root *v3_parse(V3Unit *unit);

// Parses `unit->source` as a single-file component, and returns what is in its <template>.
V3Root *v3_parse_template_block(V3Unit *unit, bool reports_mistakes);

#endif
