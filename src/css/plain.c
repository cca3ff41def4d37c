#include "css/plain.h"

ALWAYS_INLINE Hits lanes_past_property(Lanes text) {
  return hits_not(
      hits_or(hits_or(lanes_letter(text), lanes_between(text, '0', '9')), lanes_equal(text, '-')));
}

// Each of !"'()/:;@[\]{}
ALWAYS_INLINE Hits lanes_punctuation(Lanes text) {
  Hits runs = hits_or(hits_or(lanes_between(text, '!', '"'), lanes_between(text, '\'', ')')),
                      hits_or(lanes_between(text, ':', ';'), lanes_between(text, '[', ']')));
  return hits_or(hits_or(runs, lanes_equal(text, '/')), lanes_among(text, '@', '{', '}'));
}

// The first `;`, `{` or `}`, or NULL if there is other punctuation before it than colons, slashes and
// balanced parentheses.
ALWAYS_INLINE const Char *find_terminator(const Char *at, const Char *end, bool *has_colon) {
  for (uint32_t depth = 0; (at = scan_until(at, end, lanes_punctuation)) < end; at++) {
    if (*at == ';' || *at == '{' || *at == '}') return depth ? NULL : at;
    if (*at == ':') {
      *has_colon = true;
    } else if (*at == '(') {
      depth++;
    } else if (*at == ')' && depth) {
      depth--;
    } else if (*at != '/' || str_starts_with(str_between(at, end), S("/*"))) {
      break;
    }
  }
  return NULL;
}

CssPlainStatement css_find_plain_statement(const Char *start, const Char *end) {
  const CssPlainStatement not_plain = {0};
  const Char *name_end = scan_until(start, end, lanes_past_property);
  bool is_named = name_end > start && name_end < end && *name_end == ':', has_other_colon = false;
  const Char *terminator = find_terminator(name_end + is_named, end, &has_other_colon);
  if (!terminator || terminator == start) return not_plain;
  // A brace may be part of the value of a custom property.
  if (*terminator == '{')
    return str_starts_with(str_between(start, end), S("--")) ? not_plain
                                                             : (CssPlainStatement){NULL, NULL, terminator};

  if (!is_named || has_other_colon || terminator == name_end + 1 || css_is_space(terminator[-1]))
    return not_plain;
  const Char *value = name_end + 1;
  while (css_is_space(*value)) value++;
  return (CssPlainStatement){name_end, value, terminator};
}
