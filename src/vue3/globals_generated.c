// Generated from scripts/tables/vue3-globals.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue3/globals_generated.h"

static const Char TEXT[] =
  u"ArrayBigIntBooleanDateErrorInfinityIntlJSONMapMathNaNNumberObjectRegExpSetStringSymbolconsoledecodeU"
  u"RIdecodeURIComponentencodeURIencodeURIComponentisFiniteisNaNparseFloatparseIntundefinedfalsenullthis"
  u"truerequire"
  u"\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 5, 1}, {5, 6, 1}, {11, 7, 1}, {18, 4, 1}, {22, 5, 1},
  {27, 8, 1}, {35, 4, 1}, {39, 4, 1}, {43, 3, 1}, {46, 4, 1}, {50, 3, 1},
  {53, 6, 1}, {59, 6, 1}, {65, 6, 1}, {71, 3, 1}, {74, 6, 1}, {80, 6, 1},
  {86, 7, 1}, {93, 9, 1}, {102, 18, 1}, {120, 9, 1}, {129, 18, 1}, {147, 8, 1},
  {155, 5, 1}, {160, 10, 1}, {170, 8, 1}, {178, 9, 1}, {187, 5, 2}, {192, 4, 2},
  {196, 4, 2}, {200, 4, 2}, {204, 7, 4},
};

static const uint16_t DISPLACEMENTS[] = {
  0, 0, 1, 2, 1, 0, 2, 0, 1, 0, 3, 0, 0, 0, 5, 2,
};

static const uint16_t SLOTS[] = {
  0, 0, 0, 0, 0, 0, 16, 10, 3, 9, 0, 14, 0, 1, 32, 0, 4, 12, 15, 0, 25, 27, 29, 0,
  0, 0, 30, 0, 0, 7, 31, 2, 8, 11, 6, 0, 26, 0, 0, 0, 0, 0, 0, 28, 0, 19, 0, 20,
  0, 0, 0, 0, 13, 21, 0, 17, 18, 24, 22, 0, 23, 0, 0, 5,
};

static const uint16_t LENGTHS[] = {
  0, 32, 192, 0, 16, 32, 0, 0, 0, 272, 16, 0, 0, 24, 72, 64,
  0, 0, 64, 72, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 128, 516, 516, 32, 0, 0, 288, 0, 0, 0, 0, 16, 0,
  1280, 0, 128, 0, 16, 512, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};

const NameTable V3_GLOBAL_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 15, 63, LENGTHS};

unsigned v3_global_find(Str name) { return name_table_find(&V3_GLOBAL_TABLE, name); }
