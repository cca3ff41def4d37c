// Writes the `mappings` and `names` of a source map (version 3).
#ifndef VUEC_SOURCEMAP_SOURCEMAP_H
#define VUEC_SOURCEMAP_SOURCEMAP_H

#include "base/buf.h"
#include "base/map.h"
#include "base/vec.h"

// Each Base64 digit holds five bits of a number, and a sixth that says whether more follow.
enum { SOURCEMAP_DIGIT_BITS = 5, SOURCEMAP_CONTINUES = 1 << SOURCEMAP_DIGIT_BITS };

// Lines and columns count from 0.
typedef struct {
  int32_t line, column;
} SourcePoint;

typedef struct {
  Buf mappings;
  Map names; // only the keys matter
  // Each field is written as its difference from the previous mapping's.
  SourcePoint generated, original;
  int32_t source, name;
  bool is_named;
} SourceMap;

// `size_hint` is a guess at the length of the mappings.
SourceMap sourcemap_new(Ctx *ctx, size_t size_hint);

// Mappings must come in the order of the generated code.
void sourcemap_add(SourceMap *map, SourcePoint generated, SourcePoint original);
void sourcemap_add_named(SourceMap *map, SourcePoint generated, SourcePoint original, Str name);

typedef struct {
  uint32_t generated, original;
} SpanLengths;

// Both ends of a text that is on one line here, and on one line there, where it is not empty. `name` may be
// NULL.
void sourcemap_add_span(SourceMap *map, SourcePoint generated, SourcePoint original, SpanLengths lengths,
                        const Str *name);

// A mapping into one of several sources. `name` may be undefined.
void sourcemap_add_from(SourceMap *map, SourcePoint generated, int32_t source, SourcePoint original,
                        Str name);

// Maps each of `count` units in a row to its own column. `count` is not 0.
void sourcemap_add_run(SourceMap *map, SourcePoint generated, SourcePoint original, uint32_t count);

// Adds the separators of the lines that have no mappings, as far as `line`.
void sourcemap_extend_to(SourceMap *map, int32_t line);

// Ends a map with the `mappings` of another, whose first line is `line` here and whose first source has the
// index `source`. `line` must be after all that is mapped so far. As in Vue, the segments are sorted again.
void sourcemap_end_with(SourceMap *map, Str mappings, StrList names, int32_t line, uint32_t source);

// ---- Reading

enum { SOURCEMAP_ABSENT = -1 };

typedef struct {
  SourcePoint generated, original;
  int32_t source, name; // either may be SOURCEMAP_ABSENT
} SourceSegment;

typedef VEC(SourceSegment) SourceSegments;

// Sorted by their place in the generated text, and then in the original. Fails the job if they are corrupt.
SourceSegments sourcemap_read(Ctx *ctx, Str mappings);

// The segment of the same line that `point` lies in; NULL if there is none.
const SourceSegment *sourcemap_find(const SourceSegments *segments, SourcePoint point);

// Fails the job unless the map has the segment's source, and its name if there is one.
void sourcemap_check_segment(Ctx *ctx, const SourceSegment *segment, uint32_t source_count,
                             uint32_t name_count);

// The map from some earlier text to the text that another map starts from.
typedef struct {
  Str mappings;
  StrList names;
  uint32_t source_count;
} EarlierMap;

// Carries `map` back to the sources of `earlier`. As in Vue, lines and names come from there, and columns
// stay as they are. Fails the job if `earlier` is corrupt.
SourceMap sourcemap_compose(Ctx *ctx, const SourceMap *map, const EarlierMap *earlier);

#endif
