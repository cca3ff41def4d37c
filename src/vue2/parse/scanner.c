#include "vue2/parse/scanner.h"

#include "vue2/parse/start_tag.h"
#include "vue2/platform.h"

typedef struct {
  Tag tag;
  Range range;
  uint32_t *namesakes; // once indexed: how many open tags share its name, in any case
} OpenTag;

typedef struct {
  Cursor cursor;
  Unit *unit;
  Listener *listener;
  const Char *last_gt; // no tag that starts after this can close
  VEC(OpenTag) open;
  // How many open elements have each lowercased name, counting the first `indexed` of them. A stray end tag
  // looks here instead of searching the stack, which would be quadratic.
  Map counts;
  uint32_t indexed;
} Scanner;

static const Range UNKNOWN_RANGE = {INT_UNDEFINED, INT_UNDEFINED};

static Str rest_of(const Scanner *s) { return str_between(s->cursor.at, s->cursor.end); }

static Range range_since(const Scanner *s, const Char *start) {
  return (Range){v2_offset(&s->cursor, start), v2_offset(&s->cursor, s->cursor.at)};
}

static Range empty_range(const Scanner *s) { return range_since(s, s->cursor.at); }

static void emit_text(Scanner *s, Str text, Range range) {
  if (s->listener->text) s->listener->text(s->listener, text, range);
}

// ---- Open elements

static void close_innermost(Scanner *s, Range end_tag) {
  if (--s->open.len < s->indexed) --*s->open.items[--s->indexed].namesakes;
  s->listener->close(s->listener, end_tag);
}

static void close_unended(Scanner *s, Range end_tag) {
  v2_report(s->unit, UNCLOSED_ELEMENT, VEC_LAST(&s->open).range, VEC_LAST(&s->open).tag.name);
  close_innermost(s, end_tag);
}

static void index_open_tags(Scanner *s) {
  Ctx *ctx = s->unit->ctx;
  for (; s->indexed < s->open.len; s->indexed++) {
    OpenTag *open = &s->open.items[s->indexed];
    MapEntry *entry = map_entry(ctx, &s->counts, str_to_lower(ctx, open->tag.name));
    if (!entry->value) entry->value = NEW(ctx, uint32_t);
    open->namesakes = entry->value;
    ++*open->namesakes;
  }
}

// Browsers take a stray </br> for <br>, and a stray </p> for an empty paragraph.
static void close_stray(Scanner *s, Str name, Str lower, Range end_tag) {
  bool is_break = str_equal(lower, S("br"));
  if (!is_break && !str_equal(lower, S("p"))) return;
  s->listener->open(s->listener, &(StartTag){.tag = v2_tag(name), .range = end_tag, .is_unary = is_break});
  if (!is_break) s->listener->close(s->listener, end_tag);
}

static void close_by_name(Scanner *s, Str name, Range end_tag) {
  if (!s->open.len || !str_equal(VEC_LAST(&s->open).tag.name, name)) {
    index_open_tags(s);
    Str lower = str_to_lower(s->unit->ctx, name);
    const uint32_t *namesakes = map_get(&s->counts, lower);
    if (!namesakes || !*namesakes || !s->open.len) {
      close_stray(s, name, lower, end_tag);
      return;
    }
    while (VEC_LAST(&s->open).namesakes != namesakes) close_unended(s, end_tag);
  }
  close_innermost(s, end_tag);
}

static void close_implied(Scanner *s, const Tag *next) {
  if (s->open.len && VEC_LAST(&s->open).tag.id == TAG_P && next->flags & TAG_ENDS_PARAGRAPH) {
    close_innermost(s, empty_range(s));
  }
  if (v2_can_be_left_open(s->unit, next) && s->open.len &&
      str_equal(VEC_LAST(&s->open).tag.name, next->name)) {
    close_innermost(s, empty_range(s));
  }
}

// ---- Markup. Each function is called at a `<`, and gives false if its construct is not there.

static bool is_end_tag(const Scanner *s, const Char *at) {
  return at < s->last_gt && at[1] == '/' && v2_starts_name(at + 2, s->cursor.end);
}

// Nearly every end tag is just the innermost element's name, which one comparison shows.
static bool scan_expected_end_tag(Scanner *s) {
  if (!s->open.len) return false;
  const Char *start = s->cursor.at;
  Str name = VEC_LAST(&s->open).tag.name;
  if (s->last_gt - start < 2 + (ptrdiff_t)name.len || start[2 + name.len] != '>' ||
      !chars_equal(start + 2, name.data, name.len)) {
    return false;
  }
  s->cursor.at = start + 3 + name.len;
  close_innermost(s, range_since(s, start));
  return true;
}

// end-tag = "</" name { any } ">"
static bool scan_end_tag(Scanner *s) {
  const Char *start = s->cursor.at;
  if (!is_end_tag(s, start)) return false;
  if (scan_expected_end_tag(s)) return true;
  const Char *name_end = v2_skip_tag_name(start + 2, s->cursor.end);
  s->cursor.at = scan_for(name_end, s->cursor.end, '>') + 1;
  close_by_name(s, str_between(start + 2, name_end), range_since(s, start));
  return true;
}

static bool scan_start_tag(Scanner *s) {
  StartTag start;
  if (!v2_starts_name(s->cursor.at + 1, s->cursor.end) || !v2_read_start_tag(&s->cursor, &start))
    return false;
  if (!v2_has_flag(s->unit, V2_NO_IMPLIED_ENDS)) close_implied(s, &start.tag);
  start.is_unary |= v2_is_unary_tag(s->unit, &start.tag);
  if (!start.is_unary) VEC_PUSH(s->unit->ctx, &s->open, (OpenTag){start.tag, start.range, NULL});
  s->listener->open(s->listener, &start);
  if (start.tag.flags & TAG_SKIPS_NEWLINE && str_starts_with(rest_of(s), S("\n"))) s->cursor.at++;
  return true;
}

