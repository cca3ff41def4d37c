// Writes render functions. All code is appended to one buffer. Sometimes Vue generates a later piece of the
// code first, which shows in the order of hook calls and in counters. We then generate in Vue's order too,
// and swap the pieces in the buffer.
#ifndef VUEC_VUE2_GENERATE_GENERATOR_H
#define VUEC_VUE2_GENERATE_GENERATOR_H

#include "base/buf.h"
#include "vue2/stages.h"

// The state of one render function. An inline template has its own, over the same buffers.
typedef struct {
  Unit *unit;
  Buf *out, *scratch;
  StrList static_render_fns;
  uint32_t once_count;
  bool in_v_pre;
} Generator;

typedef void GenElement(Generator *g, Element *el);

// ---- output.c

// A render function around what `gen` writes for `root`, which may be NULL.
Code v2_generate_with(Unit *unit, Element *root, GenElement *gen);
void v2_gen_function_body(Generator *g, Element *root, GenElement *gen);

// Moves what was written since `middle` in front of what was written from `start` to there.
void v2_move_to(Generator *g, uint32_t start, uint32_t middle);

// Replaces what was written since `start` with a hook's version of it. `el` may be NULL.
void v2_rewrite(Generator *g, uint32_t start, Hook hook, Element *el);

// U+2028 and U+2029 may not stand in the string literals of old engines.
COLD void v2_escape_separators(Buf *out, uint32_t start);

ALWAYS_INLINE Hits v2_is_separator(Lanes text) { return lanes_between(text, 0x2028, 0x2029); }

ALWAYS_INLINE bool v2_has_separator(Str text) {
  return UNLIKELY(scan_until(text.data, str_end(text), v2_is_separator) != str_end(text));
}

// ---- elements.c

GenElement v2_gen_element;
GenElement v2_gen_root;
void v2_gen_text(Generator *g, const Text *text);
bool v2_may_be_component(Generator *g, const Element *el);

typedef struct {
  GenElement *element;
  void (*text)(Generator *g, const Text *text); // comments too
} ChildWriters;

extern const ChildWriters V2_CHILD_WRITERS;

// `el` must have children. `with_normalization` adds the argument of _c that follows them.
void v2_gen_children(Generator *g, const Element *el, bool with_normalization, const ChildWriters *writers);

// ---- control.c

GenElement v2_gen_static;
GenElement v2_gen_once;

static inline bool v2_awaits_for(const Element *el) { return el->loop_source.len && !el->is_for_done; }
static inline bool v2_awaits_if(const Element *el) { return el->if_test.len && !el->is_if_done; }

// `helper` is the function that loops, such as _l.
void v2_gen_for(Generator *g, Element *el, GenElement *gen, Str helper);

// `otherwise` is the value when no branch holds.
void v2_gen_if(Generator *g, Element *el, GenElement *gen, Str otherwise);
void v2_gen_plain_if(Generator *g, Element *el);

// ---- data.c

GenElement v2_gen_data;

// An object of Attrs, through _d if some names are dynamic.
void v2_gen_props(Buf *out, const ListNode *props);

// ---- handlers.c

void v2_gen_handlers(Generator *g, const TableNode *events);

// ---- slots.c

GenElement v2_gen_slot_outlet;
GenElement v2_gen_scoped_slots;

#endif
