// A `<script>` that exports the component's options itself.
#include "sfc/script/setup.h"

static const V3Binding IN_DATA = {V3_OTHER_BINDING, STR_INIT("data")};
static const V3Binding IN_OPTIONS = {V3_OTHER_BINDING, STR_INIT("options")};

static void bind_names(Ctx *ctx, Bindings *bindings, const JsNode *value, const V3Binding *binding) {
  StrList names = declared_names(ctx, value);
  for (uint32_t i = 0; i < names.len; i++) bindings_bind(ctx, bindings, names.items[i], binding);
}

static void bind_property(Ctx *ctx, Bindings *bindings, const JsNode *option) {
  const JsNode *key = option->property.key, *value = option->property.value;
  bool lists_functions = js_is_named(key, S("computed")) || js_is_named(key, S("methods"));
  if (js_is_named(key, S("props"))) {
    bind_names(ctx, bindings, value, &V3_USUAL_BINDINGS[V3_PROP]);
  } else if (js_is_named(key, S("inject")) || (lists_functions && value->kind == JS_OBJECT_EXPRESSION)) {
    bind_names(ctx, bindings, value, &IN_OPTIONS);
  }
}

static void bind_method(Ctx *ctx, Bindings *bindings, const JsNode *option) {
  bool is_data = js_is_named(option->function.key, S("data"));
  if (!is_data && !js_is_named(option->function.key, S("setup"))) return;
  JS_EACH(statement, option->function.body->block.body) {
    if (statement->kind == JS_RETURN_STATEMENT && js_is(statement->unary.argument, JS_OBJECT_EXPRESSION))
      bind_names(ctx, bindings, statement->unary.argument,
                 is_data ? &IN_DATA : &V3_USUAL_BINDINGS[V3_SETUP_MAYBE_REF]);
  }
}

bool script_bind_options(Ctx *ctx, Bindings *bindings, const JsTree *tree) {
  JS_EACH(statement, tree->program->block.body) {
    if (statement->kind != JS_EXPORT_DEFAULT_DECLARATION) continue;
    if (statement->module.declaration->kind != JS_OBJECT_EXPRESSION) continue;
    JS_EACH(option, statement->module.declaration->list.items) {
      if (option->kind == JS_OBJECT_METHOD) bind_method(ctx, bindings, option);
      if (option->kind == JS_OBJECT_PROPERTY && !(option->flags & JS_IS_COMPUTED))
        bind_property(ctx, bindings, option);
    }
    return true;
  }
  return false;
}

// `useCssVars` has to run in `setup`, so the component gets one around its own.
static void put_css_vars(Ctx *ctx, Buf *code, const ScriptOptions *options, Str name) {
  buf_format(code,
             "\nimport { useCssVars as _useCssVars } from 'vue'\n"
             "const __injectCSSVars__ = () => {\n%s}\n"
             "const __setup__ = %s.setup\n"
             "%s.setup = __setup__\n"
             "  ? (props, ctx) => { __injectCSSVars__();return __setup__(props, ctx) }\n"
             "  : __injectCSSVars__\n",
             script_use_css_vars(ctx, options, (Map){0}), name, name);
}

void script_rewrite_plain(Ctx *ctx, const JsTree *tree, const ScriptOptions *options, Buf *code) {
  Str name = str_or(options->default_name, S(DEFAULT_EXPORT_NAME));
  script_rewrite_default(ctx, tree, name, code);
  if (options->css_vars.len > 0 && !(options->flags & SCRIPT_IS_FOR_SERVER))
    put_css_vars(ctx, code, options, name);
  if (options->default_name.len == 0) buf_put(code, S("\nexport default " DEFAULT_EXPORT_NAME));
}
