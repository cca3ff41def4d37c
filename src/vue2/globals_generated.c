// Generated from scripts/tables/vue2-globals.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue2/globals_generated.h"

static const Char TEXT[] =
  u"_cArrayBooleanDatedecodeURIdecodeURIComponentencodeURIencodeURIComponentInfinityIntlisFiniteisNaNJSO"
  u"NMapMathNaNNumberObjectparseFloatparseIntRegExprequireSetStringundefined"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 2, 1}, {2, 5, 1}, {7, 7, 1}, {14, 4, 1}, {18, 9, 1},
  {27, 18, 1}, {45, 9, 1}, {54, 18, 1}, {72, 8, 1}, {80, 4, 1}, {84, 8, 1},
  {92, 5, 1}, {97, 4, 1}, {101, 3, 1}, {104, 4, 1}, {108, 3, 1}, {111, 6, 1},
  {117, 6, 1}, {123, 10, 1}, {133, 8, 1}, {141, 6, 1}, {147, 7, 1}, {154, 3, 1},
  {157, 6, 1}, {163, 9, 1},
};

static const uint16_t SLOTS[512] = {
  [41] = 4, [52] = 25, [70] = 16, [80] = 6, [87] = 20, [113] = 2, [184] = 5, [191] = 8,
  [203] = 10, [249] = 17, [257] = 24, [265] = 13, [274] = 11, [295] = 7, [302] = 14, [308] = 22,
  [312] = 1, [320] = 9, [338] = 21, [393] = 3, [428] = 23, [437] = 12, [460] = 19, [464] = 18,
  [477] = 15,
};

const NameTable V2_GLOBAL_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0x9e3779b97f4a7c15), 55};

unsigned v2_global_find(Str name) { return name_table_find(&V2_GLOBAL_TABLE, name); }
