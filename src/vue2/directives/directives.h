// What attributes mean. The parser runs most of these steps; the last few wait for the generator.
#ifndef VUEC_VUE2_DIRECTIVES_DIRECTIVES_H
#define VUEC_VUE2_DIRECTIVES_DIRECTIVES_H

#include "base/buf.h"
#include "vue2/unit.h"

// ---- element.c

// All steps for an element whose children are complete. A hook may replace it.
Element *v2_process_element(Unit *unit, Element *el);

// The modules of PHASE_PRE_TRANSFORM or PHASE_TRANSFORM.
Element *v2_run_transforms(Unit *unit, enum Phase phase, Element *el);
Element *v2_run_transform(Unit *unit, Hook hook, Element *el);

// Under v-pre.
void v2_keep_attrs_raw(Ctx *ctx, Element *el);

// ---- structure.c

// v-for, v-if and v-once, which children need to see on their ancestors.
void v2_process_structure(Unit *unit, Element *el);
void v2_process_for(Unit *unit, Element *el);

// ---- slots.c

void v2_process_slot_content(Unit *unit, Element *el);
void v2_drop_scoped_slots(ListNode *children);

// ---- class_style.c

void v2_process_class(Unit *unit, Element *el);
void v2_process_style(Unit *unit, Element *el);
void v2_put_class_data(Buf *out, const Element *el);
void v2_put_style_data(Buf *out, const Element *el);

// ---- input_types.c

// An <input v-model> whose type is bound becomes a chain of three: checkbox, radio and the rest.
Element *v2_expand_input_types(Unit *unit, Element *el);

// ---- attrs.c

// Every attribute that no earlier step has claimed.
void v2_process_attrs(Unit *unit, Element *el);

// ---- events.c

typedef struct {
  Str event, code;
  TableNode *modifiers; // loses those that go into the event's name
  Range range;
  Maybe is_dynamic;
  bool goes_first;
} Listening;

void v2_add_handler(Unit *unit, Element *el, Listening on);

// ---- model.c

// Code that stores `value` in `target`, through $set if that is a member.
Str v2_assignment(Ctx *ctx, Str target, Str value);

// True if the directive must also run in the browser.
bool v2_apply_model(Unit *unit, Element *el, const Directive *directive);

// ---- apply.c

// HOOK_NONE for a directive that the compiler leaves to the runtime.
Hook v2_directive_hook(const Unit *unit, Str name);

// True if the directive must also run in the browser.
bool v2_apply_directive(Unit *unit, Hook hook, Element *el, Directive *directive);

#endif
