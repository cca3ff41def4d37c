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

static const uint16_t SLOTS[512] = {
  [5] = 33, [6] = 37, [22] = 7, [31] = 4, [41] = 32, [59] = 26, [69] = 22, [84] = 34,
  [129] = 38, [130] = 20, [143] = 9, [159] = 11, [183] = 28, [188] = 12, [230] = 31, [261] = 6,
  [275] = 27, [278] = 36, [280] = 23, [288] = 10, [292] = 3, [300] = 8, [305] = 21, [320] = 35,
  [328] = 14, [347] = 13, [354] = 25, [361] = 42, [365] = 19, [379] = 39, [386] = 5, [398] = 29,
  [401] = 1, [413] = 2, [433] = 30, [438] = 40, [457] = 41, [463] = 16, [490] = 18, [500] = 17,
  [501] = 15, [502] = 24,
};

const NameTable V3_GLOBAL_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0x98e1ac810f953f69), 55};

unsigned v3_global_find(Str name) { return str_equal(name, v3_global_text(43)) ? 43 : str_equal(name, v3_global_text(44)) ? 44 : name_table_find(&V3_GLOBAL_TABLE, name); }
