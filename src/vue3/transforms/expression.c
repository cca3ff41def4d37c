#include "vue3/transforms/expression.h"

#include "js/tree/tree.h"
#include "vue3/text.h"
#include "vue3/transforms/slots.h"

// An assignment to a `let` has its right side twice in the code, once for a ref and once for a plain value.
// The copy is processed as an expression of its own, and this says where it stood, because the functions
// around it may declare its identifiers.
typedef struct {
  const JsIdentifier *outer, *outer_end;
  uint32_t offset;
  uint32_t depth; // of such repeats
} Repeat;

// An expression being rewritten.
typedef struct {
  V3Transformer *t;
  V3Simple *exp;
  Repeat *repeat; // usually NULL
} Rewrite;

static Node *process(V3Transformer *t, V3Simple *exp, V3Reading reading, Repeat *repeat);

// A slice whose offsets are clamped. An expression is parsed inside parentheses, and text such as `a) + (b`
// can then give offsets that cross or pass its end.
static Str slice_within(Str text, uint32_t start, uint32_t end) {
  end = LESSER(end, text.len);
  return str_slice(text, LESSER(start, end), end);
}

static bool is_outer_local(Repeat *r, uint32_t start) {
  while (r->outer != r->outer_end && r->outer->start < r->offset + start) r->outer++;
  return r->outer != r->outer_end && r->outer->start == r->offset + start && r->outer->flags & JS_LOCAL;
}

// ---- One identifier

static Str unwrap_ref(V3Transformer *t, const JsIdentifier *id) {
  Str call = STR_CONCAT(t->ctx, v3_use_alias(t, V3_UNREF), S("("), id->name, S(")"));
  return id->flags & JS_IN_NEW ? STR_CONCAT(t->ctx, S("("), call, S(")")) : call;
}

// The start of a conditional that tells at run time whether a `let` holds a ref.
static Str test_for_ref(V3Transformer *t, Str name) {
  Str gap = t->options->is_ts ? S(" //@ts-ignore\n") : S("");
  return STR_CONCAT(t->ctx, v3_use_alias(t, V3_IS_REF), S("("), name, S(")"), gap, S(" ? "));
}

// Gives `isRef(a) ? a.value = right : a`. The original ` = right` follows it in the code, and completes the
// second arm.
static Str assign_to_let(Rewrite *r, const JsIdentifier *id) {
  Ctx *ctx = r->t->ctx;
  ctx_guard_stack(ctx);
  // Each link of `a = b = …` doubles the code.
  enum { MAX_CHAIN = 10 };
  uint32_t depth = r->repeat ? r->repeat->depth : 0;
  if (depth == MAX_CHAIN) {
    ctx_fail(
        ctx, VUEC_LIMIT,
        str_format(ctx, "Assignments to `let` bindings are nested deeper than the limit of %u", MAX_CHAIN));
  }
  const JsOperation *assignment = id->operation;
  const JsParsed *parsed = r->exp->parsed;
  Str source = slice_within(r->exp->content, assignment->start, assignment->end);
  Repeat repeat = {id, parsed->identifiers + parsed->count, assignment->start, depth + 1};
  Node *processed = process(r->t, (V3Simple *)v3_snippet(ctx, source), V3_AS_EXPRESSION, &repeat);
  Str right = v3_expression_text(ctx, processed);
  return STR_CONCAT(ctx, test_for_ref(r->t, id->name), id->name, S(".value "), assignment->sign, S(" "),
                    right, S(" : "), id->name);
}

static Str update_let(V3Transformer *t, const JsIdentifier *id) {
  Str before = id->operation->is_prefix ? id->operation->sign : S("");
  Str after = id->operation->is_prefix ? S("") : id->operation->sign;
  return STR_CONCAT(t->ctx, test_for_ref(t, id->name), before, id->name, S(".value"), after, S(" : "), before,
                    id->name, after);
}

static Str access_prop(Ctx *ctx, Str name) {
  if (v3_is_simple_identifier(name)) return STR_CONCAT(ctx, S("__props."), name);
  return STR_CONCAT(ctx, S("__props["), str_json(ctx, name), S("]"));
}

