// Asset URLs, as Node's url.parse and path.posix.join see them.
#ifndef VUEC_HTML_URL_H
#define VUEC_HTML_URL_H

#include "base/buf.h"

// A part is undefined where Node gives null.
typedef struct {
  Str protocol, host;
  Str path; // with the query
  Str hash; // with its `#`
} HtmlUrl;

// url.parse(text, false, true). Plain paths are split in C, and the host parses the rest.
HtmlUrl html_parse_url(Ctx *ctx, Str text);

// Appends path.posix.join(base, path).
void html_append_joined_path(Ctx *ctx, Buf *out, Str base, Str path);

#endif
