// Character references, by the rules of the HTML standard.
#ifndef VUEC_HTML_ENTITIES_H
#define VUEC_HTML_ENTITIES_H

#include "base/buf.h"

// In an attribute, a name without its semicolon stays text before `=`, a letter or a digit.
typedef enum { HTML_IN_TEXT, HTML_IN_ATTRIBUTE } HtmlPlace;

// `text` starts with an ampersand. Appends what the reference there stands for, and returns its length;
// or returns 0 if there is none.
uint32_t html_decode_reference(Buf *out, Str text, HtmlPlace place);

// `text` itself if it has no ampersand.
Str html_decode(Ctx *ctx, Str text, HtmlPlace place);

#endif
