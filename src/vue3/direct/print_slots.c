// Prints a component's slots: an object of those that always exist, and `createSlots` for the rest.
#include "vue3/direct/outline.h"
#include "vue3/transforms/slots.h"

// A slot's function is mapped to its first child, which for a v-for is the directive.
static V3Loc function_loc(const Item *slot) {
  const Item *first = slot->children;
  while (slot->has_templates && (first->kind == ITEM_SLOT || first->kind == ITEM_COMMENT))
    first = first->next;
  return !first ? slot->loc : first->kind == ITEM_LOOP ? first->details->loop_loc : first->loc;
}

// `slot` may be the component itself.
static void print_function(V3Printer *p, const Item *slot) {
  const Code *params = slot->details && slot->details->slot_params.data ? &slot->details->slot_params : NULL;
  v3_put(p, S("_withCtx("));
  direct_print_function(p, slot, params, p->map ? function_loc(slot) : V3_NO_LOC);
  v3_put(p, S(")"));
}

// ---- Slots that always exist

static void print_fixed_slot(V3Printer *p, const Item *slot) {
  v3_newline(p);
  if (slot->details && slot->details->slot_name.data) {
    direct_print_code(p, &slot->details->slot_name);
    v3_put(p, S(": "));
  } else {
    v3_put(p, S("default: "));
  }
  print_function(p, slot);
  v3_put(p, S(","));
}

static void print_fixed_slots(V3Printer *p, const Item *component) {
  v3_put(p, S("{"));
  bool has_any = component->has_default_slot;
  p->indent++;
  for (const Item *child = component->children; component->has_templates && child; child = child->next) {
    if (child->kind != ITEM_SLOT || child->is_conditional) continue;
    print_fixed_slot(p, child);
    has_any = true;
  }
  if (component->has_default_slot) print_fixed_slot(p, component);
  if (has_any) v3_newline(p);
  buf_put_between(&p->out, has_any ? S("_: ") : S(" _: "),
                  v3_slot_stability_code(p->unit, (V3SlotStability)component->slot_stability), STR_EMPTY);
  p->indent--;
  if (has_any) v3_newline(p);
  v3_put(p, has_any ? S("}") : S(" }"));
}

// ---- Slots with v-if or v-for

// All but the closing brace.
static void open_description(V3Printer *p, const Item *slot) {
  v3_put(p, S("{"));
  v3_indent(p);
  v3_put(p, S("name: "));
  direct_print_code(p, &slot->details->slot_name);
  v3_put(p, S(","));
  v3_newline(p);
  v3_put(p, S("fn: "));
  print_function(p, slot);
}

static void print_looped_slot(V3Printer *p, const Item *slot) {
  open_description(p, slot);
  v3_outdent(p);
  v3_put(p, S("}"));
}

static void print_branch(V3Printer *p, const Item *slot, uint32_t key) {
  open_description(p, slot);
  v3_put(p, S(","));
  v3_newline(p);
  buf_format(&p->out, "key: \"%u\"", key);
  v3_outdent(p);
  v3_put(p, S("}"));
}

// The first slot with v-if or v-for from `child` on, or NULL.
static const Item *next_conditional(const Item *child) {
  while (child && !(child->kind == ITEM_SLOT && child->is_conditional)) child = child->next;
  return child;
}

// Returns the slot after the chain.
static const Item *print_chain(V3Printer *p, const Item *slot, uint32_t *key) {
  uint32_t outer = p->indent;
  do {
    uint32_t level = direct_print_test(p, &slot->details->condition);
    print_branch(p, slot, (*key)++);
    v3_break_line(p, level);
    v3_put(p, S(": "));
    p->indent = level;
    slot = next_conditional(slot->next);
  } while (slot && slot->is_else && slot->details->condition.data);
  p->indent++;
  if (slot && slot->is_else) {
    print_branch(p, slot, (*key)++);
    slot = next_conditional(slot->next);
  } else {
    v3_put(p, S("undefined"));
  }
  p->indent = outer;
  return slot;
}

static NEVER_INLINE void print_conditional_slots(V3Printer *p, const Item *component) {
  v3_put(p, S(", ["));
  v3_indent(p);
  uint32_t key = 0;
  for (const Item *slot = next_conditional(component->children); slot;) {
    if (slot->details->source.data) {
      direct_print_loop(p, slot->details, print_looped_slot, slot);
      slot = next_conditional(slot->next);
    } else {
      slot = print_chain(p, slot, &key);
    }
    if (slot) v3_put(p, S(","));
    v3_break_line(p, p->indent - !slot);
  }
  p->indent--;
  v3_put(p, S("])"));
}

void direct_print_slots(V3Printer *p, const Item *component) {
  if (component->is_conditional) v3_put(p, S("_createSlots("));
  print_fixed_slots(p, component);
  if (component->is_conditional) print_conditional_slots(p, component);
}
