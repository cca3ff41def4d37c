// An entry of `bindingMetadata`: what a name in a template refers to.
#ifndef VUEC_VUE3_BINDING_H
#define VUEC_VUE3_BINDING_H

#include "base/str.h"
#include "protocol/vue3_generated.h"

typedef struct {
  V3BindingType type;
  Str detail; // an aliased prop's real name; for other bindings, the object that holds them
} V3Binding;

// By type, for the types that imply their detail.
extern const V3Binding V3_USUAL_BINDINGS[V3_PROP + 1];

static inline bool v3_may_be_ref(V3BindingType type) {
  return type == V3_SETUP_LET || type == V3_SETUP_REF || type == V3_SETUP_MAYBE_REF;
}

static inline bool v3_is_const_binding(V3BindingType type) {
  return type == V3_SETUP_CONST || type == V3_LITERAL_CONST;
}

#endif
