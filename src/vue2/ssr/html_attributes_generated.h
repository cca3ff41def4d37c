// Generated from scripts/tables/vue2-html-attributes.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V2_HTML_ATTR_GENERATED_H
#define VUEC_V2_HTML_ATTR_GENERATED_H

#include "base/names.h"

enum {
  HTML_ATTR_UNKNOWN,
};

enum {
  HTML_ATTR_IS_REFLECTED = 1 << 0,
  HTML_ATTR_IS_BOOLEAN = 1 << 1,
  HTML_ATTR_IS_ENUMERATED = 1 << 2,
};

extern const NameTable V2_HTML_ATTR_TABLE;

unsigned v2_html_attr_find(Str name);
static inline uint32_t v2_html_attr_flags(unsigned id) { return V2_HTML_ATTR_TABLE.entries[id].flags; }
static inline Str v2_html_attr_text(unsigned id) { return name_table_text(&V2_HTML_ATTR_TABLE, id); }

#endif
