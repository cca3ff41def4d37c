// Finds the tags, comments, interpolations and text of a template.
//
// Each reader takes the position of its construct and returns the position after it, or NULL if the
// source ends first. What Vue makes of an unfinished construct differs from one to the next.
#include "html/entities.h"
#include "vue3/parse/parser.h"

static const Str SCRIPT_END = STR_INIT("</script");
static const Str STYLE_END = STR_INIT("</style");

// These two are known by their addresses, so they are arrays: a linker may make several copies of a literal.
static const Char TITLE_END_UNITS[sizeof "</title" + STR_PADDING] = u"</title";
static const Char TEXTAREA_END_UNITS[sizeof "</textarea" + STR_PADDING] = u"</textarea";
static const Str TITLE_END = {TITLE_END_UNITS, sizeof "</title" - 1};
static const Str TEXTAREA_END = {TEXTAREA_END_UNITS, sizeof "</textarea" - 1};

// The text that has been passed over and not yet added to the tree.
typedef struct {
  const Char *start;
  bool is_raw;
} TextRun;

static const Char *give_up_as_text(V3Parser *p, const Char *from) {
  v3_add_source_text(p, from, p->end);
  return NULL;
}

static const Char *give_up(V3Parser *p, V3ErrorCode code) {
  v3_error_at(p, code, p->end);
  return NULL;
}

// At this kind of unfinished tag, Vue slices its text from offset -1, and so adds the source's last
// character.
static const Char *give_up_with_last_character(V3Parser *p) {
  v3_add_text(p, str_between(p->end - 1, p->end), (V3Loc){-1, (int32_t)v3_offset(p, p->end), 0});
  return NULL;
}

// ---- Comments and declarations

static void add_comment(V3Parser *p, const Char *from, const Char *to, const Char *cursor) {
  if (!p->options->keep_comments) return;
  V3Loc loc = {(int32_t)v3_offset(p, from) - 4, (int32_t)v3_offset(p, to) + 3, 0};
  loc = v3_loc_looking_ahead(p->unit, loc, v3_offset(p, cursor));
  Str content = str_between(from, GREATER(from, to));
  v3_add_node(p, &V3_NEW(p->ctx, V3Text, V3_NODE(V3_COMMENT), loc, .content = content)->node);
}

// The dashes that open a comment may close it too, as in `<!-->`.
static const Char *read_comment(V3Parser *p, const Char *content) {
  p->raw_end = S("-->");
  const Char *close = scan_for_text(content - 2, p->end, p->raw_end);
  if (close < p->end) {
    add_comment(p, content, close, close + 2);
    return close + 3;
  }
  if (content < p->end) add_comment(p, content, p->end, p->end);
  return give_up(p, V3_E_EOF_IN_COMMENT);
}

static const Char *read_cdata(V3Parser *p, const Char *open, const Char *content) {
  p->raw_end = S("]]>");
  const Char *close = scan_for_text(content, p->end, p->raw_end);
  if (content < p->end && v3_current_namespace(p) == V3_HTML) {
    v3_error_at(p, V3_E_CDATA_IN_HTML, open);
  } else if (content < p->end) {
    v3_add_text(p, str_between(content, close), v3_span(p, content, close));
  }
  return close < p->end ? close + 3 : give_up(p, V3_E_EOF_IN_CDATA);
}

static const Char *read_declaration(V3Parser *p, const Char *open) {
  const Char *content = open + 2;
  Str rest = str_between(content, p->end);
  if (str_starts_with(rest, S("--"))) return read_comment(p, content + 2);
  if (str_starts_with(rest, S("[CDATA["))) return read_cdata(p, open, content + 7);
  // Vue has consumed the characters that showed this not to be a comment, so a `>` among them does not end
  // it.
  uint32_t used = LESSER(rest.len, str_starts_with(rest, S("-")) ? 2U : 1U);
  const Char *close = scan_for(content + used, p->end, '>');
  return close < p->end ? close + 1 : give_up_as_text(p, content);
}

