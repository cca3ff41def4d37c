// Plain elements, components and outlets. Their steps come in the order of the general transforms, because
// imports and cached values are numbered as they are met.
#include "vue3/direct/expressions.h"
#include "vue3/transforms/resolve.h"
#include "vue3/transforms/slots.h"
#include "vue3/transforms/vnode.h"

// ---- Any of them

// `general` is NULL unless the tag is already known to need the general transforms.
ALWAYS_INLINE void add_props(Direct *d, Item *item, const Tag *tag, V3Element *general) {
  item->props_constancy = V3_CAN_STRINGIFY;
  if (!general && (tag->prop_count == 0 || direct_add_props(d, item, tag))) return;
  direct_add_general_props(d, item, general ? general : direct_enter_general(d, item, tag));
}

ALWAYS_INLINE void register_vnode(Direct *d, Item *item) {
  item->needs_patch &= !(item->patch_flag & ~V3_PATCH_NEED_HYDRATION);
  v3_use_vnode_helpers(&d->t, item->is_block, item->kind == ITEM_COMPONENT);
  if (UNLIKELY(item->has_directives)) v3_use(&d->t, V3_WITH_DIRECTIVES);
}

// ---- Plain elements

// A static style counts as one.
static bool has_bindings(const Tag *tag) {
  for (const Prop *prop = tag->props; prop < tag->props + tag->prop_count; prop++) {
    if (prop->kind != PROP_ATTRIBUTE || (prop->value.text.data && str_equal(prop->name, S("style"))))
      return true;
  }
  return false;
}

// An <svg> is a block, unless it turns out to be cached.
static NEVER_INLINE void start_block(Direct *d, Item *item, const Tag *tag) {
  item->is_block = item->is_block_required = true;
  if (has_bindings(tag)) item->constancy = V3_NOT_CONSTANT;
  if (item->constancy) VEC_PUSH(d->ctx, &d->constant_blocks, item);
}

Item *direct_read_plain(Direct *d, const Tag *tag) {
  Item *item = new_item(d, ITEM_PLAIN);
  item->code = plain_code(tag->name);
  VEC_PUSH(d->ctx, &d->plain_elements, item);
  bool may_import = UNLIKELY(tag->flags & V3_TAG_HAS_ASSETS) && d->t.unit->assets;
  V3Element *general = may_import ? direct_enter_general(d, item, tag) : NULL;
  Siblings children = siblings_of(item, tag);
  direct_read_content(d, &children);
  item->has_lone_text = (children.texts == 1) & (item->child_count == 1) & !tag->has_custom_directive &
                        (tag->id != V3_TAG_TEMPLATE);
  if (!item->has_lone_text) use_text_vnodes(d, &children);
  item->constancy = V3_CAN_STRINGIFY;
  add_props(d, item, tag, general);
  item->patch_flag |= (item->has_lone_text & !children.constancy) * V3_PATCH_TEXT;
  uint8_t constancy = LESSER(LESSER(item->constancy, item->props_constancy), children.constancy);
  item->constancy = item->patch_flag || item->is_block ? V3_NOT_CONSTANT : constancy;
  item->size.nodes = children.size.nodes + 1;
  item->size.elements_with_props = children.size.elements_with_props + (tag->prop_count > 0);
  if (UNLIKELY(tag->flags & V3_TAG_STARTS_BLOCK)) start_block(d, item, tag);
  register_vnode(d, item);
  return item;
}

// ---- Components

static Code dynamic_component(Direct *d, const Prop *is) {
  require(d, is != NULL);
  begin_code(d);
  buf_put_between(&d->text, v3_use_alias(&d->t, V3_RESOLVE_DYNAMIC_COMPONENT), S("("), STR_EMPTY);
  if (is->kind == PROP_BINDING) {
    direct_put_expression(d, &is->value);
  } else {
    buf_put_json(&d->text, is->value.text);
  }
  put(d, S(")"));
  return end_code(d, false, ROLE_PAIR);
}

ALWAYS_INLINE Code resolve(Direct *d, const Tag *tag, V3Helper built_in) {
  if (tag->flags & V3_TAG_IS_DYNAMIC_COMPONENT)
    return dynamic_component(d, direct_find_prop(d, tag, S("is")));
  return built_in ? copied_code(d, v3_use_alias(&d->t, built_in))
                  : plain_code(v3_resolve_named_component(&d->t, tag->name));
}

