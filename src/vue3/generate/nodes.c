// The code of each kind of node.
#include "vue3/generate/printer.h"
#include "vue3/query.h"
#include "vue3/text.h"

static void print_pure_mark(V3Printer *p) {
  if (p->is_pure) v3_put(p, S("/*@__PURE__*/"));
}

// ---- Leaves

static void print_string(V3Printer *p, const void *node, Str content, bool is_literal) {
  uint32_t start = p->out.len;
  if (is_literal) {
    buf_put(&p->out, content);
  } else {
    buf_put_json(&p->out, content);
  }
  v3_map_leaf(p, node, start);
}

ALWAYS_INLINE void print_simple(V3Printer *p, const V3Simple *simple) {
  if (simple->is_static) {
    print_string(p, simple, simple->content, simple->is_literal);
  } else if (p->map) {
    v3_put_mapped_code(p, simple);
  } else {
    v3_put_code(p, simple->content);
  }
}

// Prints any node. Most are leaves, which are printed here without the stack guard and the switch of
// v3_print.
ALWAYS_INLINE void print(V3Printer *p, const Node *node) {
  if (node->kind == V3_COMPOUND && ((const V3Compound *)node)->children->len == 1)
    node = ((const V3Compound *)node)->children->items[0];
  if (node->kind == V3_SIMPLE) {
    print_simple(p, (const V3Simple *)node);
  } else if (node->kind == V3_CODE) {
    v3_put_lines(p, ((const V3Code *)node)->text);
  } else {
    v3_print(p, node);
  }
}

static void print_comment(V3Printer *p, const V3Text *comment) {
  print_pure_mark(p);
  v3_map(p, comment, V3_AT_START);
  v3_put(p, S("_createCommentVNode("));
  buf_put_json(&p->out, comment->content);
  v3_put(p, S(")"));
  v3_map(p, comment, V3_AT_END);
}

static void print_interpolation(V3Printer *p, const V3Interpolation *interpolation) {
  print_pure_mark(p);
  v3_put(p, S("_toDisplayString("));
  print(p, interpolation->content);
  v3_put(p, S(")"));
}

// ---- Lists

ALWAYS_INLINE void print_separated(V3Printer *p, const V3List *list, Str separator, bool breaks_lines) {
  for (uint32_t i = 0; i < list->len; i++) {
    if (i > 0) v3_put(p, separator);
    if (i > 0 && breaks_lines) v3_newline(p);
    print(p, list->items[i]);
  }
}

static void print_arguments(V3Printer *p, const V3List *list) { print_separated(p, list, S(", "), false); }

static bool fits_one_line(const V3List *list) {
  const uint64_t textual =
      1ULL << V3_CODE | 1U << V3_SIMPLE | 1U << V3_TEXT | 1U << V3_INTERPOLATION | 1U << V3_COMPOUND;
  if (list->len > 3) return false;
  V3_EACH (item, list) {
    if (!((textual >> item->kind) & 1)) return false;
  }
  return true;
}

static void print_array(V3Printer *p, const V3List *list) {
  v3_put(p, S("["));
  if (fits_one_line(list)) {
    print_arguments(p, list);
  } else {
    v3_indent(p);
    print_separated(p, list, S(","), true);
    v3_outdent(p);
  }
  v3_put(p, S("]"));
}

static NEVER_INLINE void print_unusual_name(V3Printer *p, Str name) {
  if (v3_is_simple_identifier(name)) {
    v3_put(p, name);
  } else {
    buf_put_json(&p->out, name);
  }
}

// Prints a property's name, in quotes if it is not an identifier. Most names are short, and have only letters
// and dashes. Whether one has a dash cannot be predicted, so the quotes are always stored, and the length
// decides whether they count.
ALWAYS_INLINE void print_name(V3Printer *p, Str name) {
  if (name.len > 0 && name.len <= STRIDE) {
    Lanes text = lanes_load(name.data);
    uint32_t quotes = hits_first(lanes_not_letter(text)) < name.len;
    if (hits_first(v3_lanes_past_dashes(text)) >= name.len) {
      Char *to = buf_room(&p->out, (size_t)name.len + 2);
      p->out.len += name.len + 2 * quotes;
      *to = '"';
      lanes_store(to + quotes, text);
      to[quotes + name.len] = '"';
      return;
    }
  }
  print_unusual_name(p, name);
}

static NEVER_INLINE void print_computed_key(V3Printer *p, const Node *key) {
  const V3Simple *simple = v3_as_simple(key);
  if (!simple) {
    v3_put(p, S("["));
    v3_print(p, key);
    v3_put(p, S("]"));
    return;
  }
  if (p->map) v3_map_variable(p, simple);
  v3_put(p, S("["));
  v3_put_lines(p, simple->content);
  v3_put(p, S("]"));
  v3_map(p, simple, V3_AT_END);
}