// An inlined render function sees the variables of `setup` directly. May widen `id`.
static Str access_inline(Rewrite *r, JsIdentifier *id, const V3Binding *binding) {
  Ctx *ctx = r->t->ctx;
  switch (binding->type) {
  case V3_SETUP_MAYBE_REF:
    if (!(id->flags & (JS_ASSIGNED | JS_UPDATED | JS_DESTRUCTURED))) return unwrap_ref(r->t, id);
    return STR_CONCAT(ctx, id->name, S(".value"));
  case V3_SETUP_REF: return STR_CONCAT(ctx, id->name, S(".value"));
  case V3_SETUP_LET:
    if (id->flags & JS_DESTRUCTURED) return id->name;
    if (!(id->flags & JS_UPDATED)) return unwrap_ref(r->t, id);
    id->start = id->operation->start;
    id->end = id->operation->end;
    return update_let(r->t, id);
  case V3_PROP: return access_prop(ctx, id->name);
  case V3_ALIASED_PROP: return access_prop(ctx, binding->detail);
  case V3_OTHER_BINDING: return STR_CONCAT(ctx, V3_CONTEXT_PREFIX, id->name);
  default: return id->name;
  }
}

// The code for a free identifier. `*range` starts as a copy of it and ends as what the code replaces.
static Str access(Rewrite *r, const JsIdentifier *id, JsIdentifier *range) {
  Ctx *ctx = r->t->ctx;
  const V3Binding *binding = v3_binding(r->t->unit, id->name);
  if (r->repeat && is_outer_local(r->repeat, id->start)) return id->name;
  if (!binding) return STR_CONCAT(ctx, V3_CONTEXT_PREFIX, id->name);
  if (r->t->options->is_inline) {
    if (binding->type == V3_SETUP_LET && id->flags & JS_ASSIGNED) return assign_to_let(r, id);
    return access_inline(r, range, binding);
  }
  if (binding->type == V3_ALIASED_PROP) return STR_CONCAT(ctx, S("$props['"), binding->detail, S("']"));
  return STR_CONCAT(ctx, S("$"), binding->detail, S("."), id->name);
}

// ---- A whole expression

static void process_plain_name(V3Transformer *t, V3Simple *exp, V3Reading reading, Repeat *repeat) {
  if (v3_scope_has(&t->scope, exp->content)) return;
  uint32_t flags = v3_flags_of_global(exp->content);
  V3BindingType type = v3_binding_type(t->unit, exp->content);
  if (flags & V3_GLOBAL_IS_LITERAL) {
    exp->constancy = V3_CAN_STRINGIFY;
  } else if (reading == V3_AS_PARAMETERS || (flags & V3_GLOBAL_IS_ALLOWED && type == V3_UNBOUND)) {
    exp->constancy = V3_CAN_CACHE;
  } else if (!t->options->has_bindings) {
    exp->content = STR_CONCAT(t->ctx, V3_CONTEXT_PREFIX, exp->content);
  } else {
    if (v3_is_const_binding(type)) exp->constancy = V3_CAN_SKIP_PATCH;
    JsIdentifier id = {.name = exp->content};
    exp->content = access(&(Rewrite){t, exp, repeat}, &id, &id);
  }
}

// What an identifier is to the expression around it.
typedef struct {
  bool is_free, is_in_scope, is_constant;
} Use;

ALWAYS_INLINE Use use_of(const V3Transformer *t, const JsIdentifier *id) {
  bool is_variable = v3_is_variable(id);
  bool is_in_scope = v3_scope_has(&t->scope, id->name);
  return (Use){is_variable && !(id->flags & JS_LOCAL) && !is_in_scope, is_in_scope,
               !is_variable && !(id->flags & JS_ACCESSED)};
}

static V3Compound *compound_of(Ctx *ctx, const V3Simple *exp, V3List *pieces) {
  V3Compound *compound = (V3Compound *)v3_compound(ctx, pieces, exp->loc);
  compound->parsed = exp->parsed;
  compound->origin = exp;
  compound->shape = exp->parsed ? (uint8_t)(exp->parsed->shape + 1) : 0;
  return compound;
}

