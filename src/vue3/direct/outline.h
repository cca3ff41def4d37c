// What the direct compiler makes of a template: an item for each vnode, with its props and expressions
// already written as code. Only what depends on later siblings or on ancestors is left for printing.
#ifndef VUEC_VUE3_DIRECT_OUTLINE_H
#define VUEC_VUE3_DIRECT_OUTLINE_H

#include "vue3/dom/stringify.h"
#include "vue3/generate/printer.h"

// A stretch of code that the source map must show. One with no length is a single point.
typedef struct {
  uint32_t at, len; // within its code
  SourcePoint original;
  uint32_t original_len;
  bool is_prefixed; // a variable, which the map names
  bool is_last;     // only marks the end of the code
} Mark;

// The place of a piece of code among an element's props.
typedef enum {
  ROLE_PAIR,
  ROLE_SPREAD,
  ROLE_FIRST_PAIR, // starts a new object
} Role;

typedef struct {
  const Char *data;  // in the arena; NULL if there is no such code
  const Mark *marks; // NULL without a source map
  uint32_t len;
  bool is_simple; // its value is a V3Simple in the general tree, which lets an object fit on one line
  uint8_t role;
} Code;

typedef enum {
  ITEM_TEXT, // a run of text and interpolations
  ITEM_COMMENT,
  ITEM_PLAIN,
  ITEM_COMPONENT,
  ITEM_OUTLET,
  ITEM_FRAGMENT,
  ITEM_CHAIN, // its children are the branches of a v-if
  ITEM_LOOP,  // its child is what a v-for repeats
  ITEM_SLOT,  // <template v-slot>
} ItemKind;

// What few items have.
typedef struct {
  Code condition;      // of a branch, or of a slot
  Code key;            // that a v-if or a <template v-for> has added
  Code source, params; // of a v-for
  Code slot_name, slot_params;
  Str written_slot_name;
  const struct Item *component; // of a slot
  V3Loc loop_loc;
  const Code *directives;
  uint32_t directive_count;
} Details;

typedef struct Item {
  Node node; // so that v3_map takes it
  V3Loc loc;
  uint8_t kind;                                  // ItemKind
  uint8_t constancy, props_constancy;            // V3Constancy
  uint8_t slot_stability;                        // V3SlotStability; 0 if it has no slots
  bool is_block, is_block_required, needs_patch; // as in V3VNode
  bool has_own_key, has_added_key, has_directives, has_lone_text, is_space;
  bool spreads_props;
  bool has_templates, has_default_slot, is_in_slot;
  bool is_conditional; // a slot with v-if or v-for, or a component that has one
  bool is_else;        // a slot with v-else or v-else-if
  int32_t patch_flag;
  uint32_t prop_count, child_count;
  uint32_t hoisted_props, hoisted_names, cache, children_cache; // each counts from 1, and 0 is none
  V3StaticSize size;
  struct Item *next, *children;
  Code code; // the text, the tag, or the name of an outlet
  const Code *props;
  Str dynamic_names;
  Details *details;
  V3VNode *general; // if the general transforms have built the props
} Item;

static inline Str code_text(const Code *code) { return (Str){code->data, code->len}; }

static inline bool is_element(const Item *item) {
  return item->kind == ITEM_PLAIN || item->kind == ITEM_COMPONENT;
}

static inline const Code *item_key(const Item *item) {
  return item->has_added_key ? &item->details->key : NULL;
}

ALWAYS_INLINE void put_cache_opening(Buf *out, Str index) {
  buf_put_between(out, S("_cache["), index, S("] || (_cache["));
  buf_put_between(out, STR_EMPTY, index, S("] = "));
}

typedef void ItemPrinter(V3Printer *, const Item *);

// ---- print.c

// A node that the general printer hands back to `print`.
Node *direct_defer(Ctx *ctx, ItemPrinter *print, const Item *item);

ItemPrinter direct_print_item, direct_print_children;

// A function that returns an item's children. It is mapped to `loc`.
void direct_print_function(V3Printer *p, const Item *item, const Code *params, V3Loc loc);

// Prints `condition ? `, and leaves the indentation ready for what follows. Returns the level of the `:`.
uint32_t direct_print_test(V3Printer *p, const Code *condition);

// The `renderList` of a v-for, whose function returns `item`.
void direct_print_loop(V3Printer *p, const Details *details, ItemPrinter *print, const Item *item);

// ---- print_props.c

ItemPrinter direct_print_props;

// ---- print_slots.c

ItemPrinter direct_print_slots;

// ---- marks.c

void direct_print_marked(V3Printer *p, const Code *code);

ALWAYS_INLINE void direct_print_code(V3Printer *p, const Code *code) {
  if (code->marks) {
    direct_print_marked(p, code);
  } else {
    chars_copy_wide(buf_room(&p->out, (size_t)code->len + ARENA_PADDING), code_text(code), ARENA_PADDING);
    p->out.len += code->len;
  }
}

#endif
