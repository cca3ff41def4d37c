#include "html/space.h"

#include "base/buf.h"

// The first whitespace that condensing changes, or `end`.
static const Char *find_excess_space(const Char *at, const Char *end) {
  for (; (at = scan_until(at, end, html_lanes_of_space)) < end; at++) {
    if (*at != ' ' || (at + 1 < end && html_is_space(at[1]))) break;
  }
  return at;
}

Str html_condense(Ctx *ctx, Str text) {
  const Char *at = text.data, *end = str_end(text), *excess = find_excess_space(at, end);
  if (excess == end) return text;
  Buf out = buf_new(ctx, text.len);
  for (; excess < end; excess = find_excess_space(at, end)) {
    buf_put(&out, str_between(at, excess));
    buf_put_char(&out, ' ');
    at = scan_until(excess, end, html_lanes_of_content);
  }
  buf_put(&out, str_between(at, end));
  return buf_finish(&out);
}
