// The output of the generate stage: text, indentation and source map.
#ifndef VUEC_VUE3_GENERATE_PRINTER_H
#define VUEC_VUE3_GENERATE_PRINTER_H

#include "vue3/generate.h"

typedef struct {
  Buf out;
  V3Unit *unit;
  uint32_t indent;
  size_t max_indent;
  bool is_pure; // calls are marked as free of side effects, for bundlers

  // For repeats.c.
  V3Repeats *repeats;  // NULL if all text must be written
  uint32_t code_start; // in `out`
  Map long_texts;      // the offset at which each was first written
  size_t omitted;      // the length of all the repeats
  // These are right only while there is a map.
  SourceMap *map;
  V3LineIndex lines; // of the source
  int32_t line;
  uint32_t line_start;
} V3Printer;

V3Printer v3_printer(V3Unit *unit, Buf out);

// Text that has no line break.
ALWAYS_INLINE void v3_put(V3Printer *p, Str text) { buf_put(&p->out, text); }

enum { V3_LONG_TEXT = 64 };

// repeats.c
void v3_put_spaces(V3Printer *p, uint32_t count);
void v3_put_long_text(V3Printer *p, Str text);
void v3_check_code_length(const V3Printer *p);

// Code of the template's own, which may be long, and may be printed many times.
ALWAYS_INLINE void v3_put_code(V3Printer *p, Str text) {
  if (UNLIKELY(text.len >= V3_LONG_TEXT)) {
    v3_put_long_text(p, text);
  } else {
    buf_put(&p->out, text);
  }
}

// Accounts in the source map for the line breaks in the text that was put last.
void v3_count_lines(V3Printer *p, Str text);

ALWAYS_INLINE void v3_put_lines(V3Printer *p, Str text) {
  if (!p->map || text.len == 0 || text.len > STRIDE) {
    v3_put_code(p, text);
    if (p->map) v3_count_lines(p, text);
    return;
  }
  // With a map, expressions come in short pieces, which one load both copies and searches.
  Lanes lanes = lanes_load(text.data);
  lanes_store(buf_room(&p->out, text.len), lanes);
  p->out.len += text.len;
  if (hits_first(lanes_equal(lanes, '\n')) < text.len) v3_count_lines(p, text);
}

void v3_break_deep_line(V3Printer *p, uint32_t indent);

// Starts a new line. It always stores 32 units, since that is quicker than counting out the spaces, and keeps
// only as many as it needs.
static inline void v3_break_line(V3Printer *p, uint32_t indent) {
  enum { WRITTEN = 2 * STRIDE };
  if (UNLIKELY(indent >= WRITTEN / 2)) {
    v3_break_deep_line(p, indent);
    return;
  }
  Char *to = buf_room(&p->out, WRITTEN);
  p->line++;
  p->line_start = p->out.len + 1;
  p->out.len += 1 + indent * 2;
  units_store(to, units_load(S("\n       ").data));
  UNROLLED for (size_t i = UNIT_COUNT; i < WRITTEN; i += UNIT_COUNT) units_store(to + i, units_all(' '));
}

ALWAYS_INLINE void v3_newline(V3Printer *p) { v3_break_line(p, p->indent); }
ALWAYS_INLINE void v3_indent(V3Printer *p) { v3_break_line(p, ++p->indent); }
ALWAYS_INLINE void v3_outdent(V3Printer *p) { v3_break_line(p, --p->indent); }

ALWAYS_INLINE void v3_put_helper(V3Printer *p, V3Helper helper) {
  v3_put(p, v3_helper_alias(p->unit, helper));
}

typedef enum { V3_AT_START, V3_AT_END } V3Edge;

void v3_add_mapping(V3Printer *p, const V3Loc *loc, V3Edge edge);

// Maps the start of a dynamic expression, with the name that it had before prefixing. Needs a map.
void v3_map_variable(V3Printer *p, const V3Simple *simple);

// Maps the place that the output has reached to one edge of a node.
ALWAYS_INLINE void v3_map(V3Printer *p, const void *node, V3Edge edge) {
  const V3Located *located = node;
  if (p->map && (located->loc.end != 0 || located->loc.spelled)) v3_add_mapping(p, &located->loc, edge);
}

// Puts two texts without line breaks, and maps their outer edges to those of a node.
ALWAYS_INLINE void v3_put_mapped(V3Printer *p, const void *node, Str before, Str after) {
  v3_map(p, node, V3_AT_START);
  buf_put_between(&p->out, before, after, STR_EMPTY);
  v3_map(p, node, V3_AT_END);
}

void v3_add_leaf(V3Printer *p, const V3Loc *loc, uint32_t len);

// Maps both edges of a node whose code was put since `start`, and has no line break.
ALWAYS_INLINE void v3_map_leaf(V3Printer *p, const void *node, uint32_t start) {
  const V3Located *located = node;
  if (p->map && (located->loc.end != 0 || located->loc.spelled))
    v3_add_leaf(p, &located->loc, p->out.len - start);
}

// Puts a dynamic expression, and maps both its edges. Needs a map.
void v3_put_mapped_code(V3Printer *p, const V3Simple *simple);

typedef struct V3Deferred {
  Node node;
  void (*print)(V3Printer *, const struct V3Deferred *);
} V3Deferred;

// nodes.c
void v3_print(V3Printer *p, const Node *node);

// numbers.c. A patch flag is an argument, and brings its comma.
void v3_print_integer(V3Printer *p, int32_t value);
void v3_print_patch_flag(V3Printer *p, int32_t flag);

// server.c
void v3_print_template_literal(V3Printer *p, const V3List *parts);
void v3_print_if_statement(V3Printer *p, const V3Conditional *statement);

#endif
