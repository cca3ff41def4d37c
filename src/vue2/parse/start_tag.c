#include "vue2/parse/start_tag.h"

#include "base/buf.h"
#include "vue2/build.h"
#include "vue2/platform.h"

// HTML's PCENChar, without the astral planes.
static bool is_wide_name_char(Char c) {
  static const Char RANGES[][2] = {{0xB7, 0xB7},     {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x37D},
                                   {0x37F, 0x1FFF},  {0x200C, 0x200D}, {0x203F, 0x2040}, {0x2070, 0x218F},
                                   {0x2C00, 0x2FEF}, {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD}};
  for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
    if (c <= RANGES[i][1]) return c >= RANGES[i][0];
  }
  return false;
}

ALWAYS_INLINE Hits is_not_ascii_name_char(Lanes text) {
  Hits letters = lanes_letter(text);
  Hits signs = hits_or(lanes_between(text, '-', '.'), lanes_equal(text, '_'));
  return hits_not(hits_or(hits_or(letters, signs), lanes_between(text, '0', '9')));
}

ALWAYS_INLINE const Char *skip_name_part(const Char *at, const Char *end) {
  while ((at = scan_until(at, end, is_not_ascii_name_char)) < end && *at >= 0x80 && is_wide_name_char(*at))
    at++;
  return at;
}

// name = part [ ":" part ]
const Char *v2_skip_tag_name(const Char *at, const Char *end) {
  at = skip_name_part(at, end);
  return at < end && *at == ':' && v2_starts_name(at + 1, end) ? skip_name_part(at + 1, end) : at;
}

ALWAYS_INLINE Hits may_end_word(Lanes text) {
  Hits quotes = hits_or(lanes_equal(text, '"'), hits_or(lanes_equal(text, '\''), lanes_equal(text, '`')));
  Hits signs = hits_or(lanes_between(text, '<', '>'), lanes_equal(text, '/'));
  return hits_or(hits_or(quotes, signs), hits_not(lanes_between(text, '!', '~')));
}

// Skips an attribute's name or its unquoted value. Both end at the same characters, except that a name may
// hold a backtick and a value a `/`. `allowed` is that character.
ALWAYS_INLINE const Char *skip_word(const Char *at, const Char *end, Char allowed) {
  while ((at = scan_until(at, end, may_end_word)) < end) {
    bool is_visible_ascii = *at > ' ' && *at <= '~';
    if (is_visible_ascii ? *at != allowed : char_is_space(*at)) break;
    at++;
  }
  return at;
}

// dynamic-name = ( "v-" word ":" | "@" | ":" | "#" ) "[" code "]" rest
// Gives where the rest starts, or `start` for any other name. The code may hold spaces and quotes, but no
// `=`.
static const Char *skip_dynamic_argument(Cursor *cursor, const Char *start) {
  const Char *at = start, *end = cursor->end;
  if (*at == 'v') {
    if (end - at < 3 || at[1] != '-') return start;
    for (at += 2; at < end && (char_is_word(*at) || *at == '-');) at++;
    if (at == start + 2 || at == end || *at != ':') return start;
  } else if (*at != ':' && *at != '@' && *at != '#') {
    return start;
  }
  if (end - at < 4 || at[1] != '[' || at[2] == '=') return start;
  if (cursor->bracket_stop < at + 3) cursor->bracket_stop = scan_for2(at + 3, end, ']', '=');
  return cursor->bracket_stop < end && *cursor->bracket_stop == ']' ? cursor->bracket_stop + 1 : start;
}

// value = "=" ( '"' text '"'+ | "'" text "'"+ | word )
static Str read_value(Cursor *cursor) {
  const Char *end = cursor->end, *at = scan_past_space(cursor->at, end);
  if (at == end || *at != '=') return STR_EMPTY;
  at = scan_past_space(at + 1, end);
  if (at == end) return STR_EMPTY;
  Char quote = *at;
  if (quote != '"' && quote != '\'') {
    Str word = str_between(at, skip_word(at, end, '/'));
    if (word.len) cursor->at = str_end(word);
    return word;
  }
  const Char *close = scan_for(at + 1, end, quote);
  if (close == end) return STR_EMPTY;
  for (cursor->at = close + 1; cursor->at < end && *cursor->at == quote;) cursor->at++;
  return str_between(at + 1, close);
}

// The only character references that Vue decodes in an attribute's value. The last two need the
// `shouldDecodeNewlines` option.
static const struct {
  Str spelling;
  Char meaning;
} REFERENCES[] = {{STR_INIT("&lt;"), '<'},  {STR_INIT("&gt;"), '>'},   {STR_INIT("&quot;"), '"'},
                  {STR_INIT("&amp;"), '&'}, {STR_INIT("&#39;"), '\''}, {STR_INIT("&#10;"), '\n'},
                  {STR_INIT("&#9;"), '\t'}};

