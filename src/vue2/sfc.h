// Splits a .vue file into its top-level blocks.
#ifndef VUEC_VUE2_SFC_H
#define VUEC_VUE2_SFC_H

#include "vue2/unit.h"

// Padding puts a block's content where it is in the file, so that other tools report the file's positions.
typedef enum { PAD_NOTHING, PAD_LINES, PAD_SPACES } Padding;

typedef enum { DEINDENT_ALL_BUT_JS, DEINDENT_ALL, DEINDENT_NOTHING } Deindenting;

typedef struct {
  Str type, content;
  NodeList attrs;
  Range range;
} SfcBlock;

typedef VEC(SfcBlock) SfcBlocks;

SfcBlocks v2_split_component(Unit *unit, Padding padding, Deindenting deindenting);

#endif
