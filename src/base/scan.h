// Searches in [from, end). Each returns `end` if it finds nothing.
#ifndef VUEC_BASE_SCAN_H
#define VUEC_BASE_SCAN_H

#include "base/lanes.h"

// The first unit for which `test` holds. With a constant `test` this compiles to one tight loop.
// A find and the end share one exit, because what lies past the end would make each unpredictable alone.
ALWAYS_INLINE const Char *scan_until(const Char *from, const Char *end, Hits (*test)(Lanes)) {
  if (UNLIKELY(from >= end)) return end;
  for (;; from += STRIDE) {
    const Char *stop = from + hits_first(test(lanes_load(from)));
    stop = LESSER(stop, end);
    if (!UNLIKELY(stop == from + STRIDE) || stop == end) return stop;
  }
}

ALWAYS_INLINE const Char *scan_for3(const Char *from, const Char *end, Char a, Char b, Char c) {
  if (UNLIKELY(from >= end)) return end;
  for (;; from += STRIDE) {
    const Char *stop = from + hits_first(lanes_among(lanes_load(from), a, b, c));
    stop = LESSER(stop, end);
    if (!UNLIKELY(stop == from + STRIDE) || stop == end) return stop;
  }
}

// For a longer way, such as to the end of an attribute's value, where each further step would be a surprise.
ALWAYS_INLINE const Char *scan_far_for2(const Char *from, const Char *end, Char a, Char b) {
  enum { WIDTH = 3 * STRIDE };
  for (; end - from >= WIDTH; from += WIDTH) {
    uint64_t hits = 0;
    UNROLLED for (size_t i = 0; i < WIDTH; i += STRIDE) {
      hits |= (uint64_t)hits_bits(lanes_among(lanes_load(from + i), a, b, b)) << i;
    }
    if (hits) return from + trailing_zeros(hits);
  }
  return scan_for3(from, end, a, b, b);
}

ALWAYS_INLINE const Char *scan_for2(const Char *from, const Char *end, Char a, Char b) {
  return scan_for3(from, end, a, b, b);
}

ALWAYS_INLINE const Char *scan_for(const Char *from, const Char *end, Char c) {
  return scan_for3(from, end, c, c, c);
}

ALWAYS_INLINE Hits lanes_line_end(Lanes text) {
  return hits_or(hits_or(lanes_equal(text, '\n'), lanes_equal(text, '\r')),
                 lanes_between(text, 0x2028, 0x2029));
}

// The first unit that `.` does not match in a regular expression.
ALWAYS_INLINE const Char *scan_for_line_end(const Char *from, const Char *end) {
  return scan_until(from, end, lanes_line_end);
}

// Whether `test` holds for some unit and the one after it, which for the last lies in the padding.
ALWAYS_INLINE bool scan_finds_pair(const Char *from, const Char *end,
                                   Hits (*test)(Lanes text, Lanes following)) {
  for (; from < end; from += STRIDE) {
    ptrdiff_t run = (ptrdiff_t)hits_first(test(lanes_load(from), lanes_load_unchecked(from + 1)));
    if (run < LESSER(end - from, STRIDE)) return true;
  }
  return false;
}

// The start of the first `needle`, which is not empty.
const Char *scan_for_text(const Char *from, const Char *end, Str needle);

#endif