static Str decode_value(Ctx *ctx, Str value, bool with_newlines) {
  size_t known = COUNT_OF(REFERENCES) - (with_newlines ? 0 : 2);
  Buf out = buf_new(ctx, value.len);
  for (uint32_t amp; (amp = str_index_of(value, '&')) != NOT_FOUND;) {
    buf_put(&out, str_slice(value, 0, amp));
    value = str_from(value, amp);
    size_t i = 0;
    while (i < known && !str_starts_with(value, REFERENCES[i].spelling)) i++;
    buf_put_char(&out, i < known ? REFERENCES[i].meaning : '&');
    value = str_from(value, i < known ? REFERENCES[i].spelling.len : 1);
  }
  buf_put(&out, value);
  return buf_finish(&out);
}

// Makes the node of the attribute that lies between `from` and the cursor.
ALWAYS_INLINE Attr *take_attribute(Cursor *cursor, const Char *from, Str name, Str value) {
  // Vue counts one space before the name, however many there are.
  Range range = {v2_offset(cursor, from) + 1, v2_offset(cursor, cursor->at)};
  Unit *unit = cursor->unit;
  return v2_new_attr(unit->ctx, name, value, v2_has_flag(unit, V2_RANGES) ? range : NO_RANGE, MAYBE_ABSENT);
}

// attribute = name [ value ]
static NEVER_INLINE Attr *read_attribute(Cursor *cursor, const Char *start, StartTag *tag) {
  Unit *unit = cursor->unit;
  const Char *from = cursor->at, *rest = skip_dynamic_argument(cursor, start);
  Str name = str_between(start, skip_word(rest, cursor->end, '`'));
  if (!name.len) return NULL;
  tag->has_dynamic_argument |= rest != start;
  cursor->at = str_end(name);
  Str value = read_value(cursor);
  if (str_has(value, '&')) {
    bool is_href = tag->tag.id == TAG_A && str_equal(name, S("href"));
    value = decode_value(unit->ctx, value,
                         v2_has_flag(unit, is_href ? V2_DECODE_HREF_NEWLINES : V2_DECODE_NEWLINES));
  }
  return take_attribute(cursor, from, name, value);
}

ALWAYS_INLINE Hits is_not_usual_name_char(Lanes text) {
  Hits usual = hits_or(hits_or(lanes_between(text, '@', 'Z'), lanes_between(text, 'a', 'z')),
                       lanes_between(text, '-', ':'));
  return hits_or(hits_not(usual), lanes_equal(text, '/'));
}

// Nearly every attribute is `name="text"` with no reference in the text, which takes two scans. NULL for
// any other.
ALWAYS_INLINE Attr *read_usual_attribute(Cursor *cursor, const Char *start) {
  const Char *end = cursor->end, *equals = scan_until(start, end, is_not_usual_name_char);
  if (equals == start || end - equals < 3 || equals[0] != '=' || equals[1] != '"') return NULL;
  const Char *close = scan_far_for2(equals + 2, end, '"', '&');
  // An `&` is more often part of `&&` than a reference.
  while (UNLIKELY(end - close > 2 && *close == '&' && (close[1] == '&' || close[1] == ' ')))
    close = scan_for2(close + 1, end, '"', '&');
  if (end - close < 2 || close[0] != '"' || close[1] == '"') return NULL;
  const Char *from = cursor->at;
  cursor->at = close + 1;
  return take_attribute(cursor, from, str_between(start, equals), str_between(equals + 2, close));
}

// start-tag = "<" name { attribute } [ "/" ] ">"
bool v2_read_start_tag(Cursor *cursor, StartTag *start) {
  const Char *open = cursor->at, *end = cursor->end;
  cursor->at = v2_skip_tag_name(open + 1, end);
  start->tag = v2_tag(str_between(open + 1, cursor->at));
  start->attrs.len = 0;
  VEC_RESERVE(cursor->unit->ctx, &start->attrs, 8);
  start->has_dynamic_argument = false;
  for (const Char *at; (at = scan_past_indent(cursor->at, end)) < end;) {
    start->is_unary = *at == '/' && at + 1 < end;
    if (at[start->is_unary] == '>') {
      cursor->at = at + start->is_unary + 1;
      start->range = (Range){v2_offset(cursor, open), v2_offset(cursor, cursor->at)};
      return true;
    }
    Attr *attr = read_usual_attribute(cursor, at);
    if (!attr && !(attr = read_attribute(cursor, at, start))) break;
    VEC_PUSH(cursor->unit->ctx, &start->attrs, &attr->node);
  }
  return false;
}