static const Char *read_instruction(V3Parser *p, const Char *open) {
  const Char *close = scan_for(open + 2, p->end, '>');
  if (close == p->end) return give_up_as_text(p, open + 2);
  if (v3_current_namespace(p) == V3_HTML) v3_error_at(p, V3_E_INSTRUCTION_IN_HTML, open + 1);
  return close + 1;
}

// ---- End tags

ALWAYS_INLINE const Char *find_tag_name_end(const V3Parser *p, const Char *at, bool stops_at_slash) {
  for (;; at++) {
    at = scan_until(at, p->end, v3_lanes_past_dashes);
    if (at == p->end || (v3_ends_name(*at) && (stops_at_slash || *at != '/'))) return at;
  }
}

static const Char *skip_end_tag(V3Parser *p, const Char *name_end) {
  const Char *close = *name_end == '>' ? name_end : scan_for(name_end, p->end, '>');
  return close < p->end ? close + 1 : give_up_with_last_character(p);
}

// Nearly every end tag is the innermost element's name and a `>`.
static bool is_expected_end_tag(const V3Parser *p, const Char *name) {
  if (p->open.len == 0) return false;
  Str tag = VEC_LAST(&p->open).element->tag;
  return p->end - name > (ptrdiff_t)tag.len && name[tag.len] == '>' && chars_equal(name, tag.data, tag.len);
}

static const Char *read_end_tag(V3Parser *p, const Char *open) {
  if (is_expected_end_tag(p, open + 2))
    return v3_close_innermost(p, open + 2 + VEC_LAST(&p->open).element->tag.len);
  const Char *name = v3_skip_spaces(open + 2, p->end);
  if (name == p->end) {
    give_up_as_text(p, open);
    return give_up(p, V3_E_EOF_BEFORE_TAG_NAME);
  }
  if (*name == '>') {
    v3_error_at(p, V3_E_NO_END_TAG_NAME, name);
    return name + 1;
  }
  if (!char_is_letter(*name)) {
    const Char *close = scan_for(name, p->end, '>');
    if (close == p->end) return give_up_as_text(p, name);
    add_comment(p, name, close, close);
    return close + 1;
  }
  const Char *name_end = find_tag_name_end(p, name, false);
  if (name_end == p->end) return give_up(p, V3_E_EOF_IN_TAG);
  v3_close_element(p, str_between(name, name_end));
  return skip_end_tag(p, name_end);
}

// ---- Start tags

// The end of the raw text that a tag starts, judging by its first two letters; else undefined.
static Str raw_end_for(Char first, Char second) {
  if (first == 's' && (second == 'c' || second == 't')) return second == 'c' ? SCRIPT_END : STYLE_END;
  if (first == 't' && (second == 'i' || second == 'e')) return second == 'i' ? TITLE_END : TEXTAREA_END;
  return STR_UNDEFINED;
}

// Returns false if the source ends while the name could still be a raw-text element's.
static bool detect_raw_text(V3Parser *p, const Char *name) {
  if (*name != 's' && *name != 't') return true;
  if (name + 1 == p->end) return false;
  Str raw_end = raw_end_for(name[0], name[1]);
  if (!raw_end.data) return true;
  p->raw_end = raw_end;
  const Char *at = name + 2;
  uint32_t matched = 4;
  for (; at < p->end && matched < raw_end.len && (*at | 0x20) == raw_end.data[matched]; at++) matched++;
  p->in_raw_text = at == p->end || (matched == raw_end.len && v3_ends_name(*at));
  return at < p->end;
}

static const Char *read_tag_name(V3Parser *p, const Char *name) {
  const Char *name_end = find_tag_name_end(p, name, true);
  Str tag = str_between(name, name_end);
  if (v3_at_sfc_root(p)) {
    if (name_end == p->end) return give_up_as_text(p, name);
    if (!str_equal(tag, S("template"))) {
      p->in_raw_text = true;
      p->raw_end = v3_truncate_to_bytes(p->ctx, STR_CONCAT(p->ctx, S("</"), tag));
    }
  } else if (p->options->parse_mode != V3_PARSE_BASE && !p->in_foreign_content) {
    if (!detect_raw_text(p, name)) return give_up_as_text(p, name);
  }
  if (name_end == p->end) return give_up(p, V3_E_EOF_IN_TAG);
  v3_begin_element(p, tag);
  return name_end;
}

