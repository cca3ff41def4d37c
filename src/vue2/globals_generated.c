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

static const uint16_t DISPLACEMENTS[] = {
  0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0,
};

static const uint16_t SLOTS[] = {
  0, 0, 0, 0, 14, 0, 24, 15, 0, 3, 0, 21, 2, 22, 0, 17, 23, 4, 25, 0, 19, 0, 0, 0,
  0, 0, 0, 0, 0, 10, 16, 0, 13, 1, 9, 0, 20, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 6,
  0, 0, 18, 0, 7, 0, 0, 11, 8, 12, 0, 0, 0, 0, 0, 0,
};

static const uint16_t LENGTHS[] = {
  0, 32, 128, 0, 16, 0, 0, 0, 0, 272, 16, 0, 0, 24, 72, 64,
  0, 0, 64, 72, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4,
  0, 0, 0, 0, 516, 516, 0, 0, 0, 288, 0, 0, 0, 0, 0, 0,
  1280, 0, 128, 0, 0, 512, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};

const NameTable V2_GLOBAL_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 15, 63, LENGTHS};

unsigned v2_global_find(Str name) { return name_table_find(&V2_GLOBAL_TABLE, name); }
