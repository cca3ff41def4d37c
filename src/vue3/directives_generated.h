// Generated from scripts/tables/vue3-directives.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V3_DIRECTIVE_GENERATED_H
#define VUEC_V3_DIRECTIVE_GENERATED_H

#include "base/names.h"

enum {
  V3_DIR_UNKNOWN,
  V3_DIR_BIND,
  V3_DIR_CLOAK,
  V3_DIR_ELSE,
  V3_DIR_ELSE_IF,
  V3_DIR_FOR,
  V3_DIR_HTML,
  V3_DIR_IF,
  V3_DIR_MEMO,
  V3_DIR_MODEL,
  V3_DIR_ON,
  V3_DIR_ONCE,
  V3_DIR_PRE,
  V3_DIR_SHOW,
  V3_DIR_SLOT,
  V3_DIR_TEXT,
  V3_DIR_IS,
};

extern const NameTable V3_DIRECTIVE_TABLE;

unsigned v3_directive_find(Str name);
static inline uint32_t v3_directive_flags(unsigned id) { return V3_DIRECTIVE_TABLE.entries[id].flags; }
static inline Str v3_directive_text(unsigned id) { return name_table_text(&V3_DIRECTIVE_TABLE, id); }

#endif