static const Char *read_start_tag(V3Parser *p, const Char *open, TextRun *run) {
  for (const Char *at = read_tag_name(p, open + 1); at;) {
    at = v3_skip_indent(at, p->end);
    if (at == p->end) return give_up(p, V3_E_EOF_IN_TAG);
    Char next = at + 1 < p->end ? at[1] : 0;
    if (*at == '>') {
      v3_open_element(p, at, false);
      run->is_raw = p->in_raw_text;
      return at + 1;
    }
    if (*at == '<' && next == '/') {
      v3_open_element(p, at, false);
      return at;
    }
    if (*at != '/') {
      at = v3_read_prop(p, at);
      if (!at) return give_up(p, V3_E_EOF_IN_TAG);
      continue;
    }
    if (next != '>' && at != p->reported_slash) v3_error_at(p, V3_E_SLASH_IN_TAG, at);
    at = v3_skip_spaces(at + 1, p->end);
    if (at == p->end) {
      give_up_with_last_character(p);
      return give_up(p, V3_E_EOF_IN_TAG);
    }
    if (*at != '>') continue;
    v3_open_element(p, at, true);
    p->in_raw_text = false;
    return at + 1;
  }
  return NULL;
}

// ---- Text

// Ends the run at `at`, reads the construct there, and starts a new run.
static const Char *read_markup(V3Parser *p, TextRun *run, const Char *at) {
  Char next = at + 1 < p->end ? at[1] : 0;
  bool is_markup = char_is_letter(next) || next == '/' || next == '!' || next == '?';
  if (!is_markup && at + 1 < p->end) return at + 1;
  v3_add_source_text(p, run->start, at);
  if (!is_markup) {
    give_up_as_text(p, at);
    return give_up(p, V3_E_EOF_BEFORE_TAG_NAME);
  }
  return run->start = next == '/'   ? read_end_tag(p, at)
                      : next == '!' ? read_declaration(p, at)
                      : next == '?' ? read_instruction(p, at)
                                    : read_start_tag(p, at, run);
}

static const Char *read_reference(V3Parser *p, TextRun *run, const Char *at) {
  Buf decoded = buf_new(p->ctx, 2);
  uint32_t len = html_decode_reference(&decoded, str_between(at, p->end), HTML_IN_TEXT);
  Str content = buf_finish(&decoded);
  if (len == 0) return at + 1;
  v3_add_source_text(p, run->start, at);
  v3_add_text(p, content, v3_span(p, at, at + len));
  return run->start = at + len;
}

// How far `delimiter` matches at `at`. Vue never looks again at what a failed match has passed.
static const Char *match_delimiter(const V3Parser *p, const Char *at, Str delimiter) {
  for (uint32_t i = 0; i < delimiter.len && at < p->end && *at == delimiter.data[i]; i++) at++;
  return at;
}

static const Char *find_interpolation_close(const V3Parser *p, const Char *at) {
  Str delimiter = p->options->close_delimiter;
  while (delimiter.len > 0 && (at = scan_for(at, p->end, delimiter.data[0])) < p->end) {
    const Char *matched = match_delimiter(p, at, delimiter);
    if (matched == at + delimiter.len) return at;
    at = matched;
  }
  return NULL;
}

static void add_interpolation(V3Parser *p, V3Loc loc, const Char *from, const Char *to) {
  from = v3_skip_spaces(from, p->end);
  while (to > p->start && html_is_space(to[-1])) to--;
  Str source = html_decode(p->ctx, str_between(from, GREATER(from, to)), HTML_IN_TEXT);
  Node *content = v3_read_expression(p->unit, source, v3_span(p, from, to), JS_EXPRESSION);
  v3_add_node(p, &V3_NEW(p->ctx, V3Interpolation, V3_NODE(V3_INTERPOLATION), loc, content)->node);
}

