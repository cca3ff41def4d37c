#include "sfc/style/css_vars.h"

#include "protocol/versions_generated.h"

// Each nested `v-bind()` is also a part of the expressions around it, so their total length is quadratic.
enum { MAX_BINDING_DEPTH = 16 };

// ---- Finding bindings

// For each offset, the `)` that would end an expression starting there, or NOT_FOUND. Going backwards takes
// one pass, where a scan from each of many unclosed `v-bind(` would run to the end of the text.
static const uint32_t *find_closers(Ctx *ctx, Str text) {
  uint32_t *closers = arena_alloc(ctx, ((size_t)text.len + 1) * sizeof *closers);
  uint32_t next_single = NOT_FOUND, next_double = NOT_FOUND;
  closers[text.len] = NOT_FOUND;
  for (uint32_t i = text.len; i--;) {
    Char c = text.data[i];
    uint32_t group_end = i;
    if (c == '(') {
      group_end = closers[i + 1];
    } else if (c == '\'' || c == '"') {
      uint32_t *next_quote = c == '"' ? &next_double : &next_single;
      group_end = *next_quote;
      *next_quote = i;
    }
    if (c == ')')
      closers[i] = i;
    else
      closers[i] = group_end == NOT_FOUND ? NOT_FOUND : closers[group_end + 1];
  }
  return closers;
}

static Str unquoted(Str s) {
  if (!s.len || (s.data[0] != '"' && s.data[0] != '\'') || s.data[s.len - 1] != s.data[0]) return s;
  return str_slice(s, 1, GREATER(s.len - 1, 1));
}

CssBindings css_bindings_find(Ctx *ctx, Str text) {
  const Str keyword = S("v-bind");
  const Char *end = str_end(text);
  const uint32_t *closers = NULL;
  CssBindings bindings = {0};
  uint64_t total_len = 0;
  for (const Char *at = text.data; (at = scan_for_text(at, end, keyword)) != end; at += keyword.len) {
    const Char *opener = scan_past_space(at + keyword.len, end);
    if (opener == end || *opener != '(') continue;
    if (!closers) closers = find_closers(ctx, text);
    uint32_t start = (uint32_t)(opener + 1 - text.data), closer = closers[start];
    if (closer == NOT_FOUND) continue;

    total_len += closer - start;
    if (total_len > (uint64_t)text.len * MAX_BINDING_DEPTH)
      ctx_fail(ctx, VUEC_LIMIT, str_format(ctx, "v-bind() is nested more than %u deep.", MAX_BINDING_DEPTH));
    Str expression = unquoted(str_trim(str_slice(text, start, closer)));
    VEC_PUSH(ctx, &bindings, (CssBinding){(uint32_t)(at - text.data), closer + 1, expression});
  }
  return bindings;
}

// ---- Comments. The block may be Sass or Less, so `//` starts one too, except in a string or a url().

static const Char *past_escape(const Char *backslash, const Char *end) {
  return backslash + LESSER(2, end - backslash);
}

// A line break ends a string that has no closing quote.
static const Char *past_string(const Char *at, const Char *end) {
  Char quote = *at++;
  while (at < end && *at != '\n' && *at != '\r') {
    if (*at == quote) return at + 1;
    if (str_starts_with(str_between(at, end), S("\\\r\n")))
      at += 3;
    else
      at = *at == '\\' ? past_escape(at, end) : at + 1;
  }
  return at;
}

static bool ends_with_url(Str before) {
  if (before.len < 3 || !str_starts_with_folded(str_from(before, before.len - 3), S("url"))) return false;
  Char c = before.len > 3 ? before.data[before.len - 4] : ' ';
  return !char_is_word(c) && c != '-' && c != '\\' && c < 0x80;
}

// `at` follows `url(`. Stops at the quote of a quoted address.
static const Char *past_bare_url(const Char *at, const Char *end) {
  while (at < end && (*at == ' ' || *at == '\t' || *at == '\f' || *at == '\n' || *at == '\r')) at++;
  if (at < end && (*at == '"' || *at == '\'')) return at;
  while ((at = scan_for2(at, end, ')', '\\')) < end && *at == '\\') at = past_escape(at, end);
  return at;
}

// The end of the comment that starts at `at`, or `at` if none does.
static const Char *past_comment(const Char *at, const Char *end) {
  if (end - at < 2 || at[0] != '/') return at;
  if (at[1] == '/') return scan_for2(at, end, '\n', '\r');
  if (at[1] != '*') return at;
  const Char *closer = scan_for_text(at + 2, end, S("*/"));
  return closer == end ? end : closer + 2;
}

