// Generated from scripts/tables/vue3-globals.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V3_GLOBAL_GENERATED_H
#define VUEC_V3_GLOBAL_GENERATED_H

#include "base/names.h"

enum {
  V3_GLOBAL_UNKNOWN,
};

enum {
  V3_GLOBAL_IS_ALLOWED = 1 << 0,
  V3_GLOBAL_IS_LITERAL = 1 << 1,
  V3_GLOBAL_IS_REQUIRE = 1 << 2,
  V3_GLOBAL_IS_INHERITED = 1 << 3,
};

extern const NameTable V3_GLOBAL_TABLE;

unsigned v3_global_find(Str name);
static inline uint32_t v3_global_flags(unsigned id) { return V3_GLOBAL_TABLE.entries[id].flags; }
static inline Str v3_global_text(unsigned id) { return name_table_text(&V3_GLOBAL_TABLE, id); }

#endif
