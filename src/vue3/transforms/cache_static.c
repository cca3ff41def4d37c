#include "vue3/transforms/cache_static.h"

#include "vue3/dom/stringify.h"
#include "vue3/transforms/constancy.h"

V3Element *v3_single_element_root(const V3Root *root) {
  V3Element *element = v3_as_element(v3_only_item_besides_comments(root->children));
  return element && element->tag_type != V3_OUTLET ? element : NULL;
}

void v3_hoist_props(V3Transformer *t, V3VNode *vnode) {
  if (vnode->props && v3_leaves_props_alone(vnode->patch_flag) &&
      v3_props_constancy(t, vnode) >= V3_CAN_CACHE) {
    vnode->props = v3_hoist(t, vnode->props);
  }
  if (vnode->dynamic_props) vnode->dynamic_props = v3_hoist(t, vnode->dynamic_props);
}

static void mark_text_cached(V3Transformer *t, const V3TextCall *text) {
  V3Call *call = v3_as_call(text->codegen);
  if (!call || (call->arguments->len == 0 && !v3_has(t->unit, TEMPLATE_HAS_CACHED_SPACES))) return;
  if (call->arguments->len == 0) v3_push(t->ctx, call->arguments, text->content);
  v3_push(t->ctx, call->arguments,
          v3_code(t->ctx, t->options->is_production ? S("-1") : S("-1 /* CACHED */")));
}

// Returns whether the child can be cached whole. If not, hoists what it can of its props.
static bool prepare_child(V3Transformer *t, Node *child, bool must_stay) {
  const V3Element *element = v3_as_tag_type(child, V3_PLAIN);
  if (!element && child->kind != V3_TEXT_CALL) return false;
  V3Constancy constancy = must_stay ? V3_NOT_CONSTANT : v3_constancy(t, child);
  V3VNode *vnode = element ? v3_as_vnode(element->codegen) : NULL;
  if (vnode && constancy == V3_NOT_CONSTANT) v3_hoist_props(t, vnode);
  if (constancy < V3_CAN_CACHE) return false;
  if (vnode) vnode->patch_flag = V3_PATCH_CACHED;
  if (!element) mark_text_cached(t, (V3TextCall *)child);
  return true;
}

// ---- Caching all the children at once

static V3Group *slots_object(const Node *component) {
  const V3Element *element = v3_as_tag_type(component, V3_COMPONENT);
  const V3VNode *vnode = element ? v3_as_vnode(element->codegen) : NULL;
  return vnode ? v3_as_object(vnode->children) : NULL;
}

static Node **returned_by(const Node *property) {
  V3Function *function = v3_as_function(((const V3Pair *)property)->value);
  return function ? &function->returns : NULL;
}

static Node **default_slot_content(const V3Group *slots) {
  for (uint32_t i = 0; slots && i < slots->items->len; i++) {
    const V3Simple *key = v3_as_simple(((V3Pair *)slots->items->items[i])->key);
    if (key && str_equal(key->content, S("default"))) return returned_by(slots->items->items[i]);
  }
  return NULL;
}

// Finds a <template v-slot> among its component's slots. Both come in the same order, so each search starts
// where the last one ended.
typedef struct {
  const V3Group *slots;
  uint32_t next;
} SlotFinder;

static Node **find_slot_content(SlotFinder *finder, const V3Element *template) {
  const V3Directive *slot = v3_find_directive(template, V3_HAS(V3_DIR_SLOT), V3_EVEN_EMPTY);
  if (!slot || !finder->slots || finder->next == finder->slots->items->len) return NULL;
  Node *property = finder->slots->items->items[finder->next];
  Node **content = returned_by(property);
  if (!content || *content != &template->children->node) return NULL;
  finder->next++;
  return ((V3Pair *)property)->key == slot->arg ? content : NULL;
}

// Where the generated code holds a plain element's children, or those of a component's default slot.
static Node **own_content(const Node *node) {
  const V3Element *plain = v3_as_tag_type(node, V3_PLAIN);
  V3VNode *vnode = plain ? v3_as_vnode(plain->codegen) : NULL;
  return vnode ? &vnode->children : default_slot_content(slots_object(node));
}

static bool cache_as_array(V3Transformer *t, Node **content) {
  if (!content || !v3_is(*content, V3_LIST)) return false;
  V3Cache *cache = v3_cache(t, v3_group(t->ctx, V3_ARRAY, (V3List *)*content, V3_NO_LOC));
  cache->needs_spread = true; // the runtime may change the array that it is given
  *content = &cache->node;
  return true;
}

// ---- The walk

static void walk(V3Transformer *t, V3Parent *parent, bool children_must_stay, Node **slot_content);

// Walks a branch or a loop. If it has one child, that child is a block and must not be cached.
static void walk_block(V3Transformer *t, Node *node) {
  walk(t, (V3Parent *)node, ((V3Parent *)node)->children->len == 1, NULL);
}

static void walk_child(V3Transformer *t, Node *child, SlotFinder *finder) {
  V3Element *element = v3_as_element(child);
  if (element) {
    uint32_t opens_slot = element->tag_type == V3_COMPONENT;
    t->slot_depth += opens_slot;
    walk(t, (V3Parent *)child, false,
         element->tag_type == V3_TEMPLATE ? find_slot_content(finder, element) : NULL);
    t->slot_depth -= opens_slot;
  } else if (child->kind == V3_FOR) {
    walk_block(t, child);
  } else if (child->kind == V3_IF) {
    V3_EACH (branch, ((V3If *)child)->branches) walk_block(t, branch);
  }
}

static void walk(V3Transformer *t, V3Parent *parent, bool children_must_stay, Node **slot_content) {
  ctx_guard_stack(t->ctx);
  NodeList constants = {0};
  SlotFinder finder = {slots_object(&parent->node), 0};
  V3_EACH (child, parent->children) {
    if (prepare_child(t, child, children_must_stay)) {
      VEC_PUSH(t->ctx, &constants, child);
    } else {
      walk_child(t, child, &finder);
    }
  }
  bool are_all_constant = constants.len == parent->children->len;
  if (!are_all_constant || !cache_as_array(t, slot_content ? slot_content : own_content(&parent->node))) {
    V3_EACH (child, &constants) {
      Node **codegen = v3_codegen_slot(child);
      *codegen = &v3_cache(t, *codegen)->node;
    }
  }
  if (constants.len > 0 && t->slot_depth == 0 && !t->keeps_vnodes) v3_stringify_static(t, parent);
}

// A single root element is never cached, because it must take the attributes that its parent passes down.
void v3_cache_static(V3Transformer *t) {
  walk(t, (V3Parent *)t->root, v3_single_element_root(t->root) != NULL, NULL);
}
