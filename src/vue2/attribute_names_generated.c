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

static const uint16_t DISPLACEMENTS[] = {
  0, 6, 1, 1, 3, 0, 2, 3, 1, 15, 0, 6, 3, 6, 0, 13,
};

static const uint16_t SLOTS[] = {
  0, 7, 30, 6, 48, 35, 40, 19, 34, 0, 0, 0, 9, 8, 21, 0, 18, 0, 17, 45, 42, 39, 43, 31,
  3, 29, 38, 24, 14, 41, 2, 10, 23, 46, 20, 47, 26, 0, 28, 13, 1, 11, 0, 0, 0, 44, 0, 0,
  0, 22, 0, 25, 4, 32, 36, 5, 12, 37, 0, 33, 0, 15, 27, 16,
};

static const uint16_t LENGTHS[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 32, 0, 0, 2048, 0, 0, 32772, 0, 8, 0, 0, 16, 0,
  0, 0, 8, 1072, 1040, 0, 7926, 0, 0, 0, 6264, 0, 0, 0, 0, 0,
};

const NameTable V2_ATTR_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822511u, 15, 63, LENGTHS};

unsigned v2_attr_find(Str name) { return name_table_find(&V2_ATTR_TABLE, name); }
