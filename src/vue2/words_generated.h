// Generated from scripts/tables/vue2-words.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V2_WORD_GENERATED_H
#define VUEC_V2_WORD_GENERATED_H

#include "base/names.h"

enum {
  V2_WORD_UNKNOWN,
  V2_WORD_STOP,
  V2_WORD_PREVENT,
  V2_WORD_SELF,
  V2_WORD_CTRL,
  V2_WORD_SHIFT,
  V2_WORD_ALT,
  V2_WORD_META,
  V2_WORD_MIDDLE,
  V2_WORD_LEFT,
  V2_WORD_RIGHT,
  V2_WORD_ESC,
  V2_WORD_TAB,
  V2_WORD_ENTER,
  V2_WORD_SPACE,
  V2_WORD_UP,
  V2_WORD_DOWN,
  V2_WORD_DELETE,
  V2_WORD_EXACT,
  V2_WORD_TYPEOF,
  V2_WORD_VOID,
};

enum {
  V2_WORD_IS_KEYWORD = 1 << 0,
};

extern const NameTable V2_WORD_TABLE;

unsigned v2_word_find(Str name);
static inline uint32_t v2_word_flags(unsigned id) { return V2_WORD_TABLE.entries[id].flags; }
static inline Str v2_word_text(unsigned id) { return name_table_text(&V2_WORD_TABLE, id); }

#endif
