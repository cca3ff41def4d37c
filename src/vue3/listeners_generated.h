// Generated from scripts/tables/vue3-listeners.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V3_LISTENER_GENERATED_H
#define VUEC_V3_LISTENER_GENERATED_H

#include "base/names.h"

enum {
  V3_LISTENER_UNKNOWN,
  V3_LISTENER_MIDDLE,
  V3_LISTENER_RIGHT,
};

enum {
  V3_LISTENER_IS_OPTION = 1 << 0,
  V3_LISTENER_IS_GUARD = 1 << 1,
  V3_LISTENER_IS_KEY_OR_BUTTON = 1 << 2,
  V3_LISTENER_IS_VNODE_HOOK = 1 << 3,
};

extern const NameTable V3_LISTENER_TABLE;

unsigned v3_listener_find(Str name);
static inline uint32_t v3_listener_flags(unsigned id) { return V3_LISTENER_TABLE.entries[id].flags; }
static inline Str v3_listener_text(unsigned id) { return name_table_text(&V3_LISTENER_TABLE, id); }

#endif
