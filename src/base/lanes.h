// Tests on sixteen UTF-16 units at a time. Most names and values end within them, so loops are predictable.
#ifndef VUEC_BASE_LANES_H
#define VUEC_BASE_LANES_H

#include "base/vectors.h"

// Nearly every test is for ASCII, and takes one vector of bytes in place of two of units. The compiler drops
// what no test reads.
typedef struct {
  Units head, tail;
  Ascii ascii;
} Lanes;

ALWAYS_INLINE Lanes lanes_of(Units head, Units tail) { return (Lanes){head, tail, ascii_of(head, tail)}; }

// All of these may lie in the padding.
ALWAYS_INLINE Lanes lanes_load_unchecked(const Char *from) {
  return lanes_of(units_load(from), units_load(from + UNIT_COUNT));
}

ALWAYS_INLINE Lanes lanes_load(const Char *from) {
#ifdef VUEC_ASAN
  (void)*(const volatile Char *)from; // only the later lanes may lie in the padding
#endif
  return lanes_load_unchecked(from);
}

ALWAYS_INLINE void lanes_store(Char *to, Lanes text) {
  units_store(to, text.head);
  units_store(to + UNIT_COUNT, text.tail);
}

// A comparison of units gives all ones or none, and so does its byte.
ALWAYS_INLINE Hits lanes_same(Lanes a, Lanes b) {
  return ascii_of(units_same(a.head, b.head), units_same(a.tail, b.tail));
}

ALWAYS_INLINE Hits lanes_equal(Lanes text, Char c) {
  if (IS_CONSTANT(c) && c <= '~') return ascii_equal(text.ascii, (uint8_t)c);
  return lanes_same(text, lanes_of(units_all(c), units_all(c)));
}

ALWAYS_INLINE Hits lanes_between(Lanes text, Char low, Char high) {
  if (high <= '~') return ascii_between(text.ascii, (uint8_t)low, (uint8_t)high);
  return ascii_of(units_between(text.head, low, high), units_between(text.tail, low, high));
}

ALWAYS_INLINE Hits lanes_among(Lanes text, Char a, Char b, Char c) {
  return hits_or(hits_or(lanes_equal(text, a), lanes_equal(text, b)), lanes_equal(text, c));
}

ALWAYS_INLINE Hits lanes_letter(Lanes text) { return ascii_between(ascii_or(text.ascii, 0x20), 'a', 'z'); }

ALWAYS_INLINE Hits lanes_not_letter(Lanes text) { return hits_not(lanes_letter(text)); }

// The ASCII characters of a JavaScript name.
ALWAYS_INLINE Hits lanes_name_char(Lanes text) {
  return hits_or(hits_or(lanes_letter(text), lanes_between(text, '0', '9')),
                 hits_or(lanes_equal(text, '_'), lanes_equal(text, '$')));
}

#endif
