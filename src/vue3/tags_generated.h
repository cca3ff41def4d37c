// Generated from scripts/tables/vue3-tags.js by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_V3_TAG_GENERATED_H
#define VUEC_V3_TAG_GENERATED_H

#include "base/names.h"

enum {
  V3_TAG_UNKNOWN,
  V3_TAG_ANNOTATION_XML,
  V3_TAG_AREA,
  V3_TAG_BODY,
  V3_TAG_CAPTION,
  V3_TAG_COL,
  V3_TAG_COLGROUP,
  V3_TAG_COMPONENT,
  V3_TAG_DD,
  V3_TAG_DESC,
  V3_TAG_DETAILS,
  V3_TAG_DIV,
  V3_TAG_DL,
  V3_TAG_DT,
  V3_TAG_FIGCAPTION,
  V3_TAG_FIGURE,
  V3_TAG_FOREIGNOBJECT,
  V3_TAG_HEAD,
  V3_TAG_HR,
  V3_TAG_HTML,
  V3_TAG_IMAGE,
  V3_TAG_IMG,
  V3_TAG_INPUT,
  V3_TAG_MALIGNMARK,
  V3_TAG_MAP,
  V3_TAG_MATH,
  V3_TAG_MGLYPH,
  V3_TAG_OPTGROUP,
  V3_TAG_OPTION,
  V3_TAG_P,
  V3_TAG_PRE,
  V3_TAG_SCRIPT,
  V3_TAG_SELECT,
  V3_TAG_SLOT,
  V3_TAG_SOURCE,
  V3_TAG_STYLE,
  V3_TAG_SUMMARY,
  V3_TAG_SVG,
  V3_TAG_TBODY,
  V3_TAG_TD,
  V3_TAG_TEMPLATE,
  V3_TAG_TEXTAREA,
  V3_TAG_TFOOT,
  V3_TAG_TH,
  V3_TAG_THEAD,
  V3_TAG_TITLE,
  V3_TAG_TR,
  V3_TAG_USE,
  V3_TAG_VIDEO,
  V3_TAG_TABLE_ELEMENT,
};

enum {
  V3_TAG_IS_HTML = 1 << 0,
  V3_TAG_IS_SVG = 1 << 1,
  V3_TAG_IS_MATHML = 1 << 2,
  V3_TAG_IS_VOID = 1 << 3,
  V3_TAG_IS_MATHML_TEXT = 1 << 4,
  V3_TAG_STARTS_BLOCK = 1 << 5,
  V3_TAG_IS_TABLE_PART = 1 << 6,
  V3_TAG_HAS_ASSETS = 1 << 7,
  V3_TAG_IS_DYNAMIC_COMPONENT = 1 << 8,
  V3_TAG_IS_TELEPORT = 1 << 9,
  V3_TAG_IS_SUSPENSE = 1 << 10,
  V3_TAG_IS_KEEP_ALIVE = 1 << 11,
  V3_TAG_IS_BASE_TRANSITION = 1 << 12,
  V3_TAG_IS_TRANSITION = 1 << 13,
  V3_TAG_IS_TRANSITION_GROUP = 1 << 14,
  V3_TAG_HOLDS_NO_ELEMENTS = 1 << 15,
  V3_TAG_FITS_HEAD = 1 << 16,
  V3_TAG_FITS_TABLE = 1 << 17,
  V3_TAG_HOLDS_ROWS = 1 << 18,
  V3_TAG_IS_HEADING = 1 << 19,
  V3_TAG_NEVER_NESTS = 1 << 20,
  V3_TAG_ENDS_PARAGRAPH = 1 << 21,
  V3_TAG_ENDS_SVG = 1 << 22,
};

extern const NameTable V3_TAG_TABLE;

unsigned v3_tag_find(Str name);
static inline uint32_t v3_tag_flags(unsigned id) { return V3_TAG_TABLE.entries[id].flags; }
static inline Str v3_tag_text(unsigned id) { return name_table_text(&V3_TAG_TABLE, id); }

#endif
