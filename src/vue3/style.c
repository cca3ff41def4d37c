#include "vue3/style.h"

void v3_style_set(Ctx *ctx, Map *style, Str name, Str value) {
  Str *kept = NEW(ctx, Str);
  *kept = value;
  map_set(ctx, style, name, kept);
}

// Just past the quote that closes the string opening at `open`, or NULL if none does.
static const Char *find_string_end(const Char *open, const Char *end) {
  for (const Char *at = open + 1; at < end; at++) {
    if (*at == *open) return at + 1;
    if (*at == '\\' && at + 1 < end) at++;
  }
  return NULL;
}

static Str strip_comments(Ctx *ctx, Str css) {
  if (!str_includes(css, S("/*"))) return css;
  Buf out = buf_new(ctx, css.len);
  // Once a kind of quote is left open, so is every later one, and it need not be searched again.
  bool is_unclosed[2] = {false, false};
  const Char *kept = css.data, *end = str_end(css);
  for (const Char *at = kept, *next; at + 1 < end; at = next) {
    next = at + (*at == '\\' ? 2 : 1);
    if ((*at == '"' || *at == '\'') && !is_unclosed[*at == '"']) {
      const Char *string_end = find_string_end(at, end);
      is_unclosed[*at == '"'] = !string_end;
      if (string_end) next = string_end;
    } else if (at[0] == '/' && at[1] == '*') {
      const Char *close = scan_for_text(at + 2, end, S("*/"));
      if (close == end) break;
      buf_put(&out, str_between(kept, at));
      kept = next = close + 2;
    }
  }
  buf_put(&out, str_between(kept, end));
  return buf_finish(&out);
}

static void add_declaration(Ctx *ctx, Map *style, const Char *from, const Char *to) {
  const Char *colon = scan_for(from, to, ':');
  if (to - colon < 2) return;
  v3_style_set(ctx, style, str_trim(str_between(from, colon)), str_trim(str_between(colon + 1, to)));
}

Map v3_parse_style(Ctx *ctx, Str css) {
  css = strip_comments(ctx, css);
  Map style = {0};
  const Char *start = css.data, *end = str_end(css), *parenthesis = start;
  for (const Char *at = start; (at = scan_for(at, end, ';')) < end; at++) {
    // A semicolon does not count if the next parenthesis closes, as in `url(a;b)`.
    if (parenthesis <= at) parenthesis = scan_for2(at, end, '(', ')');
    if (parenthesis < end && *parenthesis == ')') continue;
    add_declaration(ctx, &style, start, at);
    start = at + 1;
  }
  add_declaration(ctx, &style, start, end);
  return style;
}

Str v3_style_json(Ctx *ctx, const Map *style) {
  const MapEntry *entries = map_in_js_order(ctx, style);
  Buf out = buf_new(ctx, (size_t)style->len * 32 + 2);
  buf_put_char(&out, '{');
  for (uint32_t i = 0; i < style->len; i++) {
    if (i > 0) buf_put_char(&out, ',');
    buf_put_json(&out, entries[i].key);
    buf_put_char(&out, ':');
    buf_put_json(&out, *(Str *)entries[i].value);
  }
  buf_put_char(&out, '}');
  return buf_finish(&out);
}

static Str css_property_name(Ctx *ctx, Str name) {
  if (str_starts_with(name, S("--"))) return name;
  name = str_hyphenate(ctx, name);
  bool has_vendor = str_starts_with(name, S("webkit-")) || str_starts_with(name, S("moz-")) ||
                    str_starts_with(name, S("ms-"));
  return has_vendor ? STR_CONCAT(ctx, S("-"), name) : name;
}

Str v3_style_css(Ctx *ctx, const Map *style) {
  const MapEntry *entries = map_in_js_order(ctx, style);
  Buf out = buf_new(ctx, (size_t)style->len * 32);
  for (uint32_t i = 0; i < style->len; i++) {
    const Str *value = entries[i].value;
    if (!value->data) continue;
    buf_put(&out, css_property_name(ctx, entries[i].key));
    buf_put_between(&out, S(":"), *value, S(";"));
  }
  return buf_finish(&out);
}
