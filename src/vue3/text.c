#include "vue3/text.h"

Str v3_truncate_to_bytes(Ctx *ctx, Str text) {
  Buf out = buf_new(ctx, text.len);
  for (uint32_t i = 0; i < text.len; i++) buf_put_char(&out, text.data[i] & 0xFF);
  return buf_finish(&out);
}

bool v3_continues_identifier(Str text, const Char *at) {
  for (const Char *end = str_end(text); at < end; at = scan_until(at + 1, end, lanes_not_letter)) {
    if (!v3_starts_identifier(*at) && !(char_is_digit(*at) && at > text.data)) return false;
  }
  return true;
}

bool v3_lowercases_to(Str text, Str lower) {
  if (text.len != lower.len) return false;
  for (uint32_t i = 0; i < text.len; i++) {
    if ((text.data[i] == KELVIN_SIGN ? 'k' : char_to_lower(text.data[i])) != lower.data[i]) return false;
  }
  return true;
}

void v3_put_asset_name(Buf *out, Str name) {
  const Char *at = name.data, *end = str_end(name);
  for (const Char *other; (other = scan_until(at, end, lanes_not_letter)) < end; at = other + 1) {
    buf_put(out, str_between(at, other));
    if (*other == '-' || char_is_word(*other)) {
      buf_put_char(out, *other == '-' ? '_' : *other);
    } else {
      buf_put_uint(out, *other);
    }
  }
  buf_put(out, str_between(at, end));
}

ALWAYS_INLINE Hits needs_html_escape(Lanes text) {
  Hits brackets = hits_or(lanes_equal(text, '<'), lanes_equal(text, '>'));
  return hits_or(brackets, hits_or(lanes_equal(text, '"'), lanes_between(text, '&', '\'')));
}

static Str html_escape(Char c) {
  switch (c) {
  case '"': return S("&quot;");
  case '&': return S("&amp;");
  case '\'': return S("&#39;");
  case '<': return S("&lt;");
  default: return S("&gt;");
  }
}

void v3_put_escaped_html(Buf *out, Str text) {
  const Char *at = text.data, *end = str_end(text);
  for (const Char *special; (special = scan_until(at, end, needs_html_escape)) < end; at = special + 1) {
    buf_put(out, str_between(at, special));
    buf_put(out, html_escape(*special));
  }
  buf_put(out, str_between(at, end));
}

Str v3_number_text(Ctx *ctx, uint32_t number) {
  if (number < 10) return str_slice(S("0123456789"), number, number + 1);
  Buf out = buf_new(ctx, 10);
  buf_put_uint(&out, number);
  return buf_finish(&out);
}

Str v3_component_name(Ctx *ctx, Str filename) {
  const Char *start = filename.data, *end = str_end(filename), *last_line = start, *at;
  while ((at = scan_for_line_end(last_line, end)) < end) last_line = at + 1;
  at = end = scan_for(last_line, end, '?');
  while (at > start && char_is_word(at[-1])) at--;
  if (at == end || at == start || at[-1] != '.') return STR_EMPTY;
  for (end = --at; at > start && at[-1] != '/' && at[-1] != '\\';) at--;
  return str_capitalize(ctx, str_camelize(ctx, str_between(at, end)));
}
