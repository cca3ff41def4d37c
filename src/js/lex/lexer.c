// The common tokens. settle.c has the rest.
#include "js/lex/lexer.h"

#include <string.h>

// Letters that every version of Unicode allows anywhere in a name. Any other letter makes a TOKEN_UNSURE.
static const Char LETTER_RANGES[][2] = {
    {0x00C0, 0x00D6}, {0x00D8, 0x00F6}, {0x00F8, 0x02AF}, {0x0391, 0x03A1},
    {0x03A3, 0x03F5}, {0x0400, 0x0481}, {0x3041, 0x3096}, {0x30A1, 0x30FA},
    {0x30FC, 0x30FE}, {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3},
};

static inline bool is_foreign_letter(Char c) {
  for (size_t i = 0; i < COUNT_OF(LETTER_RANGES); i++) {
    if (c <= LETTER_RANGES[i][1]) return c >= LETTER_RANGES[i][0];
  }
  return false;
}

static inline bool is_name_character(Char c) {
  return char_is_word(c) || c == '$' || (UNLIKELY(c >= 0xC0) && is_foreign_letter(c));
}

// The character at `place`, or NUL at the end of the source. A real NUL continues no token either.
static inline Char peek(const Lexer *lexer, const Char *place) { return place < lexer->limit ? *place : 0; }

static inline void finish(Lexer *lexer, TokenKind kind, const Char *end) {
  lexer->token.kind = (uint8_t)kind;
  lexer->token.end = end;
}

ALWAYS_INLINE Hits not_name_characters(Lanes text) { return hits_not(lanes_name_char(text)); }

// After the letters of a name, whether `c` is more of it, or might be.
static inline bool may_continue_name(Char c) {
  return char_is_digit(c) || c == '_' || c == '$' || c == '\\' || c >= 0x80;
}

static NEVER_INLINE void scan_name_tail(Lexer *lexer, const Char *end) {
  for (; may_continue_name(peek(lexer, end)); end = scan_until(end + 1, lexer->limit, not_name_characters)) {
    if (*end == '\\' || (*end >= 0x80 && !is_foreign_letter(*end))) {
      finish(lexer, TOKEN_UNSURE, end);
      return;
    }
  }
  finish(lexer, TOKEN_NAME, end);
}

ALWAYS_INLINE void classify_word(Lexer *lexer, Str text) {
  unsigned word = name_table_find(&JS_WORD_TABLE, text);
  if (!word) return;
  lexer->token.word = (uint8_t)word;
  if (js_word_flags(word) & lexer->reserving_flags) lexer->token.kind = TOKEN_KEYWORD;
}

// Reads a name. Only one made of letters, and not after a dot, is looked up among the special words.
static inline void scan_word(Lexer *lexer, const Char *start) {
  bool is_property = lexer->token.kind == TOKEN_DOT;
  const Char *end = scan_until(start + 1, lexer->limit, lanes_not_letter);
  if (UNLIKELY(may_continue_name(peek(lexer, end)))) {
    scan_name_tail(lexer, end);
    return;
  }
  finish(lexer, TOKEN_NAME, end);
  if (!is_property) classify_word(lexer, str_between(start, end));
}

static bool is_hex_digit(Char c) { return char_hex_value(c) >= 0; }

static const Char *skip_digits(const Lexer *lexer, const Char *place) {
  while (char_is_digit(peek(lexer, place))) place++;
  return place;
}

static const Char *skip_hex_digits(const Lexer *lexer, const Char *place) {
  while (is_hex_digit(peek(lexer, place))) place++;
  return place;
}

// NULL for a legacy octal and for an exponent without digits.
static const Char *skip_decimal(const Lexer *lexer, const Char *start) {
  const Char *end = skip_digits(lexer, start);
  if (*start == '0' && end - start > 1) return NULL;
  if (peek(lexer, end) == '.') end = skip_digits(lexer, end + 1);
  if ((peek(lexer, end) | 0x20) != 'e') return end;
  end++;
  if (peek(lexer, end) == '+' || peek(lexer, end) == '-') end++;
  return char_is_digit(peek(lexer, end)) ? skip_digits(lexer, end) : NULL;
}

