// Generated from scripts/tables/vue3-listeners.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue3/listeners_generated.h"

static const Char TEXT[] =
  u"middlerightcaptureoncepassivealtctrlexactmetapreventselfshiftstopleftonVnodeBeforeMountonVnodeMounte"
  u"donVnodeBeforeUpdateonVnodeUpdatedonVnodeBeforeUnmountonVnodeUnmounted"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 6, 2}, {6, 5, 4}, {11, 7, 1}, {18, 4, 1}, {22, 7, 1},
  {29, 3, 2}, {32, 4, 2}, {36, 5, 2}, {41, 4, 2}, {45, 7, 2}, {52, 4, 2},
  {56, 5, 2}, {61, 4, 2}, {65, 4, 4}, {69, 18, 8}, {87, 14, 8}, {101, 19, 8},
  {120, 14, 8}, {134, 20, 8}, {154, 16, 8},
};

static const uint16_t SLOTS[256] = {
  [14] = 10, [46] = 19, [50] = 9, [52] = 17, [74] = 7, [80] = 4, [97] = 1, [99] = 5,
  [100] = 6, [111] = 16, [125] = 11, [146] = 2, [164] = 13, [170] = 12, [185] = 14, [188] = 3,
  [195] = 15, [200] = 20, [214] = 18, [242] = 8,
};

const NameTable V3_LISTENER_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0xfb34c4b9d8dbd339), 56};

unsigned v3_listener_find(Str name) { return name_table_find(&V3_LISTENER_TABLE, name); }
