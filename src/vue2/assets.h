// The asset URLs of compileTemplate.
#ifndef VUEC_VUE2_ASSETS_H
#define VUEC_VUE2_ASSETS_H

#include "vue2/unit.h"

typedef struct {
  Str tag; // or `*`
  Str attribute;
} AssetRule;

typedef struct {
  const AssetRule *rules;
  uint32_t rule_count;
  Str base; // if not empty, relative URLs are joined to it instead of being required
  bool include_absolute;
  Str base_origin, base_path; // worked out on first use
} Assets;

// Makes the parser rewrite the URLs of each element that it finishes.
void v2_require_assets(Unit *unit, Assets *assets);

#endif
