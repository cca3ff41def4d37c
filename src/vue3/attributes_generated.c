// Generated from scripts/tables/vue3-attributes.js by `npm run generate`. Do not edit.
// clang-format off
#include "vue3/attributes_generated.h"

static const Char TEXT[] =
  u"acceptaccept-charsetaccesskeyactionalignallowaltasyncautocapitalizeautocompleteautofocusautoplayback"
  u"groundbgcolorborderbufferedcapturechallengecharsetcheckedciteclasscodecodebasecolorcolscolspanconten"
  u"tcontenteditablecontextmenucontrolscoordscrossorigincspdatadatetimedecodingdefaultdeferdirdirnamedis"
  u"ableddownloaddraggabledropzoneenctypeenterkeyhintforformformactionformenctypeformmethodformnovalidat"
  u"eformtargetheadersheighthiddenhighhrefhreflanghttp-equiviconidimportanceinertintegrityismapitempropk"
  u"eytypekindlabellanglanguagelistloadinglooplowmanifestmaxmaxlengthmediaminminlengthmultiplemutednamen"
  u"ovalidateopenoptimumpatternpingplaceholderposterpreloadradiogroupreadonlyreferrerpolicyrelrequiredre"
  u"versedrowsrowspansandboxscopescopedselectedshapesizesizesslotspanspellchecksrcsrcdocsrclangsrcsetsta"
  u"rtstepstylesummarytabindextargettitletranslatetypeusemapvaluewidthwrapaccent-heightaccumulateadditiv"
  u"ealignment-baselinealphabeticamplitudearabic-formascentattributeNameattributeTypeazimuthbaseFrequenc"
  u"ybaseProfilebaseline-shiftbboxbeginbiasbycalcModecap-heightclipclip-pathclip-ruleclipPathUnitscolor-"
  u"interpolationcolor-interpolation-filterscolor-profilecolor-renderingcontentScriptTypecontentStyleTyp"
  u"ecursorcxcyddeceleratedescentdiffuseConstantdirectiondisplaydivisordominant-baselinedurdxdyedgeModee"
  u"levationenable-backgroundendexponentfillfill-opacityfill-rulefilterfilterResfilterUnitsflood-colorfl"
  u"ood-opacityfont-familyfont-sizefont-size-adjustfont-stretchfont-stylefont-variantfont-weightformatfr"
  u"fromfxfyg1g2glyph-nameglyph-orientation-horizontalglyph-orientation-verticalglyphRefgradientTransfor"
  u"mgradientUnitshanginghoriz-adv-xhoriz-origin-xideographicimage-renderinginin2interceptkk1k2k3k4kerne"
  u"lMatrixkernelUnitLengthkerningkeyPointskeySplineskeyTimeslengthAdjustletter-spacinglighting-colorlim"
  u"itingConeAnglelocalmarker-endmarker-startmarkerHeightmarkerUnitsmarkerWidthmaskmaskContentUnitsmaskU"
  u"nitsmathematicalmethodmodenumOctavesoffsetopacityoperatororderorientorientationoriginoverflowoverlin"
  u"e-positionoverline-thicknesspaint-orderpanose-1pathpathLengthpatternContentUnitspatternTransformpatt"
  u"ernUnitspointer-eventspointspointsAtXpointsAtYpointsAtZpreserveAlphapreserveAspectRatioprimitiveUnit"
  u"srradiusrefXrefYrendering-intentrepeatCountrepeatDurrequiredExtensionsrequiredFeaturesrestartresultr"
  u"otaterxryscaleseedshape-renderingslopespacingspecularConstantspecularExponentspeedspreadMethodstartO"
  u"ffsetstdDeviationstemhstemvstitchTilesstop-colorstop-opacitystrikethrough-positionstrikethrough-thic"
  u"knessstringstrokestroke-dasharraystroke-dashoffsetstroke-linecapstroke-linejoinstroke-miterlimitstro"
  u"ke-opacitystroke-widthsurfaceScalesystemLanguagetableValuestargetXtargetYtext-anchortext-decorationt"
  u"ext-renderingtextLengthtotransformtransform-originu1u2underline-positionunderline-thicknessunicodeun"
  u"icode-bidiunicode-rangeunits-per-emv-alphabeticv-hangingv-ideographicv-mathematicalvaluesvector-effe"
  u"ctversionvert-adv-yvert-origin-xvert-origin-yviewBoxviewTargetvisibilitywidthsword-spacingwriting-mo"
  u"dexx-heightx1x2xChannelSelectorxlink:actuatexlink:arcrolexlink:hrefxlink:rolexlink:showxlink:titlexl"
  u"ink:typexml:basexml:langxml:spacexmlnsxmlns:xlinkyy1y2yChannelSelectorzzoomAndPanaccentunderactionty"
  u"pealignmentscopealtimgaltimg-heightaltimg-valignaltimg-widthalttextbevelledclosecolumnlinescolumnsal"
  u"igncolumnspandenomaligndepthdisplaystyleencodingequalcolumnsequalrowsfencefontstylefontweightframefr"
  u"amespacinggroupalignindentalignindentalignfirstindentalignlastindentshiftindentshiftfirstindentshift"
  u"lastindextypejustifylargeoplargetoplquotelspacemathbackgroundmathcolormathsizemathvariantmaxsizeminl"
  u"abelspacingotherpositionrowalignrowlinesrquoterspacescriptlevelscriptminsizescriptsizemultipliersele"
  u"ctionseparatorseparatorsshiftsidestackalignstretchysubscriptshiftsuperscriptshiftsymmetricvoffsetall"
  u"owfullscreendisablepictureinpicturedisableremoteplaybackitemscopenomoduleplaysinlineseamlesswebkitdi"
  u"rectorymarker-midreferrerPolicyaccent"
  u"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

