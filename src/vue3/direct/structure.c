// v-if, v-for, and the <template> that carries them.
#include "vue3/direct/expressions.h"
#include "vue3/dom/nesting.h"
#include "vue3/parse.h"
#include "vue3/transforms/vnode.h"

static bool is_structural_template(const Tag *tag) {
  return tag->id == V3_TAG_TEMPLATE && (tag->branch || tag->has_loop);
}

// ---- Blocks and keys

void direct_make_block(Direct *d, Item *item) {
  item->constancy = V3_NOT_CONSTANT;
  if (!is_element(item) || item->is_block) return;
  item->is_block = true;
  v3_drop_vnode_helpers(&d->t, false, item->kind == ITEM_COMPONENT);
  v3_use_vnode_helpers(&d->t, true, item->kind == ITEM_COMPONENT);
}

void direct_use_fragment(Direct *d) {
  v3_use(&d->t, V3_FRAGMENT);
  v3_use_vnode_helpers(&d->t, true, false);
}

static void add_key(Direct *d, Item *item, Code key, V3Constancy constancy) {
  if (item->has_own_key) return;
  details_of(d, item)->key = key;
  item->has_added_key = true;
  item->props_constancy = (uint8_t)LESSER(item->props_constancy, constancy);
  if (item->spreads_props && item->kind != ITEM_OUTLET) v3_use(&d->t, V3_MERGE_PROPS);
}

static void add_general_key(Direct *d, Item *item, Node *key) {
  v3_inject_key(&d->t, &item->general->node, v3_named_property(d->ctx, S("key"), key));
}

// ---- An element without its v-if and v-for

static Item *read_template(Direct *d, const Tag *tag) {
  const Prop *key = direct_find_prop(d, tag, S("key"));
  require(d, tag->prop_count == (key != NULL));
  // A branch does not use the key, but it may have a mistake.
  if (key && key->kind == PROP_BINDING && !tag->has_loop) parse(d, key->value.text, JS_EXPRESSION);
  Siblings children = siblings_of(new_item(d, ITEM_FRAGMENT), tag);
  direct_read_content(d, &children);
  use_text_vnodes(d, &children);
  return children.parent;
}

ALWAYS_INLINE Item *read_bare(Direct *d, const Tag *tag) {
  bool is_native = tag->flags & (V3_TAG_IS_HTML | V3_TAG_IS_SVG | V3_TAG_IS_MATHML);
  if (!is_native && tag->id != V3_TAG_SLOT) return direct_read_component(d, tag);
  require(d, !tag->has_slot);
  if (tag->id == V3_TAG_SLOT) return direct_read_outlet(d, tag);
  return is_structural_template(tag) ? read_template(d, tag) : direct_read_plain(d, tag);
}

// The only child of a fragment takes its place, if it can take a key.
static Item *dissolve(Direct *d, Item *fragment, bool may_be_loop) {
  Item *only = fragment->child_count == 1 ? fragment->children : NULL;
  if (only && (is_element(only) || only->kind == ITEM_OUTLET || (may_be_loop && only->kind == ITEM_LOOP)))
    return only;
  direct_use_fragment(d);
  fragment->patch_flag |= V3_PATCH_STABLE_FRAGMENT;
  return fragment;
}

// ---- v-for

static Source source_of(const Node *part) { return (Source){((V3Simple *)part)->content, v3_loc_of(part)}; }

bool direct_open_loop(Direct *d, Details *details, const Tag *tag) {
  const V3Loop *loop = v3_read_loop(d->t.unit, &(V3Simple){.loc = tag->loop.loc, .content = tag->loop.text});
  require(d, loop && loop->source && loop->value && (loop->key || !loop->index));
  Source source = source_of(loop->source);
  begin_code(d);
  Written list = put_parsed(d, &source, ((V3Simple *)loop->source)->parsed);
  details->source = end_code(d, false, ROLE_PAIR);
  details->loop_loc = tag->loop_loc;

  const V3Simple *aliases[] = {(V3Simple *)loop->value, (V3Simple *)loop->key, (V3Simple *)loop->index, NULL};
  uint32_t lowest_level = d->lowest_level;
  begin_code(d);
  for (size_t i = 0; aliases[i]; i++) {
    if (i > 0) put(d, S(", "));
    source = source_of(&aliases[i]->node);
    direct_put_parameters(d, &source, aliases[i]->parsed);
  }
  details->params = end_code(d, false, ROLE_PAIR);
  d->lowest_level = lowest_level;
  for (size_t i = 0; aliases[i]; i++) direct_declare_parameters(d, aliases[i]->content, aliases[i]->parsed);
  return list.is_simple && list.constancy;
}