static NEVER_INLINE void scan_number(Lexer *lexer, const Char *start) {
  bool is_hex =
      *start == '0' && (peek(lexer, start + 1) | 0x20) == 'x' && is_hex_digit(peek(lexer, start + 2));
  const Char *end = is_hex ? skip_hex_digits(lexer, start + 2) : skip_decimal(lexer, start);
  if (end && !is_name_character(peek(lexer, end)))
    finish(lexer, TOKEN_NUMBER, end);
  else
    finish(lexer, TOKEN_UNSURE, start);
}

// `place` follows a backslash. Octal escapes and `\u{…}` give NULL, like invalid ones.
static const Char *skip_escape(const Lexer *lexer, const Char *place) {
  Char c = peek(lexer, place++);
  if (c == 'x' || c == 'u') {
    for (int digits = c == 'x' ? 2 : 4; digits > 0; digits--) {
      if (!is_hex_digit(peek(lexer, place++))) return NULL;
    }
    return place;
  }
  if (c == '0') return char_is_digit(peek(lexer, place)) ? NULL : place;
  return c == 0 || c == '\r' || char_is_digit(c) ? NULL : place;
}

ALWAYS_INLINE Hits string_stops(Lanes text) {
  Hits quotes = hits_or(lanes_equal(text, '"'), lanes_equal(text, '\''));
  return hits_or(quotes, hits_or(lanes_equal(text, '\\'), lanes_between(text, '\n', '\r')));
}

const Char *js_skip_string(const Lexer *lexer, const Char *start) {
  const Char *place = start + 1;
  while (place && (place = scan_until(place, lexer->limit, string_stops)) < lexer->limit) {
    Char c = *place++;
    if (c == *start) return place;
    if (c == '\\') place = skip_escape(lexer, place);
    if (c == '\n' || c == '\r') break;
  }
  return NULL;
}

static NEVER_INLINE void scan_string(Lexer *lexer, const Char *start) {
  const Char *end = js_skip_string(lexer, start);
  finish(lexer, end ? TOKEN_STRING : TOKEN_UNSURE, end ? end : lexer->limit);
}

static NEVER_INLINE void scan_template(Lexer *lexer, const Char *start) {
  const Char *place = start + 1;
  while (place && place < lexer->limit) {
    Char c = *place++;
    if (c == '`') {
      finish(lexer, TOKEN_TEMPLATE_TAIL, place);
      return;
    }
    if (c == '$' && peek(lexer, place) == '{') {
      finish(lexer, TOKEN_TEMPLATE_HEAD, place + 1);
      return;
    }
    if (c == '\\') place = skip_escape(lexer, place);
  }
  finish(lexer, TOKEN_UNSURE, lexer->limit);
}

// An operator that ends at `end`, unless a `=` follows and makes an assignment of it.
static void finish_operator(Lexer *lexer, TokenKind kind, const Char *end) {
  if (peek(lexer, end) == '=')
    finish(lexer, TOKEN_COMPOUND_ASSIGN, end + 1);
  else
    finish(lexer, kind, end);
}

static void scan_doubled(Lexer *lexer, const Char *start, TokenKind single, TokenKind doubled) {
  if (peek(lexer, start + 1) == *start)
    finish_operator(lexer, doubled, start + 2);
  else
    finish_operator(lexer, single, start + 1);
}

static void scan_sign(Lexer *lexer, const Char *start, TokenKind kind) {
  if (peek(lexer, start + 1) != *start) finish_operator(lexer, kind, start + 1);
  // `-->` may be an HTML comment.
  else
    finish(lexer, peek(lexer, start + 2) == '>' ? TOKEN_UNSURE : TOKEN_UPDATE, start + 2);
}

static void scan_equality(Lexer *lexer, const Char *start, TokenKind alone) {
  if (*start == '=' && peek(lexer, start + 1) == '>')
    finish(lexer, TOKEN_ARROW, start + 2);
  else if (peek(lexer, start + 1) != '=')
    finish(lexer, alone, start + 1);
  else
    finish(lexer, TOKEN_OTHER_BINARY, start + (peek(lexer, start + 2) == '=' ? 3 : 2));
}

static void scan_angle(Lexer *lexer, const Char *start) {
  Char second = peek(lexer, start + 1), third = peek(lexer, start + 2);
  if (second == '=')
    finish(lexer, TOKEN_OTHER_BINARY, start + 2);
  else if (*start == '>' && second != '>')
    finish(lexer, TOKEN_OTHER_BINARY, start + 1);
  else if (*start == '>')
    finish_operator(lexer, TOKEN_OTHER_BINARY, start + (third == '>' ? 3 : 2));
  else if (second == '<')
    finish_operator(lexer, TOKEN_SHIFT_LEFT, start + 2);
  // `<!--` may be an HTML comment.
  else
    finish(lexer, second == '!' && third == '-' ? TOKEN_UNSURE : TOKEN_LESS, start + 1);
}

