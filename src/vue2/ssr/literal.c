// Reads values back from code, which is how the tree holds them.
#include "vue2/ssr/server.h"

bool v2_is_string_literal(Str code) {
  if (!code.len || (code.data[0] != '"' && code.data[0] != '\'')) return false;
  const Char *end = str_end(code), *at = code.data + 1;
  for (; (at = scan_for2(at, end, code.data[0], '\\')) < end - 1; at += 2) {
    if (*at != '\\' || char_is_line_end(at[1])) return false;
  }
  return at < end && *at != '\\';
}

// Decodes the JSON escape whose backslash is just before `*at`, and moves `*at` past it. Gives -1 if it is
// not valid.
static int32_t take_escape(const Char **at, const Char *end) {
  if (*at == end) return -1;
  Char letter = *(*at)++;
  uint32_t index = str_index_of(S("\"\\/bfnrt"), letter);
  if (index != NOT_FOUND) return "\"\\/\b\f\n\r\t"[index];
  if (letter != 'u' || end - *at < 4) return -1;
  int32_t unit = 0;
  for (int i = 0; i < 4; i++) {
    int digit = char_hex_value(*(*at)++);
    if (digit < 0) return -1;
    unit = unit * 16 + digit;
  }
  return unit;
}

ALWAYS_INLINE Hits is_special(Lanes text) {
  return hits_or(hits_or(lanes_equal(text, '"'), lanes_equal(text, '\\')), lanes_between(text, 0, 0x1F));
}

bool v2_put_json_content(Buf *out, Str content) {
  for (const Char *at = content.data, *end = str_end(content);;) {
    const Char *stop = scan_until(at, end, is_special);
    buf_put(out, str_between(at, stop));
    if (stop == end) return true;
    at = stop + 1;
    int32_t unit = *stop == '\\' ? take_escape(&at, end) : -1;
    if (unit < 0) return false;
    buf_put_char(out, (Char)unit);
  }
}
