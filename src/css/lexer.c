#include "css/lexer.h"

enum { ENDS_WORD = 1, ENDS_AT_WORD = 2, ENDS_BOTH = 3, PRECEDES_URL = 4, SEPARATES = 7 };

// A slash ends a word only where it starts a comment.
static const uint8_t ROLES[128] = {
    ['\t'] = SEPARATES, ['\n'] = SEPARATES,   ['\f'] = SEPARATES,
    ['\r'] = SEPARATES, [' '] = SEPARATES,    ['"'] = SEPARATES,
    ['\''] = SEPARATES, ['('] = SEPARATES,    [')'] = SEPARATES,
    ['['] = SEPARATES,  [']'] = SEPARATES,    ['{'] = SEPARATES,
    ['}'] = SEPARATES,  [';'] = SEPARATES,    ['/'] = SEPARATES,
    ['#'] = ENDS_BOTH,  ['\\'] = ENDS_BOTH,   ['!'] = ENDS_WORD,
    ['@'] = ENDS_WORD,  [','] = PRECEDES_URL, [':'] = ENDS_WORD | PRECEDES_URL,
};

ALWAYS_INLINE bool has_role(Char c, unsigned role) { return c < COUNT_OF(ROLES) && ROLES[c] & role; }

ALWAYS_INLINE bool starts_comment(const Char *at, const Char *end) {
  return at[0] == '/' && at + 1 < end && at[1] == '*';
}

COLD _Noreturn static void fail_unclosed(const CssLexer *lexer, const char *what) {
  Str reason = str_format(lexer->ctx, "Unclosed %a", what);
  css_fail(lexer->ctx, lexer->error, (CssError){reason, lexer->at, NOT_FOUND, false});
}

ALWAYS_INLINE const Char *past_space(const Char *at, const Char *end) {
  while (at < end && css_is_space(*at)) at++;
  return at;
}

ALWAYS_INLINE const Char *past_word(const Char *at, const Char *end) {
  for (; at < end; at++) {
    if (has_role(*at, ENDS_WORD) && (*at != '/' || starts_comment(at, end))) break;
  }
  return at;
}

static const Char *past_at_word(const Char *at, const Char *end) {
  while (at < end && !has_role(*at, ENDS_AT_WORD)) at++;
  return at;
}

// A run of backslashes, and what an odd one escapes. One space ends a hexadecimal escape and belongs to it.
static const Char *past_escape(const Char *start, const Char *end) {
  const Char *at = start;
  while (at < end && *at == '\\') at++;
  if ((at - start) % 2 == 0 || at == end || *at == '/' || css_is_space(*at)) return at;
  if (char_hex_value(*at) < 0) return at + 1;
  while (at < end && char_hex_value(*at) >= 0) at++;
  if (str_starts_with(str_between(at, end), S("\r\n"))) return at + 2;
  return at + (at < end && css_is_space(*at));
}

static const Char *past_closer(const CssLexer *lexer, const Char *from, Char closer, const char *what) {
  const Char *end = str_end(lexer->source), *found = css_find_unescaped(from, end, closer);
  if (found == end) fail_unclosed(lexer, what);
  return found + 1;
}

static const Char *past_comment(const CssLexer *lexer, const Char *start) {
  const Char *end = str_end(lexer->source), *closer = scan_for_text(start + 2, end, S("*/"));
  if (closer == end) fail_unclosed(lexer, "comment");
  return closer + 2;
}

static bool opens_bare_url(const CssLexer *lexer, const Char *opener) {
  if (lexer->at < 3 || (opener[-1] | 0x20) != 'l') return false;
  if (!str_starts_with_folded((Str){opener - 3, 3}, S("url"))) return false;
  if (lexer->at > 3 && !has_role(opener[-4], PRECEDES_URL)) return false;
  const Char *end = str_end(lexer->source), *first = past_space(opener + 1, end);
  return first == end || (*first != '"' && *first != '\'');
}

ALWAYS_INLINE Hits lanes_special_in_group(Lanes text) {
  return hits_or(hits_or(lanes_among(text, '\n', '\r', '"'), lanes_among(text, '/', '\\', '\'')),
                 lanes_equal(text, '('));
}

// PostCSS overlooks a special character that follows a line separator.
static bool is_plain(const Char *at, const Char *end) {
  for (; (at = scan_until(at, end, lanes_special_in_group)) < end; at++) {
    if (!char_is_line_end(at[-1])) return false;
  }
  return true;
}

// The end of the group that starts at `opener`, or NULL if the parenthesis is a token by itself.
static const Char *past_group(CssLexer *lexer, const Char *opener) {
  if (opens_bare_url(lexer, opener)) return past_closer(lexer, opener + 1, ')', "bracket");
  if (lexer->at < lexer->ungrouped_until) return NULL;
  const Char *end = str_end(lexer->source), *closer = scan_for(opener, end, ')');
  if (closer < end && is_plain(opener + 1, closer)) return closer + 1;
  lexer->ungrouped_until = (uint32_t)(closer - lexer->source.data);
  return NULL;
}

ALWAYS_INLINE CssToken take(CssLexer *lexer, uint32_t type, const Char *end) {
  CssToken token = {type, lexer->at, (uint32_t)(end - lexer->source.data)};
  lexer->at = token.end;
  return token;
}

CssToken css_lex(CssLexer *lexer) {
  const Char *at = lexer->source.data + lexer->at, *end = str_end(lexer->source);
  if (at == end) return take(lexer, CSS_TOKEN_END, end);
  switch (*at) {
  case ' ':
  case '\n':
  case '\t':
  case '\r':
  case '\f': return take(lexer, CSS_TOKEN_SPACE, past_space(at + 1, end));
  case ')':
  case '[':
  case ']':
  case '{':
  case '}':
  case ':':
  case ';': return take(lexer, *at, at + 1);
  case '(': {
    const Char *group_end = past_group(lexer, at);
    return group_end ? take(lexer, CSS_TOKEN_GROUP, group_end) : take(lexer, '(', at + 1);
  }
  case '"':
  case '\'': return take(lexer, CSS_TOKEN_STRING, past_closer(lexer, at + 1, *at, "string"));
  case '@': return take(lexer, CSS_TOKEN_AT_WORD, past_at_word(at + 1, end));
  case '\\': return take(lexer, CSS_TOKEN_WORD, past_escape(at, end));
  default:
    if (starts_comment(at, end)) return take(lexer, CSS_TOKEN_COMMENT, past_comment(lexer, at));
    return take(lexer, CSS_TOKEN_WORD, past_word(at + 1, end));
  }
}