static const Char *read_interpolation(V3Parser *p, TextRun *run, const Char *open) {
  const Char *content = match_delimiter(p, open, p->options->open_delimiter);
  run->is_raw = p->in_raw_text;
  if (content < open + p->options->open_delimiter.len) return content;
  v3_add_source_text(p, run->start, open);
  const Char *close = find_interpolation_close(p, content);
  if (!close) {
    give_up_as_text(p, open);
    v3_error_at(p, V3_E_NO_INTERPOLATION_END, open);
    return NULL;
  }
  run->start = close + p->options->close_delimiter.len;
  add_interpolation(p, v3_span(p, open, run->start), content, close);
  return run->start;
}

// The character that starts an interpolation, or else `<`, which never does.
static Char interpolation_start(const V3Parser *p) {
  return p->verbatim || p->options->open_delimiter.len == 0 ? '<' : p->options->open_delimiter.data[0];
}

// Reads text up to and including the next tag, character reference or interpolation.
static const Char *read_text(V3Parser *p, TextRun *run, const Char *at) {
  at = scan_for3(at, p->end, '<', '&', interpolation_start(p));
  if (at == p->end) return at;
  if (*at == '<') return read_markup(p, run, at);
  return *at == '&' ? read_reference(p, run, at) : read_interpolation(p, run, at);
}

static bool is_escapable(const V3Parser *p) {
  return p->raw_end.data == TITLE_END.data || (p->raw_end.data == TEXTAREA_END.data && !v3_at_sfc_root(p));
}

static const Char *read_raw_end_tag(V3Parser *p, TextRun *run, const Char *name_end) {
  const Char *open = name_end - p->raw_end.len;
  v3_add_source_text(p, run->start, open);
  v3_close_element(p, str_between(open + 2, name_end));
  p->in_raw_text = run->is_raw = false;
  return run->start = skip_end_tag(p, name_end);
}

// Reads raw text, such as that of <script>, up to and including the next construct. Vue folds case by setting
// bit 0x20, which also lets two control characters pass for `<` and `/`.
static const Char *read_raw_text(V3Parser *p, TextRun *run, const Char *at) {
  for (uint32_t matched = 0; at < p->end; at++) {
    if (matched == p->raw_end.len) {
      if (*at == '>' || html_is_space(*at)) return read_raw_end_tag(p, run, at);
      matched = 0;
    }
    if ((*at | 0x20) == p->raw_end.data[matched]) {
      matched++;
    } else if (matched > 0) {
      matched = *at == '<';
    } else if (!is_escapable(p)) {
      at = scan_for(at + 1, p->end, '<');
      if (at == p->end) break;
      matched = 1;
    } else if (*at == '&') {
      return read_reference(p, run, at);
    } else if (*at == interpolation_start(p)) {
      return read_interpolation(p, run, at);
    }
  }
  return at;
}

static V3Parser parser_for(V3Unit *unit) {
  return (V3Parser){unit->ctx,
                    unit,
                    &unit->options,
                    unit->source.data,
                    str_end(unit->source),
                    .in_foreign_content = unit->options.root_namespace != V3_HTML};
}

V3Element *v3_parse_start_tag(V3Unit *unit, uint32_t offset) {
  V3Parser p = parser_for(unit);
  read_start_tag(&p, p.start + offset, &(TextRun){0});
  return p.element;
}

V3Root *v3_parse(V3Unit *unit) {
  V3Parser p = parser_for(unit);
  VEC_RESERVE(p.ctx, &p.open, 16);
  VEC_RESERVE(p.ctx, &p.children, 64);
  TextRun run = {p.start, false};
  const Char *at = p.start;
  while (at && at < p.end) at = run.is_raw ? read_raw_text(&p, &run, at) : read_text(&p, &run, at);
  if (at) v3_add_source_text(&p, run.start, at);
  return v3_finish_tree(&p);
}
