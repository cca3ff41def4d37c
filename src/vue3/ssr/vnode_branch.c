// A component with a hand-written render function calls its slots for vnodes, even on the server. So each
// slot is compiled twice, and since the steps rewrite what they visit, the second time from a copy.
#include "vue3/dom/preset.h"
#include "vue3/ssr/server.h"

// ---- Copying

static Node *copy_node(Ctx *ctx, const Node *node);

ALWAYS_INLINE void *duplicate(Ctx *ctx, const Node *node, size_t size) {
  Node *copy = memcpy(arena_alloc(ctx, size), node, size);
  copy->id = 0;
  return copy;
}

#define DUPLICATE(ctx, Type, node) ((Type *)duplicate(ctx, (const Node *)(node), sizeof(Type)))

static V3List *copy_list(Ctx *ctx, const V3List *list) {
  V3List *copy = v3_list(ctx, list->len);
  for (; copy->len < list->len; copy->len++) copy->items[copy->len] = copy_node(ctx, list->items[copy->len]);
  return copy;
}

static V3Loop *copy_loop(Ctx *ctx, const V3Loop *loop) {
  return V3_NEW(ctx, V3Loop, V3_NODE(V3_LOOP), copy_node(ctx, loop->source), copy_node(ctx, loop->value),
                copy_node(ctx, loop->key), copy_node(ctx, loop->index), loop->is_processed);
}

static Node *copy_directive(Ctx *ctx, const Node *node) {
  V3Directive *copy = DUPLICATE(ctx, V3Directive, node);
  copy->exp = copy_node(ctx, copy->exp);
  copy->arg = copy_node(ctx, copy->arg);
  copy->modifiers = copy_list(ctx, copy->modifiers);
  if (copy->loop) copy->loop = copy_loop(ctx, copy->loop);
  return &copy->node;
}

static Node *copy_element(Ctx *ctx, const Node *node) {
  ctx_guard_stack(ctx);
  V3Element *copy = DUPLICATE(ctx, V3Element, node);
  copy->props = copy_list(ctx, copy->props);
  copy->children = copy_list(ctx, copy->children);
  return &copy->node;
}

// Copies a node as the parser made it, since no step has visited it yet. A node of any other kind comes from
// a plug-in, and is shared, because no step rewrites it.
static Node *copy_node(Ctx *ctx, const Node *node) {
  if (!node) return NULL;
  switch (node->kind) {
  case V3_ELEMENT: return copy_element(ctx, node);
  case V3_DIRECTIVE: return copy_directive(ctx, node);
  case V3_SIMPLE: return &DUPLICATE(ctx, V3Simple, node)->node;
  case V3_TEXT:
  case V3_COMMENT: return &DUPLICATE(ctx, V3Text, node)->node;
  case V3_ATTRIBUTE: {
    V3Attribute *copy = DUPLICATE(ctx, V3Attribute, node);
    if (copy->value) copy->value = DUPLICATE(ctx, V3Text, copy->value);
    return &copy->node;
  }
  case V3_INTERPOLATION: {
    ctx_guard_stack(ctx);
    V3Interpolation *copy = DUPLICATE(ctx, V3Interpolation, node);
    copy->content = copy_node(ctx, copy->content);
    return &copy->node;
  }
  case V3_COMPOUND: {
    ctx_guard_stack(ctx);
    V3Compound *copy = DUPLICATE(ctx, V3Compound, node);
    copy->children = copy_list(ctx, copy->children);
    return &copy->node;
  }
  default: return (Node *)node;
  }
}

V3Element *v3_ssr_copy_slots(V3Transformer *t, const V3Element *component) {
  V3Element *copy = DUPLICATE(t->ctx, V3Element, component);
  Node *own = copy_node(t->ctx, (Node *)v3_find_directive(component, V3_HAS(V3_DIR_SLOT), V3_EVEN_EMPTY));
  copy->props = v3_list_from(t->ctx, &own, own != NULL);
  copy->children = copy_list(t->ctx, component->children);
  return copy;
}

// ---- Transforming

// Unlike a client, the server keeps <script> and <style>.
static void enter(V3Transformer *t, Node *node) {
  v3_enter_vnode_steps(t, node);
  if (v3_is(t->current, V3_ELEMENT)) v3_enter_dom_steps(t, (V3Element *)t->current);
  v3_enter_assets(t);
}

// A <template> whose directives bring the slot's variables into scope.
static Node *wrap_in_template(V3Unit *unit, Node *params, const V3Directive *loop, V3List *children) {
  Ctx *ctx = unit->ctx;
  V3Element *template =
      V3_NEW(ctx, V3Element, V3_NODE(V3_ELEMENT), .children = children, .props = v3_list(ctx, 2),
             .tag = S("template"), .tag_id = V3_TAG_TEMPLATE, .tag_type = V3_TEMPLATE);
  if (!params && !loop) return &template->node;
  V3Directive *slot = V3_NEW(ctx, V3Directive, V3_NODE(V3_DIRECTIVE), .name_id = V3_DIR_SLOT,
                             .name = S("slot"), .exp = params, .modifiers = v3_list(ctx, 0));
  if (params || v3_server_has(unit, SERVER_HAS_LOOPED_SLOT_BRANCHES))
    v3_push(ctx, template->props, &slot->node);
  if (loop) v3_push(ctx, template->props, &DUPLICATE(ctx, V3Directive, loop)->node);
  template->may_have = V3_HAS(V3_DIR_SLOT) | V3_HAS(V3_DIR_FOR);
  return &template->node;
}

// Passes on the state that the server's walk and the vnode walk both add to.
static void hand_over(V3Transformer *to, const V3Transformer *from) {
  to->root->imports = from->root->imports;
  to->exits = from->exits;
  to->scope = from->scope;
  to->scope.counts_inherited_names = !to->ssr;
  to->components = from->components;
  to->directives = from->directives;
}

// Adds the helpers of the vnode walk to the server's. That walk counts its own from zero, because it also
// removes uses, and must not remove the server's.
static void add_helpers(V3HelperSet *to, const V3HelperSet *from) {
  for (uint32_t i = 0; i < from->len; i++) {
    V3Helper helper = v3_helpers_add(to, (V3Helper)from->order[i]);
    to->counts[helper] += from->counts[helper] - 1;
  }
}

Node *v3_ssr_vnode_branch(V3Transformer *t, Node *params, const V3Directive *loop, V3List *children) {
  Ctx *ctx = t->ctx;
  V3Preset preset = V3_DOM_PRESET;
  preset.enter = enter;
  V3Root *root = v3_root(ctx, V3_LIST_OF(ctx, wrap_in_template(t->unit, params, loop, children)), STR_EMPTY);
  V3Transformer inner;
  v3_transformer_init(&inner, t->unit, root, &preset);
  inner.ssr = false;
  inner.for_depth = t->for_depth;
  inner.slot_depth = t->slot_depth;
  hand_over(&inner, t);
  t->unit->walk = ++t->unit->slot_walks;
  v3_traverse(&inner, &root->node);
  t->unit->walk = 0;
  hand_over(t, &inner);
  add_helpers(&t->helpers, &inner.helpers);
  return &V3_NEW(ctx, V3Return, V3_NODE(V3_RETURN), V3_NO_LOC, &children->node)->node;
}
