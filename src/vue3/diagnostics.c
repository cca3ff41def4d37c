#include "vue3/diagnostics.h"

#include "vue3/unit.h"

static const Str MESSAGES[] = {
#define X(id, code, text) [code] = STR_INIT(text),
    V3_ERRORS(X)
#undef X
};

static const Str MODEL_ADVICE =
    STR_INIT("\nFor props declared with defineModel(), assign the returned ref to a "
             "variable and use v-model on that variable.");

static void report(V3Unit *unit, V3Diagnostic diagnostic) {
  // Vue inserted MODEL_ON_CONST in the middle of its list. The server's codes have numbers of their own.
  bool was_renumbered = diagnostic.code > V3_E_MODEL_ON_CONST && diagnostic.code < V3_E_SSR_UNSAFE_ATTRIBUTE;
  if (was_renumbered && !v3_has(unit, TEMPLATE_HAS_CONST_MODEL_CHECK)) diagnostic.code--;
  if (diagnostic.code == V3_E_MODEL_ON_PROP && v3_has(unit, TEMPLATE_HAS_MODEL_ADVICE))
    diagnostic.message = STR_CONCAT(unit->ctx, diagnostic.message, MODEL_ADVICE);
  diagnostic.walk = unit->walk;
  if (unit->report) {
    unit->report(unit, &diagnostic);
  } else {
    VEC_PUSH(unit->ctx, &unit->diagnostics, diagnostic);
  }
}

void v3_error(V3Unit *unit, V3ErrorCode code, V3Loc loc) {
  report(unit, (V3Diagnostic){code, true, loc, MESSAGES[code], 0});
}

void v3_error_without_loc(V3Unit *unit, V3ErrorCode code) {
  report(unit, (V3Diagnostic){code, false, V3_NO_LOC, MESSAGES[code], 0});
}

void v3_expression_error(V3Unit *unit, V3Loc loc, Str explanation) {
  Str message = STR_CONCAT(unit->ctx, MESSAGES[V3_E_BAD_EXPRESSION], explanation);
  report(unit, (V3Diagnostic){V3_E_BAD_EXPRESSION, true, loc, message, 0});
}

void v3_warning(V3Unit *unit, V3Loc loc, Str message) {
  report(unit, (V3Diagnostic){(V3ErrorCode)V3_WARNING, true, loc, message, 0});
}

void v3_check_options(V3Unit *unit) {
  const V3Options *options = &unit->options;
  if (options->cache_handlers && !options->prefix_identifiers)
    v3_error_without_loc(unit, V3_E_CACHE_WITHOUT_PREFIX);
  if (options->scope_id.len > 0 && !options->is_module)
    v3_error_without_loc(unit, V3_E_SCOPE_ID_WITHOUT_MODULE);
}
