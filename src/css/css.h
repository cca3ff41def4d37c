// Style sheets, as PostCSS reads and writes them. A node's texts are views of the source and together cover
// all of it, so what nobody edits is printed as it was written.
#ifndef VUEC_CSS_CSS_H
#define VUEC_CSS_CSS_H

#include "base/buf.h"
#include "base/vec.h"

// How deep blocks may nest. Nothing recurses over a sheet, so any thread can go that deep.
enum { CSS_MAX_DEPTH = 5000 };

typedef enum { CSS_ROOT, CSS_RULE, CSS_AT_RULE, CSS_DECLARATION, CSS_COMMENT } CssKind;

//   rule          before           written tail {children after} own_semicolon
//   at-rule       before @name gap written tail {children after}   or, with no block, `;`
//   declaration   before  name gap written tail ;                  the gap has the colon, the tail !important
//   comment       before           written
typedef struct CssNode {
  struct CssNode *parent, *next, *first, *last;
  Str before, name, gap, written, tail, after, own_semicolon;
  Str value;           // `written` without its comments: a selector, a prelude or a property's value
  uint32_t start, end; // the offsets of the first and the last character; NOT_FOUND where there is none
  uint8_t kind;        // a CssKind
  bool has_block;
  bool ends_with_semicolon; // the last statement of the block has one
  bool is_added;            // it is not from the source, and css_print lays it out like its neighbours
  uint8_t notes;            // for the use of a pass over the sheet
} CssNode;

typedef struct {
  Str source; // without the byte order mark. Offsets count from here.
  bool has_byte_order_mark;
  CssNode root;
} CssSheet;

// ---- Mistakes

typedef struct {
  Str reason;          // undefined while there is no mistake
  uint32_t start, end; // either may be NOT_FOUND
  bool is_in_selector; // the selector parser's own, which says nothing of the file
} CssError;

// Stores the mistake and leaves through ctx_fail, for the caller to catch with ctx_protect.
COLD _Noreturn void css_fail(Ctx *ctx, CssError *error, CssError mistake);

// ---- Reading

ALWAYS_INLINE bool css_is_space(Char c) {
  return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
}

ALWAYS_INLINE Hits css_lanes_not_space(Lanes text) {
  return hits_not(hits_or(lanes_among(text, ' ', '\n', '\t'), lanes_between(text, '\f', '\r')));
}

void css_parse(Ctx *ctx, Str text, CssSheet *sheet, CssError *error);

// The node after `node` in the order of the text, or NULL.
static inline CssNode *css_next(const CssNode *node) {
  if (node->first) return node->first;
  while (!node->next && node->parent) node = node->parent;
  return node->next;
}

// ---- Editing

// The comments that were in the old value are lost, unless the new one is the same.
static inline void css_set_value(CssNode *node, Str value) {
  if (!str_equal(node->value, value)) node->value = node->written = value;
}

static inline void css_append(CssNode *parent, CssNode *child) {
  child->parent = parent;
  child->next = NULL;
  *(parent->last ? &parent->last->next : &parent->first) = child;
  parent->last = child;
}

// Moves the declarations and comments of `block`, if it has any, to a new rule at its start.
void css_wrap_declarations(Ctx *ctx, CssNode *block, Str selector);

// Removes the top-level `/*# sourceMappingURL= */` comments.
void css_remove_map_comments(CssSheet *sheet);

// ---- Writing

// Where a node starts or ends, in the output and in the source. `original` is NOT_FOUND for an added node.
typedef struct {
  uint32_t generated, original;
} CssMark;

typedef VEC(CssMark) CssMarks;

// `marks` may be NULL. They count from the place in `out` where the sheet starts.
void css_print(Buf *out, const CssSheet *sheet, CssMarks *marks);

#endif
