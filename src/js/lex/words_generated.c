// Generated from scripts/tables/js-words.js by `npm run generate`. Do not edit.
// clang-format off
#include "js/lex/words_generated.h"

static const Char TEXT[] =
  u"breakcasecatchclassconstcontinuedebuggerdefaultdeletedoelseexportextendsfalsefinallyforfunctionifimp"
  u"ortininstanceofnewnullreturnsuperswitchthisthrowtruetrytypeofvarvoidwhilewithabstractaccessoranyargu"
  u"mentsasassertsasyncawaitbigintbooleandeclareenumglobalimplementsinferinterfaceintrinsickeyofletmodul"
  u"enamespacenevernumberobjectofoverrideprivateprotectedpublicreadonlysatisfiesstaticstringsymboltypeun"
  u"defineduniqueusingyieldunknownpackageeval"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 5, 3}, {5, 4, 3}, {9, 5, 3}, {14, 5, 19}, {19, 5, 3},
  {24, 8, 3}, {32, 8, 3}, {40, 7, 3}, {47, 6, 19}, {53, 2, 3}, {55, 4, 3},
  {59, 6, 3}, {65, 7, 3}, {72, 5, 27}, {77, 7, 3}, {84, 3, 3}, {87, 8, 19},
  {95, 2, 3}, {97, 6, 19}, {103, 2, 3}, {105, 10, 3}, {115, 3, 19}, {118, 4, 27},
  {122, 6, 3}, {128, 5, 19}, {133, 6, 3}, {139, 4, 27}, {143, 5, 19}, {148, 4, 27},
  {152, 3, 3}, {155, 6, 19}, {161, 3, 3}, {164, 4, 19}, {168, 5, 3}, {173, 4, 3},
  {177, 8, 160}, {185, 8, 128}, {193, 3, 64}, {196, 9, 128}, {205, 2, 0}, {207, 7, 128},
  {214, 5, 32}, {219, 5, 2}, {224, 6, 64}, {230, 7, 64}, {237, 7, 160}, {244, 4, 2},
  {248, 6, 0}, {254, 10, 132}, {264, 5, 128}, {269, 9, 2}, {278, 9, 128}, {287, 5, 128},
  {292, 3, 2}, {295, 6, 32}, {301, 9, 32}, {310, 5, 64}, {315, 6, 64}, {321, 6, 64},
  {327, 2, 0}, {329, 8, 128}, {337, 7, 132}, {344, 9, 132}, {353, 6, 132}, {359, 8, 128},
  {367, 9, 0}, {376, 6, 132}, {382, 6, 64}, {388, 6, 64}, {394, 4, 32}, {398, 9, 64},
  {407, 6, 128}, {413, 5, 32}, {418, 5, 2}, {423, 7, 64}, {430, 7, 132}, {437, 4, 128},
};

static const uint16_t SLOTS[1024] = {
  [1] = 61, [2] = 3, [11] = 54, [29] = 31, [88] = 6, [110] = 22, [155] = 49, [168] = 15,
  [179] = 38, [193] = 51, [197] = 63, [207] = 73, [240] = 26, [252] = 17, [262] = 58, [274] = 34,
  [277] = 35, [283] = 43, [304] = 9, [322] = 20, [326] = 19, [334] = 14, [349] = 27, [370] = 33,
  [391] = 42, [395] = 25, [439] = 77, [445] = 48, [453] = 41, [461] = 67, [462] = 55, [491] = 50,
  [499] = 46, [504] = 30, [537] = 64, [568] = 60, [573] = 68, [585] = 12, [595] = 75, [600] = 47,
  [603] = 23, [629] = 24, [632] = 45, [649] = 74, [652] = 32, [658] = 72, [665] = 21, [666] = 18,
  [669] = 62, [678] = 4, [685] = 2, [689] = 1, [735] = 57, [757] = 39, [762] = 69, [768] = 56,
  [779] = 11, [808] = 59, [818] = 52, [823] = 44, [824] = 5, [831] = 28, [835] = 40, [837] = 65,
  [862] = 8, [885] = 36, [897] = 70, [933] = 71, [945] = 29, [958] = 10, [964] = 76, [975] = 7,
  [987] = 13, [1002] = 66, [1006] = 16, [1016] = 37, [1018] = 53,
};

const NameTable JS_WORD_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0x8fca353cf257bac5), 54};

unsigned js_word_find(Str name) { return name_table_find(&JS_WORD_TABLE, name); }
