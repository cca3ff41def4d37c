// Generated from scripts/tables/vue2-globals.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V2_GLOBAL_GENERATED_H
#define VUEC_V2_GLOBAL_GENERATED_H

#include "base/names.h"

enum {
  V2_GLOBAL_UNKNOWN,
};

enum {
  V2_GLOBAL_IS_UNPREFIXED = 1 << 0,
};

extern const NameTable V2_GLOBAL_TABLE;

unsigned v2_global_find(Str name);
static inline uint32_t v2_global_flags(unsigned id) { return V2_GLOBAL_TABLE.entries[id].flags; }
static inline Str v2_global_text(unsigned id) { return name_table_text(&V2_GLOBAL_TABLE, id); }

#endif
