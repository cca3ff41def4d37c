// The code that gives `v-bind()` in CSS its values. The expressions see what an inlined template would.
#include "sfc/script/setup.h"
#include "sfc/style/css_vars.h"
#include "vue3/transforms/expression.h"

static Str values_object(Ctx *ctx, const ScriptOptions *options) {
  CssVarNaming naming = css_var_naming(options->flags & SCRIPT_IS_PRODUCTION, false);
  Buf out = buf_new(ctx, (size_t)options->css_vars.len * 48);
  for (uint32_t i = 0; i < options->css_vars.len; i++) {
    buf_put(&out, i > 0 ? S(",\n  \"") : S("{\n  \""));
    css_var_put_name(&out, options->id, options->css_vars.items[i], naming);
    buf_put_between(&out, S("\": ("), options->css_vars.items[i], S(")"));
  }
  buf_put(&out, S("\n}"));
  return buf_finish(&out);
}

COLD _Noreturn static void fail_invalid(Ctx *ctx, const V3Diagnostic *error) {
  Buf out = buf_new(ctx, 128);
  put_script_css_error(&out, (ScriptCssErrorRecord){error->message, error->code});
  host_ask(ctx, ASK_SCRIPT_CSS_ERROR, buf_finish(&out));
  ctx_fail(ctx, VUEC_REFUSED, error->message);
}

Str script_use_css_vars(Ctx *ctx, const ScriptOptions *options, Map bindings) {
  Str values = values_object(ctx, options);
  V3Unit unit = {.ctx = ctx, .source = values};
  unit.options = (V3Options){.prefix_identifiers = true,
                             .is_inline = true,
                             .template_features = options->template_features,
                             .has_bindings = true,
                             .bindings = bindings};
  V3Transformer t;
  v3_transformer_init(&t, &unit, v3_root(ctx, v3_list(ctx, 0), values), &V3_DOM_PRESET);
  const Node *processed = v3_process_expression(&t, v3_snippet(ctx, values), V3_AS_EXPRESSION);
  if (unit.diagnostics.len > 0) fail_invalid(ctx, &unit.diagnostics.items[0]);
  return STR_CONCAT(ctx, S("_useCssVars(_ctx => ("), v3_expression_text(ctx, processed), S("))"));
}
