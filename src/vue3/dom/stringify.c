#include "vue3/dom/stringify.h"

#include "vue3/attributes_generated.h"
#include "vue3/dom/static_html.h"
#include "vue3/text.h"

// Stops counting once there is enough.
static void measure(const Node *node, V3StaticSize *size) {
  const V3Element *element = v3_as_element(node);
  size->nodes++;
  if (!element) return;
  size->elements_with_props += element->props->len > 0;
  for (uint32_t i = 0; i < element->children->len && !v3_is_worth_stringifying(*size); i++)
    measure(element->children->items[i], size);
}

// ---- What survives as HTML

static bool is_plain_attribute(Str name, V3Namespace ns) {
  uint32_t known = ns == V3_HTML  ? V3_ATTRIBUTE_IS_HTML
                   : ns == V3_SVG ? V3_ATTRIBUTE_IS_SVG
                                  : V3_ATTRIBUTE_IS_MATHML;
  return v3_attribute_flags(v3_attribute_find(name)) & known || str_starts_with(name, S("data-")) ||
         str_starts_with(name, S("aria-"));
}

static bool is_plain_binding(V3Transformer *t, const V3Element *element, const V3Directive *binding) {
  const V3Simple *arg = v3_as_static(binding->arg), *value = v3_as_simple(binding->exp);
  if (!arg || !value || value->constancy < V3_CAN_STRINGIFY) return false;
  if (!is_plain_attribute(arg->content, (V3Namespace)element->ns)) return false;
  if (v3_is_switch_attribute(arg->content) && v3_is_custom_element(t->unit, element->tag)) return false;
  // v-model compares an option's value by its type too.
  return !(element->tag_id == V3_TAG_OPTION && element->ns == V3_HTML &&
           str_equal(arg->content, S("value")) && !value->is_static);
}

static bool survives_as_html(V3Transformer *t, const V3Element *element) {
  ctx_guard_stack(t->ctx);
  V3_EACH (prop, element->props) {
    const V3Attribute *attribute = v3_as_attribute(prop);
    const V3Directive *directive = (const V3Directive *)prop;
    if (attribute ? !is_plain_attribute(attribute->name, (V3Namespace)element->ns)
                  : directive->name_id == V3_DIR_BIND && !is_plain_binding(t, element, directive)) {
      return false;
    }
  }
  V3_EACH (child, element->children) {
    if (child->kind == V3_ELEMENT && !survives_as_html(t, (V3Element *)child)) return false;
  }
  return true;
}

// ---- Runs

typedef struct {
  V3Transformer *t;
  V3List *children;
  bool are_cached_together;
  uint32_t kept;          // how many children have been written back
  uint32_t first_dropped; // the lowest index of the render cache that is no longer needed
} Scan;

static V3Cache *own_cache(Node *node) {
  bool can_be_cached = v3_as_tag_type(node, V3_PLAIN) || node->kind == V3_TEXT_CALL;
  return can_be_cached ? v3_as_cache(*v3_codegen_slot(node)) : NULL;
}

static bool is_cached(const Scan *scan, Node *child) { return scan->are_cached_together || own_cache(child); }

static bool can_join_run(const Scan *scan, Node *child) {
  const V3Element *element = v3_as_element(child);
  if (!is_cached(scan, child) || !element) return is_cached(scan, child);
  return !(v3_tag_flags(element->tag_id) & V3_TAG_IS_TABLE_PART) &&
         !v3_find_directive(element, V3_HAS(V3_DIR_ONCE), V3_EVEN_EMPTY) &&
         survives_as_html(scan->t, element);
}

static void drop_cache(Scan *scan, V3Cache *cache) {
  if (v3_item(scan->t->root->cached, (uint32_t)cache->index) != &cache->node) return;
  if ((uint32_t)cache->index < scan->first_dropped) scan->first_dropped = (uint32_t)cache->index;
  cache->index = -1;
}

static void renumber_caches(V3List *cached, uint32_t first_dropped) {
  uint32_t kept = first_dropped;
  for (uint32_t i = first_dropped; i < cached->len; i++) {
    V3Cache *cache = v3_as_cache(cached->items[i]);
    if (cache && cache->index < 0) continue;
    if (cache) cache->index = (int32_t)kept;
    cached->items[kept++] = cached->items[i];
  }
  cached->len = kept;
}

static void write_run(Scan *scan, Node **run, uint32_t len) {
  V3Transformer *t = scan->t;
  V3StaticSize size = {0};
  for (uint32_t i = 0; i < len && !v3_is_worth_stringifying(size); i++) measure(run[i], &size);
  Str html = v3_is_worth_stringifying(size) ? v3_static_html(t, run, len) : STR_UNDEFINED;
  if (!html.data) {
    for (uint32_t i = 0; i < len; i++) scan->children->items[scan->kept++] = run[i];
    return;
  }
  V3List *arguments = V3_LIST_OF(t->ctx, v3_code(t->ctx, html), v3_code(t->ctx, v3_number_text(t->ctx, len)));
  Node *call = v3_call_helper(t, V3_CREATE_STATIC, arguments, V3_NO_LOC);
  if (!scan->are_cached_together) {
    own_cache(run[0])->value = call;
    for (uint32_t i = 1; i < len; i++) drop_cache(scan, own_cache(run[i]));
  }
  scan->children->items[scan->kept++] = scan->are_cached_together ? call : run[0];
}

// Whether any run of cached children is large enough to become a string. Most are not, and this spares them
// the slower checks of their attributes.
static bool could_be_enough(const Scan *scan) {
  V3StaticSize size = {0};
  V3_EACH (child, scan->children) {
    if (!is_cached(scan, child))
      size = (V3StaticSize){0};
    else
      measure(child, &size);
    if (v3_is_worth_stringifying(size)) return true;
  }
  return false;
}

void v3_stringify_static(V3Transformer *t, V3Parent *parent) {
  const V3Element *element = v3_as_element(&parent->node);
  const V3VNode *vnode = element ? v3_as_vnode(element->codegen) : NULL;
  V3List *children = parent->children;
  Scan scan = {t, children, vnode && v3_is(vnode->children, V3_CACHE), 0, t->root->cached->len};
  if (!could_be_enough(&scan)) return;
  for (uint32_t start = 0, end = 0; start < children->len; start = ++end) {
    while (end < children->len && can_join_run(&scan, children->items[end])) end++;
    write_run(&scan, children->items + start, end - start);
    if (end < children->len) children->items[scan.kept++] = children->items[end];
  }
  children->len = scan.kept;
  renumber_caches(t->root->cached, scan.first_dropped);
}
