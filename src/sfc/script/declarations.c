// What a declaration tells about its variables. The more is known, the less the template has to unwrap.
#include "sfc/script/setup.h"

static bool is_static(Ctx *ctx, JsNode *node);

static bool are_static(Ctx *ctx, JsList nodes) {
  JS_EACH(node, nodes) {
    if (!is_static(ctx, node)) return false;
  }
  return true;
}

// Whether an expression is made of nothing but primitive literals and operators.
static bool is_static(Ctx *ctx, JsNode *node) {
  ctx_guard_stack(ctx);
  node = js_unwrap_casts(node);
  for (; node->kind == JS_BINARY_EXPRESSION || node->kind == JS_LOGICAL_EXPRESSION;
       node = js_unwrap_casts(node->binary.left)) {
    if (!is_static(ctx, node->binary.right)) return false;
  }
  switch (node->kind) {
  case JS_UNARY_EXPRESSION: return is_static(ctx, node->unary.argument);
  case JS_CONDITIONAL_EXPRESSION:
    return is_static(ctx, node->conditional.test) && is_static(ctx, node->conditional.consequent) &&
           is_static(ctx, node->conditional.alternate);
  case JS_SEQUENCE_EXPRESSION: return are_static(ctx, node->list.items);
  case JS_TEMPLATE_LITERAL: return are_static(ctx, node->template_literal.expressions);
  default: return js_kind_between(node->kind, JS_STRING_LITERAL, JS_NULL_LITERAL);
  }
}

static bool is_never_ref(const Setup *s, const JsNode *value) {
  while (value->kind == JS_SEQUENCE_EXPRESSION) {
    for (value = value->list.items; value->next;) value = value->next;
  }
  switch (value->kind) {
  case JS_UNARY_EXPRESSION:
  case JS_BINARY_EXPRESSION:
  case JS_UPDATE_EXPRESSION:
  case JS_ARRAY_EXPRESSION:
  case JS_OBJECT_EXPRESSION:
  case JS_FUNCTION_EXPRESSION:
  case JS_ARROW_FUNCTION_EXPRESSION:
  case JS_CLASS_EXPRESSION:
  case JS_TAGGED_TEMPLATE_EXPRESSION: return true;
  default: return js_kind_is_literal(value->kind) || is_call_of(value, s->vue.reactive);
  }
}

static bool makes_ref(const Setup *s, const JsNode *value) {
  for (uint32_t i = 0; i < s->vue.ref_makers.len; i++) {
    if (is_call_of(value, s->vue.ref_makers.items[i])) return true;
  }
  return false;
}

static bool gives_plain_value(Macro macro) {
  return macro == DEFINE_PROPS || macro == WITH_DEFAULTS || macro == DEFINE_EMITS || macro == DEFINE_SLOTS;
}

static V3BindingType type_of_constant(const Setup *s, const JsNode *value) {
  Macro macro = macro_called_by(value);
  if (macro == DEFINE_PROPS || is_call_of(value, s->vue.reactive)) return V3_SETUP_REACTIVE_CONST;
  if (gives_plain_value(macro) || is_never_ref(s, value)) return V3_SETUP_CONST;
  return macro == DEFINE_MODEL || makes_ref(s, value) ? V3_SETUP_REF : V3_SETUP_MAYBE_REF;
}

// ---- Destructuring

typedef struct {
  Ctx *ctx;
  Bindings *bindings;
  bool is_const;
} Destructuring;

// `type` is for the names that are directly in `pattern`.
static void bind_pattern(const Destructuring *d, const JsNode *pattern, V3BindingType type) {
  ctx_guard_stack(d->ctx);
  JS_EACH(item, pattern->pattern.items) {
    const JsNode *target = item->kind == JS_OBJECT_PROPERTY ? item->property.value : item;
    if (target->kind == JS_ASSIGNMENT_PATTERN) target = target->defaulted.left;
    if (target->kind == JS_IDENTIFIER) {
      bindings_set(d->ctx, d->bindings, target->identifier.name, type);
    } else if (target->kind == JS_REST_ELEMENT) {
      bindings_set(d->ctx, d->bindings, name_of(target->rest.argument),
                   d->is_const ? V3_SETUP_CONST : V3_SETUP_LET);
    } else if (target->kind != JS_HOLE) {
      bind_pattern(d, target, d->is_const ? V3_SETUP_MAYBE_REF : V3_SETUP_LET);
    }
  }
}

// ---- Declarations

// Returns whether it declares one constant with a static value.
static bool bind_declarator(Setup *s, const JsNode *declarator, bool is_const, Bindings *bindings) {
  const JsNode *target = declarator->declarator.id;
  JsNode *value = declarator->declarator.init ? js_unwrap_casts(declarator->declarator.init) : NULL;
  if (is_const && !value) return false; // `export declare const a: T`
  if (target->kind != JS_IDENTIFIER) {
    Macro macro = macro_called_by(value);
    if (macro == DEFINE_PROPS && s->props.pattern) return false;
    V3BindingType type = !is_const                  ? V3_SETUP_LET
                         : gives_plain_value(macro) ? V3_SETUP_CONST
                                                    : V3_SETUP_MAYBE_REF;
    bind_pattern(&(Destructuring){s->ctx, bindings, is_const}, target, type);
    return false;
  }
  bool is_literal = is_const && is_static(s->ctx, value);
  bool is_outside_setup = bindings == &s->plain_bindings || setup_has(s, SCRIPT_HOISTS_CONSTANTS);
  V3BindingType type = is_literal && is_outside_setup ? V3_LITERAL_CONST
                       : is_const                     ? type_of_constant(s, value)
                                                      : V3_SETUP_LET;
  bindings_set(s->ctx, bindings, target->identifier.name, type);
  return is_literal;
}

static bool bind_variables(Setup *s, const JsNode *declaration, Bindings *bindings) {
  bool are_literal = true;
  JS_EACH(declarator, declaration->list.items)
  are_literal &= bind_declarator(s, declarator, declaration->variant == JS_CONST, bindings);
  return are_literal;
}

static bool bind_enum(Setup *s, const JsNode *declaration, Bindings *bindings) {
  bool is_literal = true;
  JS_EACH(member, declaration->declaration.members)
  is_literal &= !member->declarator.init || is_static(s->ctx, member->declarator.init);
  bindings_set(s->ctx, bindings, name_of(declaration->declaration.id),
               is_literal ? V3_LITERAL_CONST : V3_SETUP_CONST);
  return is_literal;
}

bool setup_bind_declaration(Setup *s, const JsNode *declaration, Bindings *bindings) {
  switch (declaration->kind) {
  case JS_VARIABLE_DECLARATION: return bind_variables(s, declaration, bindings);
  case TS_ENUM_DECLARATION: return bind_enum(s, declaration, bindings);
  case JS_FUNCTION_DECLARATION:
    bindings_set(s->ctx, bindings, name_of(declaration->function.id), V3_SETUP_CONST);
    return false;
  case JS_CLASS_DECLARATION:
    bindings_set(s->ctx, bindings, name_of(declaration->class_.id), V3_SETUP_CONST);
    return false;
  default: return false;
  }
}
