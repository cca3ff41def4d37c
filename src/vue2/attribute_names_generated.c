// Generated from scripts/tables/vue2-attributes.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue2/attribute_names_generated.h"

static const Char TEXT[] =
  u"key:keyv-bind:keyref:refv-bind:refslot:slotv-bind:slotname:namev-bind:nameis:isv-bind:isclass:classv"
  u"-bind:classstyle:stylev-bind:styletype:typev-bind:typevalue:valuev-bind:valuetrue-value:true-valuev-"
  u"bind:true-valuefalse-value:false-valuev-bind:false-valueinline-templatescopeslot-scopev-bindv-bind.p"
  u"ropv-elsev-else-ifv-forv-htmlv-ifv-modelv-oncev-prev-showv-text"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 3, 0}, {3, 4, 0}, {7, 10, 0}, {17, 3, 0}, {20, 4, 0},
  {24, 10, 0}, {34, 4, 0}, {38, 5, 0}, {43, 11, 0}, {54, 4, 0}, {58, 5, 0},
  {63, 11, 0}, {74, 2, 0}, {76, 3, 0}, {79, 9, 0}, {88, 5, 0}, {93, 6, 0},
  {99, 12, 0}, {111, 5, 0}, {116, 6, 0}, {122, 12, 0}, {134, 4, 0}, {138, 5, 0},
  {143, 11, 0}, {154, 5, 0}, {159, 6, 0}, {165, 12, 0}, {177, 10, 0}, {187, 11, 0},
  {198, 17, 0}, {215, 11, 0}, {226, 12, 0}, {238, 18, 0}, {256, 15, 0}, {271, 5, 0},
  {276, 10, 0}, {286, 6, 0}, {292, 11, 0}, {303, 6, 0}, {309, 9, 0}, {318, 5, 0},
  {323, 6, 0}, {329, 4, 0}, {333, 7, 0}, {340, 6, 0}, {346, 5, 0}, {351, 6, 0},
  {357, 6, 0},
};

static const uint16_t SLOTS[1024] = {
  [2] = 38, [114] = 29, [122] = 17, [146] = 39, [148] = 27, [166] = 2, [182] = 10, [185] = 1,
  [206] = 22, [242] = 7, [247] = 20, [284] = 5, [290] = 24, [297] = 33, [304] = 8, [358] = 44,
  [386] = 9, [482] = 11, [491] = 6, [499] = 35, [573] = 13, [581] = 32, [585] = 37, [611] = 15,
  [639] = 34, [648] = 47, [658] = 14, [777] = 45, [782] = 12, [793] = 3, [807] = 21, [832] = 36,
  [835] = 23, [838] = 42, [884] = 41, [896] = 43, [902] = 48, [930] = 28, [936] = 19, [942] = 16,
  [953] = 31, [966] = 46, [975] = 25, [977] = 30, [993] = 4, [1005] = 40, [1010] = 26, [1022] = 18,
};

const NameTable V2_ATTR_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0x817247582316272d), 54};

unsigned v2_attr_find(Str name) { return name_table_find(&V2_ATTR_TABLE, name); }