// Gives up unless the <Transition> plainly has one child. Returns its tag, if that must become `persisted`.
static NEVER_INLINE V3Element *check_transition(Direct *d, const Siblings *children) {
  const Item *transition = children->parent, *only = transition->children;
  if (!only) return NULL;
  require(d, !only->next && (is_element(only) || only->kind == ITEM_OUTLET || only->kind == ITEM_CHAIN));
  for (const Item *branch = only->kind == ITEM_CHAIN ? only->children : NULL; branch; branch = branch->next)
    require(d, is_element(branch) || branch->kind == ITEM_OUTLET);
  if (!children->last_has_show) return NULL;
  V3Element *element = direct_enter_general(d, transition, children->tag);
  V3Loc loc = transition->loc;
  v3_push(d->ctx, element->props,
          &V3_NEW(d->ctx, V3Attribute, V3_NODE(V3_ATTRIBUTE), loc, loc, .name = S("persisted"))->node);
  return element;
}

// Returns whether the component's slots mention a variable that is declared outside them.
ALWAYS_INLINE bool read_slot_content(Direct *d, Siblings *children) {
  Scope outer = d->scope;
  uint32_t lowest_level = d->lowest_level;
  d->lowest_level = NO_LEVEL;
  if (UNLIKELY(children->tag->has_slot)) direct_open_slot(d, children->parent, children->tag);
  d->component_depth++;
  direct_read_content(d, children);
  d->component_depth--;
  leave_scope(d, outer);
  bool mentions = d->lowest_level != NO_LEVEL;
  d->lowest_level = LESSER(d->lowest_level, lowest_level);
  return mentions;
}

static V3Helper built_in_of(Direct *d, const Tag *tag) {
  V3Helper core = v3_core_component(tag->id);
  return core ? core : v3_platform_component(d->t.unit, tag->name, tag->id);
}

// These two take their children as an array.
static NEVER_INLINE void finish_without_slots(Direct *d, const Siblings *children, V3Helper built_in) {
  Item *item = children->parent;
  require(d, children->templates == 0 && !children->tag->has_slot);
  if (built_in == V3_TELEPORT) return;
  require(d, item->child_count == 1 && children->texts == 0);
  item->is_block = true;
  item->patch_flag |= V3_PATCH_DYNAMIC_SLOTS;
}

Item *direct_read_component(Direct *d, const Tag *tag) {
  Item *item = new_item(d, ITEM_COMPONENT);
  Siblings children = siblings_of(item, tag);
  uint32_t outlets = d->outlets;
  bool mentions_scope = read_slot_content(d, &children);
  V3Helper built_in = tag->id ? built_in_of(d, tag) : V3_NO_HELPER;
  V3Element *general = UNLIKELY(built_in == V3_TRANSITION) ? check_transition(d, &children) : NULL;
  use_text_vnodes(d, &children);
  item->code = resolve(d, tag, built_in);
  add_props(d, item, tag, general);
  item->constancy = V3_NOT_CONSTANT;
  item->is_block |=
      (tag->flags & (V3_TAG_IS_DYNAMIC_COMPONENT | V3_TAG_IS_TELEPORT | V3_TAG_IS_SUSPENSE)) != 0;
  if (item->children && UNLIKELY(built_in == V3_TELEPORT || built_in == V3_KEEP_ALIVE)) {
    finish_without_slots(d, &children, built_in);
  } else if (item->children) {
    direct_finish_slots(d, item, &children);
    bool is_dynamic = mentions_scope | item->is_conditional;
    item->slot_stability = is_dynamic             ? V3_DYNAMIC_SLOTS
                           : d->outlets > outlets ? V3_FORWARDED_SLOTS
                                                  : V3_STABLE_SLOTS;
    item->patch_flag |= is_dynamic * V3_PATCH_DYNAMIC_SLOTS;
  }
  register_vnode(d, item);
  return item;
}

// ---- Outlets

Item *direct_read_outlet(Direct *d, const Tag *tag) {
  Item *item = new_item(d, ITEM_OUTLET);
  item->code = copied_code(d, S("\"default\""));
  d->outlets++;
  require(d, direct_add_props(d, item, tag));
  v3_use(&d->t, V3_RENDER_SLOT);
  Siblings children = siblings_of(item, tag);
  direct_read_content(d, &children);
  use_text_vnodes(d, &children);
  return item;
}