static void print_property(V3Printer *p, const V3Pair *property) {
  const V3Simple *key = v3_as_static(property->key);
  if (key) {
    uint32_t start = p->out.len;
    print_name(p, key->content);
    v3_map_leaf(p, key, start);
  } else {
    print_computed_key(p, property->key);
  }
  v3_put(p, S(": "));
  print(p, property->value);
}

static void print_object(V3Printer *p, const V3Group *object) {
  const V3List *properties = object->items;
  if (properties->len == 0) {
    v3_put_mapped(p, object, S("{"), S("}"));
  } else if (properties->len == 1 && ((V3Pair *)properties->items[0])->value->kind == V3_SIMPLE) {
    v3_put(p, S("{ "));
    print_property(p, (V3Pair *)properties->items[0]);
    v3_put(p, S(" }"));
  } else {
    p->indent++;
    for (uint32_t i = 0; i < properties->len; i++) {
      buf_put_char(&p->out, i == 0 ? '{' : ',');
      v3_newline(p);
      print_property(p, (V3Pair *)properties->items[i]);
    }
    v3_outdent(p);
    v3_put(p, S("}"));
  }
}

// ---- Calls and functions

static void print_optional_argument(V3Printer *p, const Node *argument) {
  v3_put(p, S(", "));
  if (argument) {
    print(p, argument);
  } else {
    v3_put(p, S("null"));
  }
}

static void print_vnode(V3Printer *p, const V3VNode *vnode) {
  if (vnode->directives) v3_put(p, S("_withDirectives("));
  if (vnode->is_block) v3_put(p, vnode->disable_tracking ? S("(_openBlock(true), ") : S("(_openBlock(), "));
  print_pure_mark(p);
  V3Helper create = v3_vnode_helper(vnode->is_block, vnode->is_component || p->unit->options.in_ssr);
  v3_put_mapped(p, vnode, v3_helper_alias(p->unit, create), S("("));
  print(p, vnode->tag);
  bool has_flag = vnode->patch_flag || vnode->dynamic_props;
  if (has_flag || vnode->children || vnode->props) print_optional_argument(p, vnode->props);
  if (has_flag || vnode->children) print_optional_argument(p, vnode->children);
  if (has_flag) v3_print_patch_flag(p, vnode->patch_flag);
  if (vnode->dynamic_props) print_optional_argument(p, vnode->dynamic_props);
  v3_put(p, vnode->is_block ? S("))") : S(")"));
  if (!vnode->directives) return;
  print_optional_argument(p, vnode->directives);
  v3_put(p, S(")"));
}

static void print_call(V3Printer *p, const V3Call *call) {
  const V3Code *name = v3_as_code(call->callee);
  print_pure_mark(p);
  v3_put_mapped(p, call, name ? name->text : v3_helper_alias(p->unit, v3_helper_of(call->callee)), S("("));
  print_arguments(p, call->arguments);
  v3_put(p, S(")"));
}

static void print_function(V3Printer *p, const V3Function *function) {
  if (function->is_slot) v3_put(p, S("_withCtx("));
  v3_put_mapped(p, function, S("("), STR_EMPTY);
  if (v3_is(function->params, V3_LIST)) {
    print_arguments(p, (const V3List *)function->params);
  } else if (function->params) {
    v3_print(p, function->params);
  }
  bool has_braces = function->has_newline || function->body;
  v3_put(p, has_braces ? S(") => {") : S(") => "));
  if (has_braces) v3_indent(p);
  if (function->returns && function->has_newline) v3_put(p, S("return "));
  if (function->returns || function->body)
    v3_print(p, function->returns ? function->returns : function->body);
  if (has_braces) {
    v3_outdent(p);
    v3_put(p, S("}"));
  }
  if (function->is_slot) v3_put(p, S(")"));
}

static void print_conditional(V3Printer *p, const V3Conditional *conditional) {
  const V3Simple *test = v3_as_simple(conditional->test);
  bool is_bare = test && v3_is_simple_identifier(test->content);
  if (!is_bare) v3_put(p, S("("));
  v3_print(p, conditional->test);
  if (!is_bare) v3_put(p, S(")"));
  uint32_t outer = p->indent, level = outer + conditional->has_newline;
  if (conditional->has_newline) v3_break_line(p, level);
  v3_put(p, conditional->has_newline ? S("? ") : S(" ? "));
  p->indent = level + 1;
  v3_print(p, conditional->consequent);
  if (conditional->has_newline) v3_break_line(p, level);
  v3_put(p, conditional->has_newline ? S(": ") : S(" : "));
  p->indent = level + (conditional->alternate->kind != V3_CONDITIONAL);
  v3_print(p, conditional->alternate);
  p->indent = outer;
}

static void print_cache_slot(V3Printer *p, const V3Cache *cache, Str after) {
  v3_put(p, S("_cache["));
  v3_print_integer(p, cache->index);
  v3_put(p, after);
}