static void scan_dot(Lexer *lexer, const Char *start) {
  Char second = peek(lexer, start + 1);
  if (char_is_digit(second))
    scan_number(lexer, start);
  else if (second == '.' && peek(lexer, start + 2) == '.')
    finish(lexer, TOKEN_ELLIPSIS, start + 3);
  else
    finish(lexer, TOKEN_DOT, start + 1);
}

static void scan_question(Lexer *lexer, const Char *start) {
  Char second = peek(lexer, start + 1);
  if (second == '?')
    finish_operator(lexer, TOKEN_NULLISH, start + 2);
  else if (second == '.' && !char_is_digit(peek(lexer, start + 2)))
    finish(lexer, TOKEN_QUESTION_DOT, start + 2);
  else
    finish(lexer, TOKEN_QUESTION, start + 1);
}

static const Char *skip_block_comment(Lexer *lexer, const Char *start) {
  const Char *slash = start + 2;
  do {
    if (slash == lexer->limit) return NULL;
    slash = scan_for(slash + 1, lexer->limit, '/');
  } while (slash == lexer->limit || slash[-1] != '*');
  if (!lexer->token.after_newline) lexer->token.after_newline = scan_for_line_end(start, slash) < slash;
  return slash + 1;
}

// The place after the comment at `start`. NULL if it is still open at the end of the source: in a template,
// it would swallow the text that is put around the expression.
static const Char *skip_comment(Lexer *lexer, const Char *start) {
  bool is_block = start[1] == '*';
  const Char *end = is_block ? skip_block_comment(lexer, start) : scan_for_line_end(start + 2, lexer->limit);
  if (!end || (!is_block && end == lexer->limit)) return NULL;
  js_log_comment(lexer->comments, start, end);
  if (is_block) return end;
  lexer->token.after_newline = true;
  return end + 1;
}

static void scan_operator(Lexer *lexer, const Char *start) {
  switch (*start) {
  case '?': scan_question(lexer, start); break;
  case '+': scan_sign(lexer, start, TOKEN_PLUS); break;
  case '-': scan_sign(lexer, start, TOKEN_MINUS); break;
  case '*': scan_doubled(lexer, start, TOKEN_OTHER_BINARY, TOKEN_POWER); break;
  case '&':
  case '|': scan_doubled(lexer, start, TOKEN_SET_OPERATOR, TOKEN_LOGICAL); break;
  case '/': finish_operator(lexer, TOKEN_SLASH, start + 1); break;
  case '%':
  case '^': finish_operator(lexer, TOKEN_OTHER_BINARY, start + 1); break;
  case '<':
  case '>': scan_angle(lexer, start); break;
  case '!': scan_equality(lexer, start, TOKEN_BANG); break;
  case '=': scan_equality(lexer, start, TOKEN_ASSIGN); break;
  default: finish(lexer, TOKEN_UNSURE, start);
  }
}

static NEVER_INLINE void scan_rest(Lexer *lexer, const Char *start);
static NEVER_INLINE void scan_next_line(Lexer *lexer, const Char *line_end);

static const uint8_t ONE_CHARACTER_TOKENS[128] = {
    ['('] = TOKEN_OPEN_PAREN,    [')'] = TOKEN_CLOSE_PAREN, ['['] = TOKEN_OPEN_BRACKET,
    [']'] = TOKEN_CLOSE_BRACKET, ['{'] = TOKEN_OPEN_BRACE,  ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA,         [':'] = TOKEN_COLON,       [';'] = TOKEN_SEMICOLON,
    ['~'] = TOKEN_TILDE,
};

// The commonest tokens. Every call here is a tail call, which keeps js_next free of a stack frame.
ALWAYS_INLINE void scan(Lexer *lexer, const Char *start) {
  lexer->token.start = start;
  if (start == lexer->limit) {
    finish(lexer, TOKEN_END, start);
    return;
  }
  Char c = *start;
  if (char_is_letter(c))
    scan_word(lexer, start);
  else if (c < 128 && ONE_CHARACTER_TOKENS[c])
    finish(lexer, ONE_CHARACTER_TOKENS[c], start + 1);
  else if (c == '\n' || c == '\r')
    scan_next_line(lexer, start);
  else if (c == '.')
    scan_dot(lexer, start);
  else if (c == '"' || c == '\'')
    scan_string(lexer, start);
  else if (c == '_' || c == '$')
    scan_name_tail(lexer, start);
  else
    scan_rest(lexer, start);
}

