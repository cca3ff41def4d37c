// The transform stage for the server, whose render function pushes strings of HTML.
#ifndef VUEC_VUE3_SSR_H
#define VUEC_VUE3_SSR_H

#include "vue3/unit.h"

// The server reads HTML by the DOM's rules, whatever the user's options say.
void v3_ssr_restrict_options(V3Options *options);

void v3_ssr_transform(V3Unit *unit, V3Root *root);

#endif
