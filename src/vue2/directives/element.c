#include "vue2/ancestry.h"
#include "vue2/attributes.h"
#include "vue2/build.h"
#include "vue2/directives/directives.h"
#include "vue2/tags_generated.h"

static void check_key(Unit *unit, const Element *el, Str key) {
  if (el->tag.id == TAG_TEMPLATE) v2_report(unit, KEYED_TEMPLATE, v2_binding_range(el, ATTR_KEY));
  bool is_index = el->loop_source.len && str_equal(str_or(el->iterator2, el->iterator1), key);
  if (is_index && el->parent && el->parent->tag.id == TAG_TRANSITION_GROUP) {
    v2_report(unit, INDEX_AS_TRANSITION_KEY, v2_binding_range(el, ATTR_KEY));
  }
}

static void process_key(Unit *unit, Element *el) {
  Str key = v2_claim_code(unit, el, ATTR_KEY);
  if (!key.len) return;
  check_key(unit, el, key);
  el->key = key;
}

static void process_ref(Unit *unit, Element *el) {
  Str ref = v2_claim_code(unit, el, ATTR_REF);
  if (!ref.len) return;
  el->ref = ref;
  el->is_ref_in_loop = maybe_of(el->loop_source.data || v2_ancestry(unit, el)->in_any_loop);
}

static void process_slot_outlet(Unit *unit, Element *el) {
  if (el->tag.id != TAG_SLOT) return;
  el->slot_name = v2_claim_code(unit, el, ATTR_NAME);
  el->lists_slot_name = true;
  if (el->key.len) v2_report(unit, KEYED_SLOT, v2_binding_range(el, ATTR_KEY));
}

static void process_component(Unit *unit, Element *el) {
  Str component = v2_claim_code(unit, el, ATTR_IS);
  if (component.len) el->component = component;
  if (v2_claim_attr(unit, el, ATTR_INLINE_TEMPLATE).data) el->is_inline_template = true;
}

Element *v2_run_transform(Unit *unit, Hook hook, Element *el) {
  switch (hook) {
  case HOOK_CLASS: v2_process_class(unit, el); return el;
  case HOOK_STYLE: v2_process_style(unit, el); return el;
  case HOOK_INPUT_TYPES: return el->tag.id == TAG_INPUT ? v2_expand_input_types(unit, el) : el;
  default: return v2_call_on_element(unit, hook, el);
  }
}

Element *v2_run_transforms(Unit *unit, enum Phase phase, Element *el) {
  const Hooks *hooks = &unit->platform->steps[phase];
  for (uint32_t i = 0; i < hooks->len; i++) el = v2_run_transform(unit, hooks->items[i], el);
  return el;
}

// Nearly every compile has just the web's two, which are quicker to call than to look up.
static Element *run_modules(Unit *unit, Element *el) {
  if (unit->platform != &V2_WEB) return v2_run_transforms(unit, PHASE_TRANSFORM, el);
  v2_process_class(unit, el);
  v2_process_style(unit, el);
  return el;
}

Element *v2_process_element(Unit *unit, Element *el) {
  process_key(unit, el);
  // A plain element needs no data object. This must be decided before the steps below take attributes off the
  // list.
  el->is_plain = maybe_of(!el->key.len && !el->scoped_slots && !el->attrs_list->len);
  process_ref(unit, el);
  v2_process_slot_content(unit, el);
  process_slot_outlet(unit, el);
  process_component(unit, el);
  el = run_modules(unit, el);
  v2_process_attrs(unit, el);
  return el;
}

void v2_keep_attrs_raw(Ctx *ctx, Element *el) {
  const ListNode *list = el->attrs_list;
  if (!list->len) {
    if (!is_true(el->is_pre)) el->is_plain = MAYBE_TRUE;
    return;
  }
  el->attrs = v2_new_list(ctx, ROLE_ATTR);
  for (uint32_t i = 0; i < list->len; i++) {
    const Attr *attr = (Attr *)list->items[i];
    Attr *quoted = v2_new_attr(ctx, attr->name, v2_quoted_value(ctx, attr), attr->range, MAYBE_ABSENT);
    VEC_PUSH(ctx, el->attrs, &quoted->node);
  }
}
