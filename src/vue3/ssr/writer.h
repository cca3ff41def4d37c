// The second pass: a block of statements, in which each run of HTML is one `_push` of a template literal.
#ifndef VUEC_VUE3_SSR_WRITER_H
#define VUEC_VUE3_SSR_WRITER_H

#include "vue3/ssr/server.h"

typedef struct {
  V3Transformer *t;
  V3List *statements;
  V3List *parts; // of the open template literal; NULL after any other statement
  Buf *html;     // shared by all the blocks, each of which is only begun once its parent's text is closed
  uint32_t text_start; // in `html`, of the text that will be the next part; NOT_FOUND if there is none
  bool in_slot;        // `_scopeId` is in scope
} V3Writer;

enum V3WriteOption {
  V3_AS_FRAGMENT = 1 << 0,        // between the markers that hydration looks for
  V3_NO_INNER_FRAGMENTS = 1 << 1, // no markers for a v-if or a v-for among the children
  V3_NO_COMMENTS = 1 << 2,        // not even the placeholder of a false v-if
  V3_AS_SLOT = 1 << 3,            // the children are the whole of a component's slot
};

// ---- writer.c

// Where to append HTML.
Buf *v3_write_text(V3Writer *w);
void v3_write_part(V3Writer *w, Node *part);
void v3_write_statement(V3Writer *w, Node *statement);

// A `_push` of its own, for what may not be a string.
void v3_write_pushed(V3Writer *w, Node *html);

// `options` is a set of V3WriteOption.
void v3_write_children(V3Writer *w, const V3List *children, unsigned options);

// The children as a block of their own.
Node *v3_write_block(V3Writer *w, const V3List *children, unsigned options);

// The root's block. `prologue` is a statement, or NULL.
Node *v3_write_root(V3Transformer *t, Node *prologue);

// The element's `ssr_codegen`, which a plug-in may have spoiled.
Node *v3_prepared_code(V3Writer *w, const V3Element *element, V3Kind kind);

// ---- write_component.c

void v3_write_component(V3Writer *w, V3Element *element, unsigned options);
void v3_write_outlet(V3Writer *w, const V3Element *element);

#endif
