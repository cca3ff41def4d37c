// Generated from scripts/tables/vue2-html-attributes.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue2/ssr/html_attributes_generated.h"

static const Char TEXT[] =
  u"acceptaccept-charsetaccesskeyactionalignaltasyncautocompleteautofocusautoplayautosavebgcolorborderbu"
  u"fferedchallengecharsetcheckedciteclasscodecodebasecolorcolscolspancontentcontenteditablecontextmenuc"
  u"ontrolscoordsdatadatetimedefaultdeferdirdirnamedisableddownloaddraggabledropzoneemailenctypefileforf"
  u"ormformactionheadersheighthiddenhighhrefhreflanghttp-equiviconidismapitempropkeytypekindlabellanglan"
  u"guagelistlooplowmanifestmaxmaxlengthmediamethodminmultiplemutednamenovalidateopenoptimumpasswordpatt"
  u"ernpingplaceholderposterpreloadradiogroupreadonlyrelrequiredreversedrowsrowspansandboxscopescopedsea"
  u"mlessselectedshapesizesizesspanspellchecksrcsrcdocsrclangsrcsetstartstepstylesummarytabindextargette"
  u"xttitletypeusemapvaluewidthwrapallowfullscreencompactdeclaredefaultcheckeddefaultmuteddefaultselecte"
  u"denabledformnovalidateindeterminateinertitemscopenohrefnoresizenoshadenowrappauseonexitsortabletrues"
  u"peedtypemustmatchvisible"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 6, 1}, {6, 14, 1}, {20, 9, 1}, {29, 6, 1}, {35, 5, 1},
  {40, 3, 1}, {43, 5, 3}, {48, 12, 1}, {60, 9, 3}, {69, 8, 3}, {77, 8, 1},
  {85, 7, 1}, {92, 6, 1}, {98, 8, 1}, {106, 9, 1}, {115, 7, 1}, {122, 7, 3},
  {129, 4, 1}, {133, 5, 1}, {138, 4, 1}, {142, 8, 1}, {150, 5, 1}, {155, 4, 1},
  {159, 7, 1}, {166, 7, 1}, {173, 15, 5}, {188, 11, 1}, {199, 8, 3}, {207, 6, 1},
  {213, 4, 1}, {217, 8, 1}, {225, 7, 3}, {232, 5, 3}, {237, 3, 1}, {240, 7, 1},
  {247, 8, 3}, {255, 8, 1}, {263, 9, 5}, {272, 8, 1}, {280, 5, 1}, {285, 7, 1},
  {292, 4, 1}, {296, 3, 1}, {299, 4, 1}, {303, 10, 1}, {313, 7, 1}, {320, 6, 1},
  {326, 6, 3}, {332, 4, 1}, {336, 4, 1}, {340, 8, 1}, {348, 10, 1}, {358, 4, 1},
  {362, 2, 1}, {364, 5, 3}, {369, 8, 1}, {377, 7, 1}, {384, 4, 1}, {388, 5, 1},
  {393, 4, 1}, {397, 8, 1}, {405, 4, 1}, {409, 4, 3}, {413, 3, 1}, {416, 8, 1},
  {424, 3, 1}, {427, 9, 1}, {436, 5, 1}, {441, 6, 1}, {447, 3, 1}, {450, 8, 3},
  {458, 5, 3}, {463, 4, 1}, {467, 10, 3}, {477, 4, 3}, {481, 7, 1}, {488, 8, 1},
  {496, 7, 1}, {503, 4, 1}, {507, 11, 1}, {518, 6, 1}, {524, 7, 1}, {531, 10, 1},
  {541, 8, 3}, {549, 3, 1}, {552, 8, 3}, {560, 8, 3}, {568, 4, 1}, {572, 7, 1},
  {579, 7, 1}, {586, 5, 1}, {591, 6, 3}, {597, 8, 3}, {605, 8, 3}, {613, 5, 1},
  {618, 4, 1}, {622, 5, 1}, {627, 4, 1}, {631, 10, 5}, {641, 3, 1}, {644, 6, 1},
  {650, 7, 1}, {657, 6, 1}, {663, 5, 1}, {668, 4, 1}, {672, 5, 1}, {677, 7, 1},
  {684, 8, 1}, {692, 6, 1}, {698, 4, 1}, {702, 5, 1}, {707, 4, 1}, {711, 6, 1},
  {717, 5, 1}, {722, 5, 1}, {727, 4, 1}, {731, 15, 2}, {746, 7, 2}, {753, 7, 2},
  {760, 14, 2}, {774, 12, 2}, {786, 15, 2}, {801, 7, 2}, {808, 14, 2}, {822, 13, 2},
  {835, 5, 2}, {840, 9, 2}, {849, 6, 2}, {855, 8, 2}, {863, 7, 2}, {870, 6, 2},
  {876, 11, 2}, {887, 8, 2}, {895, 9, 2}, {904, 13, 2}, {917, 7, 2},
};

