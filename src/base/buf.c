#include "base/buf.h"

NEVER_INLINE void buf_grow(Buf *buf, size_t more) {
  size_t needed = buf->len + more;
  if (needed > VUEC_MAX_TEXT) str_fail_too_long(buf->ctx);
  size_t cap = (size_t)buf->cap * 2 + 32;
  if (cap < needed) cap = needed;
  if (cap > VUEC_MAX_TEXT) cap = VUEC_MAX_TEXT;
  buf->data = arena_grow(buf->ctx, buf->data, buf_bytes(buf->cap), buf_bytes(cap));
  buf->cap = (uint32_t)cap;
}

Str buf_take(Buf *buf, uint32_t start) {
  Str taken = str_copy(buf->ctx, buf_since(buf, start));
  buf->len = start;
  return taken;
}

void buf_put_repeated(Buf *buf, Char c, uint32_t count) {
  Char *to = buf_room(buf, count);
  for (uint32_t i = 0; i < count; i++) to[i] = c;
  buf->len += count;
}

void buf_put_ascii(Buf *buf, const char *text) {
  while (*text) buf_put_char(buf, (unsigned char)*text++);
}

void buf_put_uint(Buf *buf, uint32_t value) {
  uint32_t digits = 1;
  for (uint32_t rest = value; rest >= 10; rest /= 10) digits++;
  Char *to = buf_room(buf, digits);
  buf->len += digits;
  for (; digits > 0; value /= 10) to[--digits] = (Char)('0' + value % 10);
}

void buf_put_code_point(Buf *buf, uint32_t code_point) {
  if (code_point > 0xFFFF) {
    buf_put_char(buf, (Char)(0xD800 + ((code_point - 0x10000) >> 10)));
    code_point = 0xDC00 + (code_point & 0x3FF);
  }
  buf_put_char(buf, (Char)code_point);
}

ALWAYS_INLINE Hits may_need_escape(Lanes text) {
  return hits_or(hits_or(lanes_equal(text, '"'), lanes_equal(text, '\\')),
                 hits_or(lanes_between(text, 0, 0x1F), lanes_between(text, 0xD800, 0xDFFF)));
}

static void put_escape(Buf *buf, Char c) {
  static const char SHORT_ESCAPES['\\' + 1] = {
      ['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n', ['\f'] = 'f', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'};
  Char *to = buf_room(buf, 6);
  to[0] = '\\';
  if (c < sizeof SHORT_ESCAPES && SHORT_ESCAPES[c]) {
    to[1] = (Char)SHORT_ESCAPES[c];
    buf->len += 2;
    return;
  }
  to[1] = 'u';
  for (int i = 0; i < 4; i++) to[2 + i] = (Char) "0123456789abcdef"[c >> (12 - 4 * i) & 15];
  buf->len += 6;
}

// Copies while it scans, and returns how many units needed no escape.
ALWAYS_INLINE uint32_t copy_plain_run(Char *to, Str s) {
  for (size_t run = 0; run < s.len; run += STRIDE) {
    Lanes text = lanes_load(s.data + run);
    lanes_store(to + run, text);
    size_t plain = hits_first(may_need_escape(text));
    plain = LESSER(plain, s.len - run);
    if (!UNLIKELY(plain == STRIDE)) return (uint32_t)(run + plain);
  }
  return s.len;
}

ALWAYS_INLINE uint32_t put_plain_run(Buf *buf, Str s) {
  uint32_t run = copy_plain_run(buf_room(buf, s.len), s);
  buf->len += run;
  return run;
}

void buf_put_escaped(Buf *buf, Str s) {
  for (uint32_t run; (run = put_plain_run(buf, s)) < s.len;) {
    s = str_from(s, run);
    bool is_pair = char_is_high_surrogate(s.data[0]) && s.len > 1 && char_is_low_surrogate(s.data[1]);
    if (is_pair) {
      buf_put(buf, str_slice(s, 0, 2));
    } else {
      put_escape(buf, s.data[0]);
    }
    s = str_from(s, 1 + is_pair);
  }
}

static NEVER_INLINE void finish_json(Buf *buf, Str rest) {
  buf_put_escaped(buf, rest);
  buf_put_char(buf, '"');
}

void buf_put_json(Buf *buf, Str s) {
  Char *to = buf_room(buf, (size_t)s.len + 2);
  *to++ = '"';
  uint32_t run = copy_plain_run(to, s);
  to[run] = '"';
  buf->len += 1 + run + (run == s.len);
  if (run < s.len) finish_json(buf, str_from(s, run));
}

Str str_json(Ctx *ctx, Str s) {
  Buf out = buf_new(ctx, (size_t)s.len + 2);
  buf_put_json(&out, s);
  return buf_finish(&out);
}

void buf_format_list(Buf *buf, const char *format, va_list arguments) {
  for (; *format; format++) {
    if (*format != '%') {
      buf_put_char(buf, (unsigned char)*format);
      continue;
    }
    switch (*++format) {
    case 's': buf_put(buf, va_arg(arguments, Str)); break;
    case 'j': buf_put_json(buf, va_arg(arguments, Str)); break;
    case 'a': buf_put_ascii(buf, va_arg(arguments, const char *)); break;
    case 'u': buf_put_uint(buf, va_arg(arguments, unsigned)); break;
    default: buf_put_char(buf, (unsigned char)*format);
    }
  }
}

void buf_format(Buf *buf, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buf_format_list(buf, format, arguments);
  va_end(arguments);
}

Str str_format(Ctx *ctx, const char *format, ...) {
  Buf out = buf_new(ctx, 128);
  va_list arguments;
  va_start(arguments, format);
  buf_format_list(&out, format, arguments);
  va_end(arguments);
  return buf_finish(&out);
}
