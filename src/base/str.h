// Strings, with JavaScript's meaning for space, case and order.
#ifndef VUEC_BASE_STR_H
#define VUEC_BASE_STR_H

#include "base/scan.h"

// A literal, padded as every Str must be. STR_INIT is the form for static tables.
#define STR_INIT(literal)                                                                                    \
  { (const Char *)(u"" literal "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"), sizeof(u"" literal) / sizeof(Char) - 1 }
#define S(literal) ((Str)STR_INIT(literal))
#define STR_EMPTY S("")
#define STR_UNDEFINED ((Str){NULL, 0})
#define NOT_FOUND UINT32_MAX

// ---- Characters

ALWAYS_INLINE bool char_is_digit(Char c) { return (unsigned)(c - '0') < 10; }
ALWAYS_INLINE bool char_is_upper(Char c) { return (unsigned)(c - 'A') < 26; }
ALWAYS_INLINE bool char_is_lower(Char c) { return (unsigned)(c - 'a') < 26; }
ALWAYS_INLINE bool char_is_letter(Char c) { return char_is_lower(c | 0x20); }
ALWAYS_INLINE bool char_is_word(Char c) {
  return (int)char_is_letter(c) | char_is_digit(c) | (c == '_');
} // \w
ALWAYS_INLINE Char char_to_lower(Char c) { return char_is_upper(c) ? (Char)(c + 0x20) : c; }
ALWAYS_INLINE Char char_to_upper(Char c) { return char_is_lower(c) ? (Char)(c - 0x20) : c; }
ALWAYS_INLINE bool char_is_high_surrogate(Char c) { return (c & 0xFC00) == 0xD800; }
ALWAYS_INLINE bool char_is_low_surrogate(Char c) { return (c & 0xFC00) == 0xDC00; }

enum { KELVIN_SIGN = 0x212A }; // the one character outside ASCII whose lower case is inside

// 0 to 15, or -1.
ALWAYS_INLINE int char_hex_value(Char c) {
  if (char_is_digit(c)) return c - '0';
  return (unsigned)((c | 0x20) - 'a') < 6 ? (c | 0x20) - 'a' + 10 : -1;
}

// What `.` does not match in a regular expression.
ALWAYS_INLINE bool char_is_line_end(Char c) { return c == '\n' || c == '\r' || (c | 1) == 0x2029; }

bool char_is_wide_space(Char c);

// What `\s` matches and trim() removes.
ALWAYS_INLINE bool char_is_space(Char c) {
  if (c <= ' ') return c == ' ' || (unsigned)(c - '\t') < 5;
  return UNLIKELY(c >= 0xA0) && char_is_wide_space(c);
}

// The first unit of [from, end) that is not `\s`, or `end`.
ALWAYS_INLINE const Char *scan_past_space(const Char *from, const Char *end) {
  while (from < end && char_is_space(*from)) from++;
  return from;
}

ALWAYS_INLINE Hits lanes_not_plain_space(Lanes text) {
  return hits_not(hits_or(lanes_equal(text, ' '), lanes_between(text, '\t', '\r')));
}

// The same, where a line break and an indent are likely.
ALWAYS_INLINE const Char *scan_past_indent(const Char *from, const Char *end) {
  from = scan_until(from, end, lanes_not_plain_space);
  return UNLIKELY(from < end && *from >= 0xA0) ? scan_past_space(from, end) : from;
}

ALWAYS_INLINE Hits lanes_maybe_space(Lanes text) { return hits_not(lanes_between(text, '!', 0x9F)); }

// The first `\s` of [from, end), or `end`.
ALWAYS_INLINE const Char *scan_for_space(const Char *from, const Char *end) {
  while ((from = scan_until(from, end, lanes_maybe_space)) < end && !char_is_space(*from)) from++;
  return from;
}

// ---- Views

ALWAYS_INLINE Str str_between(const Char *start, const Char *end) {
  return (Str){start, (uint32_t)(end - start)};
}

ALWAYS_INLINE const Char *str_end(Str s) { return s.len ? s.data + s.len : s.data; }
ALWAYS_INLINE Str str_slice(Str s, uint32_t start, uint32_t end) {
  return (Str){s.data + start, end - start};
}
ALWAYS_INLINE Str str_from(Str s, uint32_t start) { return str_slice(s, start, s.len); }

// JavaScript's `a || b`.
ALWAYS_INLINE Str str_or(Str a, Str b) { return a.len ? a : b; }

ALWAYS_INLINE Str str_trim(Str s) {
  const Char *end = str_end(s);
  const Char *start = scan_past_space(s.data, end);
  while (end > start && char_is_space(end[-1])) end--;
  return str_between(start, end);
}

// ---- Comparing and searching

// A short literal needs only one vector.
ALWAYS_INLINE bool is_short_literal(uint32_t len) { return IS_CONSTANT(len) && len > 0 && len <= UNIT_COUNT; }

