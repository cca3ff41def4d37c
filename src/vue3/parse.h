// The parse stage: a template's text becomes a tree of elements, text and directives.
#ifndef VUEC_VUE3_PARSE_H
#define VUEC_VUE3_PARSE_H

#include "vue3/unit.h"

// Parses all of `unit->source`.
V3Root *v3_parse(V3Unit *unit);

#endif
