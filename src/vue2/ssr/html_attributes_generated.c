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

static const uint16_t DISPLACEMENTS[] = {
  0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 3, 6, 0, 0, 0, 2, 0, 2, 0, 7,
  0, 0, 2, 2, 0, 0, 1, 0, 0, 1, 0, 4, 1, 0, 2, 0, 0, 0, 3, 2, 1, 1, 4, 0,
  0, 0, 0, 0, 3, 1, 0, 0, 0, 0, 2, 3, 1, 2, 1, 6,
};

static const uint16_t SLOTS[] = {
  134, 28, 0, 0, 0, 0, 0, 29, 85, 80, 2, 101, 102, 77, 56, 0, 0, 0, 37, 0, 0, 14, 24, 113,
  20, 8, 129, 97, 130, 47, 69, 0, 84, 13, 5, 87, 0, 0, 66, 0, 0, 0, 124, 0, 0, 0, 118, 52,
  90, 0, 99, 105, 70, 119, 0, 21, 104, 42, 0, 0, 0, 106, 0, 86, 44, 0, 0, 76, 82, 0, 0, 132,
  0, 35, 0, 0, 0, 46, 79, 100, 0, 0, 9, 81, 135, 112, 0, 0, 0, 26, 48, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 32, 54, 0, 0, 0, 0, 0, 111, 11, 117, 0, 0, 0, 0, 4, 0, 0, 49, 0,
  16, 0, 0, 73, 133, 95, 0, 7, 0, 41, 0, 0, 88, 36, 0, 67, 127, 109, 115, 128, 40, 91, 0, 0,
  0, 0, 0, 114, 89, 78, 58, 122, 107, 0, 63, 0, 22, 0, 121, 0, 120, 98, 31, 0, 110, 75, 55, 0,
  0, 0, 0, 18, 60, 65, 62, 43, 0, 23, 0, 45, 0, 30, 116, 0, 0, 10, 0, 74, 96, 19, 0, 0,
  0, 0, 0, 0, 103, 34, 72, 83, 1, 0, 0, 0, 0, 92, 0, 0, 0, 0, 0, 71, 0, 0, 57, 33,
  0, 53, 50, 125, 27, 6, 123, 94, 25, 0, 15, 136, 12, 61, 0, 0, 0, 0, 0, 0, 0, 59, 0, 126,
  39, 17, 51, 3, 131, 0, 108, 0, 64, 0, 0, 38, 93, 0, 0, 68,
};

static const uint16_t LENGTHS[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 54120, 448, 35824, 54200, 160, 17432, 0, 1488, 9012, 0, 144, 312, 872, 1488, 144,
  2512, 0, 1432, 1528, 9072, 64, 160, 48, 0, 0, 0, 0, 0, 0, 0, 0,
};

const NameTable V2_HTML_ATTR_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 63, 255, LENGTHS};

unsigned v2_html_attr_find(Str name) { return name_table_find(&V2_HTML_ATTR_TABLE, name); }