static bool skip_past(Scanner *s, Str terminator) {
  const Char *found = scan_for_text(s->cursor.at, s->cursor.end, terminator);
  if (found == s->cursor.end) return false;
  s->cursor.at = found + terminator.len;
  return true;
}

// comment = "<!--" { any } "-->"
static bool scan_comment(Scanner *s) {
  const Char *start = s->cursor.at, *text = start + 4;
  if (!skip_past(s, S("-->"))) return false;
  if (!s->listener->comment) return true;
  // In <!--> the two marks overlap, and Vue takes the overlap for the text.
  const Char *close = s->cursor.at - 3;
  s->listener->comment(s->listener, str_between(LESSER(text, close), GREATER(text, close)),
                       range_since(s, start));
  return true;
}

// declaration = comment | "<![" { any } "]>" | "<!DOCTYPE " any { any } ">"
static bool scan_declaration(Scanner *s) {
  Str rest = rest_of(s), doctype = S("<!doctype ");
  if (str_starts_with(rest, S("<!--"))) return scan_comment(s);
  if (str_starts_with(rest, S("<!["))) return skip_past(s, S("]>"));
  return rest.data < s->last_gt && str_starts_with_folded(rest, doctype) && rest.data[doctype.len] != '>' &&
         skip_past(s, S(">"));
}

static bool scan_markup(Scanner *s) {
  return s->cursor.at[1] == '!' ? scan_declaration(s) : scan_end_tag(s) || scan_start_tag(s);
}

// ---- Text

static bool ends_text(const Scanner *s, const Char *at) {
  Str rest = str_between(at, s->cursor.end);
  return is_end_tag(s, at) || v2_starts_name(at + 1, s->cursor.end) || str_starts_with(rest, S("<!--")) ||
         str_starts_with(rest, S("<!["));
}

// Reads text, including each `<` that starts no markup. As in Vue, it stops at the template's last `<`
// whatever follows it. `stop` is the first `<` from the cursor on.
static void scan_text(Scanner *s, const Char *stop) {
  const Char *start = s->cursor.at, *end = s->cursor.end;
  for (const Char *next; stop < end && !(*stop == '<' && ends_text(s, stop)); stop = next) {
    if ((next = scan_for(stop + 1, end, '<')) == end) break;
  }
  s->cursor.at = stop;
  if (stop > start) emit_text(s, str_between(start, stop), range_since(s, start));
}

// Most text is only the indent of the next tag.
static void scan_gap_or_text(Scanner *s) {
  const Char *start = s->cursor.at, *end = s->cursor.end, *stop = scan_past_indent(start, end);
  if (stop < end && *stop == '<' && ends_text(s, stop)) {
    s->cursor.at = stop;
    if (s->listener->gap) s->listener->gap(s->listener, str_between(start, stop), range_since(s, start));
  } else {
    scan_text(s, scan_for(stop, end, '<'));
  }
}

static bool is_end_of_raw_text(const Char *at, const Char *end, Str tag) {
  if (end - at < 2 + (ptrdiff_t)tag.len || at[1] != '/') return false;
  for (uint32_t i = 0; i < tag.len; i++) {
    if (char_to_lower(at[2 + i]) != char_to_lower(tag.data[i])) return false;
  }
  return true;
}

// raw-text = { any } "</" tag { any } ">"
static void scan_raw_text(Scanner *s, Tag tag) {
  const Char *at = s->cursor.at, *end = s->cursor.end;
  while ((at = scan_for(at, end, '<')) < s->last_gt && !is_end_of_raw_text(at, end, tag.name)) at++;
  if (at >= s->last_gt) {
    close_innermost(s, empty_range(s));
    return;
  }
  Str text = str_between(s->cursor.at, at);
  if (tag.flags & TAG_SKIPS_NEWLINE && str_starts_with(text, S("\n"))) text = str_from(text, 1);
  emit_text(s, text, UNKNOWN_RANGE);
  s->cursor.at = scan_for(at, end, '>') + 1;
  close_innermost(s, range_since(s, at));
}

static void scan_next(Scanner *s) {
  if (s->open.len && VEC_LAST(&s->open).tag.flags & TAG_HOLDS_RAW_TEXT) {
    scan_raw_text(s, VEC_LAST(&s->open).tag);
  } else if (*s->cursor.at != '<') {
    scan_gap_or_text(s);
  } else if (!scan_markup(s)) {
    scan_text(s, s->cursor.at);
  }
}

// Nothing more can be read, so all the rest is text.
static void give_up(Scanner *s) {
  emit_text(s, rest_of(s), UNKNOWN_RANGE);
  if (!s->open.len)
    v2_report(s->unit, MALFORMED_ENDING, (Range){(int32_t)s->unit->source.len, INT_ABSENT}, rest_of(s));
}

void v2_scan(Unit *unit, Listener *listener) {
  const Char *start = unit->source.data;
  uint32_t last_gt = str_last_index_of(unit->source, '>');
  Scanner s = {
      .cursor = {unit, start, str_end(unit->source), start},
      .unit = unit,
      .listener = listener,
      .last_gt = last_gt == NOT_FOUND ? start : start + last_gt,
  };
  while (s.cursor.at < s.cursor.end) {
    const Char *before = s.cursor.at;
    scan_next(&s);
    if (s.cursor.at != before) continue;
    give_up(&s);
    break;
  }
  while (s.open.len) close_unended(&s, empty_range(&s));
}
