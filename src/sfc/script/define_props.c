// `defineProps` and `withDefaults`. props_option.c writes what they declare.
#include "sfc/script/setup.h"

// ---- `const { a, b: c = 1, ...rest } = defineProps()`

static void read_destructured_prop(Setup *s, const JsNode *property) {
  Str name = static_key_of(s->ctx, property);
  if (name.len == 0)
    setup_fail(s, property->property.key, S("defineProps() destructure cannot use computed key."));
  DestructuredProp *prop = NEW(s->ctx, DestructuredProp);
  const JsNode *target = property->property.value;
  if (target->kind == JS_ASSIGNMENT_PATTERN) {
    prop->default_value = target->defaulted.right;
    target = target->defaulted.left;
  }
  if (target->kind != JS_IDENTIFIER)
    setup_fail(s, target, S("defineProps() destructure does not support nested patterns."));
  prop->local = target->identifier.name;
  map_set(s->ctx, &s->props.destructured, name, prop);
  if (!str_equal(prop->local, name)) bindings_set_alias(s->ctx, &s->bindings, prop->local, name);
}

static void read_destructuring(Setup *s, JsNode *pattern) {
  if (setup_has(s, SCRIPT_FORBIDS_DESTRUCTURING))
    setup_fail(s, pattern, S("Props destructure is explicitly prohibited via config."));
  if (setup_has(s, SCRIPT_IGNORES_DESTRUCTURING)) return;
  s->props.pattern = pattern;
  JS_EACH(item, pattern->pattern.items) {
    if (item->kind == JS_OBJECT_PROPERTY) {
      read_destructured_prop(s, item);
      continue;
    }
    s->props.rest = name_of(item->rest.argument);
    bindings_set(s->ctx, &s->bindings, s->props.rest, V3_SETUP_REACTIVE_CONST);
    bindings_set(s->ctx, &s->setup_bindings, s->props.rest, V3_SETUP_REACTIVE_CONST);
  }
}

// ---- The calls

void setup_resolve_props(Setup *s) {
  s->props.typed = resolver_props(setup_resolver(s), s->props.type);
  for (uint32_t i = 0; i < s->props.typed.len; i++)
    bindings_add(s->ctx, &s->bindings, s->props.typed.items[i].name, V3_PROP);
}

static void read_declaration(Setup *s, const JsNode *call) {
  setup_claim_macro(s, DEFINE_PROPS, call);
  s->props.runtime = call->call.arguments;
  s->props.type = first_type_argument(call);
  if (s->props.runtime && s->props.type) {
    setup_fail(s, call,
               S("defineProps() cannot accept both type and non-type arguments at the same time. "
                 "Use one or the other."));
  }
  StrList names = declared_names(s->ctx, s->props.runtime);
  for (uint32_t i = 0; i < names.len; i++) bindings_add(s->ctx, &s->bindings, names.items[i], V3_PROP);
  if (s->props.type && setup_targets(s, SCRIPT_HAS_EARLY_TYPED_PROPS)) setup_resolve_props(s);
}

static void read_defaults(Setup *s, const JsNode *call, const JsNode *target) {
  ctx_guard_stack(s->ctx);
  const JsNode *inner = call->call.arguments;
  switch (macro_called_by(inner)) {
  case DEFINE_PROPS: read_declaration(s, inner); break;
  case WITH_DEFAULTS: read_defaults(s, inner, target); break;
  default: setup_fail(s, inner ? inner : call, S("withDefaults' first argument must be a defineProps call."));
  }
  if (s->props.runtime)
    setup_fail(s, call, S("withDefaults can only be used with type-based defineProps declaration."));
  if (js_is(target, JS_OBJECT_PATTERN)) {
    setup_warn(s, call->call.callee,
               S("withDefaults() is unnecessary when using destructure with defineProps().\n"
                 "Reactive destructure will be disabled when using withDefaults().\n"
                 "Prefer using destructure default values, e.g. const { foo = 1 } = defineProps(...). "));
  }
  s->props.defaults = inner->next;
  if (!s->props.defaults) setup_fail(s, call, S("The 2nd argument of withDefaults is required."));
}

void define_props(Setup *s, JsNode *call, JsNode *target) {
  if (macro_called_by(call) == WITH_DEFAULTS) {
    read_defaults(s, call, target);
  } else {
    read_declaration(s, call);
    if (js_is(target, JS_OBJECT_PATTERN)) read_destructuring(s, target);
  }
  s->props.call = call;
  s->props.target = target;
}

static Str rest_proxy(Setup *s) {
  setup_import_helper(s, S("createPropsRestProxy"));
  Buf out = buf_new(s->ctx, 128);
  buf_put(&out, S("_createPropsRestProxy(__props, ["));
  const MapEntry *props = map_in_js_order(s->ctx, &s->props.destructured);
  for (uint32_t i = 0; i < s->props.destructured.len; i++) {
    if (i > 0) buf_put_char(&out, ',');
    buf_put_json(&out, props[i].key);
  }
  buf_put(&out, S("])"));
  return buf_finish(&out);
}

void setup_replace_props_call(Setup *s) {
  if (s->props.rest.data) {
    setup_replace(s, s->props.call, rest_proxy(s));
    setup_replace(s, s->props.pattern, s->props.rest);
  } else if (s->props.target && !s->props.pattern) {
    setup_replace(s, s->props.call, S("__props"));
  }
}
