// Generated from scripts/tables/js-words.js by `npm run generate`. Do not edit.
// clang-format off
#include "js/words_generated.h"

static const Char TEXT[] =
  u"argumentsasasyncawaitcatchconstdeleteelsefalsefinallyforfunctionifininstanceofkeyofletnewnullofretur"
  u"nsatisfiesthisthrowtruetrytypeofundefinedvarvoidwhilewithbreakcaseclasscontinuedebuggerdefaultdoenum"
  u"exportextendsimportsuperswitchyieldimplementsinterfacepackageprivateprotectedpublicstaticabstractdec"
  u"laremodulenamespacetypeusinganybigintbooleannevernumberobjectstringsymbolunknownaccessorassertsevali"
  u"nferintrinsicoverridereadonlyunique"
  u"\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 9, 32}, {9, 2, 0}, {11, 5, 0}, {16, 5, 1}, {21, 5, 1},
  {26, 5, 1}, {31, 6, 1}, {37, 4, 1}, {41, 5, 5}, {46, 7, 1}, {53, 3, 1},
  {56, 8, 1}, {64, 2, 1}, {66, 2, 1}, {68, 10, 1}, {78, 5, 32}, {83, 3, 1},
  {86, 3, 1}, {89, 4, 5}, {93, 2, 0}, {95, 6, 1}, {101, 9, 0}, {110, 4, 5},
  {114, 5, 1}, {119, 4, 5}, {123, 3, 1}, {126, 6, 1}, {132, 9, 16}, {141, 3, 1},
  {144, 4, 1}, {148, 5, 1}, {153, 4, 1}, {157, 5, 1}, {162, 4, 1}, {166, 5, 1},
  {171, 8, 1}, {179, 8, 1}, {187, 7, 1}, {194, 2, 1}, {196, 4, 1}, {200, 6, 1},
  {206, 7, 1}, {213, 6, 1}, {219, 5, 1}, {224, 6, 1}, {230, 5, 1}, {235, 10, 34},
  {245, 9, 42}, {254, 7, 34}, {261, 7, 34}, {268, 9, 34}, {277, 6, 34}, {283, 6, 34},
  {289, 8, 40}, {297, 7, 40}, {304, 6, 8}, {310, 9, 8}, {319, 4, 8}, {323, 5, 8},
  {328, 3, 16}, {331, 6, 16}, {337, 7, 16}, {344, 5, 16}, {349, 6, 16}, {355, 6, 16},
  {361, 6, 16}, {367, 6, 16}, {373, 7, 16}, {380, 8, 32}, {388, 7, 32}, {395, 4, 32},
  {399, 5, 32}, {404, 9, 32}, {413, 8, 32}, {421, 8, 32}, {429, 6, 32},
};

static const uint16_t DISPLACEMENTS[] = {
  2, 0, 4, 8, 1, 0, 0, 1, 1, 0, 1, 0, 1, 2, 1, 0, 1, 18, 0, 3, 0, 2, 1, 6,
  2, 0, 13, 0, 1, 0, 0, 4,
};

static const uint16_t SLOTS[] = {
  42, 3, 0, 43, 0, 67, 0, 0, 0, 0, 0, 0, 41, 0, 21, 8, 10, 0, 1, 0, 34, 30, 19, 26,
  2, 46, 18, 66, 59, 22, 44, 28, 75, 25, 71, 0, 0, 0, 39, 68, 0, 32, 52, 9, 23, 0, 0, 11,
  56, 33, 29, 0, 27, 36, 6, 16, 24, 0, 0, 55, 76, 35, 0, 12, 65, 14, 74, 15, 31, 13, 5, 0,
  57, 49, 54, 0, 0, 47, 0, 0, 0, 0, 7, 37, 73, 0, 62, 58, 0, 0, 0, 0, 72, 64, 70, 53,
  0, 0, 69, 0, 0, 45, 60, 40, 4, 38, 17, 20, 61, 0, 0, 0, 48, 0, 50, 0, 0, 63, 51, 0,
  0, 0, 0, 0, 0, 0, 0, 0,
};

const NameTable JS_WORD_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 31, 127};

unsigned js_word_find(Str name) { return name_table_find(&JS_WORD_TABLE, name); }