static NEVER_INLINE void scan_next_line(Lexer *lexer, const Char *line_end) {
  lexer->token.after_newline = true;
  scan(lexer, scan_until(line_end + 1, lexer->limit, lanes_not_plain_space));
}

static bool is_comment(const Lexer *lexer, const Char *start) {
  return *start == '/' && (peek(lexer, start + 1) == '/' || peek(lexer, start + 1) == '*');
}

static bool is_gap(const Lexer *lexer, const Char *place) {
  return *place == ' ' || (*place >= '\t' && *place <= '\r') || is_comment(lexer, place);
}

ALWAYS_INLINE Hits not_blanks(Lanes text) {
  return hits_not(hits_or(lanes_equal(text, ' '), lanes_equal(text, '\t')));
}

static NEVER_INLINE void scan_after_gap(Lexer *lexer, const Char *place) {
  while (place && place < lexer->limit && is_gap(lexer, place)) {
    lexer->token.start = place;
    if (*place == '\n' || *place == '\r') lexer->token.after_newline = true;
    place = *place == '/' ? skip_comment(lexer, place) : scan_until(place + 1, lexer->limit, not_blanks);
  }
  if (place)
    scan(lexer, place);
  else
    finish(lexer, TOKEN_UNSURE, lexer->limit);
}

static NEVER_INLINE void scan_rest(Lexer *lexer, const Char *start) {
  if (is_gap(lexer, start))
    scan_after_gap(lexer, start);
  else if (char_is_digit(*start))
    scan_number(lexer, start);
  else if (*start == '`')
    scan_template(lexer, start);
  else if (*start >= 0xC0 && is_foreign_letter(*start))
    scan_name_tail(lexer, start);
  else
    scan_operator(lexer, start);
}

void js_next(Lexer *lexer) {
  Token *token = &lexer->token;
  if (token->kind == TOKEN_UNSURE) return;
  const Char *place = token->previous_end = token->end;
  token->word = WORD_UNKNOWN;
  token->after_newline = token->is_escaped = false;
  scan(lexer, place + (peek(lexer, place) == ' '));
}

void js_start(Lexer *lexer, Str source, bool is_module) {
  lexer->limit = source.data + source.len;
  lexer->comments = NULL;
  lexer->reserving_flags = WORD_IS_RESERVED | (is_module ? WORD_IS_STRICT_RESERVED : 0);
  finish(lexer, TOKEN_END, source.data);
  js_next(lexer);
}

void js_rescan_template(Lexer *lexer) {
  if (lexer->token.kind == TOKEN_CLOSE_BRACE)
    scan_template(lexer, lexer->token.start);
  else
    js_give_up(lexer);
}

// Returns the place after the closing slash, or NULL.
static const Char *skip_regexp_body(const Lexer *lexer, const Char *place) {
  bool in_class = false, is_escaped = false;
  for (; place < lexer->limit && !char_is_line_end(*place); place++) {
    if (is_escaped)
      is_escaped = false;
    else if (*place == '\\')
      is_escaped = true;
    else if (*place == '[' || *place == ']')
      in_class = *place == '[';
    else if (*place == '/' && !in_class)
      return place + 1;
  }
  return NULL;
}

// Like Babel, this checks the flags but not the pattern. `u` and `v` exclude each other.
void js_rescan_regexp(Lexer *lexer, bool allows_v_flag) {
  const Char *end = skip_regexp_body(lexer, lexer->token.start + 1);
  char unused_flags[] = "dgimsuy";
  for (; end && is_name_character(peek(lexer, end)); end++) {
    char *flag = *end < 128 ? strchr(unused_flags, *end == 'v' && allows_v_flag ? 'u' : *end) : NULL;
    if (!flag) break;
    *flag = ' ';
  }
  if (end && !is_name_character(peek(lexer, end)))
    finish(lexer, TOKEN_STRING, end);
  else
    finish(lexer, TOKEN_UNSURE, lexer->limit);
}
