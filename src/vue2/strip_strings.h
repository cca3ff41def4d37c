#ifndef VUEC_VUE2_STRIP_STRINGS_H
#define VUEC_VUE2_STRIP_STRINGS_H

#include "base/str.h"

// `code` without what Vue takes for string literals and for the text of template literals.
Str v2_strip_strings(Ctx *ctx, Str code);

#endif
