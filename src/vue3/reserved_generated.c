// Generated from scripts/tables/vue3-reserved.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue3/reserved_generated.h"

static const Char TEXT[] =
  u"classiskeynamerefstyle"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 5, 0}, {5, 2, 0}, {7, 3, 0}, {10, 4, 0}, {14, 3, 0},
  {17, 5, 0},
};

static const uint16_t SLOTS[128] = {
  [3] = 4, [40] = 5, [44] = 3, [65] = 2, [85] = 1, [104] = 6,
};

const NameTable V3_RESERVED_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0x9e3779b97f4a7c15), 57};

unsigned v3_reserved_find(Str name) { return name_table_find(&V3_RESERVED_TABLE, name); }
