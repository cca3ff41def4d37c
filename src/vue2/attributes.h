// Finds the attributes that the compiler knows by name, such as `key` and `v-if`. To claim one is to take it
// off the element's list, so that it is not rendered as an ordinary attribute. Most elements have none of
// them, so each search first tests a bit in `known`.
#ifndef VUEC_VUE2_ATTRIBUTES_H
#define VUEC_VUE2_ATTRIBUTES_H

#include "vue2/attribute_names_generated.h"
#include "vue2/unit.h"

// Fills the empty map from the list, and reports duplicates.
void v2_map_attrs(Unit *unit, Element *el);

// Brings `known` up to date after JavaScript has edited the map.
void v2_index_attrs(AttrMap *map);

// Adds to the map and to the list.
void v2_add_raw_attr(Ctx *ctx, Element *el, unsigned id, Str value);

// Removes from the map, so that nothing sees the attribute again.
void v2_forget_attr(Ctx *ctx, Element *el, unsigned id);

Str v2_look_up_attr(const Element *el, unsigned id);
Str v2_claim_present_attr(Unit *unit, Element *el, unsigned id);
Str v2_claim_present_binding(Unit *unit, Element *el, unsigned id, bool or_static);

ALWAYS_INLINE bool v2_has_attr(const Element *el, unsigned id) { return el->attrs_map->known >> id & 1; }

// The attribute's text, or undefined.
ALWAYS_INLINE Str v2_attr(const Element *el, unsigned id) {
  return v2_has_attr(el, id) ? v2_look_up_attr(el, id) : STR_UNDEFINED;
}

// The text of `:name`, or else of `v-bind:name`. `id` is that of the static name.
ALWAYS_INLINE Str v2_bound_attr(const Element *el, unsigned id) {
  return str_or(v2_attr(el, id + 1), v2_attr(el, id + 2));
}

// Like v2_attr, and takes the attribute off the list, so that it is not rendered as an ordinary one.
ALWAYS_INLINE Str v2_claim_attr(Unit *unit, Element *el, unsigned id) {
  return v2_has_attr(el, id) ? v2_claim_present_attr(unit, el, id) : STR_UNDEFINED;
}

// Claims `:name` or `v-bind:name`, and gives its code.
ALWAYS_INLINE Str v2_claim_bound(Unit *unit, Element *el, unsigned id) {
  return el->attrs_map->known >> id & 6 ? v2_claim_present_binding(unit, el, id, false) : STR_UNDEFINED;
}

// Like v2_claim_bound, but without a binding it claims the static attribute, and gives that as a string
// literal.
ALWAYS_INLINE Str v2_claim_code(Unit *unit, Element *el, unsigned id) {
  return el->attrs_map->known >> id & 7 ? v2_claim_present_binding(unit, el, id, true) : STR_UNDEFINED;
}

Range v2_range_of_name(const Element *el, Str name);

static inline Range v2_attr_range(const Element *el, unsigned id) {
  return v2_range_of_name(el, v2_attr_text(id));
}

// The range of `:name`, `v-bind:name` or `name`: the first of these that the element has.
Range v2_binding_range(const Element *el, unsigned id);

static inline bool v2_is_directive(Str name) {
  if (!name.len) return false;
  // The kind of the next attribute cannot be predicted, so a table is quicker than branches.
  enum { ALONE = 1, BEFORE_DASH = 2 };
  static const uint8_t STARTS[0x80] = {[':'] = ALONE, ['@'] = ALONE, ['#'] = ALONE, ['v'] = BEFORE_DASH};
  return STARTS[LESSER(name.data[0], 0x7F)] & (ALONE + BEFORE_DASH * (name.data[name.len > 1] == '-'));
}

// Takes `[` and `]` off a dynamic argument. False if `name` is not one.
bool v2_strip_brackets(Str *name);

#endif