// Fills a v-once cache with block tracking turned off. Otherwise the enclosing block would collect these
// vnodes, and patch them.
static void print_untracked_assignment(V3Printer *p, const V3Cache *cache) {
  v3_indent(p);
  v3_put(p, cache->in_once ? S("_setBlockTracking(-1, true),") : S("_setBlockTracking(-1),"));
  v3_newline(p);
  v3_put(p, S("("));
  print_cache_slot(p, cache, S("] = "));
  v3_print(p, cache->value);
  v3_put(p, S(").cacheIndex = "));
  v3_print_integer(p, cache->index);
  v3_put(p, S(","));
  v3_newline(p);
  v3_put(p, S("_setBlockTracking(1),"));
  v3_newline(p);
  print_cache_slot(p, cache, S("]"));
  v3_outdent(p);
}

static void print_cache(V3Printer *p, const V3Cache *cache) {
  if (cache->needs_spread) v3_put(p, S("[...("));
  print_cache_slot(p, cache, S("] || ("));
  if (cache->pauses_tracking) {
    print_untracked_assignment(p, cache);
  } else {
    print_cache_slot(p, cache, S("] = "));
    v3_print(p, cache->value);
  }
  v3_put(p, cache->needs_spread ? S("))]") : S(")"));
}

// ---- Any node

// A <template v-slot> that no component took has no code of its own.
static void print_stand_in(V3Printer *p, const Node *node) {
  const Node *codegen = *v3_codegen_slot((Node *)node);
  const V3Element *template = codegen ? NULL : v3_as_tag_type(node, V3_TEMPLATE);
  if (codegen) {
    v3_print(p, codegen);
  } else if (template) {
    const V3Directive *slot = v3_find_directive(template, V3_HAS(V3_DIR_SLOT), V3_EVEN_EMPTY);
    if (slot) v3_error(p->unit, V3_E_SLOT_MISPLACED, slot->loc);
    v3_put(p, S("null"));
  } else {
    ctx_fail(p->out.ctx, VUEC_MALFORMED,
             S("A transform left an element, v-if or v-for without a codegenNode"));
  }
}

void v3_print(V3Printer *p, const Node *node) {
  ctx_guard_stack(p->out.ctx);
  if (node->kind == V3_ELEMENT && ((const V3Element *)node)->codegen)
    node = ((const V3Element *)node)->codegen;
  switch (node->kind) {
  case V3_ELEMENT:
  case V3_IF:
  case V3_FOR:
  case V3_TEXT_CALL: print_stand_in(p, node); break;
  case V3_CODE: v3_put_lines(p, ((const V3Code *)node)->text); break;
  case V3_SYMBOL: v3_put_helper(p, v3_helper_of(node)); break;
  case V3_LIST: print_array(p, (const V3List *)node); break;
  case V3_TEXT:
    print_string(p, node, ((const V3Text *)node)->content, ((const V3Text *)node)->is_literal);
    break;
  case V3_COMMENT: print_comment(p, (const V3Text *)node); break;
  case V3_SIMPLE: print_simple(p, (const V3Simple *)node); break;
  case V3_INTERPOLATION: print_interpolation(p, (const V3Interpolation *)node); break;
  case V3_COMPOUND:
    V3_EACH (piece, ((const V3Compound *)node)->children) print(p, piece);
    break;
  case V3_VNODE: print_vnode(p, (const V3VNode *)node); break;
  case V3_CALL: print_call(p, (const V3Call *)node); break;
  case V3_OBJECT: print_object(p, (const V3Group *)node); break;
  case V3_ARRAY: print_array(p, ((const V3Group *)node)->items); break;
  case V3_FUNCTION: print_function(p, (const V3Function *)node); break;
  case V3_CONDITIONAL: print_conditional(p, (const V3Conditional *)node); break;
  case V3_CACHE: print_cache(p, (const V3Cache *)node); break;
  case V3_BLOCK: print_separated(p, ((const V3Group *)node)->items, STR_EMPTY, true); break;
  case V3_TEMPLATE_LITERAL: v3_print_template_literal(p, ((const V3Group *)node)->items); break;
  case V3_IF_STATEMENT: v3_print_if_statement(p, (const V3Conditional *)node); break;
  case V3_ASSIGNMENT:
    v3_print(p, ((const V3Pair *)node)->key);
    v3_put(p, S(" = "));
    v3_print(p, ((const V3Pair *)node)->value);
    break;
  case V3_SEQUENCE:
    v3_put(p, S("("));
    print_arguments(p, ((const V3Group *)node)->items);
    v3_put(p, S(")"));
    break;
  case V3_RETURN:
    v3_put(p, S("return "));
    v3_print(p, ((const V3Return *)node)->value);
    break;
  case V3_DEFERRED: ((const V3Deferred *)node)->print(p, (const V3Deferred *)node); break;
  case V3_BRANCH: break;
  default:
    ctx_fail(p->out.ctx, VUEC_MALFORMED,
             str_format(p->out.ctx, "A node of type %u cannot stand in generated code", node->kind));
  }
}
