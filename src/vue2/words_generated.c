// Generated from scripts/tables/vue2-words.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue2/words_generated.h"

static const Char TEXT[] =
  u"stoppreventselfctrlshiftaltmetamiddleleftrightesctabenterspaceupdowndeleteexacttypeofvoidargumentsaw"
  u"aitbreakcasecatchclassconstcontinuedebuggerdefaultdoelseexportextendsfinallyforfunctionifimportletne"
  u"wreturnsuperswitchthrowtryvarwhilewithyield"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 4, 0}, {4, 7, 0}, {11, 4, 0}, {15, 4, 0}, {19, 5, 0},
  {24, 3, 0}, {27, 4, 0}, {31, 6, 0}, {37, 4, 0}, {41, 5, 0}, {46, 3, 0},
  {49, 3, 0}, {52, 5, 0}, {57, 5, 0}, {62, 2, 0}, {64, 4, 0}, {68, 6, 1},
  {74, 5, 0}, {79, 6, 0}, {85, 4, 0}, {89, 9, 1}, {98, 5, 1}, {103, 5, 1},
  {108, 4, 1}, {112, 5, 1}, {117, 5, 1}, {122, 5, 1}, {127, 8, 1}, {135, 8, 1},
  {143, 7, 1}, {150, 2, 1}, {152, 4, 1}, {156, 6, 1}, {162, 7, 1}, {169, 7, 1},
  {176, 3, 1}, {179, 8, 1}, {187, 2, 1}, {189, 6, 1}, {195, 3, 1}, {198, 3, 1},
  {201, 6, 1}, {207, 5, 1}, {212, 6, 1}, {218, 5, 1}, {223, 3, 1}, {226, 3, 1},
  {229, 5, 1}, {234, 4, 1}, {238, 5, 1},
};

static const uint16_t DISPLACEMENTS[] = {
  3, 0, 0, 0, 1, 0, 0, 0, 5, 0, 0, 3, 0, 1, 4, 0, 1, 0, 0, 1, 0, 0, 0, 0,
  0, 1, 0, 0, 0, 12, 0, 2,
};

static const uint16_t SLOTS[] = {
  34, 0, 0, 39, 0, 0, 0, 0, 0, 0, 0, 13, 33, 18, 5, 32, 35, 0, 10, 0, 24, 20, 46, 8,
  1, 50, 42, 41, 3, 0, 21, 0, 0, 0, 43, 0, 0, 0, 31, 11, 49, 0, 0, 0, 0, 37, 0, 36,
  47, 0, 23, 0, 19, 27, 28, 45, 0, 0, 0, 2, 26, 0, 0, 0, 0, 0, 16, 0, 48, 17, 25, 14,
  38, 0, 9, 0, 0, 0, 0, 7, 0, 0, 0, 29, 0, 0, 12, 0, 0, 0, 0, 0, 0, 6, 0, 0,
  0, 0, 0, 0, 0, 44, 22, 30, 0, 0, 40, 0, 0, 0, 0, 15, 0, 0, 0, 0, 4, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0,
};

static const uint16_t LENGTHS[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 552, 32, 304, 468, 248, 392, 0, 0, 68, 0, 0, 24, 80, 8, 0,
  128, 0, 96, 112, 104, 4, 24, 48, 0, 32, 0, 0, 0, 0, 0, 0,
};

const NameTable V2_WORD_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 31, 127, LENGTHS};

unsigned v2_word_find(Str name) { return name_table_find(&V2_WORD_TABLE, name); }
