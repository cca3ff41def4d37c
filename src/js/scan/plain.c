// Most expressions have only names, simple literals, accesses, calls and the common operators. Reading those
// straight from the text spares them the lexer and most levels of the grammar.
#include "js/scan/parser.h"

enum { MAX_LENGTH = 1024, MAX_NESTING = 16 };

typedef struct {
  const Char *start, *end;
  JsIdentifier *next_name;
  uint32_t depth;
  bool has_logical, has_nullish; // they may not be mixed without parentheses
} Plain;

// What a rule has read.
typedef struct {
  const Char *at; // the next token; NULL if the text is not plain
  uint8_t kind;   // OPERAND_OTHER, OPERAND_IDENTIFIER or OPERAND_MEMBER. An identifier is the latest name.
} Read;

#define NOT_PLAIN ((Read){NULL, OPERAND_OTHER})

ALWAYS_INLINE Char peek(const Plain *p, const Char *at) { return at < p->end ? *at : 0; }

ALWAYS_INLINE const Char *skip_spaces(const Plain *p, const Char *at) {
  at += peek(p, at) == ' ';
  return UNLIKELY((unsigned)(peek(p, at) - 1) < ' ') ? scan_until(at, p->end, lanes_not_plain_space) : at;
}

// ---- Names and literals

ALWAYS_INLINE bool starts_name(Char c) { return char_is_letter(c) || c == '$' || c == '_'; }
ALWAYS_INLINE Hits not_name_characters(Lanes text) { return hits_not(lanes_name_char(text)); }

ALWAYS_INLINE Str name_at(const Plain *p, const Char *at) {
  return str_between(at, scan_until(at, p->end, not_name_characters));
}

ALWAYS_INLINE void list_name(Plain *p, Str name, uint32_t flags) {
  uint32_t start = (uint32_t)(name.data - p->start);
  *p->next_name++ = (JsIdentifier){name, start, start + name.len, flags, NULL};
}

static bool may_be_variable(unsigned word) {
  return !(js_word_flags(word) & (WORD_IS_RESERVED | WORD_IS_STRICT_RESERVED)) && word != WORD_ASYNC &&
         word != WORD_ARGUMENTS;
}

ALWAYS_INLINE Read word(Plain *p, Str name, uint32_t flags) {
  const Char *end = name.data + name.len;
  unsigned id = name_table_find(&JS_WORD_TABLE, name);
  if (UNLIKELY(id) && !may_be_variable(id))
    return js_word_flags(id) & WORD_IS_LITERAL ? (Read){end, OPERAND_OTHER} : NOT_PLAIN;
  list_name(p, name, flags);
  return (Read){end, OPERAND_IDENTIFIER};
}

ALWAYS_INLINE Hits not_plain_text(Lanes text) {
  return hits_or(lanes_among(text, '\'', '\\', '\n'), lanes_equal(text, '\r'));
}

// In single quotes, and without escapes.
ALWAYS_INLINE const Char *string(const Plain *p, const Char *at) {
  at = scan_until(at + 1, p->end, not_plain_text);
  return peek(p, at) == '\'' ? at + 1 : NULL;
}

// An integer. A dot after it would belong to it.
static const Char *number(const Plain *p, const Char *at) {
  const Char *end = at;
  while (char_is_digit(peek(p, end))) end++;
  return end == at || (*at == '0' && end > at + 1) || peek(p, end) == '.' ? NULL : end;
}

// ---- Brackets

static Read expression(Plain *p, const Char *at);

ALWAYS_INLINE void mark(Plain *p, Read operand, uint32_t flags) {
  if (operand.kind == OPERAND_IDENTIFIER) p->next_name[-1].flags |= flags;
}

// Returns the place after the bracket that closes `inner`.
ALWAYS_INLINE const Char *closed(const Plain *p, Read inner, Char bracket) {
  return inner.at && peek(p, inner.at) == bracket ? inner.at + 1 : NULL;
}

ALWAYS_INLINE bool is_spread(const Plain *p, const Char *at) {
  return UNLIKELY(peek(p, at) == '.') && str_starts_with(str_between(at, p->end), S("..."));
}

// list = ("..."? expression ("," …)* ","?)? closer, for arguments and arrays
static const Char *list(Plain *p, const Char *at, Char closer, uint32_t flags) {
  while (peek(p, at = skip_spaces(p, at + 1)) != closer) {
    bool spreads = is_spread(p, at);
    Read item = expression(p, spreads ? at + 3 : at);
    if (!spreads) mark(p, item, flags);
    if (!item.at || peek(p, item.at) != ',') return closed(p, item, closer);
    at = item.at;
  }
  return at + 1;
}

// property = "..." expression | (name | string) ":" expression | name. Two `__proto__` would be a mistake.
ALWAYS_INLINE Read property(Plain *p, const Char *at) {
  if (is_spread(p, at)) return expression(p, at + 3);
  Char first = peek(p, at);
  if (first != '\'' && !char_is_letter(first)) return NOT_PLAIN;
  const Char *key_end = first == '\'' ? string(p, at) : str_end(name_at(p, at));
  if (!key_end || (first == '\'' && at[1] == '_')) return NOT_PLAIN;
  const Char *next = skip_spaces(p, key_end);
  if (peek(p, next) == ':') return expression(p, skip_spaces(p, next + 1));
  bool is_shorthand = first != '\'' && word(p, str_between(at, key_end), JS_REFERENCE | JS_SHORTHAND).kind ==
                                           OPERAND_IDENTIFIER;
  return is_shorthand ? (Read){next, OPERAND_OTHER} : NOT_PLAIN;
}

