// Finds long runs of constant siblings, which are quicker to mount from a string of HTML.
#ifndef VUEC_VUE3_DOM_STRINGIFY_H
#define VUEC_VUE3_DOM_STRINGIFY_H

#include "vue3/transform.h"

typedef struct {
  uint32_t nodes, elements_with_props;
} V3StaticSize;

// A run of constant nodes becomes a string of HTML once it reaches either of these sizes.
static inline bool v3_is_worth_stringifying(V3StaticSize size) {
  enum { ENOUGH_NODES = 20, ENOUGH_ELEMENTS_WITH_PROPS = 5 };
  return size.nodes >= ENOUGH_NODES || size.elements_with_props >= ENOUGH_ELEMENTS_WITH_PROPS;
}

// Replaces each long run of cached children with one string of HTML.
void v3_stringify_static(V3Transformer *t, V3Parent *parent);

#endif
