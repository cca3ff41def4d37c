// `hoistStatic` for an outline: numbers what is hoisted and what is cached, in the order of the general walk.
#include "vue3/direct/state.h"
#include "vue3/transforms/cache_static.h"
#include "vue3/transforms/vnode.h"

static uint32_t hoist(Direct *d, Node *value) {
  v3_push(d->ctx, d->t.root->hoists, value);
  return d->t.root->hoists->len;
}

static uint32_t cache(Direct *d) {
  v3_push(d->ctx, d->t.root->cached, NULL);
  return d->t.root->cached->len;
}

static void hoist_props(Direct *d, Item *item) {
  if (UNLIKELY(item->general)) {
    item->general->patch_flag = item->patch_flag;
    v3_hoist_props(&d->t, item->general);
    return;
  }
  if (v3_leaves_props_alone(item->patch_flag) & (item->props_constancy >= V3_CAN_CACHE) &
      ((item->prop_count > 0) | item->has_added_key)) {
    item->hoisted_props = hoist(d, direct_defer(d->ctx, direct_print_props, item));
  }
  if (item->dynamic_names.data) item->hoisted_names = hoist(d, v3_code(d->ctx, item->dynamic_names));
}

// Whether children that are all constant are cached as one array.
static bool may_cache_array(const Item *item) {
  const Details *details = item->details;
  if (item->kind == ITEM_SLOT)
    return !details->component->is_conditional && details->written_slot_name.len > 0;
  if (item->kind != ITEM_COMPONENT) return item->kind == ITEM_PLAIN;
  return item->slot_stability &&
         (!details || str_equal(str_or(details->written_slot_name, S("default")), S("default")));
}

static void cache_children(Direct *d, Item *item) {
  // The only child of a branch or a loop is its block.
  if (item->kind == ITEM_FRAGMENT && item->child_count == 1 && item->children->kind == ITEM_TEXT) return;
  uint32_t constants = 0;
  V3StaticSize run = {0};
  for (Item *child = item->children; child; child = child->next) {
    if (child->constancy < V3_CAN_CACHE || child->kind == ITEM_COMMENT) {
      run = (V3StaticSize){0};

      continue;
    }
    child->patch_flag = V3_PATCH_CACHED;
    constants++;
    run.nodes += child->size.nodes;
    run.elements_with_props += child->size.elements_with_props;
    require(d, item->is_in_slot || !v3_is_worth_stringifying(run));
  }
  if (constants == item->child_count && may_cache_array(item)) {
    item->children_cache = cache(d);
    return;
  }
  for (Item *child = item->children; constants > 0; child = child->next) {
    if (child->patch_flag != V3_PATCH_CACHED) continue;
    child->cache = cache(d);
    constants--;
  }
}

void direct_cache_static(Direct *d) {
  for (uint32_t i = 0; i < d->constant_blocks.len; i++) {
    Item *svg = d->constant_blocks.items[i];
    if (!svg->constancy) continue;
    svg->is_block = false;
    v3_drop_vnode_helpers(&d->t, true, false);
    v3_use_vnode_helpers(&d->t, false, false);
  }
  // A constant element is cached whole, or else one around it is.
  for (uint32_t i = 0; i < d->plain_elements.len; i++) {
    if (!d->plain_elements.items[i]->constancy) hoist_props(d, d->plain_elements.items[i]);
  }
  for (uint32_t i = 0; i < d->holders.len; i++) {
    Item *holder = d->holders.items[i];
    if (!holder->constancy && !holder->has_lone_text) cache_children(d, holder);
  }
}
