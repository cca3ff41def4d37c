// The modifiers of v-on: guards around the handler, and options spelled into the listener's name.
#ifndef VUEC_VUE3_DOM_EVENTS_H
#define VUEC_VUE3_DOM_EVENTS_H

#include "vue3/transform.h"

V3DirectiveStep v3_dom_on;

typedef struct {
  Buf guards, keys; // JSON arrays, not yet closed
  Buf options;
  bool has_right_button, has_middle_button;
} V3Modifiers;

static inline V3Modifiers v3_no_modifiers(Ctx *ctx) {
  return (V3Modifiers){buf_new(ctx, 24), buf_new(ctx, 16), buf_new(ctx, 8), false, false};
}

// In both, `key` is the listener's name.
void v3_sort_modifier(V3Modifiers *sorted, Str name, const Node *key);
bool v3_may_be_keyboard_event(const Node *key);

#endif