// The items of a list that never changes need not be blocks.
static void choose_block(Direct *d, Item *item, bool is_stable) {
  bool is_block = !is_stable || item->is_block_required, is_component = item->kind == ITEM_COMPONENT;
  if (item->is_block != is_block) v3_drop_vnode_helpers(&d->t, item->is_block, is_component);
  item->is_block = is_block;
  v3_use_vnode_helpers(&d->t, is_block, is_component);
  if (!is_block && item->needs_patch) item->patch_flag |= V3_PATCH_NEED_PATCH;
}

// The key of a <template> is not in the tree, so what it mentions does not count.
static void add_template_key(Direct *d, Item *item, const Prop *key) {
  require(d, key->kind == PROP_BINDING);
  uint32_t lowest_level = d->lowest_level;
  if (item->general) {
    add_general_key(d, item, direct_general_expression(d, &key->value));
  } else {
    begin_code(d);
    Written written = direct_put_expression(d, &key->value);
    require(d, !written.constancy);
    add_key(d, item, end_code(d, written.is_simple, ROLE_PAIR), V3_NOT_CONSTANT);
  }
  d->lowest_level = lowest_level;
}

static NEVER_INLINE Item *read_loop(Direct *d, const Tag *tag) {
  Item *loop = new_item(d, ITEM_LOOP);
  bool is_stable = direct_open_loop(d, details_of(d, loop), tag);
  const Prop *key = direct_find_prop(d, tag, S("key"));
  loop->patch_flag = is_stable ? V3_PATCH_STABLE_FRAGMENT
                     : key     ? V3_PATCH_KEYED_FRAGMENT
                               : V3_PATCH_UNKEYED_FRAGMENT;
  v3_use(&d->t, V3_RENDER_LIST);
  direct_use_fragment(d);
  d->t.for_depth++;
  Item *item = read_bare(d, tag);
  d->t.for_depth--;
  loop->loc = item->loc;
  if (item->kind == ITEM_FRAGMENT) {
    item->loc = V3_NO_LOC;
    item = dissolve(d, item, false);
    if (key) add_template_key(d, item, key);
  }
  item->constancy = V3_NOT_CONSTANT;
  if (is_element(item)) choose_block(d, item, is_stable);
  loop->children = item;
  return loop;
}

// ---- v-if

static void start_chain(Direct *d, Siblings *siblings) {
  siblings->chain = new_item(d, ITEM_CHAIN);
  append(siblings, siblings->chain);
  siblings->last_branch = NULL;
  siblings->branch_keys.len = 0;
  siblings->last_has_show = false;
}

// Removes what stands before a v-else. Returns a fragment that has the comments among it, or NULL.
static Item *continue_chain(Direct *d, Siblings *siblings) {
  Item *chain = siblings->chain;
  require(d,
          chain && siblings->last_branch->details->condition.data && chain->child_count < MAX_ALTERNATIVES);
  Siblings comments = siblings_of(NULL, NULL);
  for (Item *filler = chain->next, *next; filler; filler = next) {
    next = filler->next;
    filler->next = NULL;
    siblings->parent->child_count--;
    --*(filler->kind == ITEM_TEXT ? &siblings->texts : &siblings->comments);
    if (filler->kind == ITEM_TEXT) continue;
    if (!comments.parent) comments.parent = new_item(d, ITEM_FRAGMENT);
    append(&comments, filler);
  }
  require(d, !comments.parent || !d->options->is_production);
  chain->next = NULL;
  siblings->last = chain;
  return comments.parent;
}