static bool needs_locations(const V3Transformer *t) {
  return t->options->source_map || t->options->exposes_tree;
}

// How much of the expression's first line stands in the source as it is, without entities.
static uint32_t measure_verbatim(const V3Unit *unit, const V3Simple *exp) {
  if (!v3_loc_is_ordinary(exp->loc, unit->source) || unit->source.data + exp->loc.start != exp->content.data)
    return 0;
  return (uint32_t)(scan_for(exp->content.data, str_end(exp->content), '\n') - exp->content.data);
}

static V3Loc locate_identifier(const Rewrite *r, uint32_t verbatim_len, uint32_t start, uint32_t end) {
  V3Loc whole = r->exp->loc;
  if (end <= verbatim_len && start < end)
    return v3_loc((uint32_t)whole.start + start, (uint32_t)whole.start + end);
  if (!needs_locations(r->t)) return V3_NO_LOC;
  return v3_loc_of_identifier(r->t->unit, whole, slice_within(r->exp->content, start, end), start, end);
}

// Vue's form of the result: a node for each identifier, and code between them.
static Node *split_at_identifiers(Rewrite *r) {
  Ctx *ctx = r->t->ctx;
  V3Simple *exp = r->exp;
  V3List *pieces = v3_list(ctx, exp->parsed->count * 2 + 1);
  Node **piece = pieces->items;
  uint32_t at = 0, verbatim_len = measure_verbatim(r->t->unit, exp);
  for (const JsIdentifier *id = exp->parsed->identifiers, *end = id + exp->parsed->count; id < end; id++) {
    if (v3_is_filter_name(id->name)) continue;
    Use use = use_of(r->t, id);
    JsIdentifier range = *id;
    Str code = use.is_free ? access(r, id, &range) : id->name;
    Str before = slice_within(exp->content, at, range.start);
    if (use.is_free && id->flags & JS_SHORTHAND) before = STR_CONCAT(ctx, before, id->name, S(": "));
    if (before.len > 0) *piece++ = v3_code(ctx, before);
    *piece++ = v3_simple(ctx, code, locate_identifier(r, verbatim_len, range.start, range.end),
                         use.is_constant ? V3_CAN_STRINGIFY : V3_NOT_CONSTANT);
    at = range.end;
  }
  if (piece == pieces->items) {
    exp->constancy = V3_CAN_STRINGIFY;
    return &exp->node;
  }
  if (at < exp->content.len) *piece++ = v3_code(ctx, str_from(exp->content, at));
  pieces->len = (uint32_t)(piece - pieces->items);
  return &compound_of(ctx, exp, pieces)->node;
}

// A quicker split, for when no source map or tree is wanted. Later steps look only for the scope's variables
// and for whether the expression is constant, so all the rest can be one piece of text. Returns NULL if the
// expression may be constant.
static Node *split_at_scope_variables(Rewrite *r) {
  Ctx *ctx = r->t->ctx;
  const JsParsed *parsed = r->exp->parsed;
  Str source = r->exp->content;
  V3List *pieces = v3_list(ctx, 1);
  Buf text = buf_new(ctx, source.len + (size_t)parsed->count * V3_CONTEXT_PREFIX.len);
  uint32_t at = 0, piece_start = 0;
  bool is_constant = true;
  for (const JsIdentifier *id = parsed->identifiers, *end = id + parsed->count; id < end; id++) {
    if (v3_is_filter_name(id->name)) continue;
    Use use = use_of(r->t, id);
    is_constant &= use.is_constant;
    bool is_mention = !use.is_free && (use.is_in_scope || v3_scope_inherits(&r->t->scope, id->name));
    if (!use.is_free && !is_mention && id->start >= at && id->end - id->start == id->name.len) continue;
    JsIdentifier range = *id;
    Str code = use.is_free && r->t->options->has_bindings ? access(r, id, &range) : id->name;
    buf_put(&text, slice_within(source, at, range.start));
    at = range.end;
    if (use.is_free && id->flags & JS_SHORTHAND) buf_put_between(&text, STR_EMPTY, id->name, S(": "));
    if (use.is_free && !r->t->options->has_bindings) buf_put(&text, V3_CONTEXT_PREFIX);
    if (!is_mention) {
      buf_put(&text, code);
      continue;
    }
    if (text.len > piece_start) v3_push(ctx, pieces, v3_code(ctx, buf_since(&text, piece_start)));
    v3_push(ctx, pieces, v3_snippet(ctx, code));
    piece_start = text.len;
  }
  if (is_constant) return NULL;
  buf_put(&text, slice_within(source, at, source.len));
  if (text.len > piece_start) v3_push(ctx, pieces, v3_snippet(ctx, buf_since(&text, piece_start)));
  V3Compound *compound = compound_of(ctx, r->exp, pieces);
  compound->is_dynamic = true;
  return &compound->node;
}

