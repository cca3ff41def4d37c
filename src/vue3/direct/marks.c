// The source map. Code is written before its place in the output is known, so it carries marks, which become
// mappings when it is printed.
#include "vue3/direct/state.h"

SourcePoint direct_point_at(const Direct *d, int32_t offset) {
  uint32_t line = v3_line_at(d->lines, (uint32_t)offset);
  return (SourcePoint){(int32_t)line, offset - (int32_t)d->lines->starts[line]};
}

static void mark_point(Direct *d, uint32_t at, int32_t offset) {
  SourcePoint original = direct_point_at(d, offset);
  VEC_PUSH(d->ctx, &d->marks, (Mark){.at = at - d->code_start, .original = original});
}

void direct_mark_edges(Direct *d, uint32_t start, V3Loc loc) {
  mark_point(d, start, loc.start);
  mark_point(d, d->text.len, loc.end);
}

void direct_mark_leaf(Direct *d, uint32_t start, V3Loc loc, bool is_prefixed) {
  SourcePoint original = direct_point_at(d, loc.start);
  if (UNLIKELY((uint32_t)loc.end >= d->lines->starts[original.line + 1])) {
    require(d, !is_prefixed);
    direct_mark_edges(d, start, loc);
    return;
  }
  VEC_PUSH(d->ctx, &d->marks,
           (Mark){start - d->code_start, d->text.len - start, original, (uint32_t)(loc.end - loc.start),
                  is_prefixed, false});
}

const Mark *direct_end_marks(Direct *d) {
  VEC_PUSH(d->ctx, &d->marks, (Mark){.at = d->text.len - d->code_start, .is_last = true});
  return d->marks.items + d->first_mark;
}

void direct_print_marked(V3Printer *p, const Code *code) {
  const Char *end = code->data + code->len, *line_end = scan_for(code->data, end, '\n');
  uint32_t start = p->out.len;
  v3_put(p, code_text(code));
  for (const Mark *mark = code->marks;; mark++) {
    for (; UNLIKELY(line_end < code->data + mark->at); line_end = scan_for(line_end + 1, end, '\n')) {
      p->line++;
      p->line_start = start + (uint32_t)(line_end + 1 - code->data);
    }
    if (mark->is_last) return;
    SourcePoint generated = {p->line, (int32_t)(start + mark->at - p->line_start)};
    if (UNLIKELY(mark->len == 0)) {
      sourcemap_add(p->map, generated, mark->original);
      continue;
    }
    Str name = {code->data + mark->at + V3_CONTEXT_PREFIX.len, mark->len - V3_CONTEXT_PREFIX.len};
    sourcemap_add_span(p->map, generated, mark->original, (SpanLengths){mark->len, mark->original_len},
                       mark->is_prefixed ? &name : NULL);
  }
}
