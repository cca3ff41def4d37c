#include "sourcemap/sourcemap.h"

#include "sourcemap/digits_generated.h"

enum { DIGIT_BITS = SOURCEMAP_DIGIT_BITS, CONTINUES = SOURCEMAP_CONTINUES, MAX_SEGMENT = 2 + 5 * 7 };

// A near mapping is at most as many lines down as one store can put separators. The first mapping is never
// near.
enum { NEAR_LINES = UNIT_COUNT, NO_LINE = -1 - NEAR_LINES };

SourceMap sourcemap_new(Ctx *ctx, size_t size_hint) {
  SourceMap map = {.mappings = buf_new(ctx, size_hint), .generated = {NO_LINE, 0}};
  VEC_RESERVE(ctx, &map.names, MAP_MAX_UNINDEXED);
  return map;
}

// A variable-length quantity: the sign in the lowest bit, then five bits a digit.
static Char *put_difference(Char *out, int32_t now, int32_t before) {
  int64_t number = (int64_t)now - before;
  uint64_t bits = (uint64_t)(number < 0 ? 1 - 2 * number : 2 * number);
  for (; bits >= CONTINUES; bits >>= DIGIT_BITS) *out++ = BASE64[CONTINUES | bits % CONTINUES];
  *out = BASE64[bits];
  return out + 1;
}

static bool is_same_point(SourcePoint a, SourcePoint b) { return !memcmp(&a, &b, sizeof a); }

ALWAYS_INLINE bool is_repeat(const SourceMap *map, SourcePoint generated, SourcePoint original) {
  return UNLIKELY(is_same_point(generated, map->generated)) && is_same_point(original, map->original);
}

// Leaves room for a name.
static NEVER_INLINE void put_segment(SourceMap *map, SourcePoint generated, int32_t source_step,
                                     SourcePoint original) {
  bool is_same_line = generated.line == map->generated.line;
  uint32_t separators = is_same_line ? 1 : (uint32_t)(generated.line - GREATER(map->generated.line, 0));
  buf_put_repeated(&map->mappings, is_same_line ? ',' : ';', separators);
  Char *out = buf_room(&map->mappings, MAX_SEGMENT);
  out = put_difference(out, generated.column, is_same_line ? map->generated.column : 0);
  out = put_difference(out, source_step, 0);
  out = put_difference(out, original.line, map->original.line);
  out = put_difference(out, original.column, map->original.column);
  map->mappings.len = (uint32_t)(out - map->mappings.data);
  map->generated = generated;
  map->original = original;
}

ALWAYS_INLINE uint32_t small_index(int32_t now, int32_t before) {
  return (uint32_t)now - (uint32_t)before + LARGEST_SMALL;
}

// One digit or two is a toss-up, so both are written. They are counted by a division, because gcc would make
// a branch of a comparison.
ALWAYS_INLINE Char *put_small(Char *out, uint32_t index) {
  memcpy(out, SMALL_NUMBERS[index], sizeof *SMALL_NUMBERS);
  return out + (SMALL_NUMBERS[index][1] + 0xFFU) / 0x80;
}

// Likewise in the same source. Nearly every segment is near the one before, and needs no loop and no call.
ALWAYS_INLINE void put_near_segment(SourceMap *map, SourcePoint generated, SourcePoint original) {
  uint32_t lines = (uint32_t)(generated.line - map->generated.line);
  uint32_t is_same_line = (lines - 1) >> 31;
  uint32_t step = small_index(generated.column, map->generated.column & -(int32_t)is_same_line);
  uint32_t line = small_index(original.line, map->original.line);
  uint32_t column = small_index(original.column, map->original.column);
  Buf *text = &map->mappings;
  if (UNLIKELY(lines > NEAR_LINES || GREATER(step, GREATER(line, column)) >= COUNT_OF(SMALL_NUMBERS) ||
               text->cap - text->len < MAX_SEGMENT)) {
    put_segment(map, generated, 0, original);
    return;
  }
  map->generated = generated;
  map->original = original;
  Char *start = text->data + text->len;
  units_store(start, units_all(';'));
  *start = (Char) ";,"[is_same_line];
  Char *out = put_small(start + lines + is_same_line, step);
  *out = 'A';
  text->len += (uint32_t)(put_small(put_small(out + 1, line), column) - start);
}

