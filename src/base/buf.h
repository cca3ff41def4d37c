// Text under construction, in the arena.
#ifndef VUEC_BASE_BUF_H
#define VUEC_BASE_BUF_H

#include <stdarg.h>

#include "base/str.h"

// STRIDE units past `cap` are ours too, so appends may write whole vectors.
typedef struct {
  Char *data;
  uint32_t len, cap;
  Ctx *ctx;
} Buf;

ALWAYS_INLINE size_t buf_bytes(size_t cap) { return (cap + STRIDE) * sizeof(Char); }

COLD void buf_grow(Buf *buf, size_t more);

// `cap` is only a first guess.
ALWAYS_INLINE Buf buf_new(Ctx *ctx, size_t cap) {
  if (UNLIKELY(cap > VUEC_MAX_TEXT)) str_fail_too_long(ctx);
  return (Buf){arena_alloc(ctx, buf_bytes(cap)), 0, (uint32_t)cap, ctx};
}

// Where `more` units can be written. The caller adds to `len`.
ALWAYS_INLINE Char *buf_room(Buf *buf, size_t more) {
  if (UNLIKELY(buf->len + more > buf->cap)) buf_grow(buf, more);
  return buf->data + buf->len;
}

// What was written since `start`. It stays valid while the buffer is only appended to.
ALWAYS_INLINE Str buf_since(const Buf *buf, uint32_t start) {
  return (Str){buf->data + start, buf->len - start};
}

// Ends the buffer, and gives its unused room back to the arena.
ALWAYS_INLINE Str buf_finish(Buf *buf) {
  arena_shrink(buf->ctx, buf->data, buf_bytes(buf->cap), buf->len * sizeof(Char));
  return (Str){buf->data, buf->len};
}

ALWAYS_INLINE void buf_put_char(Buf *buf, Char c) {
  *buf_room(buf, 1) = c;
  buf->len++;
}

ALWAYS_INLINE void buf_put(Buf *buf, Str s) {
  Char *to = buf_room(buf, s.len);
  buf->len += s.len;
  chars_copy(to, s);
}

// The commonest shape in generated code: a value between two literals.
ALWAYS_INLINE void buf_put_between(Buf *buf, Str before, Str s, Str after) {
  size_t len = (size_t)before.len + s.len + after.len;
  Char *to = buf_room(buf, len);
  buf->len += (uint32_t)len;
  chars_copy(chars_copy(chars_copy(to, before), s), after);
}

// Removes the last unit if it is `c`, as a trailing comma.
ALWAYS_INLINE void buf_drop_last(Buf *buf, Char c) { buf->len -= buf->len && buf->data[buf->len - 1] == c; }

// Moves what was written since `start` out of the buffer.
Str buf_take(Buf *buf, uint32_t start);

void buf_put_repeated(Buf *buf, Char c, uint32_t count);
void buf_put_ascii(Buf *buf, const char *text);
void buf_put_uint(Buf *buf, uint32_t value);
void buf_put_code_point(Buf *buf, uint32_t code_point);

// JSON.stringify(s), without and with its quotes.
void buf_put_escaped(Buf *buf, Str s);
void buf_put_json(Buf *buf, Str s);
Str str_json(Ctx *ctx, Str s);

// For text off the hot paths. `format` is ASCII: %s takes a Str, %j a Str to write as JSON, %a an ASCII
// C string, and %u an unsigned.
void buf_format(Buf *buf, const char *format, ...);
void buf_format_list(Buf *buf, const char *format, va_list arguments);
Str str_format(Ctx *ctx, const char *format, ...);

#endif
