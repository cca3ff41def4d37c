// Generated from scripts/tables/vue3-directives.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue3/directives_generated.h"

static const Char TEXT[] =
  u"bindcloakelseelse-ifforhtmlifmemomodelononcepreshowslottextis"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 4, 0}, {4, 5, 0}, {9, 4, 0}, {13, 7, 0}, {20, 3, 0},
  {23, 4, 0}, {27, 2, 0}, {29, 4, 0}, {33, 5, 0}, {38, 2, 0}, {40, 4, 0},
  {44, 3, 0}, {47, 4, 0}, {51, 4, 0}, {55, 4, 0}, {59, 2, 0},
};

static const uint16_t SLOTS[256] = {
  [32] = 12, [43] = 6, [48] = 15, [59] = 3, [60] = 14, [64] = 10, [95] = 11, [133] = 4,
  [143] = 16, [159] = 5, [170] = 9, [177] = 13, [189] = 1, [194] = 8, [239] = 7, [244] = 2,
};

const NameTable V3_DIRECTIVE_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0x817247582316272d), 56};

unsigned v3_directive_find(Str name) { return name_table_find(&V3_DIRECTIVE_TABLE, name); }