// object = "{" (property ("," property)* ","?)? "}"
static const Char *object(Plain *p, const Char *at) {
  while (peek(p, at = skip_spaces(p, at + 1)) != '}') {
    Read item = property(p, at);
    if (!item.at || peek(p, item.at) != ',') return closed(p, item, '}');
    at = item.at;
  }
  return at + 1;
}

// ---- Operands. These rules end right after their last token.

// primary = name | string | object | array | "(" expression ")" | number
ALWAYS_INLINE Read primary(Plain *p, const Char *at) {
  Char first = peek(p, at);
  if (starts_name(first)) return word(p, name_at(p, at), JS_REFERENCE);
  if (first == '\'') return (Read){string(p, at), OPERAND_OTHER};
  if (first == '{') return (Read){object(p, at), OPERAND_OTHER};
  if (first == '[') return (Read){list(p, at, ']', 0), OPERAND_OTHER};
  if (first != '(') return (Read){number(p, at), OPERAND_OTHER};
  Read inner = expression(p, skip_spaces(p, at + 1));
  return (Read){closed(p, inner, ')'), inner.kind};
}

// accesses = primary (("." | "?.") name | "(" arguments | "[" expression "]")*
ALWAYS_INLINE Read accesses(Plain *p, const Char *at) {
  Read read = primary(p, at);
  for (uint32_t flags = JS_ACCESSED; (at = read.at);) {
    Char next = peek(p, at);
    if (UNLIKELY(next == '?') && peek(p, at + 1) == '.') {
      flags = 0;
      next = *++at;
    }
    if (next != '.' && next != '(' && next != '[') break;
    mark(p, read, flags);
    if (next == '.') {
      if (!starts_name(peek(p, at + 1))) return NOT_PLAIN;
      Str name = name_at(p, at + 1);
      list_name(p, name, flags);
      read = (Read){name.data + name.len, OPERAND_MEMBER};
    } else if (next == '(') {
      read = (Read){list(p, at, ')', flags), OPERAND_OTHER};
    } else {
      Read key = expression(p, skip_spaces(p, at + 1));
      mark(p, key, flags);
      read = (Read){closed(p, key, ']'), OPERAND_MEMBER};
    }
  }
  return read;
}

// operand = ("!"* | "-") accesses
ALWAYS_INLINE Read operand(Plain *p, const Char *start) {
  const Char *at = start;
  while (peek(p, at) == '!') at++;
  at += UNLIKELY(peek(p, start) == '-');
  Read read = accesses(p, at);
  return (Read){read.at, at == start ? read.kind : OPERAND_OTHER};
}

// ---- Operators

// The length of the binary operator at `at`, or 0. It must be followed by a space, which rules out any longer
// token. `<` is left out, because it may start type arguments.
static uint32_t operator_length(Plain *p, const Char *at) {
  Char first = *at, second = peek(p, at + 1);
  uint32_t len = 0;
  if (first == '&' || first == '|' || first == '?') {
    len = second == first ? 2 : 0;
    *(first == '?' ? &p->has_nullish : &p->has_logical) |= len > 0;
  } else if (first == '=' || first == '!') {
    len = second != '=' ? 0 : peek(p, at + 2) == '=' ? 3 : 2;
  } else if (first == '>') {
    len = 1 + (second == '=');
  } else {
    len = first == '+' || first == '-' || first == '*' || first == '/' || first == '%';
  }
  return (unsigned)(peek(p, at + len) - 1) < ' ' ? len : 0;
}

ALWAYS_INLINE bool ends_expression(Char c) {
  return c == 0 || c == ',' || c == ')' || c == ':' || c == ']' || c == '}';
}

// expression = operand ((operator | "?" expression ":") operand)*
static Read expression(Plain *p, const Char *at) {
  if (UNLIKELY(p->depth++ == MAX_NESTING)) return NOT_PLAIN;
  for (bool is_alone = true;; is_alone = false) {
    Read read = operand(p, at);
    if (!read.at) return NOT_PLAIN;
    at = skip_spaces(p, read.at);
    if (ends_expression(peek(p, at))) {
      p->depth--;
      return (Read){at, is_alone ? read.kind : OPERAND_OTHER};
    }
    uint32_t len = operator_length(p, at);
    if (len > 0) {
      at += len;
    } else if (*at != '?' || !(at = closed(p, expression(p, skip_spaces(p, at + 1)), ':'))) {
      return NOT_PLAIN;
    }
    at = skip_spaces(p, at);
  }
}

const JsParsed *js_parse_plain(Ctx *ctx, Str source) {
  if (source.len == 0 || source.len > MAX_LENGTH) return NULL;
  size_t room = (source.len / 2 + 1) * sizeof(JsIdentifier);
  JsIdentifier *names = arena_alloc(ctx, room);
  Plain p = {source.data, source.data + source.len, .next_name = names};
  Read read = expression(&p, source.data);
  bool is_plain = read.at == p.end && !(p.has_logical && p.has_nullish);
  uint32_t count = is_plain ? (uint32_t)(p.next_name - names) : 0;
  arena_shrink(ctx, names, room, count * sizeof *names);
  if (!is_plain) return NULL;
  bool is_undefined = read.kind == OPERAND_IDENTIFIER && str_equal(names->name, S("undefined"));
  JsShape shape = read.kind == OPERAND_OTHER || is_undefined ? JS_SHAPE_OTHER : JS_SHAPE_MEMBER;
  JsParsed *parsed = arena_alloc(ctx, sizeof *parsed);
  *parsed = (JsParsed){.shape = shape, .count = count, .identifiers = names};
  return parsed;
}
