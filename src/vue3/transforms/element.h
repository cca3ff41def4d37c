// An element or a component becomes a vnode call, once its children are done.
#ifndef VUEC_VUE3_TRANSFORMS_ELEMENT_H
#define VUEC_VUE3_TRANSFORMS_ELEMENT_H

#include "vue3/transform.h"

V3ExitStep v3_exit_element;

// Its part for the props: their code, the directives and the patch flag.
void v3_add_props(V3Transformer *t, V3Element *element, V3VNode *vnode, bool is_dynamic_component);

// The location from the first child to the last. `children` is not empty.
V3Loc v3_loc_of_children(V3Unit *unit, const V3List *children);

#endif
