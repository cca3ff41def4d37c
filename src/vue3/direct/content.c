// What stands between tags: whitespace, text, interpolations and comments.
#include "html/entities.h"
#include "vue3/direct/expressions.h"

// ---- Comments

ALWAYS_INLINE bool is_dropped_comment(const Direct *d, const Char *at) {
  return at[0] == '<' && at[1] == '!' && !d->options->keep_comments;
}

// Returns the text of the comment at `at`.
static Str skip_comment(Direct *d) {
  require(d, str_starts_with(str_between(d->at, d->end), S("<!--")));
  const Char *text = d->at + 4, *close = scan_for_text(text - 2, d->end, S("-->"));
  require(d, close >= text && close < d->end);
  d->at = close + 3;
  return str_between(text, close);
}

static NEVER_INLINE void read_comment(Direct *d, Siblings *siblings) {
  const Char *start = d->at;
  Item *comment = new_item(d, ITEM_COMMENT);
  comment->code = plain_code(skip_comment(d));
  comment->loc = locate(d, start, d->at);
  comment->constancy = V3_CAN_STRINGIFY;
  comment->size.nodes = 1;
  append(siblings, comment);
  siblings->comments++;
  v3_use(&d->t, V3_CREATE_COMMENT);
}

// ---- Text

ALWAYS_INLINE Hits may_end_text(Lanes text) { return lanes_among(text, '<', '{', 0); }

static bool ends_text(const Direct *d, const Char *at) {
  if (*at == '{') return at[1] == '{';
  if (*at != '<') return at == d->end;
  return char_is_letter(at[1]) || at[1] == '/' || at[1] == '!' || at[1] == '?' || at + 1 == d->end;
}

// Up to the next interpolation, tag or comment that is kept.
static Source read_text(Direct *d) {
  enum { MAX_COMMENTS = 16 };
  Source joined = {STR_EMPTY, V3_NO_LOC};
  for (uint32_t comments = 0;; comments++) {
    const Char *start = d->at, *end = scan_to(start, may_end_text);
    while (!ends_text(d, end)) end = scan_to(end + 1, may_end_text);
    if (end > start) {
      Str text = html_decode(d->ctx, str_between(start, end), HTML_IN_TEXT);
      if (joined.text.len == 0) joined.loc = locate(d, start, end);
      joined.loc.end = (int32_t)(end - d->start);
      joined.text = joined.text.len > 0 ? STR_CONCAT(d->ctx, joined.text, text) : text;
    }
    d->at = end;
    if (!is_dropped_comment(d, end)) return joined;
    require(d, comments < MAX_COMMENTS);
    skip_comment(d);
  }
}

// A run of text and interpolations, while it is written.
typedef struct {
  uint32_t pieces;
  V3Loc first_loc;
  uint8_t constancy;
  bool is_space;
} Run;

static void begin_piece(Direct *d, Run *run, V3Loc loc) {
  if (run->pieces++ == 0) {
    run->first_loc = loc;
  } else {
    put(d, S(" + "));
  }
}

// Whether a blank that has just been read goes altogether, rather than shrink to one space.
static bool is_dispensable(const Direct *d, const Siblings *siblings, const Run *run, Str blank) {
  bool precedes_markup = *d->at == '<';
  if (d->at == d->end || (precedes_markup && d->at[1] == '/')) return true;
  if (run->pieces > 0) return false;
  if (!siblings->last) return true;
  return precedes_markup && (siblings->last->kind == ITEM_COMMENT || d->at[1] == '!' ||
                             scan_for2(blank.data, str_end(blank), '\n', '\r') < str_end(blank));
}

static void put_text(Direct *d, const Siblings *siblings, Run *run) {
  Source source = read_text(d);
  bool is_blank = v3_is_all_spaces(source.text);
  if (is_blank && (source.text.len == 0 || is_dispensable(d, siblings, run, source.text))) return;
  begin_piece(d, run, source.loc);
  put_string(d, is_blank ? S(" ") : html_condense(d->ctx, source.text), source.loc);
  run->is_space &= is_blank;
}

static void put_interpolation(Direct *d, Run *run) {
  const Char *from = d->at + 2, *close = from;
  while ((close = scan_for(close, d->end, '}')) < d->end && close[1] != '}') close++;
  require(d, close < d->end);
  const Char *to = close;
  for (from = v3_skip_spaces(from, close); to > from && html_is_space(to[-1]);) to--;
  begin_piece(d, run, locate(d, d->at, close + 2));
  put(d, S("_toDisplayString("));
  Source source = {html_decode(d->ctx, str_between(from, to), HTML_IN_TEXT), locate(d, from, to)};
  uint8_t constancy = direct_put_expression(d, &source).constancy;
  put(d, S(")"));
  v3_use(&d->t, V3_TO_DISPLAY_STRING);
  run->constancy = LESSER(run->constancy, constancy);
  run->is_space = false;
  d->at = close + 2;
}

static NEVER_INLINE void read_run(Direct *d, Siblings *siblings) {
  Run run = {.constancy = V3_CAN_STRINGIFY, .is_space = true};
  begin_code(d);
  for (put_text(d, siblings, &run); *d->at == '{'; put_text(d, siblings, &run)) put_interpolation(d, &run);
  if (run.pieces == 0) return;
  Item *text = new_item(d, ITEM_TEXT);
  text->code = end_code(d, false, ROLE_PAIR);
  text->loc = run.first_loc;
  text->constancy = run.constancy;
  text->is_space = run.is_space;
  text->size.nodes = 1;
  append(siblings, text);
  siblings->texts++;
  if (!run.is_space) siblings->chain = NULL;
}

// ---- Children

// Most text is the indent before a tag, which always goes.
ALWAYS_INLINE bool skip_indent(Direct *d) {
  const Char *at = skip_blanks(d, d->at);
  if (*at != '<' || (at > d->at && *d->at != '\n' && *d->at != '\r')) return false;
  if (!char_is_letter(at[1]) && at[1] != '/') return false;
  d->at = at;
  return true;
}

void direct_read_children(Direct *d, Siblings *siblings) {
  for (;;) {
    if (!skip_indent(d)) read_run(d, siblings);
    if (d->at == d->end || d->at[1] == '/') return;
    if (UNLIKELY(!char_is_letter(d->at[1]))) {
      read_comment(d, siblings);
    } else {
      direct_read_element(d, siblings);
    }
  }
}

void direct_read_content(Direct *d, Siblings *siblings) {
  const Tag *tag = siblings->tag;
  if (tag->has_content) direct_read_children(d, siblings);
  note_holder(d, siblings->parent, siblings->has_constant);
  siblings->parent->loc =
      tag->has_content ? direct_read_end_tag(d, tag) : v3_loc(tag->start, (uint32_t)(d->at - d->start));
}
