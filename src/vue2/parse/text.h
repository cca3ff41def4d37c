// Interpolations and filters.
#ifndef VUEC_VUE2_PARSE_TEXT_H
#define VUEC_VUE2_PARSE_TEXT_H

#include "base/buf.h"
#include "vue2/unit.h"

// `a | f | g(b)` as calls. The result is trimmed.
Str v2_apply_filters(Ctx *ctx, Str expression);

bool v2_find_interpolation(const Unit *unit, Str text);

// Whether `text` has an interpolation. Most text has no `{`, which one scan shows.
static inline bool v2_has_interpolation(const Unit *unit, Str text) {
  return (unit->has_own_delimiters || str_has(text, '{')) && v2_find_interpolation(unit, text);
}

// Gives a plain text its code, if it has an interpolation.
void v2_interpolate(Unit *unit, Text *node);

// The `tokens` of an interpolated text: a string for each run of plain text, and a Binding for each
// interpolation.
ListNode *v2_tokens(Unit *unit, Str text);

#endif
