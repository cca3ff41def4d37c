#include "vue3/build.h"

void v3_push_all(Ctx *ctx, V3List *list, const V3List *more) {
  V3_EACH (item, more) v3_push(ctx, list, item);
}

void v3_unshift(Ctx *ctx, V3List *list, Node *item) {
  v3_push(ctx, list, item);
  memmove(list->items + 1, list->items, (list->len - 1) * sizeof(Node *));
  list->items[0] = item;
}

void v3_remove_at(V3List *list, uint32_t index) {
  list->len--;
  memmove(list->items + index, list->items + index + 1, (list->len - index) * sizeof(Node *));
}

V3Root *v3_root(Ctx *ctx, V3List *children, Str source) {
  return V3_NEW(ctx, V3Root, V3_NODE(V3_ROOT), .source = source, .children = children,
                .helpers = v3_list(ctx, 0), .components = v3_list(ctx, 0), .directives = v3_list(ctx, 0),
                .imports = v3_list(ctx, 0), .hoists = v3_list(ctx, 0), .cached = v3_list(ctx, 0));
}

V3Directive *v3_bind_directive(Ctx *ctx, Node *arg, Node *exp, V3Loc loc) {
  return V3_NEW(ctx, V3Directive, V3_NODE(V3_DIRECTIVE), loc, .name_id = V3_DIR_BIND, .name = S("bind"),
                .exp = exp, .arg = arg, .modifiers = v3_list(ctx, 0));
}

void v3_replace_with_binding(Ctx *ctx, V3Element *element, uint32_t index, Node *value) {
  const V3Attribute *attribute = (V3Attribute *)element->props->items[index];
  Node *name = v3_static(ctx, attribute->name, attribute->loc);
  element->props->items[index] = &v3_bind_directive(ctx, name, value, attribute->loc)->node;
  element->may_have |= V3_HAS(V3_DIR_BIND);
}
