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

static const uint16_t DISPLACEMENTS[] = {
  3, 0, 0, 5, 0, 0, 0, 3,
};

static const uint16_t SLOTS[] = {
  12, 0, 0, 15, 7, 0, 0, 0, 10, 13, 0, 1, 0, 9, 6, 5, 16, 3, 14, 2, 4, 0, 0, 0,
  0, 0, 0, 8, 0, 0, 11, 0,
};

static const uint16_t LENGTHS[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 16, 32, 0, 144, 8, 0, 16, 4, 0, 0, 0, 48, 0, 20,
  8, 0, 0, 16, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};

const NameTable V3_DIRECTIVE_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 7, 31, LENGTHS};

unsigned v3_directive_find(Str name) { return name_table_find(&V3_DIRECTIVE_TABLE, name); }
