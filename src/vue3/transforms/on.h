// v-on with an argument: the listener's name, its function, and whether that can be cached.
#ifndef VUEC_VUE3_TRANSFORMS_ON_H
#define VUEC_VUE3_TRANSFORMS_ON_H

#include "vue3/transform.h"

// `onClick` for `click`.
Str v3_listener_name(Ctx *ctx, Str event, bool may_be_custom_element);

// Lets a platform rewrite a listener before it is cached.
typedef void V3ListenerStep(V3Transformer *, V3Directive *, V3Pair *listener);
void v3_build_listener(V3Transformer *t, V3Directive *directive, V3Element *element, V3ListenerStep *adjust,
                       V3Contribution *out);

#endif
