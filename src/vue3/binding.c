#include "vue3/binding.h"

const V3Binding V3_USUAL_BINDINGS[V3_PROP + 1] = {
    [V3_UNBOUND] = {.type = V3_UNBOUND},
    [V3_SETUP_CONST] = {V3_SETUP_CONST, STR_INIT("setup")},
    [V3_SETUP_REACTIVE_CONST] = {V3_SETUP_REACTIVE_CONST, STR_INIT("setup")},
    [V3_LITERAL_CONST] = {V3_LITERAL_CONST, STR_INIT("setup")},
    [V3_SETUP_LET] = {V3_SETUP_LET, STR_INIT("setup")},
    [V3_SETUP_REF] = {V3_SETUP_REF, STR_INIT("setup")},
    [V3_SETUP_MAYBE_REF] = {V3_SETUP_MAYBE_REF, STR_INIT("setup")},
    [V3_PROP] = {V3_PROP, STR_INIT("props")},
};
