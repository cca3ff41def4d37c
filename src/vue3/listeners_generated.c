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

static const uint16_t DISPLACEMENTS[] = {
  5, 3, 0, 0, 3, 0, 3, 0,
};

static const uint16_t SLOTS[] = {
  0, 4, 0, 0, 0, 0, 16, 0, 15, 17, 14, 5, 0, 8, 0, 9, 0, 0, 12, 7, 19, 2, 18, 1,
  13, 11, 3, 10, 20, 6, 0, 0,
};

static const uint16_t LENGTHS[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 8, 0, 144, 0, 32, 0, 0, 0, 0, 0, 0, 16, 80, 0, 16413,
  128, 0, 32, 48, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};

const NameTable V3_LISTENER_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 7, 31, LENGTHS};

unsigned v3_listener_find(Str name) { return name_table_find(&V3_LISTENER_TABLE, name); }
