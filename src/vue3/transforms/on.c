#include "vue3/transforms/on.h"

#include "vue3/text.h"
#include "vue3/transforms/bind.h"
#include "vue3/transforms/expression.h"

ALWAYS_INLINE Hits is_capital(Lanes text) { return lanes_between(text, 'A', 'Z'); }

Str v3_listener_name(Ctx *ctx, Str event, bool may_be_custom_element) {
  // A custom element's events may have capitals that matter.
  bool keeps_case = may_be_custom_element && !str_starts_with(event, S("vnode")) &&
                    scan_until(event.data, str_end(event), is_capital) < str_end(event);
  return keeps_case ? STR_CONCAT(ctx, S("on:"), event)
                    : STR_CONCAT(ctx, S("on"), str_capitalize(ctx, str_camelize(ctx, event)));
}

static Node *fixed_listener_name(V3Transformer *t, const V3Simple *arg, const V3Element *element) {
  Ctx *ctx = t->ctx;
  Str event = arg->content;
  if (!t->options->is_production && str_starts_with(event, S("vnode")))
    v3_error(t->unit, V3_E_VNODE_HOOKS, arg->loc);
  if (str_starts_with(event, S("vue:"))) event = STR_CONCAT(ctx, S("vnode-"), str_from(event, 4));
  return v3_static(ctx, v3_listener_name(ctx, event, element->tag_type == V3_PLAIN), arg->loc);
}

static Node *listener_name(V3Transformer *t, Node *arg, const V3Element *element) {
  if (v3_as_static(arg)) return fixed_listener_name(t, (V3Simple *)arg, element);
  Str open = STR_CONCAT(t->ctx, v3_use_alias(t, V3_TO_HANDLER_KEY), S("("));
  if (arg->kind == V3_SIMPLE) return v3_surround(t->ctx, open, arg, S(")"));
  v3_enclose(t->ctx, arg, open, S(")"));
  return arg;
}

typedef struct {
  Node *code;
  JsShape shape; // JS_SHAPE_OTHER for statements to run
  bool has_semicolon, is_cached;
} Handler;

static void prefix_handler(V3Transformer *t, V3Directive *directive, Handler *handler) {
  bool is_inline = handler->shape == JS_SHAPE_OTHER;
  if (is_inline) v3_scope_count(t->ctx, &t->scope, S("$event"), 1);
  V3Reading reading = handler->has_semicolon ? V3_AS_STATEMENTS : V3_AS_EXPRESSION;
  handler->code = directive->exp = v3_process_expression(t, handler->code, reading);
  if (is_inline) v3_scope_count(t->ctx, &t->scope, S("$event"), -1);
}

static bool can_cache(V3Transformer *t, const Handler *handler, const V3Element *element) {
  const V3Simple *simple = v3_as_simple(handler->code);
  if (!t->options->cache_handlers || t->in_once || (simple && simple->constancy > V3_NOT_CONSTANT))
    return false;
  // A method that is passed to a component is not cached. Caching wraps it, which hides its number of
  // parameters, and <Transition> looks at that.
  if (handler->shape == JS_SHAPE_MEMBER && element->tag_type == V3_COMPONENT) return false;
  return !v3_scope_is_referenced(t->unit, &t->scope, handler->code);
}

// A cached listener must look its method up at each call: `method && method(...args)`.
static void call_when_present(Ctx *ctx, Node *method) {
  V3Simple *simple = v3_as_simple(method);
  if (simple) {
    simple->content = STR_CONCAT(ctx, simple->content, S(" && "), simple->content, S("(...args)"));
    return;
  }
  V3List *path = ((V3Compound *)method)->children, *pieces = v3_list(ctx, path->len * 2 + 2);
  v3_push_all(ctx, pieces, path);
  v3_push(ctx, pieces, v3_code(ctx, S(" && ")));
  v3_push_all(ctx, pieces, path);
  v3_push(ctx, pieces, v3_code(ctx, S("(...args)")));
  ((V3Compound *)method)->children = pieces;
}

static Node *as_function(V3Transformer *t, const Handler *handler) {
  bool forwards = handler->shape == JS_SHAPE_MEMBER && handler->is_cached;
  if (handler->shape != JS_SHAPE_OTHER && !forwards) return handler->code;
  if (forwards) call_when_present(t->ctx, handler->code);
  Str params = t->options->is_ts ? (forwards ? S("\n//@ts-ignore\n(...args)") : S("($event: any)"))
                                 : (forwards ? S("(...args)") : S("$event"));
  Str head = STR_CONCAT(t->ctx, params, handler->has_semicolon ? S(" => {") : S(" => ("));
  return v3_surround(t->ctx, head, handler->code, handler->has_semicolon ? S("}") : S(")"));
}

static Handler build_handler(V3Transformer *t, V3Directive *directive, const V3Element *element) {
  Node *exp = directive->exp;
  Str source = !exp                     ? STR_EMPTY
               : exp->kind == V3_SIMPLE ? ((V3Simple *)exp)->content
                                        : v3_expression_text(t->ctx, exp);
  if (v3_is_blank(source)) {
    Node *nothing = v3_simple(t->ctx, S("() => {}"), directive->loc, V3_NOT_CONSTANT);
    return (Handler){nothing, .is_cached = t->options->cache_handlers && !t->in_once};
  }
  Handler handler = {exp, v3_expression_shape(t, exp), str_has(source, ';'), false};
  if (t->options->prefix_identifiers) {
    prefix_handler(t, directive, &handler);
    handler.is_cached = can_cache(t, &handler, element);
  }
  handler.code = as_function(t, &handler);
  return handler;
}

void v3_build_listener(V3Transformer *t, V3Directive *directive, V3Element *element, V3ListenerStep *adjust,
                       V3Contribution *out) {
  if (!directive->exp && directive->modifiers->len == 0)
    v3_error(t->unit, V3_E_ON_NO_EXPRESSION, directive->loc);
  Node *name = listener_name(t, directive->arg, element);
  Handler handler = build_handler(t, directive, element);
  V3Pair *listener = (V3Pair *)v3_property(t->ctx, name, handler.code);
  if (adjust) adjust(t, directive, listener);
  if (handler.is_cached) listener->value = &v3_cache(t, listener->value)->node;
  *v3_handler_key_flag(listener->key) = true;
  v3_push(t->ctx, out->props, &listener->node);
}