// Whether the whole expression is an `a as T`, an `a!` or the like.
static COLD bool is_cast(Ctx *ctx, Str source) {
  JsTree tree = js_parse_module(ctx, STR_CONCAT(ctx, S("("), source, S(")")), JS_SYNTAX_TYPESCRIPT);
  if (!tree.program) return false;
  const JsNode *statement = tree.program->block.body;
  return js_is(statement, JS_EXPRESSION_STATEMENT) && js_kind_is_cast(statement->unary.argument->kind);
}

// Drops the code before the first identifier and after the last.
static void drop_outer_code(V3List *pieces) {
  if (VEC_LAST(pieces)->kind == V3_CODE) pieces->len--;
  if (pieces->items[0]->kind == V3_CODE) v3_remove_at(pieces, 0);
}

static Node *process_identifiers(Rewrite *r, V3Reading reading) {
  bool drops_type = v3_has(r->t->unit, TEMPLATE_HAS_DROPPED_OUTER_TYPES) && reading == V3_AS_EXPRESSION &&
                    is_cast(r->t->ctx, r->exp->content);
  Node *result = needs_locations(r->t) || drops_type ? NULL : split_at_scope_variables(r);
  if (result) return result;
  result = split_at_identifiers(r);
  if (drops_type && result->kind == V3_COMPOUND) drop_outer_code(((V3Compound *)result)->children);
  JsForm form = reading == V3_AS_PARAMETERS   ? JS_PARAMETERS
                : reading == V3_AS_STATEMENTS ? JS_STATEMENTS
                                              : JS_EXPRESSION;
  if (result->kind == V3_COMPOUND) ((V3Compound *)result)->form = (uint8_t)form;
  return result;
}

// Parses an expression that the parser did not: one that a transform made, that came from JavaScript, or that
// was read without `prefixIdentifiers`. Vue allows TypeScript only in those that had a syntax tree before,
// and so do we.
static const JsParsed *parse_late(V3Transformer *t, const V3Simple *exp, V3Reading reading) {
  static const JsForm FORMS[] = {
      [V3_AS_EXPRESSION] = JS_EXPRESSION, [V3_AS_PARAMETERS] = JS_PARAMETERS, [V3_AS_STATEMENTS] = JS_PADDED};
  unsigned options = t->options->js_options | (exp->syntax >= V3_VALID ? JS_TYPESCRIPT : JS_MODULE);
  if (exp->syntax == V3_VALID + JS_STATEMENTS || (exp->syntax >= V3_VALID && reading == V3_AS_STATEMENTS))
    return js_parse(t->ctx, exp->content, JS_STATEMENTS, options);
  return js_parse(t->ctx, exp->content, FORMS[reading], options);
}

