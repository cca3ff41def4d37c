// v-slot: a component's children become an object of functions.
#ifndef VUEC_VUE3_TRANSFORMS_SLOTS_H
#define VUEC_VUE3_TRANSFORMS_SLOTS_H

#include "vue3/transform.h"

// Makes the function for one slot. `params` and `loop`, the slot's v-for, may be NULL.
typedef Node *V3SlotMaker(V3Transformer *, void *data, Node *params, V3Directive *loop, V3List *children,
                          V3Loc loc);

typedef struct {
  Node *slots;
  bool are_dynamic;
} V3Slots;

typedef enum { V3_STABLE_SLOTS = 1, V3_DYNAMIC_SLOTS, V3_FORWARDED_SLOTS } V3SlotStability;

// The value of `_` among a component's slots.
Str v3_slot_stability_code(const V3Unit *unit, V3SlotStability stability);

V3SlotMaker v3_make_vnode_slot;
V3Slots v3_build_slots(V3Transformer *t, V3Element *component, V3SlotMaker *make, void *data);
void v3_enter_slot_scope(V3Transformer *t, V3Element *element);
void v3_enter_slot_loop_scope(V3Transformer *t, V3Element *element);

#endif
