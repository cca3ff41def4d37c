// What the files of the parser share: markup.c finds tags and text, props.c reads what is in a start
// tag, and tree.c builds the nodes.
#ifndef VUEC_VUE3_PARSE_PARSER_H
#define VUEC_VUE3_PARSE_PARSER_H

#include "vue3/build.h"
#include "vue3/parse.h"
#include "vue3/text.h"
#include "vue3/unit.h"

// A child of an open element. Most text is whitespace that will be dropped, so a plain stretch of the
// source gets its node only when its parent closes.
typedef struct {
  Node *node; // NULL for such a stretch
  uint32_t start, end;
} V3Child;

typedef struct {
  V3Element *element;
  uint32_t first_child; // in the parser's `children`
  bool annotates_html;  // an <annotation-xml> whose encoding is HTML
  Str lower_tag;        // only once it is among `open_tags`
} V3OpenElement;

typedef struct {
  Ctx *ctx;
  V3Unit *unit;
  const V3Options *options;
  const Char *start, *end;

  VEC(V3OpenElement) open;
  VEC(V3Child) children; // of the root and of every open element, in order
  Buf joined_text;       // the content of the last child, if it is text made of pieces
  V3Text *joined_node;
  uint32_t taken_kinds; // a bit for each kind among the children of the element that was closed last
  int32_t last_slot;    // the offset of the latest <slot>

  // For end tags that do not match the innermost element: how many of the outermost `indexed_depth`
  // elements have each lowercased tag.
  Map open_tags;
  uint32_t indexed_depth;

  // The start tag being read.
  V3Element *element;
  Map *prop_names; // of the first `named_props`, once there are many
  uint32_t named_props;
  uint64_t prop_filter;       // the str_filter_bit of each name
  const Char *reported_slash; // a stray `/` whose error is out already

  // In <script>, <style>, <title> and <textarea>, only the text `raw_end` ends the content.
  bool in_raw_text;
  Str raw_end;
  bool in_foreign_content;
  uint32_t pre_depth;
  const V3Element *verbatim; // the element with v-pre, while it is open
} V3Parser;

static inline uint32_t v3_offset(const V3Parser *p, const Char *at) { return (uint32_t)(at - p->start); }

static inline V3Loc v3_span(const V3Parser *p, const Char *from, const Char *to) {
  return v3_loc(v3_offset(p, from), v3_offset(p, to));
}

static inline void v3_error_at(V3Parser *p, V3ErrorCode code, const Char *at) {
  v3_error(p->unit, code, v3_span(p, at, at));
}

static inline bool v3_at_sfc_root(const V3Parser *p) {
  return p->options->parse_mode == V3_PARSE_SFC && p->open.len == 0;
}

static inline bool v3_ends_name(Char c) { return c == '>' || c == '/' || html_is_space(c); }

// ---- props.c

// Reads the attribute or directive at `at` into `p->element`. Returns where it ends, or NULL if the
// source ends first.
const Char *v3_read_prop(V3Parser *p, const Char *at);

// ---- tree.c

void v3_add_source_text(V3Parser *p, const Char *from, const Char *to);
void v3_add_text(V3Parser *p, Str content, V3Loc loc);
void v3_add_node(V3Parser *p, Node *node);
V3Namespace v3_current_namespace(const V3Parser *p);

void v3_begin_element(V3Parser *p, Str tag);

// `last` is the `>` of the start tag, or the `<` of an end tag that cuts it short.
void v3_open_element(V3Parser *p, const Char *last, bool is_self_closing);
void v3_close_element(V3Parser *p, Str tag);

// `close` is the `>` of its end tag. Returns the place after it.
const Char *v3_close_innermost(V3Parser *p, const Char *close);

// Closes what is still open.
V3Root *v3_finish_tree(V3Parser *p);

#endif
