#include "vue3/location.h"

#include "vue3/unit.h"

_Static_assert(1 << V3_LINE_BLOCK_BITS == STRIDE, "a block of the line index is one load");

// A bit for each line break in the block at `offset`.
ALWAYS_INLINE unsigned find_line_breaks(Str source, uint32_t offset) {
  unsigned breaks = hits_bits(lanes_equal(lanes_load(source.data + offset), '\n'));
  return breaks & ((1U << LESSER(source.len - offset, STRIDE)) - 1);
}

const V3LineIndex *v3_lines(V3Unit *unit) {
  if (unit->lines.starts) return &unit->lines;
  Ctx *ctx = unit->ctx;
  Str source = unit->source;
  uint32_t *block_lines = arena_alloc(ctx, (source.len / STRIDE + 2) * sizeof(uint32_t)),
           *block = block_lines;
  VEC(uint32_t) starts = {0};
  VEC_RESERVE(ctx, &starts, source.len / 32 + 8);
  VEC_PUSH(ctx, &starts, 0);
  for (uint32_t offset = 0; offset < source.len; offset += STRIDE) {
    *block++ = starts.len - 1;
    unsigned breaks = find_line_breaks(source, offset);
    // Whether a block has a line break cannot be predicted. So a start is always stored, and is counted only
    // if there is one.
    do {
      VEC_MAKE_ROOM(ctx, &starts);
      starts.items[starts.len] = offset + trailing_zeros(breaks | 1U << STRIDE) + 1;
      starts.len += breaks != 0;
    } while (UNLIKELY(breaks &= breaks - 1));
  }
  *block = starts.len - 1;
  VEC_PUSH(ctx, &starts, UINT32_MAX);
  unit->lines = (V3LineIndex){starts.items, block_lines};
  return &unit->lines;
}

static V3Position position_at(V3Unit *unit, int32_t offset) {
  if (offset <= 0) return (V3Position){offset, 1, offset + 1};
  uint32_t line = v3_line_at(v3_lines(unit), LESSER((uint32_t)offset, unit->source.len));
  return (V3Position){offset, (int32_t)line + 1, offset - (int32_t)unit->lines.starts[line] + 1};
}

// Clamps an offset as String.prototype.slice does: a negative one counts from the end.
static uint32_t slice_bound(Str source, int32_t offset) {
  int64_t bound = offset < 0 ? (int64_t)source.len + offset : offset;
  return bound < 0 ? 0 : LESSER((uint32_t)bound, source.len);
}

Str v3_loc_source(const V3Unit *unit, V3Loc loc) {
  if (loc.spelled) return unit->spelled_locations.items[loc.spelled - 1].source;
  uint32_t start = slice_bound(unit->source, loc.start);
  return str_slice(unit->source, start, GREATER(start, slice_bound(unit->source, loc.end)));
}

bool v3_loc_is_empty(const V3Unit *unit, V3Loc loc) {
  return !v3_loc_is_ordinary(loc, unit->source) && v3_loc_source(unit, loc).len == 0;
}

V3Position v3_loc_start(V3Unit *unit, V3Loc loc) {
  return loc.spelled ? unit->spelled_locations.items[loc.spelled - 1].start : position_at(unit, loc.start);
}

V3Position v3_loc_end(V3Unit *unit, V3Loc loc) {
  return loc.spelled ? unit->spelled_locations.items[loc.spelled - 1].end : position_at(unit, loc.end);
}

V3SpelledLoc v3_loc_spell(V3Unit *unit, V3Loc loc) {
  return (V3SpelledLoc){v3_loc_start(unit, loc), v3_loc_end(unit, loc), v3_loc_source(unit, loc)};
}

V3Loc v3_loc_from_spelled(V3Unit *unit, V3SpelledLoc spelled) {
  VEC_PUSH(unit->ctx, &unit->spelled_locations, spelled);
  return (V3Loc){spelled.start.offset, spelled.end.offset, unit->spelled_locations.len};
}

V3Loc v3_loc_spanning(V3Unit *unit, V3Loc first, V3Loc last, Str source) {
  V3SpelledLoc span = {v3_loc_start(unit, first), v3_loc_end(unit, last), source};
  return v3_loc_from_spelled(unit, span);
}

V3Loc v3_loc_looking_ahead(V3Unit *unit, V3Loc loc, uint32_t cursor) {
  Str unread = v3_loc_source(unit, (V3Loc){(int32_t)cursor + 1, loc.end, 0});
  if (!str_has(unread, '\n')) return loc;
  V3SpelledLoc spelled = v3_loc_spell(unit, loc);
  spelled.end = position_at(unit, (int32_t)cursor + 1);
  spelled.end.column += loc.end - spelled.end.offset;
  spelled.end.offset = loc.end;
  return v3_loc_from_spelled(unit, spelled);
}

// The position `count` units after another. Only line breaks among the first `count` units of `text` start a
// new line.
static V3Position advance(V3Position position, Str text, uint32_t count) {
  position.offset += (int32_t)count;
  position.column += (int32_t)count;
  const Char *end = text.data + LESSER(count, text.len);
  for (const Char *at = text.data; (at = scan_for(at, end, '\n')) < end; at++) {
    position.line++;
    position.column = (int32_t)count - (int32_t)(at - text.data);
  }
  return position;
}

V3Loc v3_loc_of_identifier(V3Unit *unit, V3Loc expression, Str source, uint32_t start, uint32_t end) {
  V3Position origin = v3_loc_start(unit, expression);
  return v3_loc_from_spelled(
      unit, (V3SpelledLoc){advance(origin, source, start), advance(origin, source, end), source});
}

V3Loc v3_loc_in_later_file(V3Unit *unit, V3Loc loc) {
  if (!unit->later_file || loc.spelled) return loc;
  V3Position start = position_at(unit->later_file, loc.start), end = position_at(unit->later_file, loc.end);
  return v3_loc_from_spelled(unit, (V3SpelledLoc){start, end, v3_loc_source(unit, loc)});
}
