// Vue's binding metadata: what each name in a template refers to.
#ifndef VUEC_SFC_SCRIPT_BINDINGS_H
#define VUEC_SFC_SCRIPT_BINDINGS_H

#include "base/buf.h"
#include "base/map.h"
#include "vue3/binding.h"

// A zeroed one is empty. Both maps are of V3Binding, and names keep the order in which they were first bound.
typedef struct {
  Map types;
  Map aliases; // the renamed variables of a destructuring
} Bindings;

static inline V3BindingType bindings_get(const Bindings *bindings, Str name) {
  const V3Binding *binding = map_get(&bindings->types, name);
  return binding ? binding->type : V3_UNBOUND;
}

static inline void bindings_bind(Ctx *ctx, Bindings *bindings, Str name, const V3Binding *binding) {
  map_set(ctx, &bindings->types, name, (void *)binding);
}

// `type` is one of V3_USUAL_BINDINGS.
void bindings_set(Ctx *ctx, Bindings *bindings, Str name, V3BindingType type);

// Does nothing if the name is already bound.
void bindings_add(Ctx *ctx, Bindings *bindings, Str name, V3BindingType type);

void bindings_set_alias(Ctx *ctx, Bindings *bindings, Str local, Str prop);
void bindings_set_all(Ctx *ctx, Bindings *bindings, const Bindings *from);

// The bindings as Vue's plain object would hold them, which is how a template sees them.
Map bindings_for_template(Ctx *ctx, Bindings *bindings);

// Writes their count, the list that v3_job_read_bindings takes, and the aliases as a count and pairs of
// texts.
void bindings_put(Buf *out, Bindings *bindings);

#endif