ALWAYS_INLINE Hits lanes_comment_or_literal(Lanes text) {
  return hits_or(lanes_among(text, '/', '\\', '"'), lanes_between(text, '\'', '('));
}

static Str without_comments(Ctx *ctx, Str block) {
  const Char *end = str_end(block), *kept = block.data, *at = kept;
  Buf out = buf_new(ctx, block.len);
  while ((at = scan_until(at, end, lanes_comment_or_literal)) < end) {
    const Char *comment_end = past_comment(at, end);
    if (comment_end != at) {
      buf_put(&out, str_between(kept, at));
      kept = at = comment_end;
    } else if (*at == '\\') {
      at = past_escape(at, end);
    } else if (*at == '"' || *at == '\'') {
      at = past_string(at, end);
    } else {
      at = *at == '(' && ends_with_url(str_between(block.data, at)) ? past_bare_url(at + 1, end) : at + 1;
    }
  }
  buf_put(&out, str_between(kept, end));
  return buf_finish(&out);
}

// Older versions take any `//` or closed `/*` for a comment, as in `url(//a)`.
static Str without_comment_shapes(Ctx *ctx, Str block) {
  const Char *end = str_end(block), *kept = block.data, *at = kept;
  Buf out = buf_new(ctx, block.len);
  bool may_close = true;
  while ((at = scan_for(at, end, '/')) < end - 1) {
    const Char *start = at++;
    if (*at == '/') {
      while (at < end && !char_is_line_end(*at)) at++;
    } else if (*at == '*' && may_close) {
      const Char *closer = scan_for_text(at + 1, end, S("*/"));
      may_close = closer < end;
      if (may_close) at = closer + 2;
    }
    if (at == start + 1) continue;
    buf_put(&out, str_between(kept, start));
    kept = at;
  }
  buf_put(&out, str_between(kept, end));
  return buf_finish(&out);
}

// Removing a comment can join the halves of the keyword, but one of them then has a `/` beside it.
static bool may_have_binding(Str block) {
  const Char *end = str_end(block);
  for (const Char *at = block.data; (at = scan_for(at, end, 'v')) < end - 1; at++) {
    if (at[1] == '/' || (at[1] == '-' && at + 2 < end && (at[2] == 'b' || at[2] == '/'))) return true;
  }
  return false;
}

void css_vars_collect(Ctx *ctx, Str block, uint32_t features, Map *expressions) {
  if (!block.len || !may_have_binding(block)) return;
  Str code = features & STYLE_HAS_QUOTED_COMMENT_MARKS ? without_comments(ctx, block)
                                                       : without_comment_shapes(ctx, block);
  CssBindings bindings = css_bindings_find(ctx, code);
  for (uint32_t i = 0; i < bindings.len; i++) map_entry(ctx, expressions, bindings.items[i].expression);
}

// ---- Names

static uint32_t hash_text(uint32_t hash, Str text) {
  for (uint32_t i = 0; i < text.len; i++) hash = hash * 31 + text.data[i];
  return hash;
}

// Vue's hash is signed, and after each part a negative one is multiplied by -2.
static uint64_t hash_end_part(uint32_t hash) { return hash >> 31 ? (uint64_t)(0U - hash) * 2 : hash; }

static void put_hashed_name(Buf *out, Str id, Str expression) {
  // The hash is meant for any value, so it starts with two spellings of the value's type.
  uint64_t hash = hash_end_part(hash_text(0, S("[object String]")));
  hash = hash_end_part(hash_text((uint32_t)hash, S("string")));
  if (id.len || expression.len) hash = hash_end_part(hash_text(hash_text((uint32_t)hash, id), expression));

  int shift = hash >> 32 ? 32 : 28;
  if (hash >> shift < 10) buf_put_char(out, 'v');
  for (; shift >= 0; shift -= 4) buf_put_char(out, (Char) "0123456789abcdef"[hash >> shift & 15]);
}

static bool needs_escape(Char c) { return c >= ' ' && c <= '~' && c != '-' && !char_is_word(c); }

void css_var_put_name(Buf *out, Str id, Str expression, CssVarNaming naming) {
  if (naming == CSS_VAR_HASHED) {
    put_hashed_name(out, id, expression);
    return;
  }
  buf_put(out, id);
  buf_put_char(out, '-');
  for (uint32_t i = 0; i < expression.len; i++) {
    Char c = expression.data[i];
    if (needs_escape(c)) buf_put_repeated(out, '\\', naming == CSS_VAR_ESCAPED ? 1 : 2 + (c == '"'));
    buf_put_char(out, c);
  }
}
