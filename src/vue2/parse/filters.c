#include "vue2/parse/text.h"

// The closing quote, or `end`. As in Vue, any backslash before it escapes it, even an escaped one.
static const Char *skip_quoted(const Char *open, const Char *end) {
  const Char *at = open;
  do {
    at = scan_for(at + 1, end, *open);
  } while (at < end && at[-1] == '\\');
  return at;
}

static bool starts_regular_expression(const Char *start, const Char *slash) {
  while (slash > start && slash[-1] == ' ') slash--;
  return slash == start || !(char_is_word(slash[-1]) || str_has(S(").+-$]"), slash[-1]));
}

static bool is_lone_pipe(Str code, const Char *at) {
  return (at == code.data || at[-1] != '|') && (at + 1 == str_end(code) || at[1] != '|');
}

// The first pipe from `at` that is outside all brackets and literals, or the end.
static const Char *find_pipe(Str code, const Char *at) {
  const Char *end = str_end(code);
  int32_t round = 0, square = 0, curly = 0;
  for (; at < end; at++) {
    switch (*at) {
    case '(': round++; break;
    case ')': round--; break;
    case '[': square++; break;
    case ']': square--; break;
    case '{': curly++; break;
    case '}': curly--; break;
    case '|':
      if (!round && !square && !curly && is_lone_pipe(code, at)) return at;
      break;
    case '/':
      if (!starts_regular_expression(code.data, at)) break;
      // fall through
    case '"':
    case '\'':
    case '`':
      if ((at = skip_quoted(at, end)) == end) return end;
      break;
    default: break;
    }
  }
  return end;
}

static void put_call_start(Buf *out, Str filter) {
  buf_put_between(out, S("_f(\""), str_slice(filter, 0, LESSER(str_index_of(filter, '('), filter.len)),
                  S("\")("));
}

static void put_call_end(Buf *out, Str filter) {
  uint32_t open = str_index_of(filter, '(');
  Str arguments = open == NOT_FOUND ? S(")") : str_from(filter, open + 1);
  if (!str_equal(arguments, S(")"))) buf_put_char(out, ',');
  buf_put(out, arguments);
}

static Str chain_filters(Ctx *ctx, Str code, const Char *pipe) {
  Str input = str_trim(str_between(code.data, pipe));
  StrList filters = {0};
  while (pipe < str_end(code)) {
    const Char *next = find_pipe(code, pipe + 1);
    VEC_PUSH(ctx, &filters, str_trim(str_between(pipe + 1, next)));
    pipe = next;
  }
  Buf out = buf_new(ctx, code.len + (size_t)filters.len * 8);
  for (uint32_t i = filters.len; i-- > 0;) put_call_start(&out, filters.items[i]);
  buf_put(&out, input);
  for (uint32_t i = 0; i < filters.len; i++) put_call_end(&out, filters.items[i]);
  return buf_finish(&out);
}

// Most pipes are half of an `||`.
static bool has_lone_pipe(Str code) {
  const Char *end = str_end(code);
  for (const Char *at = code.data; (at = scan_for(at, end, '|')) < end; at += 2) {
    if (at + 1 == end || at[1] != '|') return true;
  }
  return false;
}

Str v2_apply_filters(Ctx *ctx, Str expression) {
  const Char *pipe = has_lone_pipe(expression) ? find_pipe(expression, expression.data) : str_end(expression);
  return pipe == str_end(expression) ? str_trim(expression) : chain_filters(ctx, expression, pipe);
}
