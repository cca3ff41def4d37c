#include "vue3/transforms/element.h"

#include "vue3/transforms/constancy.h"
#include "vue3/transforms/props.h"
#include "vue3/transforms/resolve.h"
#include "vue3/transforms/slots.h"
#include "vue3/transforms/vnode.h"

static Node *directives_array(V3Transformer *t, const NodeList *directives) {
  if (directives->len == 0) return NULL;
  V3List *entries = v3_list(t->ctx, directives->len);
  V3_EACH (directive, directives) {
    V3List *arguments = v3_directive_arguments(t, (V3Directive *)directive);
    v3_push(t->ctx, entries, v3_group(t->ctx, V3_ARRAY, arguments, v3_loc_of(directive)));
  }
  return v3_group(t->ctx, V3_ARRAY, entries, V3_NO_LOC);
}

static Node *names_array(Ctx *ctx, const Map *names) {
  if (names->len == 0) return NULL;
  Buf out = buf_new(ctx, (size_t)names->len * 24);
  for (uint32_t i = 0; i < names->len; i++) {
    buf_put(&out, i == 0 ? S("[") : S(", "));
    buf_put_json(&out, names->items[i].key);
  }
  buf_put_char(&out, ']');
  return v3_code(ctx, buf_finish(&out));
}

void v3_add_props(V3Transformer *t, V3Element *element, V3VNode *vnode, bool is_dynamic_component) {
  V3PropsTarget target = {vnode->is_component, is_dynamic_component, false};
  V3Props props;
  v3_build_props(t, element, element->props, target, &props);
  vnode->props = props.expression;
  vnode->patch_flag = props.patch_flag;
  vnode->dynamic_props = names_array(t->ctx, &props.dynamic_names);
  vnode->directives = directives_array(t, &props.runtime_directives);
  vnode->is_block |= props.wants_block;
  if (!v3_has(t->unit, TEMPLATE_HAS_REQUIRED_BLOCKS)) return;
  vnode->needs_patch = props.needs_patch;
  vnode->is_block_required |= props.is_block_required;
}

V3Loc v3_loc_of_children(V3Unit *unit, const V3List *children) {
  return v3_loc_spanning(unit, v3_loc_of(children->items[0]), v3_loc_of(VEC_LAST(children)), STR_EMPTY);
}

// <KeepAlive> gets its children as an array, not as slots, so it cannot track what they depend on. It must
// therefore be updated whenever its parent is.
static void prepare_keep_alive(V3Transformer *t, const V3Element *element, V3VNode *vnode) {
  vnode->is_block = true;
  vnode->patch_flag |= V3_PATCH_DYNAMIC_SLOTS;
  if (!t->options->is_production && element->children->len > 1) {
    v3_error(t->unit, V3_E_KEEP_ALIVE_CHILDREN, v3_loc_of_children(t->unit, element->children));
  }
}

static void add_children(V3Transformer *t, V3Element *element, V3VNode *vnode) {
  V3Helper built_in = v3_helper_of(vnode->tag);
  if (built_in == V3_KEEP_ALIVE) {
    prepare_keep_alive(t, element, vnode);
  } else if (vnode->is_component && built_in != V3_TELEPORT) {
    V3Slots slots = v3_build_slots(t, element, v3_make_vnode_slot, NULL);
    vnode->children = slots.slots;
    if (slots.are_dynamic) vnode->patch_flag |= V3_PATCH_DYNAMIC_SLOTS;
    return;
  }
  // A lone text goes without an array, and the runtime sets `textContent`.
  Node *only = built_in == V3_TELEPORT ? NULL : v3_only_item(element->children);
  bool is_computed = v3_is(only, V3_INTERPOLATION) || v3_is(only, V3_COMPOUND);
  if (is_computed && v3_constancy(t, only) == V3_NOT_CONSTANT) vnode->patch_flag |= V3_PATCH_TEXT;
  vnode->children = is_computed || v3_is(only, V3_TEXT) ? only : &element->children->node;
}

static void set_tag(V3Transformer *t, V3Element *element, V3VNode *vnode) {
  if (!vnode->is_component) {
    vnode->tag = v3_code(t->ctx, STR_CONCAT(t->ctx, S("\""), element->tag, S("\"")));
    vnode->is_block = v3_tag_flags(element->tag_id) & V3_TAG_STARTS_BLOCK;
    vnode->is_block_required = vnode->is_block && v3_has(t->unit, TEMPLATE_HAS_REQUIRED_SVG_BLOCKS);
    return;
  }
  vnode->tag = v3_resolve_component(t, element, true);
  V3Helper built_in = v3_helper_of(vnode->tag);
  vnode->is_block = vnode->tag->kind == V3_CALL || built_in == V3_TELEPORT || built_in == V3_SUSPENSE;
}

void v3_exit_element(V3Transformer *t, Node *node, void *data) {
  (void)node, (void)data;
  V3Element *element = v3_as_element(t->current); // a later step may have replaced `node`
  if (!element || (element->tag_type != V3_PLAIN && element->tag_type != V3_COMPONENT)) return;
  V3VNode *vnode = V3_NEW(t->ctx, V3VNode, V3_NODE(V3_VNODE), element->loc,
                          .is_component = element->tag_type == V3_COMPONENT);
  set_tag(t, element, vnode);
  if (element->props->len > 0)
    v3_add_props(t, element, vnode, v3_called_helper(vnode->tag) == V3_RESOLVE_DYNAMIC_COMPONENT);
  if (element->children->len > 0) add_children(t, element, vnode);
  vnode->needs_patch &= !(vnode->patch_flag & ~V3_PATCH_NEED_HYDRATION);
  element->codegen = &v3_register_vnode(t, vnode)->node;
}