ALWAYS_INLINE void add_unnamed(SourceMap *map, SourcePoint generated, SourcePoint original) {
  if (is_repeat(map, generated, original) && !map->is_named) return;
  map->is_named = false;
  put_near_segment(map, generated, original);
}

ALWAYS_INLINE void put_name(SourceMap *map, int32_t index) {
  Char *out = map->mappings.data + map->mappings.len;
  uint32_t small = small_index(index, map->name);
  out = UNLIKELY(small >= COUNT_OF(SMALL_NUMBERS)) ? put_difference(out, index, map->name)
                                                   : put_small(out, small);
  map->mappings.len = (uint32_t)(out - map->mappings.data);
  map->name = index;
  map->is_named = true;
}

ALWAYS_INLINE int32_t index_of_name(SourceMap *map, Str name) {
  const MapEntry *entry = map_entry(map->mappings.ctx, &map->names, name);
  return (int32_t)(entry - map->names.items);
}

ALWAYS_INLINE void add_named(SourceMap *map, SourcePoint generated, SourcePoint original, Str name) {
  int32_t index = index_of_name(map, name);
  if (is_repeat(map, generated, original) && map->is_named && index == map->name) return;
  put_near_segment(map, generated, original);
  put_name(map, index);
}

// A mapping on the same two lines as the last one, so many columns after it.
ALWAYS_INLINE void add_after(SourceMap *map, uint32_t generated_step, uint32_t original_step) {
  SourcePoint generated = {map->generated.line, map->generated.column + (int32_t)generated_step};
  SourcePoint original = {map->original.line, map->original.column + (int32_t)original_step};
  Buf *text = &map->mappings;
  map->is_named = false;
  if (UNLIKELY((generated_step | original_step) > LARGEST_SMALL || text->cap - text->len < MAX_SEGMENT)) {
    put_segment(map, generated, 0, original);
    return;
  }
  map->generated.column = generated.column;
  map->original.column = original.column;
  Char *start = text->data + text->len, *out = put_small(start + 1, generated_step + LARGEST_SMALL);
  *start = ',';
  out[0] = out[1] = 'A';
  text->len += (uint32_t)(put_small(out + 2, original_step + LARGEST_SMALL) - start);
}

void sourcemap_add(SourceMap *map, SourcePoint generated, SourcePoint original) {
  add_unnamed(map, generated, original);
}

void sourcemap_add_named(SourceMap *map, SourcePoint generated, SourcePoint original, Str name) {
  add_named(map, generated, original, name);
}

void sourcemap_add_span(SourceMap *map, SourcePoint generated, SourcePoint original, SpanLengths lengths,
                        const Str *name) {
  if (name) {
    add_named(map, generated, original, *name);
  } else {
    add_unnamed(map, generated, original);
  }
  add_after(map, lengths.generated, lengths.original);
}

void sourcemap_add_from(SourceMap *map, SourcePoint generated, int32_t source, SourcePoint original,
                        Str name) {
  if (source != map->source) {
    put_segment(map, generated, source - map->source, original);
    map->source = source;
    map->is_named = false;
    if (name.data) put_name(map, index_of_name(map, name));
  } else if (name.data) {
    sourcemap_add_named(map, generated, original, name);
  } else {
    sourcemap_add(map, generated, original);
  }
}

void sourcemap_add_run(SourceMap *map, SourcePoint generated, SourcePoint original, uint32_t count) {
  enum { STEP_LEN = sizeof ",CAAC" - 1 };
  const Str steps = S(",CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC,CAAC");
  sourcemap_add(map, generated, original);
  size_t len = (size_t)(count - 1) * STEP_LEN;
  Char *to = buf_room(&map->mappings, len + steps.len);
  for (size_t done = 0; done < len; done += steps.len)
    memcpy(to + done, steps.data, steps.len * sizeof(Char));
  map->mappings.len += (uint32_t)len;
  map->generated.column += (int32_t)count - 1;
  map->original.column += (int32_t)count - 1;
}

void sourcemap_extend_to(SourceMap *map, int32_t line) {
  buf_put_repeated(&map->mappings, ';', (uint32_t)(line - GREATER(map->generated.line, 0)));
}
