// Vue 3's rules for whitespace, names and escaping.
#ifndef VUEC_VUE3_TEXT_H
#define VUEC_VUE3_TEXT_H

#include "base/buf.h"
#include "html/space.h"

// What a free identifier gets, unless a binding says otherwise.
#define V3_CONTEXT_PREFIX S("_ctx.")

ALWAYS_INLINE Hits v3_lanes_past_indent(Lanes text) {
  return hits_not(hits_or(lanes_equal(text, ' '), lanes_equal(text, '\n')));
}

// Skips whitespace where some is likely, and is likely to be spaces and line feeds.
ALWAYS_INLINE const Char *v3_skip_indent(const Char *at, const Char *end) {
  at = scan_until(at, end, v3_lanes_past_indent);
  return UNLIKELY(at < end && *at < ' ') ? scan_until(at, end, html_lanes_of_content) : at;
}

// Skips whitespace where there is seldom any.
ALWAYS_INLINE const Char *v3_skip_spaces(const Char *at, const Char *end) {
  return at == end || *at > ' ' ? at : v3_skip_indent(at, end);
}

ALWAYS_INLINE bool v3_is_all_spaces(Str text) {
  return v3_skip_indent(text.data, str_end(text)) == str_end(text);
}

// Whether JavaScript's trim() leaves nothing.
ALWAYS_INLINE bool v3_is_blank(Str text) {
  return scan_past_space(text.data, str_end(text)) == str_end(text);
}

// Keeps the low byte of each unit. Vue stores delimiters and the end tags of raw text in byte arrays, so that
// is what it compares the source with.
Str v3_truncate_to_bytes(Ctx *ctx, Str text);

// Vue takes everything from U+00A0 up for a letter.
ALWAYS_INLINE bool v3_starts_identifier(Char c) {
  return char_is_letter(c) || c == '_' || c == '$' || c >= 0xA0;
}

// Most names in markup hold only letters and dashes, which are quick to test for.
ALWAYS_INLINE Hits v3_lanes_past_dashes(Lanes text) {
  return hits_not(hits_or(lanes_letter(text), lanes_equal(text, '-')));
}

// Whether `text` is an identifier, given that it is one up to `at`.
bool v3_continues_identifier(Str text, const Char *at);

ALWAYS_INLINE bool v3_is_simple_identifier(Str text) {
  const Char *end = str_end(text), *at = scan_until(text.data, end, lanes_not_letter);
  if (at == end) return text.len > 0;
  return (*at >= '0' || *at == '$') && v3_continues_identifier(text, at);
}

// `onClick`, but not `once`.
ALWAYS_INLINE bool v3_is_listener_name(Str name) {
  return name.len > 2 && name.data[0] == 'o' && name.data[1] == 'n' && !char_is_lower(name.data[2]);
}

// Whether `text.toLowerCase()` is `lower`, which is ASCII.
bool v3_lowercases_to(Str text, Str lower);

// Writes `name` as it is spelled in the variable that holds a resolved component or directive.
void v3_put_asset_name(Buf *out, Str name);

void v3_put_escaped_html(Buf *out, Str text);

// The name of the component that a file holds: `TodoItem` for `src/todo-item.vue?raw`. Else empty.
Str v3_component_name(Ctx *ctx, Str filename);

Str v3_number_text(Ctx *ctx, uint32_t number);

#endif
