#include "sourcemap/sourcemap.h"

#include "sourcemap/digits_generated.h"

enum { DIGIT_BITS = SOURCEMAP_DIGIT_BITS, CONTINUES = SOURCEMAP_CONTINUES, MAX_SEGMENT = 2 + 5 * 7 };

// So far before the first line that the first mapping is never taken for a near one.
enum { NO_LINE = -2 };

SourceMap sourcemap_new(Ctx *ctx, size_t size_hint) {
  return (SourceMap){.mappings = buf_new(ctx, size_hint), .generated = {NO_LINE, 0}};
}

// A variable-length quantity: the sign in the lowest bit, then five bits a digit.
static COLD Char *put_large(Char *out, int64_t number) {
  uint64_t bits = (uint64_t)(number < 0 ? 1 - 2 * number : 2 * number);
  for (; bits >= CONTINUES; bits >>= DIGIT_BITS) *out++ = BASE64[CONTINUES | bits % CONTINUES];
  *out = BASE64[bits];
  return out + 1;
}

// One digit or two is a toss-up, so both are written and no branch decides.
ALWAYS_INLINE Char *put_difference(Char *out, int32_t now, int32_t before) {
  int64_t difference = (int64_t)now - before;
  uint64_t index = (uint64_t)(difference + LARGEST_SMALL);
  if (UNLIKELY(index >= COUNT_OF(SMALL_NUMBERS))) return put_large(out, difference);
  memcpy(out, SMALL_NUMBERS[index], sizeof *SMALL_NUMBERS);
  return out + 1 + (SMALL_NUMBERS[index][1] != 0);
}

static bool is_same_point(SourcePoint a, SourcePoint b) { return !memcmp(&a, &b, sizeof a); }

ALWAYS_INLINE bool is_repeat(const SourceMap *map, SourcePoint generated, SourcePoint original) {
  return UNLIKELY(is_same_point(generated, map->generated)) && is_same_point(original, map->original);
}

// Ends the lines before `line`, and returns where its first segment goes.
static NEVER_INLINE Char *skip_lines(SourceMap *map, int32_t line) {
  buf_put_repeated(&map->mappings, ';', (uint32_t)(line - GREATER(map->generated.line, 0)));
  return buf_room(&map->mappings, MAX_SEGMENT);
}

// Leaves room for a name.
ALWAYS_INLINE void put_segment(SourceMap *map, SourcePoint generated, int32_t source_step,
                               SourcePoint original) {
  SourcePoint previous = map->original;
  uint32_t lines = (uint32_t)(generated.line - map->generated.line);
  int32_t column = lines == 0 ? map->generated.column : 0;
  Char *out = lines > 1 ? skip_lines(map, generated.line) : buf_room(&map->mappings, MAX_SEGMENT);
  if (lines <= 1) *out++ = (Char) ",;"[lines];
  map->generated = generated;
  map->original = original;
  out = put_difference(out, generated.column, column);
  out = put_difference(out, source_step, 0);
  out = put_difference(out, original.line, previous.line);
  out = put_difference(out, original.column, previous.column);
  map->mappings.len = (uint32_t)(out - map->mappings.data);
}

void sourcemap_add(SourceMap *map, SourcePoint generated, SourcePoint original) {
  if (is_repeat(map, generated, original) && !map->is_named) return;
  map->is_named = false;
  put_segment(map, generated, 0, original);
}

ALWAYS_INLINE void put_name(SourceMap *map, int32_t index) {
  Char *end = put_difference(map->mappings.data + map->mappings.len, index, map->name);
  map->mappings.len = (uint32_t)(end - map->mappings.data);
  map->name = index;
  map->is_named = true;
}

ALWAYS_INLINE int32_t index_of_name(SourceMap *map, Str name) {
  const MapEntry *entry = map_entry(map->mappings.ctx, &map->names, name);
  return (int32_t)(entry - map->names.items);
}

void sourcemap_add_named(SourceMap *map, SourcePoint generated, SourcePoint original, Str name) {
  int32_t index = index_of_name(map, name);
  if (is_repeat(map, generated, original) && map->is_named && index == map->name) return;
  put_segment(map, generated, 0, original);
  put_name(map, index);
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
