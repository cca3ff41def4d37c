#include "base/buf.h"

bool char_is_wide_space(Char c) {
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
         c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

// A first letter alone is too common to stop for, so the last is tested with it.
const Char *scan_for_text(const Char *from, const Char *end, Str needle) {
  if ((size_t)(end - from) < needle.len) return end;
  const Char *last = end - needle.len + 1;
  Char opener = needle.data[0], closer = needle.data[needle.len - 1];
  for (; from < last; from += STRIDE) {
    const Char *tail = from + needle.len - 1;
    unsigned places =
        hits_bits(lanes_equal(lanes_load(from), opener)) & hits_bits(lanes_equal(lanes_load(tail), closer));
    for (; places; places &= places - 1) {
      const Char *at = from + trailing_zeros(places);
      if (at < last && chars_equal(at, needle.data, needle.len)) return at;
    }
  }
  return end;
}

bool str_starts_with_folded(Str s, Str lower) {
  if (s.len < lower.len) return false;
  for (uint32_t i = 0; i < lower.len; i++) {
    if (char_to_lower(s.data[i]) != lower.data[i]) return false;
  }
  return true;
}

uint32_t str_last_index_of(Str s, Char c) {
  for (uint32_t i = s.len; i-- > 0;) {
    if (s.data[i] == c) return i;
  }
  return NOT_FOUND;
}

bool str_includes(Str s, Str needle) { return scan_for_text(s.data, str_end(s), needle) != str_end(s); }

ALWAYS_INLINE Hits is_past_ascii(Lanes text) { return lanes_between(text, 0x80, 0xFFFF); }

bool str_is_ascii(Str s) { return scan_until(s.data, str_end(s), is_past_ascii) == str_end(s); }

uint32_t str_array_index(Str key) {
  if (!key.len || key.len > 10 || (key.data[0] == '0' && key.len > 1)) return NOT_FOUND;
  uint64_t value = 0;
  for (uint32_t i = 0; i < key.len; i++) {
    if (!char_is_digit(key.data[i])) return NOT_FOUND;
    value = value * 10 + (key.data[i] - '0');
  }
  return value < NOT_FOUND ? (uint32_t)value : NOT_FOUND;
}

Str str_copy(Ctx *ctx, Str s) { return str_join(ctx, &s, 1); }

void str_fail_too_long(Ctx *ctx) {
  ctx_fail(ctx, VUEC_LIMIT, S("The result would pass the limit on the length of a JavaScript string"));
}

ALWAYS_INLINE Hits may_change_when_lowered(Lanes text) {
  return hits_or(lanes_between(text, 'A', 'Z'), is_past_ascii(text));
}

static Str map_ascii(Ctx *ctx, Str s, Char (*map)(Char)) {
  Char *mapped = arena_alloc(ctx, s.len * sizeof(Char));
  for (uint32_t i = 0; i < s.len; i++) mapped[i] = map(s.data[i]);
  return (Str){mapped, s.len};
}

static Char lower_char(Char c) { return char_to_lower(c); }
static Char upper_char(Char c) { return char_to_upper(c); }

Str str_to_lower(Ctx *ctx, Str s) {
  if (scan_until(s.data, str_end(s), may_change_when_lowered) == str_end(s)) return s;
  return str_is_ascii(s) ? map_ascii(ctx, s, lower_char) : host_ask(ctx, ASK_LOWERCASE, s);
}

Str str_to_upper(Ctx *ctx, Str s) {
  return str_is_ascii(s) ? map_ascii(ctx, s, upper_char) : host_ask(ctx, ASK_UPPERCASE, s);
}

Str str_camelize(Ctx *ctx, Str s) {
  if (!str_has(s, '-')) return s;
  Char *camel = arena_alloc(ctx, s.len * sizeof(Char));
  uint32_t len = 0;
  for (uint32_t i = 0; i < s.len; i++) {
    bool starts_word = s.data[i] == '-' && i + 1 < s.len && char_is_word(s.data[i + 1]);
    camel[len++] = starts_word ? char_to_upper(s.data[++i]) : s.data[i];
  }
  return (Str){camel, len};
}

Str str_capitalize(Ctx *ctx, Str s) {
  if (!s.len || (s.data[0] < 0x80 && !char_is_lower(s.data[0]))) return s;
  return STR_CONCAT(ctx, str_to_upper(ctx, str_slice(s, 0, 1)), str_from(s, 1));
}

Str str_hyphenate(Ctx *ctx, Str s) {
  if (scan_until(s.data, str_end(s), may_change_when_lowered) == str_end(s)) return s;
  Buf out = buf_new(ctx, (size_t)s.len * 2);
  for (uint32_t i = 0; i < s.len; i++) {
    if (i > 0 && char_is_upper(s.data[i]) && char_is_word(s.data[i - 1])) buf_put_char(&out, '-');
    buf_put_char(&out, s.data[i]);
  }
  return str_to_lower(ctx, buf_finish(&out));
}

const char *vuec_narrow(VuecCall *call, VuecText text) {
  char *bytes = (char *)vuec_reserve(call, text.len / 2);
  if (!bytes) return NULL;
  Units seen = units_all(0);
  size_t i = 0;
  UNROLLED for (; i + STRIDE <= text.len; i += STRIDE) {
    Lanes lanes = lanes_load(text.data + i);
    seen = units_or(seen, units_or(lanes.head, lanes.tail));
    units_store_narrow(bytes + i, lanes.head, lanes.tail);
  }
  unsigned rest = 0;
  for (; i < text.len; i++) {
    rest |= text.data[i];
    bytes[i] = (char)text.data[i];
  }
  return rest > 0xFF || hits_bits(lanes_between(lanes_of(seen, seen), 0x100, 0xFFFF)) ? NULL : bytes;
}
