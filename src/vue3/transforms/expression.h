// Identifier prefixing: `count + 1` becomes `_ctx.count + 1`, or whatever its binding calls for.
#ifndef VUEC_VUE3_TRANSFORMS_EXPRESSION_H
#define VUEC_VUE3_TRANSFORMS_EXPRESSION_H

#include "vue3/transform.h"

typedef enum { V3_AS_EXPRESSION, V3_AS_PARAMETERS, V3_AS_STATEMENTS } V3Reading;

ALWAYS_INLINE uint32_t v3_flags_of_global(Str name) {
  return UNLIKELY(name_table_guess(&V3_GLOBAL_TABLE, name)) ? v3_global_flags(v3_global_find(name)) : 0;
}

// Whether an identifier within a longer expression refers to anything but a global.
ALWAYS_INLINE bool v3_is_variable(const JsIdentifier *id) {
  return id->flags & JS_REFERENCE &&
         !(v3_flags_of_global(id->name) & (V3_GLOBAL_IS_ALLOWED | V3_GLOBAL_IS_REQUIRE));
}

// Vue leaves such names alone, because its migration build uses them for filters.
ALWAYS_INLINE bool v3_is_filter_name(Str name) {
  return UNLIKELY(name.data[0] == '_') && str_starts_with(name, S("_filter_"));
}

// Points each free identifier at the place where its value lives. Returns `exp` or a compound.
Node *v3_process_expression(V3Transformer *t, Node *exp, V3Reading reading);

// Processes an interpolation, or the directives of an element.
void v3_enter_expressions(V3Transformer *t, Node *node);
void v3_process_directives(V3Transformer *t, V3Element *element);

// The code of a processed expression.
Str v3_expression_text(Ctx *ctx, const Node *exp);
JsShape v3_expression_shape(V3Transformer *t, const Node *exp);

#endif
