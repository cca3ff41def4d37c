// Generated from scripts/tables/vue3-attributes.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V3_ATTRIBUTE_GENERATED_H
#define VUEC_V3_ATTRIBUTE_GENERATED_H

#include "base/names.h"

enum {
  V3_ATTRIBUTE_UNKNOWN,
};

enum {
  V3_ATTRIBUTE_IS_HTML = 1 << 0,
  V3_ATTRIBUTE_IS_SVG = 1 << 1,
  V3_ATTRIBUTE_IS_MATHML = 1 << 2,
  V3_ATTRIBUTE_IS_BOOLEAN = 1 << 3,
};

extern const NameTable V3_ATTRIBUTE_TABLE;

unsigned v3_attribute_find(Str name);
static inline uint32_t v3_attribute_flags(unsigned id) { return V3_ATTRIBUTE_TABLE.entries[id].flags; }
static inline Str v3_attribute_text(unsigned id) { return name_table_text(&V3_ATTRIBUTE_TABLE, id); }

#endif
