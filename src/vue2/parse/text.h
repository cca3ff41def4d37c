// Interpolations and filters.
#ifndef VUEC_VUE2_PARSE_TEXT_H
#define VUEC_VUE2_PARSE_TEXT_H

#include "base/buf.h"
#include "vue2/unit.h"

// `a | f | g(b)` as calls. The result is trimmed.
Str v2_apply_filters(Ctx *ctx, Str expression);

bool v2_has_interpolation(const Unit *unit, Str text);

// The code for `text`, or undefined if it has no interpolation.
Str v2_interpolate(Unit *unit, Str text);

// Its strings and Bindings.
ListNode *v2_tokens(Unit *unit, Str text);

#endif
