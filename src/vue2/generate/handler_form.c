#include "vue2/generate/handler_form.h"

ALWAYS_INLINE Hits ends_word(Lanes text) { return hits_not(lanes_name_char(text)); }

static const Char *skip_word(const Char *at, const Char *end) { return scan_until(at, end, ends_word); }

static const Char *skip_name(const Char *at, const Char *end) {
  return at < end && char_is_digit(*at) ? at : skip_word(at, end);
}

// key = name | digits | "'" text "'" | '"' text '"'
static const Char *skip_key(const Char *start, const Char *end) {
  const Char *at = start;
  if (at < end && (*at == '"' || *at == '\'')) {
    at = scan_for(at + 1, end, *at);
    return at < end ? at + 1 : start;
  }
  while (at < end && char_is_digit(*at)) at++;
  return at > start ? at : skip_name(at, end);
}

// path = name { "." name | "[" key "]" }
// Gives the end of the longest one, which is `start` if there is none.
static const Char *skip_path(const Char *start, const Char *end) {
  const Char *at = skip_name(start, end);
  while (at > start && at < end && (*at == '.' || *at == '[')) {
    bool is_dot = *at == '.';
    const Char *next = is_dot ? skip_name(at + 1, end) : skip_key(at + 1, end);
    if (next == at + 1 || (!is_dot && (next == end || *next++ != ']'))) break;
    at = next;
  }
  return at;
}

static bool is_path(Str code) { return code.len && skip_path(code.data, str_end(code)) == str_end(code); }

static bool follows(const Char *at, const Char *end, Str text) {
  return str_starts_with(str_between(scan_past_space(at, end), end), text);
}

// function = ( word | "(" text ")" ) "=>" | "function" [ word ] "("
static bool is_function(Str code) {
  const Char *end = str_end(code);
  if (str_starts_with(code, S("("))) {
    const Char *close = scan_for(code.data, end, ')');
    return close < end && follows(close + 1, end, S("=>"));
  }
  Str word = str_between(code.data, skip_word(code.data, end));
  if (!word.len) return false;
  if (follows(str_end(word), end, S("=>"))) return true;
  return str_equal(word, S("function")) &&
         follows(skip_word(scan_past_space(str_end(word), end), end), end, S("("));
}

// call = path "(" text ")" { ";" }, where the text has no ")"
static bool is_call(Str code) {
  while (str_ends_with(code, S(";"))) code.len--;
  if (!str_ends_with(code, S(")"))) return false;
  code.len--;
  const Char *open = scan_for(code.data + (uint32_t)(str_last_index_of(code, ')') + 1), str_end(code), '(');
  return open < str_end(code) && is_path(str_between(code.data, open));
}

HandlerForm v2_handler_form(Str code) {
  if (is_path(code)) return HANDLER_PATH;
  if (is_function(code)) return HANDLER_FUNCTION;
  return is_call(code) ? HANDLER_CALL : HANDLER_STATEMENT;
}
