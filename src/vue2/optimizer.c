// Finds the subtrees that never change, so that they are rendered once and skipped by patches.
#include "vue2/ancestry.h"
#include "vue2/attributes.h"
#include "vue2/platform.h"
#include "vue2/shape.h"
#include "vue2/stages.h"

static bool is_among(Str key, const Str *keys, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (str_equal(key, keys[i])) return true;
  }
  return false;
}

static bool is_static_key(const Unit *unit, Str key) {
  static const Str BASIC_KEYS[] = {STR_INIT("type"),     STR_INIT("tag"),        STR_INIT("attrsList"),
                                   STR_INIT("attrsMap"), STR_INIT("plain"),      STR_INIT("parent"),
                                   STR_INIT("children"), STR_INIT("attrs"),      STR_INIT("start"),
                                   STR_INIT("end"),      STR_INIT("rawAttrsMap")};
  const StrList *keys = &unit->platform->static_keys;
  return is_among(key, keys->items, keys->len) || is_among(key, BASIC_KEYS, COUNT_OF(BASIC_KEYS));
}

// Vue decides by an element's property names. These are the ones that the parser can give an element
// without bindings, and then all that a hook has assigned.
static bool has_only_static_keys(const Unit *unit, const Element *el) {
#define ALLOWS(key, is_present) (!(is_present) || is_static_key(unit, S(key)))
  bool allows_all =
      ALLOWS("staticClass", el->static_class.data) && ALLOWS("classBinding", el->class_binding.data) &&
      ALLOWS("staticStyle", el->static_style.data) && ALLOWS("styleBinding", el->style_binding.data) &&
      ALLOWS("ns", el->ns.data) && ALLOWS("key", el->key.data) && ALLOWS("ref", el->ref.data) &&
      ALLOWS("for", el->loop_source.data) && ALLOWS("else", el->is_else) &&
      ALLOWS("elseif", el->else_if_test.data) && ALLOWS("once", el->is_once) &&
      ALLOWS("forbidden", el->is_forbidden) && ALLOWS("props", el->props) &&
      ALLOWS("component", el->component.data) && ALLOWS("inlineTemplate", el->is_inline_template) &&
      ALLOWS("slotScope", el->slot_scope.data || el->lists_slot_scope) &&
      ALLOWS("slotTarget", el->slot_target.data) && ALLOWS("scopedSlots", el->scoped_slots) &&
      ALLOWS("static", el->is_static);
#undef ALLOWS
  for (uint32_t i = 0; allows_all && i < el->assigned_keys.len; i++) {
    allows_all = is_static_key(unit, el->assigned_keys.items[i]);
  }
  return allows_all;
}

static bool is_static_itself(Unit *unit, Element *el) {
  if (is_true(el->is_pre)) return true;
  if (el->has_bindings || el->if_test.len || el->loop_source.len || el->tag.flags & TAG_IS_BUILT_IN)
    return false;
  if (!v2_is_reserved_tag(unit, &el->tag)) return false;
  bool is_in_template = el->parent && el->parent->tag.id == TAG_TEMPLATE;
  return !(is_in_template && v2_ancestry(unit, el)->in_template_loop) && has_only_static_keys(unit, el);
}

static bool mark_static(Unit *unit, Node *node) {
  Element *el = as_element(node);
  if (!el) {
    Text *text = (Text *)node;
    text->is_static = maybe_of(text->type == TEXT_PLAIN);
    return is_true(text->is_static);
  }
  v2_enter(unit);
  bool is_static = is_static_itself(unit, el);
  // A component may change the nodes in its slots, so they are never static.
  if (v2_is_reserved_tag(unit, &el->tag) || el->tag.id == TAG_SLOT ||
      v2_attr(el, ATTR_INLINE_TEMPLATE).data) {
    for (uint32_t i = 0; i < el->children->len; i++) is_static &= mark_static(unit, el->children->items[i]);
    for (uint32_t i = 1; el->conditions && i < el->conditions->len; i++) {
      is_static &= mark_static(unit, &condition_at(el->conditions, i)->block->node);
    }
  }
  el->is_static = maybe_of(is_static);
  return is_static;
}

// Hoisting an element that holds only a text costs more than rendering it.
static bool is_worth_hoisting(const Element *el) {
  const ListNode *children = el->children;
  if (children->len != 1) return children->len > 1;
  return children->items[0]->kind == V2_ELEMENT || ((Text *)children->items[0])->type != TEXT_PLAIN;
}

static void mark_static_roots(Unit *unit, Element *el, bool in_loop) {
  v2_enter(unit);
  if (is_true(el->is_static) || el->is_once) el->is_static_in_loop = maybe_of(in_loop);
  el->is_static_root = maybe_of(is_true(el->is_static) && is_worth_hoisting(el));
  if (is_true(el->is_static_root)) return;
  for (uint32_t i = 0; i < el->children->len; i++) {
    Element *child = as_element(el->children->items[i]);
    if (child) mark_static_roots(unit, child, in_loop || el->loop_source.len);
  }
  for (uint32_t i = 1; el->conditions && i < el->conditions->len; i++) {
    mark_static_roots(unit, condition_at(el->conditions, i)->block, in_loop);
  }
}

void v2_optimize(Unit *unit, Element *root) {
  if (!root) return;
  v2_check_shape(unit, root);
  mark_static(unit, &root->node);
  mark_static_roots(unit, root, false);
}