static Node *process(V3Transformer *t, V3Simple *exp, V3Reading reading, Repeat *repeat) {
  if (exp->parsed) return process_identifiers(&(Rewrite){t, exp, repeat}, reading);
  if (exp->syntax == V3_INVALID || v3_is_blank(exp->content)) return &exp->node;
  if (exp->syntax == V3_PLAIN_NAME || v3_is_simple_identifier(exp->content)) {
    process_plain_name(t, exp, reading, repeat);
    return &exp->node;
  }
  const JsParsed *parsed = parse_late(t, exp, reading);
  if (parsed->error.data) {
    v3_expression_error(t->unit, exp->loc, parsed->error);
    return &exp->node;
  }
  exp->parsed = parsed;
  return process_identifiers(&(Rewrite){t, exp, repeat}, reading);
}

Node *v3_process_expression(V3Transformer *t, Node *exp, V3Reading reading) {
  if (!t->options->prefix_identifiers || !v3_is(exp, V3_SIMPLE)) return exp;
  return process(t, (V3Simple *)exp, reading, NULL);
}

// v-for and v-on process their own expressions, with more names in scope.
static bool is_processed_elsewhere(const V3Element *element, const V3Directive *directive) {
  if (directive->name_id == V3_DIR_ON) return directive->arg != NULL;
  const V3Simple *arg = element->key_is_processed ? v3_as_simple(directive->arg) : NULL;
  return arg && str_equal(arg->content, S("key"));
}

void v3_process_directives(V3Transformer *t, V3Element *element) {
  for (uint32_t i = 0; i < element->props->len; i++) {
    V3Directive *directive = v3_as_directive(element->props->items[i]);
    if (!directive || directive->name_id == V3_DIR_FOR) continue;
    if (!is_processed_elsewhere(element, directive)) {
      V3Reading reading = directive->name_id == V3_DIR_SLOT ? V3_AS_PARAMETERS : V3_AS_EXPRESSION;
      directive->exp = v3_process_expression(t, directive->exp, reading);
    }
    if (directive->arg && !v3_as_static(directive->arg)) {
      directive->arg = v3_process_expression(t, directive->arg, V3_AS_EXPRESSION);
    }
  }
}

void v3_enter_expressions(V3Transformer *t, Node *node) {
  if (node->kind == V3_INTERPOLATION) {
    V3Interpolation *interpolation = (V3Interpolation *)node;
    interpolation->content = v3_process_expression(t, interpolation->content, V3_AS_EXPRESSION);
  } else if (node->kind == V3_ELEMENT && ((V3Element *)node)->may_have & V3_ANY_DIRECTIVE) {
    v3_enter_slot_loop_scope(t, (V3Element *)node);
    v3_process_directives(t, (V3Element *)node);
  }
}

// ---- Reading the result

static void append_expression(Ctx *ctx, Buf *out, const Node *exp) {
  ctx_guard_stack(ctx);
  if (exp->kind == V3_CODE) buf_put(out, ((const V3Code *)exp)->text);
  if (exp->kind == V3_SIMPLE) buf_put(out, ((const V3Simple *)exp)->content);
  if (exp->kind != V3_COMPOUND) return;
  V3_EACH (piece, ((const V3Compound *)exp)->children) append_expression(ctx, out, piece);
}

Str v3_expression_text(Ctx *ctx, const Node *exp) {
  Buf out = buf_new(ctx, 32);
  append_expression(ctx, &out, exp);
  return buf_finish(&out);
}

JsShape v3_expression_shape(V3Transformer *t, const Node *exp) {
  const V3Simple *simple = v3_as_simple(exp);
  const V3Compound *compound = v3_as_compound(exp);
  if (compound && compound->shape) return (JsShape)(compound->shape - 1);
  const JsParsed *parsed = simple ? simple->parsed : NULL;
  if (!parsed && simple && simple->syntax == V3_VALID + JS_STATEMENTS)
    parsed = parse_late(t, simple, V3_AS_STATEMENTS);
  if (!parsed && simple && simple->syntax >= V3_VALID) parsed = parse_late(t, simple, V3_AS_EXPRESSION);
  if (parsed) return parsed->shape;
  Str source = simple ? simple->content : v3_loc_source(t->unit, v3_loc_of(exp));
  return js_shape(t->ctx, source, t->options->js_options | JS_TYPESCRIPT);
}
