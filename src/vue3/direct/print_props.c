// Prints an item's props: one object, or the arguments of mergeProps.
#include "vue3/direct/outline.h"

static void print_key(V3Printer *p, const Code *key) {
  v3_put(p, S("key: "));
  direct_print_code(p, key);
}

// `key` may be NULL, or else be all that there is.
static void print_object(V3Printer *p, const Code *key, const Code *pairs, uint32_t count) {
  if (key ? count == 0 && key->is_simple : count == 1 && pairs->is_simple) {
    v3_put(p, key ? S("{ key: ") : S("{ "));
    direct_print_code(p, key ? key : pairs);
    v3_put(p, S(" }"));
    return;
  }
  Char separator = '{';
  p->indent++;
  if (key) {
    buf_put_char(&p->out, separator);
    separator = ',';
    v3_newline(p);
    print_key(p, key);
  }
  for (uint32_t i = 0; i < count; i++) {
    buf_put_char(&p->out, separator);
    separator = ',';
    v3_newline(p);
    direct_print_code(p, &pairs[i]);
  }
  v3_outdent(p);
  buf_put_char(&p->out, '}');
}

static void print_merged(V3Printer *p, const Code *key, const Code *next, const Code *end) {
  while (next < end) {
    const Code *first = next;
    if (first->role == ROLE_SPREAD && !key) {
      direct_print_code(p, next++);
    } else {
      if (first->role != ROLE_SPREAD) next++;
      while (next < end && next->role == ROLE_PAIR) next++;
      print_object(p, key, first, (uint32_t)(next - first));
      key = NULL;
    }
    v3_put(p, next < end ? S(", ") : S(")"));
  }
}

void direct_print_props(V3Printer *p, const Item *item) {
  const Code *key = item->kind == ITEM_OUTLET ? NULL : item_key(item);
  if (!item->spreads_props) {
    print_object(p, key, item->props, item->prop_count);
    return;
  }
  if (item->prop_count > 1) {
    v3_put_mapped(p, item, S("_mergeProps"), S("("));
  } else {
    v3_put(p, key ? S("_normalizeProps(_mergeProps(") : S("_normalizeProps(_guardReactiveProps("));
  }
  print_merged(p, key, item->props, item->props + item->prop_count);
  if (item->prop_count == 1) v3_put(p, S(")"));
}
