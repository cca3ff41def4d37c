// Generated from scripts/tables/vue3-reserved.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V3_RESERVED_GENERATED_H
#define VUEC_V3_RESERVED_GENERATED_H

#include "base/names.h"

enum {
  V3_RESERVED_UNKNOWN,
  V3_RESERVED_CLASS,
  V3_RESERVED_IS,
  V3_RESERVED_KEY,
  V3_RESERVED_NAME,
  V3_RESERVED_REF,
  V3_RESERVED_STYLE,
};

extern const NameTable V3_RESERVED_TABLE;

unsigned v3_reserved_find(Str name);
static inline uint32_t v3_reserved_flags(unsigned id) { return V3_RESERVED_TABLE.entries[id].flags; }
static inline Str v3_reserved_text(unsigned id) { return name_table_text(&V3_RESERVED_TABLE, id); }

#endif
