// Writes the `mappings` and `names` of a source map (version 3) that has one source.
#ifndef VUEC_SOURCEMAP_SOURCEMAP_H
#define VUEC_SOURCEMAP_SOURCEMAP_H

#include "base/buf.h"
#include "base/map.h"

// Lines and columns count from 0.
typedef struct {
  int32_t line, column;
} SourcePoint;

typedef struct {
  Buf mappings;
  Map names; // only the keys matter
  // Each field is written as its difference from the previous mapping's.
  SourcePoint generated, original;
  int32_t name;
  bool is_named;
} SourceMap;

// `size_hint` is a guess at the length of the mappings.
SourceMap sourcemap_new(Ctx *ctx, size_t size_hint);

// Mappings must come in the order of the generated code.
void sourcemap_add(SourceMap *map, SourcePoint generated, SourcePoint original);
void sourcemap_add_named(SourceMap *map, SourcePoint generated, SourcePoint original, Str name);

#endif
