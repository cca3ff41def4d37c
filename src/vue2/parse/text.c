#include "vue2/parse/text.h"

#include "js/js.h"
#include "vue2/build.h"

typedef struct {
  const Unit *unit;
  const Char *at, *end;
  const Char *close; // the last closing delimiter found, which may also serve the next opening one
  Str before, code;  // of the interpolation just read
} Splitter;

static Splitter splitter(const Unit *unit, Str text) {
  return (Splitter){.unit = unit, .at = text.data, .end = str_end(text), .close = text.data};
}

// NULL if there is none. An empty delimiter is everywhere.
ALWAYS_INLINE const Char *find_delimiter(const Char *from, const Char *end, Str delimiter) {
  if (from > end) return NULL;
  if (!delimiter.len) return from;
  for (; (from = scan_for(from, end, delimiter.data[0])) < end; from++) {
    if (str_starts_with(str_between(from, end), delimiter)) return from;
  }
  return NULL;
}

ALWAYS_INLINE Hits is_odd_line_end(Lanes text) {
  return hits_or(lanes_equal(text, '\r'), lanes_between(text, 0x2028, 0x2029));
}

// An interpolation may span \n, and with the usual delimiters \r\n, but no other line end.
static const Char *find_barrier(const Unit *unit, const Char *at, const Char *end) {
  while ((at = scan_until(at, end, is_odd_line_end)) < end) {
    if (unit->has_own_delimiters || *at != '\r' || at + 1 == end || at[1] != '\n') break;
    at += 2;
  }
  return at;
}

static bool read_interpolation(Splitter *s) {
  Str opener = s->unit->open_delimiter, closer = s->unit->close_delimiter;
  for (const Char *open = s->at; (open = find_delimiter(open, s->end, opener));) {
    const Char *code = open + opener.len;
    if (s->close <= code && !(s->close = find_delimiter(code + 1, s->end, closer))) return false;
    const Char *barrier = find_barrier(s->unit, code, s->close);
    if (barrier == s->close) {
      s->before = str_between(s->at, open);
      s->code = str_between(code, s->close);
      s->at = s->close + closer.len;
      return true;
    }
    // Any interpolation that opens before this line end would span it too, so the search goes on from there.
    open = barrier + 1 - opener.len;
  }
  return false;
}

bool v2_find_interpolation(const Unit *unit, Str text) {
  Splitter s = splitter(unit, text);
  return read_interpolation(&s);
}

void v2_interpolate(Unit *unit, Text *node) {
  Splitter s = splitter(unit, node->text);
  if (!read_interpolation(&s)) return;
  Buf out = buf_new(unit->ctx, (size_t)node->text.len + 24);
  // Only development checks the code, and that is far quicker before the pieces are joined.
  bool is_plain = v2_is_development(unit);
  do {
    if (s.before.len) {
      buf_put_json(&out, s.before);
      buf_put_char(&out, '+');
    }
    Str code = v2_apply_filters(unit->ctx, s.code);
    is_plain = is_plain && js_is_plain(unit->ctx, code);
    buf_put_between(&out, S("_s("), code, S(")+"));
  } while (read_interpolation(&s));
  if (s.at < s.end) buf_put_json(&out, str_between(s.at, s.end));
  buf_drop_last(&out, '+');
  node->expression = buf_finish(&out);
  node->type = TEXT_INTERPOLATED;
  node->is_plain_code = is_plain;
}

ListNode *v2_tokens(Unit *unit, Str text) {
  Ctx *ctx = unit->ctx;
  ListNode *tokens = v2_new_list(ctx, ROLE_TOKEN);
  Splitter s = splitter(unit, text);
  while (read_interpolation(&s)) {
    if (s.before.len) VEC_PUSH(ctx, tokens, v2_new_string(ctx, s.before));
    Str code = v2_apply_filters(ctx, s.code);
    VEC_PUSH(ctx, tokens, &NEW_NODE(ctx, Binding, V2_BINDING, .expression = code)->node);
  }
  if (s.at < s.end) VEC_PUSH(ctx, tokens, v2_new_string(ctx, str_between(s.at, s.end)));
  return tokens;
}
