// Generated from scripts/tables/vue2-attributes.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V2_ATTR_GENERATED_H
#define VUEC_V2_ATTR_GENERATED_H

#include "base/names.h"

enum {
  ATTR_UNKNOWN,
  ATTR_KEY,
  ATTR_COLON_KEY,
  ATTR_V_BIND_KEY,
  ATTR_REF,
  ATTR_COLON_REF,
  ATTR_V_BIND_REF,
  ATTR_SLOT,
  ATTR_COLON_SLOT,
  ATTR_V_BIND_SLOT,
  ATTR_NAME,
  ATTR_COLON_NAME,
  ATTR_V_BIND_NAME,
  ATTR_IS,
  ATTR_COLON_IS,
  ATTR_V_BIND_IS,
  ATTR_CLASS,
  ATTR_COLON_CLASS,
  ATTR_V_BIND_CLASS,
  ATTR_STYLE,
  ATTR_COLON_STYLE,
  ATTR_V_BIND_STYLE,
  ATTR_TYPE,
  ATTR_COLON_TYPE,
  ATTR_V_BIND_TYPE,
  ATTR_VALUE,
  ATTR_COLON_VALUE,
  ATTR_V_BIND_VALUE,
  ATTR_TRUE_VALUE,
  ATTR_COLON_TRUE_VALUE,
  ATTR_V_BIND_TRUE_VALUE,
  ATTR_FALSE_VALUE,
  ATTR_COLON_FALSE_VALUE,
  ATTR_V_BIND_FALSE_VALUE,
  ATTR_INLINE_TEMPLATE,
  ATTR_SCOPE,
  ATTR_SLOT_SCOPE,
  ATTR_V_BIND,
  ATTR_V_BIND_PROP,
  ATTR_V_ELSE,
  ATTR_V_ELSE_IF,
  ATTR_V_FOR,
  ATTR_V_HTML,
  ATTR_V_IF,
  ATTR_V_MODEL,
  ATTR_V_ONCE,
  ATTR_V_PRE,
  ATTR_V_SHOW,
  ATTR_V_TEXT,
};

extern const NameTable V2_ATTR_TABLE;

unsigned v2_attr_find(Str name);
static inline uint32_t v2_attr_flags(unsigned id) { return V2_ATTR_TABLE.entries[id].flags; }
static inline Str v2_attr_text(unsigned id) { return name_table_text(&V2_ATTR_TABLE, id); }

#endif