static const NameEntry ENTRIES[] = {
  {0, 0, 0}, {0, 6, 1}, {6, 14, 1}, {20, 9, 1}, {29, 6, 1}, {35, 5, 5},
  {40, 5, 1}, {45, 3, 1}, {48, 5, 9}, {53, 14, 1}, {67, 12, 1}, {79, 9, 9},
  {88, 8, 9}, {96, 10, 1}, {106, 7, 1}, {113, 6, 1}, {119, 8, 1}, {127, 7, 1},
  {134, 9, 1}, {143, 7, 1}, {150, 7, 9}, {157, 4, 1}, {161, 5, 3}, {166, 4, 1},
  {170, 8, 1}, {178, 5, 3}, {183, 4, 1}, {187, 7, 1}, {194, 7, 1}, {201, 15, 1},
  {216, 11, 1}, {227, 8, 9}, {235, 6, 1}, {241, 11, 3}, {252, 3, 1}, {255, 4, 1},
  {259, 8, 1}, {267, 8, 1}, {275, 7, 9}, {282, 5, 9}, {287, 3, 5}, {290, 7, 1},
  {297, 8, 9}, {305, 8, 1}, {313, 9, 1}, {322, 8, 1}, {330, 7, 1}, {337, 12, 1},
  {349, 3, 1}, {352, 4, 5}, {356, 10, 1}, {366, 11, 1}, {377, 10, 1}, {387, 14, 9},
  {401, 10, 1}, {411, 7, 1}, {418, 6, 7}, {424, 6, 1}, {430, 4, 1}, {434, 4, 7},
  {438, 8, 3}, {446, 10, 1}, {456, 4, 1}, {460, 2, 7}, {462, 10, 1}, {472, 5, 9},
  {477, 9, 1}, {486, 5, 9}, {491, 8, 1}, {499, 7, 1}, {506, 4, 1}, {510, 5, 1},
  {515, 4, 3}, {519, 8, 1}, {527, 4, 1}, {531, 7, 1}, {538, 4, 9}, {542, 3, 1},
  {545, 8, 1}, {553, 3, 3}, {556, 9, 1}, {565, 5, 3}, {570, 3, 3}, {573, 9, 1},
  {582, 8, 9}, {590, 5, 9}, {595, 4, 3}, {599, 10, 9}, {609, 4, 9}, {613, 7, 1},
  {620, 7, 1}, {627, 4, 3}, {631, 11, 1}, {642, 6, 1}, {648, 7, 1}, {655, 10, 1},
  {665, 8, 9}, {673, 14, 1}, {687, 3, 3}, {690, 8, 9}, {698, 8, 9}, {706, 4, 1},
  {710, 7, 5}, {717, 7, 1}, {724, 5, 1}, {729, 6, 9}, {735, 8, 9}, {743, 5, 1},
  {748, 4, 1}, {752, 5, 1}, {757, 4, 1}, {761, 4, 1}, {765, 10, 1}, {775, 3, 5},
  {778, 6, 1}, {784, 7, 1}, {791, 6, 1}, {797, 5, 1}, {802, 4, 1}, {806, 5, 3},
  {811, 7, 1}, {818, 8, 3}, {826, 6, 3}, {832, 5, 1}, {837, 9, 1}, {846, 4, 3},
  {850, 6, 1}, {856, 5, 1}, {861, 5, 7}, {866, 4, 1}, {870, 13, 2}, {883, 10, 2},
  {893, 8, 2}, {901, 18, 2}, {919, 10, 2}, {929, 9, 2}, {938, 11, 2}, {949, 6, 2},
  {955, 13, 2}, {968, 13, 2}, {981, 7, 2}, {988, 13, 2}, {1001, 11, 2}, {1012, 14, 2},
  {1026, 4, 2}, {1030, 5, 2}, {1035, 4, 2}, {1039, 2, 2}, {1041, 8, 2}, {1049, 10, 2},
  {1059, 4, 2}, {1063, 9, 2}, {1072, 9, 2}, {1081, 13, 2}, {1094, 19, 2}, {1113, 27, 2},
  {1140, 13, 2}, {1153, 15, 2}, {1168, 17, 2}, {1185, 16, 2}, {1201, 6, 2}, {1207, 2, 2},
  {1209, 2, 2}, {1211, 1, 2}, {1212, 10, 2}, {1222, 7, 2}, {1229, 15, 2}, {1244, 9, 2},
  {1253, 7, 6}, {1260, 7, 2}, {1267, 17, 2}, {1284, 3, 2}, {1287, 2, 2}, {1289, 2, 2},
  {1291, 8, 2}, {1299, 9, 2}, {1308, 17, 2}, {1325, 3, 2}, {1328, 8, 2}, {1336, 4, 2},
  {1340, 12, 2}, {1352, 9, 2}, {1361, 6, 2}, {1367, 9, 2}, {1376, 11, 2}, {1387, 11, 2},
  {1398, 13, 2}, {1411, 11, 2}, {1422, 9, 2}, {1431, 16, 2}, {1447, 12, 2}, {1459, 10, 2},
  {1469, 12, 2}, {1481, 11, 2}, {1492, 6, 2}, {1498, 2, 2}, {1500, 4, 2}, {1504, 2, 2},
  {1506, 2, 2}, {1508, 2, 2}, {1510, 2, 2}, {1512, 10, 2}, {1522, 28, 2}, {1550, 26, 2},
  {1576, 8, 2}, {1584, 17, 2}, {1601, 13, 2}, {1614, 7, 2}, {1621, 11, 2}, {1632, 14, 2},
  {1646, 11, 2}, {1657, 15, 2}, {1672, 2, 2}, {1674, 3, 2}, {1677, 9, 2}, {1686, 1, 2},
  {1687, 2, 2}, {1689, 2, 2}, {1691, 2, 2}, {1693, 2, 2}, {1695, 12, 2}, {1707, 16, 2},
  {1723, 7, 2}, {1730, 9, 2}, {1739, 10, 2}, {1749, 8, 2}, {1757, 12, 2}, {1769, 14, 2},
  {1783, 14, 2}, {1797, 17, 2}, {1814, 5, 2}, {1819, 10, 2}, {1829, 12, 2}, {1841, 12, 2},
  {1853, 11, 2}, {1864, 11, 2}, {1875, 4, 2}, {1879, 16, 2}, {1895, 9, 2}, {1904, 12, 2},
  {1916, 6, 2}, {1922, 4, 6}, {1926, 10, 2}, {1936, 6, 2}, {1942, 7, 2}, {1949, 8, 2},
  {1957, 5, 2}, {1962, 6, 2}, {1968, 11, 2}, {1979, 6, 2}, {1985, 8, 6}, {1993, 17, 2},
  {2010, 18, 2}, {2028, 11, 2}, {2039, 8, 2}, {2047, 4, 2}, {2051, 10, 2}, {2061, 19, 2},
  {2080, 16, 2}, {2096, 12, 2}, {2108, 14, 2}, {2122, 6, 2}, {2128, 9, 2}, {2137, 9, 2},
  {2146, 9, 2}, {2155, 13, 2}, {2168, 19, 2}, {2187, 14, 2}, {2201, 1, 2}, {2202, 6, 2},
  {2208, 4, 2}, {2212, 4, 2}, {2216, 16, 2}, {2232, 11, 2}, {2243, 9, 2}, {2252, 18, 2},
  {2270, 16, 2}, {2286, 7, 2}, {2293, 6, 2}, {2299, 6, 2}, {2305, 2, 2}, {2307, 2, 2},
  {2309, 5, 2}, {2314, 4, 2}, {2318, 15, 2}, {2333, 5, 2}, {2338, 7, 2}, {2345, 16, 2},
  {2361, 16, 2}, {2377, 5, 2}, {2382, 12, 2}, {2394, 11, 2}, {2405, 12, 2}, {2417, 5, 2},
  {2422, 5, 2}, {2427, 11, 2}, {2438, 10, 2}, {2448, 12, 2}, {2460, 22, 2}, {2482, 23, 2},
  {2505, 6, 2}, {2511, 6, 2}, {2517, 16, 2}, {2533, 17, 2}, {2550, 14, 2}, {2564, 15, 2},
  {2579, 17, 2}, {2596, 14, 2}, {2610, 12, 2}, {2622, 12, 2}, {2634, 14, 2}, {2648, 11, 2},
  {2659, 7, 2}, {2666, 7, 2}, {2673, 11, 2}, {2684, 15, 2}, {2699, 14, 2}, {2713, 10, 2},
  {2723, 2, 2}, {2725, 9, 2}, {2734, 16, 2}, {2750, 2, 2}, {2752, 2, 2}, {2754, 18, 2},
  {2772, 19, 2}, {2791, 7, 2}, {2798, 12, 2}, {2810, 13, 2}, {2823, 12, 2}, {2835, 12, 2},
  {2847, 9, 2}, {2856, 13, 2}, {2869, 14, 2}, {2883, 6, 2}, {2889, 13, 2}, {2902, 7, 2},
  {2909, 10, 2}, {2919, 13, 2}, {2932, 13, 2}, {2945, 7, 2}, {2952, 10, 2}, {2962, 10, 2},
  {2972, 6, 6}, {2978, 12, 2}, {2990, 12, 2}, {3002, 1, 2}, {3003, 8, 2}, {3011, 2, 2},
  {3013, 2, 2}, {3015, 16, 2}, {3031, 13, 2}, {3044, 13, 2}, {3057, 10, 6}, {3067, 10, 2},
  {3077, 10, 6}, {3087, 11, 2}, {3098, 10, 6}, {3108, 8, 2}, {3116, 8, 2}, {3124, 9, 2},
  {3133, 5, 6}, {3138, 11, 2}, {3149, 1, 2}, {3150, 2, 2}, {3152, 2, 2}, {3154, 16, 2},
  {3170, 1, 2}, {3171, 10, 2}, {3181, 11, 4}, {3192, 10, 4}, {3202, 14, 4}, {3216, 6, 4},
  {3222, 13, 4}, {3235, 13, 4}, {3248, 12, 4}, {3260, 7, 4}, {3267, 8, 4}, {3275, 5, 4},
  {3280, 11, 4}, {3291, 12, 4}, {3303, 10, 4}, {3313, 10, 4}, {3323, 5, 4}, {3328, 12, 4},
  {3340, 8, 4}, {3348, 12, 4}, {3360, 9, 4}, {3369, 5, 4}, {3374, 9, 4}, {3383, 10, 4},
  {3393, 5, 4}, {3398, 12, 4}, {3410, 10, 4}, {3420, 11, 4}, {3431, 16, 4}, {3447, 15, 4},
  {3462, 11, 4}, {3473, 16, 4}, {3489, 15, 4}, {3504, 9, 4}, {3513, 7, 4}, {3520, 7, 4},
  {3527, 8, 4}, {3535, 6, 4}, {3541, 6, 4}, {3547, 14, 4}, {3561, 9, 4}, {3570, 8, 4},
  {3578, 11, 4}, {3589, 7, 4}, {3596, 15, 4}, {3611, 5, 4}, {3616, 8, 4}, {3624, 8, 4},
  {3632, 8, 4}, {3640, 6, 4}, {3646, 6, 4}, {3652, 11, 4}, {3663, 13, 4}, {3676, 20, 4},
  {3696, 9, 4}, {3705, 9, 4}, {3714, 10, 4}, {3724, 5, 4}, {3729, 4, 4}, {3733, 10, 4},
  {3743, 8, 4}, {3751, 14, 4}, {3765, 16, 4}, {3781, 9, 4}, {3790, 7, 4}, {3797, 15, 8},
  {3812, 23, 8}, {3835, 21, 8}, {3856, 9, 8}, {3865, 8, 8}, {3873, 11, 8}, {3884, 8, 8},
  {3892, 15, 8}, {3907, 10, 2}, {3917, 14, 2}, {3931, 6, 4},
};

