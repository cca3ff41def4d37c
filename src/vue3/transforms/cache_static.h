// `hoistStatic`: constant vnodes are made once per component, and constant props once per module.
#ifndef VUEC_VUE3_TRANSFORMS_CACHE_STATIC_H
#define VUEC_VUE3_TRANSFORMS_CACHE_STATIC_H

#include "vue3/transform.h"

V3Element *v3_single_element_root(const V3Root *root);
void v3_cache_static(V3Transformer *t);

static inline bool v3_leaves_props_alone(int32_t patch_flag) {
  return !patch_flag || patch_flag == V3_PATCH_NEED_PATCH || patch_flag == V3_PATCH_TEXT;
}

// For an element that is not constant itself.
void v3_hoist_props(V3Transformer *t, V3VNode *vnode);

#endif
