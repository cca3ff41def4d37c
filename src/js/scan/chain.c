// Half of the expressions that are more than a name look like `!a.b` or `t('key', c)`. Reading those
// straight from the text spares them the lexer and every level of the grammar.
#include "js/scan/parser.h"

enum { MAX_NAMES = 8 };

typedef struct {
  Str source;
  JsIdentifier *names;
  uint32_t count;
} Chain;

ALWAYS_INLINE Hits not_plain_text(Lanes text) {
  return hits_or(lanes_among(text, '\'', '\\', '\n'), lanes_equal(text, '\r'));
}

// Each rule takes the place where it starts and returns where it ends, or NULL if the text is anything else.

// path = name ("." name)*, where names have only letters, or a `$` first
ALWAYS_INLINE const Char *path(Chain *chain, const Char *at) {
  const Char *end = chain->source.data + chain->source.len;
  for (uint32_t flags = JS_REFERENCE | JS_ACCESSED;; flags = JS_ACCESSED, at++) {
    if (at == end || chain->count == MAX_NAMES) return NULL;
    Str name = str_between(at, scan_until(at + (*at == '$'), end, lanes_not_letter));
    if (!name.len || (flags & JS_REFERENCE && name_table_find(&JS_WORD_TABLE, name))) return NULL;
    uint32_t start = (uint32_t)(at - chain->source.data);
    chain->names[chain->count++] = (JsIdentifier){name, start, start + name.len, flags, NULL};
    at += name.len;
    if (at == end || *at != '.') return at;
  }
}

// arguments = "(" (argument (", " argument)*)? ")", where an argument is a path or a string without escapes
static const Char *arguments(Chain *chain, const Char *at) {
  const Char *close = str_end(chain->source) - 1;
  if (*at++ != '(' || *close != ')') return NULL;
  for (; at < close; at += 2) {
    if (*at == '\'') {
      at = scan_until(at + 1, close, not_plain_text);
      if (*at++ != '\'') return NULL;
    } else if (!(at = path(chain, at))) {
      return NULL;
    }
    if (at == close) break;
    if (at[0] != ',' || at[1] != ' ') return NULL;
  }
  return close + 1;
}

// chain = "!"* path arguments?
const JsParsed *js_parse_chain(Ctx *ctx, Str source) {
  JsIdentifier *names = arena_alloc(ctx, MAX_NAMES * sizeof *names);
  Chain chain = {source, names, 0};
  const Char *at = source.data, *end = str_end(source);
  while (at < end && *at == '!') at++;
  JsShape shape = at == source.data ? JS_SHAPE_MEMBER : JS_SHAPE_OTHER;
  at = path(&chain, at);
  if (at == end && chain.count == 1) names->flags = JS_REFERENCE;
  if (at && at < end) {
    at = arguments(&chain, at);
    shape = JS_SHAPE_OTHER;
  }
  arena_shrink(ctx, names, MAX_NAMES * sizeof *names, at ? chain.count * sizeof *names : 0);
  if (!at) return NULL;
  JsParsed *parsed = arena_alloc(ctx, sizeof *parsed);
  *parsed = (JsParsed){.shape = shape, .count = chain.count, .identifiers = names};
  return parsed;
}
