// v-slot, and the slots that a component's children add up to.
#include "vue3/direct/expressions.h"

// In `createSlots` a name is a value. Otherwise it is a key.
static Code slot_name(Direct *d, Str name, bool is_value) {
  if (name.len == 0) return copied_code(d, is_value ? S("\"default\"") : S("default"));
  V3Loc loc = locate(d, name.data, str_end(name));
  if (name.data[0] == '[') {
    require(d, is_value && scan_for(name.data, str_end(name), ']') == str_end(name) - 1);
    return direct_expression(d, &(Source){str_slice(name, 1, name.len - 1), loc});
  }
  require(d, name.data[0] != '.' && !str_has(name, '['));
  begin_code(d);
  uint32_t start = d->text.len;
  Str quote = is_value || !v3_is_simple_identifier(name) ? S("\"") : STR_EMPTY;
  buf_put_between(&d->text, quote, name, quote);
  mark_leaf(d, start, loc);
  return end_code(d, false, ROLE_PAIR);
}

void direct_open_slot(Direct *d, Item *item, const Tag *tag) {
  Details *details = details_of(d, item);
  details->written_slot_name = tag->slot_name;
  details->slot_name = slot_name(d, tag->slot_name, item->is_conditional);
  const Source *params = &tag->slot_params;
  if (!params->text.data) return;
  const JsParsed *parsed = parse(d, params->text, JS_PARAMETERS);
  begin_code(d);
  direct_put_parameters(d, params, parsed);
  details->slot_params = end_code(d, false, ROLE_PAIR);
  direct_declare_parameters(d, params->text, parsed);
}

void direct_read_slot(Direct *d, Siblings *siblings, const Tag *tag) {
  require(d, siblings->parent->kind == ITEM_COMPONENT && !siblings->tag->has_slot &&
                 siblings->templates < MAX_ALTERNATIVES);
  const Prop *key = direct_find_prop(d, tag, S("key"));
  require(d, tag->prop_count == (key != NULL) && !(tag->branch && tag->has_loop));
  Item *slot = new_item(d, ITEM_SLOT);
  Details *details = details_of(d, slot);
  details->component = siblings->parent;
  slot->is_conditional = tag->branch || tag->has_loop;
  slot->is_else = tag->branch == V3_DIR_ELSE || tag->branch == V3_DIR_ELSE_IF;
  if (tag->has_loop) {
    // Here the v-for stays as it was written, so what its source mentions does not count.
    uint32_t lowest_level = d->lowest_level;
    direct_open_loop(d, details, tag);
    d->lowest_level = lowest_level;
  }
  if (tag->branch && tag->branch != V3_DIR_ELSE) details->condition = direct_expression(d, &tag->condition);
  if (key && key->kind == PROP_BINDING) direct_expression(d, &key->value); // unused, but for its mentions
  direct_open_slot(d, slot, tag);
  Siblings children = siblings_of(slot, tag);
  children.has_constant = true; // even an empty slot is cached
  direct_read_content(d, &children);
  use_text_vnodes(d, &children);
  append(siblings, slot);
  siblings->templates++;
  siblings->chain = NULL;
}

static Str name_of(const Item *slot) { return str_or(slot->details->written_slot_name, S("default")); }

// Whether one of the children before `end` is a slot of this name that always exists.
static bool has_slot(const Item *component, const Item *end, Str name) {
  for (const Item *child = component->children; child != end; child = child->next) {
    if (child->kind == ITEM_SLOT && !child->is_conditional && str_equal(name_of(child), name)) return true;
  }
  return false;
}

static NEVER_INLINE void sort_templates(Direct *d, Item *component) {
  bool may_be_else = false;
  for (const Item *child = component->children; child; child = child->next) {
    if (child->kind == ITEM_COMMENT || child->is_space) continue;
    if (child->kind != ITEM_SLOT) {
      component->has_default_slot = true;
      may_be_else = false;
      continue;
    }
    require(d, child->is_conditional ? may_be_else || !child->is_else
                                     : !has_slot(component, child, name_of(child)));
    may_be_else = child->details->condition.data != NULL;
    component->is_conditional |= child->is_conditional;
    if (child->details->source.data) v3_use(&d->t, V3_RENDER_LIST);
  }
  require(d, !component->has_default_slot || !has_slot(component, NULL, S("default")));
  if (component->is_conditional) v3_use(&d->t, V3_CREATE_SLOTS);
}

void direct_finish_slots(Direct *d, Item *component, const Siblings *children) {
  v3_use(&d->t, V3_WITH_CTX);
  component->has_templates = children->templates > 0;
  component->has_default_slot = !component->has_templates;
  if (component->has_templates) sort_templates(d, component);
}
