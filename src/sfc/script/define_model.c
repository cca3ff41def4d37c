// `defineModel`: a prop, its modifiers, an event, and a ref that joins them.
#include "sfc/script/setup.h"

// Undefined if the argument is not a name.
static Str name_in(const Setup *s, const JsNode *argument) {
  if (js_is(argument, JS_STRING_LITERAL)) return argument->literal.value;
  bool is_plain_template = js_is(argument, JS_TEMPLATE_LITERAL) && !argument->template_literal.expressions &&
                           setup_targets(s, SCRIPT_HAS_TEMPLATE_MODEL_NAMES);
  return is_plain_template ? argument->template_literal.quasis->literal.value : STR_UNDEFINED;
}

static bool has_only_known_keys(const JsNode *options) {
  if (options->kind != JS_OBJECT_EXPRESSION) return false;
  JS_EACH(member, options->list.items) {
    if (!key_of(member) || member->flags & JS_IS_COMPUTED) return false;
  }
  return true;
}

// `get` and `set` stay in the call, and the other options go to the prop. Returns whether any stay.
static bool split_options(Setup *s, Model *model, const JsNode *options) {
  Str source = s->tree->source;
  Buf moved = buf_new(s->ctx, options->end - options->start);
  uint32_t copied = options->start;
  bool has_accessor = false;
  JS_EACH(member, options->list.items) {
    uint32_t end = member->next ? member->next->start : options->end - 1;
    Str key = static_key_of(s->ctx, member);
    if (str_equal(key, S("get")) || str_equal(key, S("set"))) {
      buf_put(&moved, str_slice(source, copied, member->start));
      copied = end;
      has_accessor = true;
    } else {
      setup_remove(s, member->start, end);
      VEC_PUSH(s->ctx, &model->moved_options, member);
    }
  }
  buf_put(&moved, str_slice(source, copied, options->end));
  model->prop_options = buf_finish(&moved);
  return has_accessor;
}

// Returns whether the call keeps an options argument. If not, it is removed from `start` on.
static bool read_options(Setup *s, Model *model, const JsNode *options, uint32_t start) {
  model->prop_options = setup_text(s, options);
  if (!has_only_known_keys(options) || split_options(s, model, options)) return true;
  setup_remove(s, start, options->end);
  return false;
}

void define_model(Setup *s, JsNode *call) {
  JsNode *arguments = call->call.arguments;
  const JsNode *first = arguments ? js_unwrap_casts(arguments) : NULL;
  bool is_named = name_in(s, first).data;
  Str name = is_named ? name_in(s, first) : S("modelValue");
  if (map_find(&s->models, name)) setup_fail(s, call, str_format(s->ctx, "duplicate model name %j", name));

  Model *model = NEW(s->ctx, Model);
  model->type = first_type_argument(call);
  const JsNode *options = is_named ? arguments->next : first;
  bool keeps_options = options && read_options(s, model, options, is_named ? first->end : options->start);
  map_set(s->ctx, &s->models, name, model);
  bindings_set(s->ctx, &s->bindings, name, V3_PROP);

  setup_import_helper(s, S("useModel"));
  setup_replace(s, call->call.callee, S("_useModel"));
  setup_insert(s, arguments ? arguments->start : call->end - 1,
               is_named        ? S("__props, ")
               : keeps_options ? S("__props, \"modelValue\", ")
                               : S("__props, \"modelValue\""));
}

// ---- The props

// The options that follow from the model's type argument, without braces. There may be none.
static Str type_options(Setup *s, const Model *model) {
  if (!model->type) return STR_EMPTY;
  RuntimeTypes types = resolver_runtime_types(setup_resolver(s), model->type);
  bool skips_check = runtime_types_settle(&types), is_production = setup_has(s, SCRIPT_IS_PRODUCTION);
  bool affects_value = runtime_types_have(&types, RUNTIME_BOOLEAN) ||
                       (model->prop_options.data && runtime_types_have(&types, RUNTIME_FUNCTION));
  bool reads_attribute =
      setup_has(s, SCRIPT_IS_CUSTOM_ELEMENT) && setup_targets(s, SCRIPT_HAS_CUSTOM_ELEMENT_MODEL_TYPES);
  if (is_production && !affects_value && !reads_attribute) return STR_EMPTY;
  Buf out = buf_new(s->ctx, 64);
  buf_put(&out, S("type: "));
  buf_put_runtime_types(&out, &types);
  if (skips_check && !is_production) buf_put(&out, S(", skipCheck: true"));
  return buf_finish(&out);
}

static void put_options(Setup *s, Buf *out, const Model *model) {
  Str typed = type_options(s, model), given = model->prop_options;
  if (typed.len == 0) {
    buf_put(out, str_or(given, S("{}")));
  } else if (given.len == 0) {
    buf_put_between(out, S("{ "), typed, S(" }"));
  } else {
    buf_format(out, setup_has(s, SCRIPT_IS_TS) ? "{ %s, ...%s }" : "Object.assign({ %s }, %s)", typed, given);
  }
}

static Str modifiers_prop(const Setup *s, Str model) {
  bool avoids_clash = setup_targets(s, SCRIPT_HAS_SAFE_MODIFIER_NAMES);
  if (str_equal(model, S("modelValue")) || (avoids_clash && str_equal(model, S("model-value"))))
    return S("modelModifiers");
  return STR_CONCAT(s->ctx, model,
                    avoids_clash && str_equal(model, S("model")) ? S("Modifiers$") : S("Modifiers"));
}

Str setup_model_props(Setup *s) {
  if (s->models.len == 0) return STR_EMPTY;
  const MapEntry *models = map_in_js_order(s->ctx, &s->models);
  Buf out = buf_new(s->ctx, 256);
  buf_put_char(&out, '{');
  for (uint32_t i = 0; i < s->models.len; i++) {
    Str name = models[i].key;
    buf_format(&out, "\n    %j: ", name);
    put_options(s, &out, models[i].value);
    buf_format(&out, ",\n    %j: {},", modifiers_prop(s, name));
  }
  buf_put(&out, S("\n  }"));
  return buf_finish(&out);
}

Str setup_merge_models(Setup *s, Str declared, Str models) {
  if (declared.len == 0 || models.len == 0) return str_or(declared, models);
  setup_import_helper(s, S("mergeModels"));
  return STR_CONCAT(s->ctx, S("/*@__PURE__*/_mergeModels("), declared, S(", "), models, S(")"));
}
