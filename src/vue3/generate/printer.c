#include "vue3/generate/printer.h"

#include "vue3/text.h"

void v3_count_lines(V3Printer *p, uint32_t from) {
  const Char *end = p->out.data + p->out.len;
  for (const Char *at = p->out.data + from; (at = scan_for(at, end, '\n')) < end; at++) {
    p->line++;
    p->line_start = (uint32_t)(at + 1 - p->out.data);
  }
}

void v3_break_line(V3Printer *p, uint32_t indent) {
  size_t width = (size_t)indent * 2;
  Char *to = buf_room(&p->out, 1 + width);
  *to++ = '\n';
  for (size_t i = 0; i < width; i += LANE_COUNT) lanes_store(to + i, lanes_load(S("        ").data));
  p->line++;
  p->line_start = p->out.len + 1;
  p->out.len += 1 + (uint32_t)width;
}

// What the template called a variable that now has a prefix.
static Str original_name(const V3Located *node) {
  const V3Simple *simple = v3_as_simple(&node->node);
  if (!simple || simple->is_static || !str_starts_with(simple->content, S("_ctx."))) return STR_UNDEFINED;
  Str name = str_from(simple->content, S("_ctx.").len);
  return v3_is_simple_identifier(name) ? name : STR_UNDEFINED;
}

void v3_add_mapping(V3Printer *p, const V3Located *node, V3Edge edge) {
  if (v3_loc_is_empty(p->unit, node->loc)) return;
  V3Position position =
      edge == V3_AT_START ? v3_loc_start(p->unit, node->loc) : v3_loc_end(p->unit, node->loc);
  SourcePoint generated = {p->line, (int32_t)(p->out.len - p->line_start)};
  sourcemap_add(p->map, generated, (SourcePoint){position.line - 1, position.column - 1},
                edge == V3_AT_START ? original_name(node) : STR_UNDEFINED);
}
