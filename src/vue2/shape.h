#ifndef VUEC_VUE2_SHAPE_H
#define VUEC_VUE2_SHAPE_H

#include "vue2/unit.h"

// Refuses a tree in which JavaScript has put an element inside itself. Free if it has edited nothing.
void v2_check_shape(Unit *unit, Element *root);

#endif