static const uint16_t DISPLACEMENTS[] = {
  0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 5, 1, 0, 1, 0, 1, 2, 0, 0, 2, 1, 0, 3, 0, 0, 0, 3, 1, 1, 0, 0, 0, 1,
  0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 1, 0, 1, 2, 1, 0, 0, 0, 1, 0,
  0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 3, 1, 0, 0, 0, 1, 6, 0, 0,
  1, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 1, 0, 0, 0, 0, 0, 2,
  0, 0, 0, 0, 1, 2, 3, 1, 2, 0, 1, 0, 1, 0, 0, 0, 3, 0, 0, 0, 0, 1, 0, 0,
  1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 2, 0, 0, 2,
  0, 1, 2, 0, 0, 1, 0, 1, 0, 0, 0, 5, 2, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0,
  1, 2, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 5, 0,
  0, 0, 0, 1, 0, 1, 2, 0, 0, 0, 0, 0, 0, 5, 0, 0, 2, 1, 0, 3, 1, 0, 2, 0,
  0, 0, 1, 2, 1, 0, 1, 1, 4, 1, 0, 2, 0, 0, 0, 0,
};

static const uint16_t SLOTS[] = {
  0, 31, 0, 0, 0, 0, 0, 0, 243, 193, 114, 92, 0, 0, 415, 66, 0, 166, 43, 0, 16, 23, 10, 0,
  0, 0, 0, 134, 0, 0, 271, 0, 0, 0, 438, 0, 0, 0, 366, 0, 0, 0, 0, 0, 0, 131, 0, 0,
  246, 0, 0, 137, 118, 0, 0, 0, 0, 0, 186, 218, 0, 119, 263, 0, 49, 0, 0, 0, 170, 0, 0, 267,
  0, 222, 0, 0, 0, 206, 113, 0, 0, 0, 0, 0, 0, 0, 290, 304, 338, 389, 57, 309, 381, 0, 0, 0,
  0, 0, 209, 213, 318, 421, 196, 153, 201, 0, 0, 0, 0, 0, 0, 327, 411, 4, 0, 0, 0, 34, 0, 0,
  0, 0, 0, 0, 0, 353, 0, 0, 0, 0, 0, 390, 101, 42, 312, 80, 422, 0, 122, 418, 104, 276, 0, 409,
  329, 378, 328, 0, 245, 0, 0, 0, 397, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 157,
  0, 0, 0, 219, 78, 0, 0, 264, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 258, 0, 387,
  0, 0, 252, 0, 0, 6, 0, 0, 319, 0, 190, 197, 147, 225, 358, 0, 0, 0, 320, 0, 310, 191, 301, 0,
  0, 292, 0, 0, 30, 7, 0, 0, 0, 0, 0, 0, 0, 0, 341, 0, 0, 0, 414, 0, 0, 241, 182, 0,
  323, 0, 175, 235, 0, 0, 121, 254, 408, 313, 215, 44, 210, 0, 192, 0, 81, 0, 0, 0, 0, 221, 64, 51,
  230, 331, 0, 0, 0, 68, 0, 0, 345, 47, 0, 0, 0, 0, 0, 0, 269, 256, 436, 426, 0, 0, 0, 0,
  0, 0, 0, 0, 343, 0, 296, 189, 0, 272, 53, 0, 0, 250, 288, 0, 249, 0, 156, 112, 0, 0, 0, 17,
  117, 0, 0, 214, 198, 428, 0, 0, 334, 0, 94, 0, 0, 0, 0, 259, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 307, 244, 0, 0, 0, 0, 0, 0, 395, 0, 0, 0, 0, 0, 160, 306, 9, 0, 38, 0, 0,
  185, 0, 0, 0, 207, 0, 420, 410, 278, 0, 0, 0, 0, 159, 291, 0, 161, 19, 0, 37, 0, 107, 0, 8,
  293, 0, 145, 0, 0, 0, 0, 0, 0, 0, 236, 0, 0, 0, 0, 0, 0, 0, 127, 90, 300, 140, 0, 0,
  0, 0, 0, 0, 0, 286, 0, 325, 299, 0, 111, 0, 0, 88, 211, 273, 0, 0, 0, 0, 0, 0, 0, 50,
  0, 336, 0, 435, 0, 0, 0, 0, 0, 0, 0, 0, 22, 108, 0, 0, 0, 0, 0, 0, 85, 347, 0, 0,
  1, 0, 0, 0, 0, 0, 0, 0, 367, 0, 0, 0, 284, 0, 274, 59, 0, 0, 0, 375, 403, 356, 0, 233,
  28, 355, 0, 0, 14, 0, 0, 162, 365, 283, 0, 0, 0, 0, 65, 0, 0, 0, 377, 0, 0, 0, 0, 0,
  205, 255, 0, 0, 0, 0, 0, 0, 239, 0, 0, 0, 83, 0, 146, 0, 265, 98, 115, 0, 352, 184, 0, 2,
  368, 416, 0, 0, 0, 0, 0, 126, 280, 0, 223, 27, 56, 277, 150, 0, 0, 15, 0, 100, 379, 0, 407, 0,
  0, 61, 163, 52, 388, 195, 82, 0, 135, 0, 0, 0, 0, 348, 0, 369, 298, 433, 0, 0, 0, 0, 260, 0,
  406, 148, 0, 0, 203, 138, 0, 0, 0, 0, 0, 0, 315, 0, 55, 0, 0, 11, 392, 93, 385, 125, 0, 427,
  0, 326, 0, 0, 0, 0, 0, 384, 0, 0, 0, 335, 279, 0, 139, 0, 13, 285, 0, 0, 123, 0, 0, 247,
  266, 132, 370, 187, 321, 372, 399, 75, 0, 0, 0, 86, 208, 0, 0, 257, 0, 46, 361, 391, 0, 0, 0, 0,
  398, 181, 128, 281, 324, 434, 136, 0, 0, 0, 0, 172, 0, 120, 180, 0, 0, 0, 346, 362, 25, 424, 0, 0,
  0, 0, 0, 36, 0, 0, 0, 0, 164, 0, 21, 0, 72, 144, 97, 0, 48, 231, 220, 0, 0, 35, 129, 12,
  0, 295, 0, 401, 402, 0, 0, 360, 0, 0, 0, 0, 0, 40, 0, 95, 0, 0, 0, 0, 376, 133, 0, 248,
  430, 84, 0, 0, 176, 0, 380, 69, 62, 0, 0, 0, 0, 0, 142, 73, 349, 0, 322, 363, 405, 155, 202, 0,
  0, 0, 0, 0, 0, 110, 54, 199, 0, 429, 3, 0, 0, 359, 0, 0, 77, 0, 330, 0, 0, 0, 0, 0,
  0, 32, 251, 173, 0, 412, 0, 354, 0, 342, 151, 0, 168, 423, 0, 0, 0, 0, 0, 33, 224, 0, 0, 240,
  0, 0, 0, 109, 0, 0, 0, 0, 96, 0, 0, 0, 275, 5, 0, 382, 79, 0, 0, 0, 0, 0, 103, 0,
  234, 0, 413, 0, 0, 0, 0, 0, 24, 154, 0, 0, 302, 0, 99, 371, 0, 0, 308, 89, 261, 179, 0, 0,
  0, 242, 0, 41, 0, 0, 91, 0, 0, 194, 364, 0, 0, 0, 0, 0, 0, 29, 237, 143, 0, 303, 216, 333,
  200, 0, 0, 0, 305, 63, 0, 0, 0, 340, 0, 0, 431, 0, 0, 351, 374, 232, 0, 0, 0, 58, 0, 0,
  177, 0, 0, 282, 158, 339, 152, 149, 350, 227, 0, 0, 0, 0, 0, 0, 0, 0, 0, 394, 0, 0, 226, 0,
  0, 0, 0, 70, 102, 188, 141, 0, 0, 0, 294, 76, 344, 0, 417, 0, 204, 0, 0, 0, 0, 289, 67, 169,
  0, 238, 124, 0, 0, 74, 270, 0, 0, 26, 0, 0, 0, 0, 0, 0, 383, 432, 396, 87, 0, 0, 0, 174,
  0, 212, 228, 0, 116, 386, 0, 316, 0, 0, 268, 0, 217, 314, 105, 178, 262, 419, 0, 0, 0, 39, 317, 0,
  167, 404, 130, 393, 106, 171, 183, 165, 0, 0, 18, 0, 253, 0, 229, 373, 0, 337, 425, 0, 357, 71, 287, 45,
  20, 0, 60, 0, 0, 400, 297, 0, 0, 0, 332, 0, 437, 0, 311, 0,
};

static const uint16_t LENGTHS[] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 65516, 28148, 49151, 38846, 5002, 32381, 13574, 19920, 36669, 128, 6039, 20986, 57337, 1296, 2550,
  32729, 0, 20447, 65531, 53237, 12492, 30432, 36976, 12071, 7, 1026, 0, 0, 0, 0, 0,
};

const NameTable V3_ATTRIBUTE_TABLE = {TEXT, ENTRIES, DISPLACEMENTS, SLOTS, 2246822507u, 255, 1023, LENGTHS};

unsigned v3_attribute_find(Str name) { return str_equal(name, v3_attribute_text(439)) ? 439 : str_equal(name, v3_attribute_text(440)) ? 440 : str_equal(name, v3_attribute_text(441)) ? 441 : name_table_find(&V3_ATTRIBUTE_TABLE, name); }