ALWAYS_INLINE bool chars_equal(const Char *a, const Char *b, uint32_t len) {
  if (is_short_literal(len)) return memcmp(a, b, len * sizeof(Char)) == 0;
  for (size_t i = 0; i < len; i += STRIDE) {
    size_t same = hits_first(hits_not(lanes_same(lanes_load(a + i), lanes_load(b + i))));
    if (same < LESSER(len - i, STRIDE)) return false;
  }
  return true;
}

// Undefined equals the empty string here.
ALWAYS_INLINE bool str_equal(Str a, Str b) { return a.len == b.len && chars_equal(a.data, b.data, b.len); }

ALWAYS_INLINE bool str_starts_with(Str s, Str prefix) {
  return s.len >= prefix.len && chars_equal(s.data, prefix.data, prefix.len);
}

ALWAYS_INLINE bool str_ends_with(Str s, Str suffix) {
  return s.len >= suffix.len && chars_equal(str_end(s) - suffix.len, suffix.data, suffix.len);
}

// Folds ASCII letters only, as a case-insensitive regular expression does for an ASCII `lower`.
bool str_starts_with_folded(Str s, Str lower);

ALWAYS_INLINE bool str_has(Str s, Char c) { return scan_for(s.data, str_end(s), c) != str_end(s); }

ALWAYS_INLINE uint32_t str_index_of(Str s, Char c) {
  const Char *found = scan_for(s.data, str_end(s), c);
  return found == str_end(s) ? NOT_FOUND : (uint32_t)(found - s.data);
}

// A byte that is the same for equal strings, and mostly differs for others.
ALWAYS_INLINE uint8_t str_mark(Str s) {
  return (uint8_t)(s.len ? s.data[0] + s.data[s.len - 1] * 9U + s.len * 5U : 0);
}

// Likewise one bit of 64. The union of a set's bits rules out most other strings.
ALWAYS_INLINE uint64_t str_filter_bit(Str s) { return UINT64_C(1) << str_mark(s) % 64; }

uint32_t str_last_index_of(Str s, Char c);
bool str_includes(Str s, Str needle);
bool str_is_ascii(Str s);

// The value of a key that JavaScript enumerates first, in ascending order; NOT_FOUND for any other.
uint32_t str_array_index(Str key);

// ---- Making strings. Each returns its input when nothing changes.

COLD _Noreturn void str_fail_too_long(Ctx *ctx);

// Copies whole vectors, so `to` needs STRIDE units of room past the text. Returns the text's end.
ALWAYS_INLINE Char *chars_copy(Char *to, Str s) {
#ifdef VUEC_ASAN
  if (s.len) memmove(to, s.data, s.len * sizeof(Char));
#else
  if (is_short_literal(s.len)) {
    units_store(to, units_load(s.data));
    return to + s.len;
  }
  for (size_t i = 0; i < s.len; i += STRIDE) lanes_store(to + i, lanes_load(s.data + i));
#endif
  return to + s.len;
}

// For text in the arena whose length is hard to predict. It copies at least `width` units, a constant up to
// ARENA_PADDING, so `to` needs that much room past the text.
ALWAYS_INLINE Char *chars_copy_wide(Char *to, Str s, size_t width) {
#ifdef VUEC_ASAN
  (void)width;
  return chars_copy(to, s);
#else
  size_t i = 0;
  UNROLLED for (; i < width; i += STRIDE) lanes_store(to + i, lanes_load(s.data + i));
  for (; UNLIKELY(i < s.len); i += STRIDE) lanes_store(to + i, lanes_load(s.data + i));
  return to + s.len;
#endif
}

// Inline, so that the literals among the parts become single stores.
ALWAYS_INLINE Str str_join(Ctx *ctx, const Str *parts, size_t count) {
  size_t len = 0;
  for (size_t i = 0; i < count; i++) len += parts[i].len;
  if (UNLIKELY(len > VUEC_MAX_TEXT)) str_fail_too_long(ctx);
  // Nothing has been allocated after this yet, so the copies may run over.
  Char *joined = arena_alloc(ctx, len * sizeof(Char)), *to = joined;
  UNROLLED for (size_t i = 0; i < count; i++) to = chars_copy(to, parts[i]);
  return (Str){joined, (uint32_t)len};
}

Str str_copy(Ctx *ctx, Str s);
#define STR_CONCAT(ctx, ...) str_join(ctx, (const Str[]){__VA_ARGS__}, COUNT_OF(((const Str[]){__VA_ARGS__})))

// toLowerCase() and toUpperCase(). Text that is not ASCII goes to the host.
Str str_to_lower(Ctx *ctx, Str s);
Str str_to_upper(Ctx *ctx, Str s);

// Vue's three spellings of a name: foo-bar to fooBar, fooBar to FooBar, fooBar to foo-bar.
Str str_camelize(Ctx *ctx, Str s);
Str str_capitalize(Ctx *ctx, Str s);
Str str_hyphenate(Ctx *ctx, Str s);

#endif
