#include "sourcemap/sourcemap.h"

enum { DIGIT_BITS = SOURCEMAP_DIGIT_BITS, CONTINUES = SOURCEMAP_CONTINUES, MAX_SEGMENT = 2 + 5 * 7 };

static const Char BASE64[] = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

SourceMap sourcemap_new(Ctx *ctx, size_t size_hint) {
  return (SourceMap){.mappings = buf_new(ctx, size_hint)};
}

// A variable-length quantity: the sign in the lowest bit, then five bits a digit.
ALWAYS_INLINE Char *put_difference(Char *out, int32_t now, int32_t before) {
  uint32_t difference = (uint32_t)now - (uint32_t)before;
  uint32_t bits = now < before ? 1 - 2 * difference : 2 * difference;
  for (; UNLIKELY(bits >= CONTINUES * CONTINUES); bits >>= DIGIT_BITS)
    *out++ = BASE64[CONTINUES | bits % CONTINUES];
  // One digit or two is a toss-up, so both are written and no branch decides.
  unsigned has_second = bits >= CONTINUES;
  out[0] = BASE64[has_second * CONTINUES | bits % CONTINUES];
  out[1] = BASE64[bits / CONTINUES];
  return out + 1 + has_second;
}

static bool is_same_point(SourcePoint a, SourcePoint b) { return a.line == b.line && a.column == b.column; }

static NEVER_INLINE void start_line(SourceMap *map, int32_t line) {
  buf_put_repeated(&map->mappings, ';', (uint32_t)(line - map->generated.line));
  map->generated = (SourcePoint){line, 0};
}

ALWAYS_INLINE bool is_repeat(const SourceMap *map, SourcePoint generated, SourcePoint original) {
  return UNLIKELY(is_same_point(generated, map->generated)) && is_same_point(original, map->original) &&
         map->mappings.len > 0;
}

// Leaves room for a name.
ALWAYS_INLINE void put_segment(SourceMap *map, SourcePoint generated, int32_t source_step,
                               SourcePoint original) {
  bool follows = generated.line == map->generated.line && map->mappings.len > 0;
  if (generated.line != map->generated.line) start_line(map, generated.line);
  Char *out = buf_room(&map->mappings, MAX_SEGMENT);
  *out = ',';
  out = put_difference(out + follows, generated.column, map->generated.column);
  out = put_difference(out, source_step, 0);
  out = put_difference(out, original.line, map->original.line);
  out = put_difference(out, original.column, map->original.column);
  map->mappings.len = (uint32_t)(out - map->mappings.data);
  map->generated = generated;
  map->original = original;
}

void sourcemap_add(SourceMap *map, SourcePoint generated, SourcePoint original) {
  if (is_repeat(map, generated, original) && !map->is_named) return;
  put_segment(map, generated, 0, original);
  map->is_named = false;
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
