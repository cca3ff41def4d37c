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

static const uint16_t SLOTS[1024] = {
  [8] = 29, [14] = 49, [37] = 21, [51] = 31, [59] = 2, [67] = 30, [71] = 32, [90] = 27,
  [116] = 48, [126] = 33, [142] = 12, [155] = 44, [156] = 42, [203] = 7, [298] = 4, [303] = 41,
  [331] = 38, [349] = 26, [371] = 43, [390] = 8, [401] = 6, [439] = 22, [448] = 45, [461] = 13,
  [502] = 3, [503] = 34, [530] = 23, [543] = 14, [554] = 47, [558] = 16, [563] = 37, [581] = 28,
  [584] = 10, [639] = 25, [644] = 39, [648] = 11, [656] = 1, [678] = 15, [680] = 5, [717] = 50,
  [734] = 19, [741] = 9, [771] = 46, [816] = 20, [823] = 17, [895] = 36, [905] = 40, [971] = 18,
  [1001] = 24, [1004] = 35,
};

const NameTable V2_WORD_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0xfb34c4b9d8dbd339), 54};

unsigned v2_word_find(Str name) { return name_table_find(&V2_WORD_TABLE, name); }
