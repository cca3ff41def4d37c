// Markup knows five whitespace characters, where JavaScript knows 25.
#ifndef VUEC_HTML_SPACE_H
#define VUEC_HTML_SPACE_H

#include "base/str.h"

ALWAYS_INLINE bool html_is_space(Char c) {
  const uint64_t spaces = 1ULL << ' ' | 1ULL << '\t' | 1ULL << '\n' | 1ULL << '\f' | 1ULL << '\r';
  return c <= ' ' && (spaces >> c) & 1;
}

ALWAYS_INLINE Hits html_lanes_of_space(Lanes text) {
  return hits_or(lanes_equal(text, ' '),
                 hits_or(lanes_between(text, '\t', '\n'), lanes_between(text, '\f', '\r')));
}

ALWAYS_INLINE Hits html_lanes_of_content(Lanes text) { return hits_not(html_lanes_of_space(text)); }

// Turns each run of whitespace into one space.
Str html_condense(Ctx *ctx, Str text);

#endif
