// Gives a tag with unusual props to the general parser and transforms, so that their rules stand only there.
#include "vue3/direct/expressions.h"
#include "vue3/dom/content.h"
#include "vue3/parse.h"
#include "vue3/transforms/bind.h"
#include "vue3/transforms/constancy.h"
#include "vue3/transforms/element.h"

// They keep the variables in a table of their own. `change` is 1 or -1.
static void lend_scope(Direct *d, int32_t change) {
  for (uint32_t i = 0; i < d->scope.len; i++) v3_scope_count(d->ctx, &d->t.scope, d->variables[i], change);
}

static void drop_structural_directives(V3List *props) {
  const uint32_t structural = V3_IF_DIRECTIVES | V3_HAS(V3_DIR_FOR) | V3_HAS(V3_DIR_SLOT);
  uint32_t kept = 0;
  V3_EACH (prop, props) {
    const V3Directive *directive = v3_as_directive(prop);
    if (!directive || !(V3_HAS(directive->name_id) & structural)) props->items[kept++] = prop;
  }
  props->len = kept;
}

V3Element *direct_enter_general(Direct *d, const Item *item, const Tag *tag) {
  V3Transformer *t = &d->t;
  V3Element *element = v3_parse_start_tag(t->unit, tag->start);
  // Elsewhere than on <component>, an `is` may change what the element is.
  const Node *is = v3_find_prop(element, S("is"), V3_EVEN_EMPTY);
  require(d, !is || tag->flags & V3_TAG_IS_DYNAMIC_COMPONENT);
  element->tag_type = item->kind == ITEM_PLAIN ? V3_PLAIN : V3_COMPONENT;
  drop_structural_directives(element->props);
  v3_expand_bind_shorthands(t, element);
  lend_scope(d, 1);
  v3_process_directives(t, element);
  lend_scope(d, -1);
  v3_transform_style(t, element);
  t->current = &element->node;
  v3_enter_assets(t);
  return element;
}

static void build_vnode(Direct *d, Item *item, V3Element *element) {
  V3VNode *vnode =
      V3_NEW(d->ctx, V3VNode, V3_NODE(V3_VNODE), item->loc, .is_component = item->kind == ITEM_COMPONENT);
  // Only whether there are children matters.
  element->children->len = item->children != NULL;
  v3_add_props(&d->t, element, vnode, v3_tag_flags(element->tag_id) & V3_TAG_IS_DYNAMIC_COMPONENT);
  element->children->len = 0;
  element->codegen = &vnode->node;
  item->general = vnode;
  item->patch_flag = vnode->patch_flag;
  item->is_block = vnode->is_block;
  item->is_block_required = vnode->is_block_required;
  item->needs_patch = vnode->needs_patch;
  item->has_directives = vnode->directives != NULL;
  item->constancy = (uint8_t)v3_constancy(&d->t, &element->node);
}

void direct_add_general_props(Direct *d, Item *item, V3Element *element) {
  element->loc = item->loc;
  element->children = v3_list(d->ctx, 1);
  lend_scope(d, 1);
  build_vnode(d, item, element);
  uint32_t level = v3_scope_lowest_level(d->t.unit, &d->t.scope, &element->node);
  if (level > 0) d->lowest_level = LESSER(d->lowest_level, level - 1);
  lend_scope(d, -1);
}

Node *direct_general_expression(Direct *d, const Source *source) {
  lend_scope(d, 1);
  Node *exp = v3_read_expression(d->t.unit, source->text, source->loc, JS_EXPRESSION);
  exp = v3_process_expression(&d->t, exp, V3_AS_EXPRESSION);
  lend_scope(d, -1);
  return exp;
}
