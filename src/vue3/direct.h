// A shorter way through the parse and transform stages, for a template that nobody will see as a tree.
#ifndef VUEC_VUE3_DIRECT_H
#define VUEC_VUE3_DIRECT_H

#include "vue3/unit.h"

// A transformed root that is good only for v3_generate. NULL if the options or the template call for the
// general way, and the unit is then as it was.
V3Root *v3_compile_directly(V3Unit *unit);

#endif