// In development, the comments before a v-else move into its branch. Returns the fragment that has both.
static COLD Item *put_after_comments(Direct *d, const Item *comments, Item *item, const Tag *tag) {
  Item *fragment = item;
  if (item->kind != ITEM_FRAGMENT) {
    fragment = new_item(d, ITEM_FRAGMENT);
    fragment->loc = item->loc;
    fragment->children = item;
    fragment->child_count = 1;
    if (tag->id != V3_TAG_TEMPLATE) fragment->patch_flag = V3_PATCH_DEV_ROOT_FRAGMENT;
    note_holder(d, fragment, item->constancy);
  }
  Item *last = comments->children;
  while (last->next) last = last->next;
  last->next = fragment->children;
  fragment->children = comments->children;
  fragment->child_count += comments->child_count;
  return fragment;
}

// Two branches must not have the same key. Vue compares the later with the earlier one's code.
static void check_branch_key(Direct *d, Siblings *siblings, const Tag *tag) {
  const Prop *key = direct_find_prop(d, tag, S("key"));
  if (!key) return;
  for (uint32_t i = 0; i < siblings->branch_keys.len; i++)
    require(d, !str_ends_with(key->value.text, siblings->branch_keys.items[i]));
  VEC_PUSH(d->ctx, &siblings->branch_keys, key->value.text);
}

static NEVER_INLINE void read_branch(Direct *d, Siblings *siblings, const Tag *tag) {
  Item *comments = NULL;
  if (tag->branch == V3_DIR_IF) {
    start_chain(d, siblings);
  } else {
    comments = continue_chain(d, siblings);
  }
  check_branch_key(d, siblings, tag);
  Code condition = tag->branch == V3_DIR_ELSE ? (Code){0} : direct_expression(d, &tag->condition);
  Item *chain = siblings->chain, *item = tag->has_loop ? read_loop(d, tag) : read_bare(d, tag);
  if (chain->child_count++ == 0) chain->loc = item->loc;
  if (UNLIKELY(comments)) item = put_after_comments(d, comments, item, tag);
  if (item->kind == ITEM_FRAGMENT) item = dissolve(d, item, true);
  direct_make_block(d, item);
  Str number = v3_number_text(d->ctx, siblings->branches++);
  if (UNLIKELY(item->general)) {
    add_general_key(d, item, v3_simple(d->ctx, number, V3_NO_LOC, V3_CAN_CACHE));
  } else {
    add_key(d, item, copied_code(d, number), V3_CAN_CACHE);
  }
  details_of(d, item)->condition = condition;
  if (condition.data) v3_use(&d->t, V3_CREATE_COMMENT);
  *(siblings->last_branch ? &siblings->last_branch->next : &chain->children) = item;
  siblings->last_branch = item;
}

// ---- Any element

// What would be a warning or an error, given the parent.
ALWAYS_INLINE void check_place(Direct *d, const Siblings *siblings, const Tag *tag, const Item *item) {
  ItemKind parent = (ItemKind)siblings->parent->kind;
  if (!d->options->is_production && parent == ITEM_PLAIN && item->kind == ITEM_PLAIN)
    require(d, v3_may_nest(siblings->tag->id, tag->id));
  if (parent == ITEM_FRAGMENT && siblings->tag && siblings->tag->has_loop && item->kind != ITEM_LOOP)
    require(d, !direct_find_prop(d, tag, S("key")));
}

void direct_read_element(Direct *d, Siblings *siblings) {
  ctx_guard_stack(d->ctx);
  require(d, ++d->depth <= MAX_DEPTH);
  Scope outer = d->scope;
  Tag tag;
  direct_read_tag(d, &tag);
  if (tag.has_slot && tag.id == V3_TAG_TEMPLATE) {
    direct_read_slot(d, siblings, &tag);
  } else if (tag.branch) {
    read_branch(d, siblings, &tag);
  } else {
    Item *item = UNLIKELY(tag.has_loop) ? read_loop(d, &tag) : read_bare(d, &tag);
    check_place(d, siblings, &tag, item);
    append(siblings, item);
    siblings->chain = NULL;
    siblings->last_has_show = tag.has_show;
  }
  leave_scope(d, outer);
  d->prop_count -= tag.prop_count;
  d->depth--;
}
