// Inline styles: from an attribute's text to declarations, and on to JSON or CSS.
#ifndef VUEC_VUE3_STYLE_H
#define VUEC_VUE3_STYLE_H

#include "base/buf.h"
#include "base/map.h"

// A style is a Map from property names to `Str *` values.
void v3_style_set(Ctx *ctx, Map *style, Str name, Str value);
Map v3_parse_style(Ctx *ctx, Str css);
Str v3_style_json(Ctx *ctx, const Map *style);

// Leaves out the properties whose values are undefined.
Str v3_style_css(Ctx *ctx, const Map *style);

#endif
