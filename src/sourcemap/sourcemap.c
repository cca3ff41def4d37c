#include "sourcemap/sourcemap.h"

enum { DIGIT_BITS = 5, CONTINUES = 1 << DIGIT_BITS, MAX_SEGMENT = 1 + 5 * 7 };

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

SourceMap sourcemap_new(Ctx *ctx, size_t size_hint) {
  return (SourceMap){.mappings = buf_new(ctx, size_hint)};
}

// A variable-length quantity: the sign in the lowest bit, then five bits a digit.
ALWAYS_INLINE Char *put_difference(Char *out, int32_t now, int32_t before) {
  uint32_t bits =
      now < before ? ((uint32_t)before - (uint32_t)now) << 1 | 1 : ((uint32_t)now - (uint32_t)before) << 1;
  for (; bits >= CONTINUES; bits >>= DIGIT_BITS) *out++ = (Char)BASE64[CONTINUES | (bits & (CONTINUES - 1))];
  *out++ = (Char)BASE64[bits];
  return out;
}

static bool is_same_point(SourcePoint a, SourcePoint b) { return a.line == b.line && a.column == b.column; }

void sourcemap_add(SourceMap *map, SourcePoint generated, SourcePoint original, Str name) {
  int32_t index = map->name;
  if (name.data) {
    const MapEntry *entry = map_entry(map->mappings.ctx, &map->names, name);
    index = (int32_t)(entry - map->names.items);
  }
  bool is_first = map->mappings.len == 0;
  if (is_same_point(generated, map->generated) && is_same_point(original, map->original) && !is_first &&
      index == map->name && map->is_named == (name.data != NULL)) {
    return;
  }
  uint32_t new_lines = (uint32_t)(generated.line - map->generated.line);
  Char *out = buf_room(&map->mappings, (size_t)new_lines + MAX_SEGMENT);
  for (uint32_t i = 0; i < new_lines; i++) *out++ = ';';
  if (new_lines == 0 && !is_first) *out++ = ',';
  out = put_difference(out, generated.column, new_lines > 0 ? 0 : map->generated.column);
  *out++ = 'A'; // the same source
  out = put_difference(out, original.line, map->original.line);
  out = put_difference(out, original.column, map->original.column);
  if (name.data) out = put_difference(out, index, map->name);
  map->mappings.len = (uint32_t)(out - map->mappings.data);
  map->generated = generated;
  map->original = original;
  map->name = index;
  map->is_named = name.data != NULL;
}
