// Warns of elements that an HTML parser would move, which would break hydration.
#ifndef VUEC_VUE3_DOM_NESTING_H
#define VUEC_VUE3_DOM_NESTING_H

#include "vue3/transform.h"

// Both are V3_TAG_ ids.
bool v3_may_nest(unsigned parent, unsigned child);

void v3_check_nesting(V3Transformer *t, const V3Element *element);

#endif
