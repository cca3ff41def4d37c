// Where a component or a directive comes from: Vue itself, `<script setup>`, or a look-up at run time.
#ifndef VUEC_VUE3_TRANSFORMS_RESOLVE_H
#define VUEC_VUE3_TRANSFORMS_RESOLVE_H

#include "vue3/transform.h"

// A V3Symbol for a built-in, a call for a dynamic component, or else the code that names it. Without
// `uses_built_in`, a built-in is not imported.
Node *v3_resolve_component(V3Transformer *t, V3Element *element, bool uses_built_in);

// The code that names a component which is neither built in nor dynamic.
Str v3_resolve_named_component(V3Transformer *t, Str tag);

// Has the render function look a directive up.
void v3_declare_directive(V3Transformer *t, Str name);

// The items of a directive's entry in `withDirectives`.
V3List *v3_directive_arguments(V3Transformer *t, V3Directive *directive);

#endif
