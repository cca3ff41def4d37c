#include "vue3/generate/printer.h"

#include "vue3/text.h"

V3Printer v3_printer(V3Unit *unit, Buf out) {
  Ctx *ctx = unit->ctx;
  // A limit on indentation, to catch a plug-in's cycle early. Each level takes at least one node, so no real
  // tree is deeper than the number of nodes that fit in the arena. The stack guard would catch it too, but
  // only after gigabytes of output.
  size_t max_indent = (ctx->held - (size_t)(ctx->limit - ctx->top)) / sizeof(V3Parent);
  return (V3Printer){
      .out = out, .unit = unit, .code_start = out.len, .line_start = out.len, .max_indent = max_indent};
}

void v3_count_lines(V3Printer *p, Str text) {
  const Char *end = str_end(text);
  for (const Char *at = text.data; (at = scan_for(at, end, '\n')) < end; at++) {
    p->line++;
    p->line_start = p->out.len - (uint32_t)(end - at - 1);
  }
}

void v3_break_deep_line(V3Printer *p, uint32_t indent) {
  if (indent > p->max_indent)
    ctx_fail(p->out.ctx, VUEC_MALFORMED, S("Malformed tree: a node contains itself"));
  buf_put_char(&p->out, '\n');
  p->line++;
  p->line_start = p->out.len;
  v3_put_spaces(p, indent * 2);
}

// What the template called a variable that now has a prefix.
static Str original_name(const V3Simple *simple) {
  if (!str_starts_with(simple->content, V3_CONTEXT_PREFIX)) return STR_UNDEFINED;
  Str name = str_from(simple->content, V3_CONTEXT_PREFIX.len);
  return v3_is_simple_identifier(name) ? name : STR_UNDEFINED;
}

ALWAYS_INLINE SourcePoint output_point(const V3Printer *p) {
  return (SourcePoint){p->line, (int32_t)(p->out.len - p->line_start)};
}

ALWAYS_INLINE SourcePoint point_at(const V3Printer *p, int32_t offset) {
  uint32_t line = v3_line_at(&p->lines, (uint32_t)offset);
  return (SourcePoint){(int32_t)line, offset - (int32_t)p->lines.starts[line]};
}

static NEVER_INLINE void map_edge(V3Printer *p, SourcePoint generated, const V3Loc *loc, V3Edge edge,
                                  Str name) {
  if (v3_loc_is_empty(p->unit, *loc)) return;
  V3Position position = edge == V3_AT_START ? v3_loc_start(p->unit, *loc) : v3_loc_end(p->unit, *loc);
  SourcePoint original = {position.line - 1, position.column - 1};
  if (name.data) {
    sourcemap_add_named(p->map, generated, original, name);
  } else {
    sourcemap_add(p->map, generated, original);
  }
}

void v3_add_mapping(V3Printer *p, const V3Loc *loc, V3Edge edge) {
  if (v3_loc_is_ordinary(*loc, p->unit->source)) {
    sourcemap_add(p->map, output_point(p), point_at(p, edge == V3_AT_START ? loc->start : loc->end));
  } else {
    map_edge(p, output_point(p), loc, edge, STR_UNDEFINED);
  }
}

void v3_map_variable(V3Printer *p, const V3Simple *simple) {
  map_edge(p, output_point(p), &simple->loc, V3_AT_START, original_name(simple));
}

// Most leaves stand on one line of the source, and their second mapping follows from the first.
ALWAYS_INLINE void map_leaf(V3Printer *p, const V3Loc *loc, uint32_t len, Str name) {
  SourcePoint generated = output_point(p);
  generated.column -= (int32_t)len;
  if (v3_loc_is_ordinary(*loc, p->unit->source)) {
    SourcePoint original = point_at(p, loc->start);
    if ((uint32_t)loc->end < p->lines.starts[original.line + 1]) {
      SpanLengths lengths = {len, (uint32_t)(loc->end - loc->start)};
      sourcemap_add_span(p->map, generated, original, lengths, name.data ? &name : NULL);
      return;
    }
  }
  map_edge(p, generated, loc, V3_AT_START, name);
  v3_add_mapping(p, loc, V3_AT_END);
}

void v3_add_leaf(V3Printer *p, const V3Loc *loc, uint32_t len) { map_leaf(p, loc, len, STR_UNDEFINED); }

void v3_put_mapped_code(V3Printer *p, const V3Simple *simple) {
  Str code = simple->content, name = original_name(simple);
  if (code.len >= V3_LONG_TEXT || (!name.data && str_has(code, '\n'))) {
    map_edge(p, output_point(p), &simple->loc, V3_AT_START, name);
    v3_put_lines(p, code);
    v3_map(p, simple, V3_AT_END);
    return;
  }
  buf_put(&p->out, code);
  if (name.data) {
    map_leaf(p, &simple->loc, code.len, name);
  } else {
    v3_map_leaf(p, simple, p->out.len - code.len);
  }
}
