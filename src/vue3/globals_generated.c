// Generated from scripts/tables/vue3-globals.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue3/globals_generated.h"

static const Char TEXT[] =
  u"ArrayBigIntBooleanDateErrorInfinityIntlJSONMapMathNaNNumberObjectRegExpSetStringSymbolconsoledecodeU"
  u"RIdecodeURIComponentencodeURIencodeURIComponentisFiniteisNaNparseFloatparseIntundefinedfalsenullthis"
  u"truerequire__defineGetter____lookupGetter____proto__constructorhasOwnPropertyisPrototypeOfpropertyIs"
  u"EnumerabletoLocaleStringtoStringvalueOf__defineSetter____lookupSetter__"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 5, 1}, {5, 6, 1}, {11, 7, 1}, {18, 4, 1}, {22, 5, 1},
  {27, 8, 1}, {35, 4, 1}, {39, 4, 1}, {43, 3, 1}, {46, 4, 1}, {50, 3, 1},
  {53, 6, 1}, {59, 6, 1}, {65, 6, 1}, {71, 3, 1}, {74, 6, 1}, {80, 6, 1},
  {86, 7, 1}, {93, 9, 1}, {102, 18, 1}, {120, 9, 1}, {129, 18, 1}, {147, 8, 1},
  {155, 5, 1}, {160, 10, 1}, {170, 8, 1}, {178, 9, 1}, {187, 5, 2}, {192, 4, 2},
  {196, 4, 2}, {200, 4, 2}, {204, 7, 4}, {211, 16, 8}, {227, 16, 8}, {243, 9, 8},
  {252, 11, 8}, {263, 14, 8}, {277, 13, 8}, {290, 20, 8}, {310, 14, 8}, {324, 8, 8},
  {332, 7, 8}, {339, 16, 8}, {355, 16, 8},
};

static const uint16_t DISPLACEMENTS[] = {
  6, 0, 1, 1, 10, 0, 8, 0, 0, 3, 3, 0, 2, 0, 6, 1,
};

static const uint16_t SLOTS[] = {
  17, 36, 0, 0, 33, 40, 16, 10, 3, 0, 9, 14, 42, 32, 35, 0, 12, 15, 4, 1, 25, 27, 0, 0,
  0, 29, 30, 0, 0, 0, 31, 0, 8, 11, 6, 7, 26, 2, 0, 0, 34, 0, 0, 0, 19, 38, 28, 20,
  0, 0, 0, 13, 0, 41, 39, 0, 18, 22, 0, 37, 24, 23, 21, 5,
};

static const uint16_t LENGTHS[] = {
  0, 32, 192, 0, 16, 32, 0, 0, 0, 272, 16, 0, 0, 24, 72, 64,
  0, 0, 64, 72, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 513,
  0, 0, 0, 2176, 516, 516, 32, 0, 16384, 8480, 0, 0, 0, 0, 16, 0,
  1296, 0, 128, 0, 16656, 512, 128, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};

const NameTable V3_GLOBAL_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 15, 63, LENGTHS};

unsigned v3_global_find(Str name) { return str_equal(name, v3_global_text(43)) ? 43 : str_equal(name, v3_global_text(44)) ? 44 : name_table_find(&V3_GLOBAL_TABLE, name); }