static const uint16_t SLOTS[2048] = {
  [11] = 54, [12] = 56, [13] = 8, [22] = 62, [38] = 25, [59] = 121, [64] = 47, [68] = 78,
  [89] = 80, [99] = 82, [122] = 135, [189] = 87, [191] = 134, [228] = 59, [230] = 83, [249] = 38,
  [287] = 50, [291] = 114, [297] = 1, [310] = 19, [325] = 28, [336] = 60, [362] = 46, [376] = 75,
  [401] = 106, [463] = 89, [466] = 111, [495] = 30, [538] = 27, [545] = 136, [556] = 74, [585] = 115,
  [647] = 128, [676] = 13, [691] = 48, [717] = 71, [722] = 57, [729] = 17, [732] = 45, [743] = 123,
  [769] = 130, [786] = 93, [796] = 24, [800] = 69, [802] = 63, [828] = 58, [842] = 51, [845] = 3,
  [866] = 23, [867] = 26, [917] = 33, [934] = 68, [1014] = 117, [1021] = 124, [1025] = 101, [1030] = 88,
  [1086] = 112, [1114] = 41, [1128] = 94, [1157] = 105, [1159] = 73, [1200] = 21, [1228] = 96, [1229] = 79,
  [1231] = 103, [1234] = 70, [1257] = 4, [1265] = 99, [1266] = 81, [1267] = 43, [1269] = 6, [1276] = 16,
  [1277] = 5, [1278] = 129, [1294] = 61, [1298] = 14, [1315] = 40, [1334] = 92, [1367] = 36, [1382] = 52,
  [1389] = 76, [1401] = 35, [1410] = 107, [1432] = 84, [1434] = 10, [1436] = 53, [1440] = 95, [1462] = 2,
  [1491] = 110, [1510] = 116, [1515] = 98, [1526] = 20, [1540] = 64, [1547] = 131, [1548] = 12, [1555] = 133,
  [1582] = 108, [1588] = 77, [1589] = 102, [1608] = 55, [1612] = 37, [1617] = 100, [1636] = 49, [1642] = 132,
  [1671] = 109, [1678] = 127, [1688] = 125, [1689] = 86, [1692] = 65, [1711] = 39, [1721] = 9, [1738] = 7,
  [1739] = 32, [1778] = 22, [1791] = 91, [1793] = 122, [1795] = 11, [1800] = 126, [1812] = 90, [1820] = 97,
  [1821] = 119, [1823] = 113, [1832] = 72, [1852] = 85, [1855] = 118, [1913] = 120, [1924] = 66, [1929] = 29,
  [1953] = 104, [1959] = 67, [1964] = 31, [1968] = 42, [1998] = 18, [2006] = 44, [2035] = 15, [2046] = 34,
};

const NameTable V2_HTML_ATTR_TABLE = {TEXT, ENTRIES, SLOTS, UINT64_C(0x221f5b311a5619a1), 53};

unsigned v2_html_attr_find(Str name) { return name_table_find(&V2_HTML_ATTR_TABLE, name); }
