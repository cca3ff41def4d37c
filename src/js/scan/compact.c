// A short cut through the bulk of a Vue 2 render function: helper calls, arrays, objects and strings, with no
// space between them. It reads characters instead of tokens, and hands any other value to the full grammar.
//
// Each function takes the place where its rule starts, and gives the place after it, or NULL.
#include "js/scan/parser.h"

static const Char *sum(Parser *p, const Char *start);

// The character at `at`, or NUL at the end of the source.
ALWAYS_INLINE Char peek(const Parser *p, const Char *at) { return at < p->lexer.limit ? *at : 0; }

ALWAYS_INLINE bool is_quote(Char c) { return c == '"' || c == '\''; }

ALWAYS_INLINE bool ends_value(Char c) { return c == ',' || c == ')' || c == '}' || c == ']'; }

ALWAYS_INLINE Hits not_word(Lanes text) {
  return hits_not(
      hits_or(lanes_letter(text), hits_or(lanes_between(text, '0', '9'), lanes_equal(text, '_'))));
}

ALWAYS_INLINE const Char *word(const Parser *p, const Char *at) {
  return char_is_letter(peek(p, at)) ? scan_until(at + 1, p->lexer.limit, not_word) : NULL;
}

static void resume_tokens(Parser *p, const Char *at) {
  p->lexer.token.kind = TOKEN_COMMA;
  p->lexer.token.end = at;
  advance(p);
}

// Records how far a failed rule had read, because the budget for re-reading is charged by that distance.
static const Char *fail_at(Parser *p, const Char *at) {
  p->lexer.token.end = GREATER(p->lexer.token.end, at);
  return NULL;
}

// value = string | sum. It fails at the end of the source, so callers may read what follows it.
ALWAYS_INLINE const Char *value(Parser *p, const Char *at) {
  const Char *end = is_quote(peek(p, at)) ? js_skip_string(&p->lexer, at) : NULL;
  return end && ends_value(peek(p, end)) ? end : sum(p, at);
}

// values = (value ("," value)*)? closer
ALWAYS_INLINE const Char *values(Parser *p, const Char *at, Char closer) {
  if (peek(p, at) == closer) return at + 1;
  while ((at = value(p, at)) && *at == ',') at++;
  return at && *at == closer ? at + 1 : at ? fail_at(p, at) : NULL;
}

// A key that starts with an underscore or an escape may be a second `__proto__`.
ALWAYS_INLINE const Char *key(const Parser *p, const Char *at) {
  if (peek(p, at) != '"') return word(p, at);
  return peek(p, at + 1) == '_' || peek(p, at + 1) == '\\' ? NULL : js_skip_string(&p->lexer, at);
}

// object = "{" key ":" value ("," key ":" value)* "}"
static const Char *object(Parser *p, const Char *at) {
  do {
    const Char *colon = key(p, at + 1);
    if (!colon || peek(p, colon) != ':') return fail_at(p, at);
    if (!(at = value(p, colon + 1))) return NULL;
  } while (*at == ',');
  return *at == '}' ? at + 1 : fail_at(p, at);
}

// call = "_" letter "(" values
static const Char *call(Parser *p, const Char *at) {
  list_text(p, (Str){at, 2}, JS_REFERENCE);
  return values(p, at + 3, ')');
}

// path = word ("." word)*, where the first word has no meaning of its own
static const Char *path(Parser *p, const Char *at) {
  const Char *end = word(p, at);
  if (!end || name_table_find(&JS_WORD_TABLE, str_between(at, end))) return NULL;
  list_text(p, str_between(at, end), JS_REFERENCE);
  while (end && peek(p, end) == '.') end = word(p, end + 1);
  return end;
}

// term = string | call | "[" values | object | digit | path
ALWAYS_INLINE const Char *term(Parser *p, const Char *at) {
  Char c = peek(p, at);
  if (is_quote(c)) return js_skip_string(&p->lexer, at);
  if (js_is_helper_call(p, at)) return call(p, at);
  if (c == '[') return values(p, at + 1, ']');
  if (c == '{') return object(p, at);
  return char_is_digit(c) ? at + 1 : path(p, at);
}

static NEVER_INLINE const Char *any_value(Parser *p, const Char *start, Checkpoint *before) {
  before->token.start = start;
  if (!js_rewind(p, before)) return NULL;
  resume_tokens(p, start);
  js_assignment(p);
  return at_closer(p) && !at(p, TOKEN_END) ? p->lexer.token.start : NULL;
}

// sum = term ("+" term)* | assignment
static const Char *sum(Parser *p, const Char *start) {
  ctx_guard_stack(p->ctx);
  Checkpoint before = checkpoint(p);
  const Char *at = start, *end;
  while ((end = term(p, at)) && peek(p, end) == '+') at = end + 1;
  if (end && ends_value(peek(p, end))) return end;
  fail_at(p, end ? end : at);
  return any_value(p, start, &before);
}

bool js_try_helper_call(Parser *p) {
  Checkpoint before = checkpoint(p);
  const Char *end = call(p, before.token.start);
  if (end) {
    resume_tokens(p, end);
  } else {
    js_rewind(p, &before);
  }
  return end;
}
