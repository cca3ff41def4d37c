// What the files that read a template into an outline share.
//
// They know only what templates usually hold. A tag with other props goes to the general transforms
// (general.c). At anything else, every mistake included, they give up and the general compiler starts over.
#ifndef VUEC_VUE3_DIRECT_STATE_H
#define VUEC_VUE3_DIRECT_STATE_H

#include "vue3/direct/outline.h"
#include "vue3/text.h"
#include "vue3/transform.h"

// Past these it gives up. They keep its plain searches linear.
enum { MAX_DEPTH = 64, MAX_VARIABLES = 32, MAX_PROPS = 64, MAX_OPEN_PROPS = 512, MAX_ALTERNATIVES = 64 };

// A v-model makes two.
enum { MAX_KEYS = 2 * MAX_PROPS };

typedef struct {
  Str text; // entities decoded; undefined if there is none
  V3Loc loc;
} Source;

typedef enum {
  PROP_ATTRIBUTE,
  PROP_BINDING, // only these first two are found by name
  PROP_LISTENER,
  PROP_SPREAD,
  PROP_DIRECTIVE,
  // A `class` or `style` that an earlier one has taken in. The second kind still counts as dynamic.
  PROP_MERGED,
  PROP_MERGED_BINDING,
} PropKind;

typedef struct {
  Str name; // without `:`, `@`, `v-bind:` or `v-on:`
  Source value;
  uint8_t kind;      // PropKind
  uint8_t directive; // V3_DIR_*
  bool is_plain;     // the name has only letters and dashes
} Prop;

// A start tag. Its v-if, v-for and v-slot are not among the props.
typedef struct {
  Str name;
  uint32_t start;
  unsigned id;
  uint32_t flags;
  Prop *props;
  uint32_t prop_count;
  unsigned branch; // V3_DIR_IF, V3_DIR_ELSE_IF, V3_DIR_ELSE or 0
  bool has_content, has_loop, has_slot, has_spread, has_show, has_custom_directive;
  Source condition, loop, slot_params;
  V3Loc loop_loc;
  Str slot_name;
} Tag;

// The children of one item, while they are read.
typedef struct {
  Item *parent, *last;
  const Tag *tag; // NULL at the root
  uint32_t texts, comments, templates, branches;
  uint8_t constancy;
  V3StaticSize size;
  bool has_constant, last_has_show;
  // The v-if that a v-else would continue.
  Item *chain, *last_branch;
  StrList branch_keys;
} Siblings;

// The variables in scope are the first `len` of Direct's. Their positions are their levels.
typedef struct {
  uint32_t len;
  uint64_t filter; // the str_filter_bit of each
} Scope;

enum { NO_LEVEL = MAX_VARIABLES };

typedef struct {
  V3Transformer t;
  Ctx *ctx;
  const V3Options *options;
  const Char *start, *at, *end;
  uint32_t depth, component_depth, outlets;

  // All code is written here, one piece at a time.
  Buf text;
  uint32_t code_start;
  const V3LineIndex *lines; // NULL without a source map
  VEC(Mark) marks;
  uint32_t first_mark;

  Scope scope;
  uint32_t lowest_level; // of the variables that have been mentioned since it was reset
  Str *variables;
  Prop *props; // of all open tags
  uint32_t prop_count;
  Str *keys; // room for those of one tag
  Buf dynamic_names;
  // What `hoistStatic` will look at.
  VEC(Item *) plain_elements; // in the order of their start tags
  VEC(Item *) holders;        // those that have a constant child, in the order of their end tags
  VEC(Item *) constant_blocks;
} Direct;

// ---- compile.c

COLD _Noreturn void direct_give_up(Direct *d);

ALWAYS_INLINE void require(Direct *d, bool condition) {
  if (UNLIKELY(!condition)) direct_give_up(d);
}

// ---- Reading

// The source ends with a NUL, so a scan that stops at one needs no other limit.
ALWAYS_INLINE const Char *scan_to(const Char *at, Hits (*test)(Lanes)) {
  for (;; at += STRIDE) {
    unsigned hits = hits_bits(test(lanes_load(at)));
    if (!UNLIKELY(!hits)) return at + trailing_zeros(hits);
  }
}

// For a way that is often longer than one step.
ALWAYS_INLINE const Char *scan_far_to(const Direct *d, const Char *at, Hits (*test)(Lanes)) {
  if (UNLIKELY(d->end - at < STRIDE)) return scan_to(at, test);
  uint32_t hits = hits_bits(test(lanes_load(at))) | hits_bits(test(lanes_load(at + STRIDE))) << STRIDE;
  return UNLIKELY(!hits) ? scan_to(at + (ptrdiff_t)2 * STRIDE, test) : at + trailing_zeros(hits);
}

ALWAYS_INLINE const Char *skip_blanks(const Direct *d, const Char *at) {
  at = scan_far_to(d, at, v3_lanes_past_indent);
  return UNLIKELY(*at < ' ') ? scan_to(at, html_lanes_of_content) : at;
}

ALWAYS_INLINE V3Loc locate(const Direct *d, const Char *from, const Char *to) {
  return v3_loc((uint32_t)(from - d->start), (uint32_t)(to - d->start));
}

// ---- Writing

// marks.c
void direct_mark_leaf(Direct *d, uint32_t start, V3Loc loc, bool is_prefixed);
void direct_mark_edges(Direct *d, uint32_t start, V3Loc loc);
SourcePoint direct_point_at(const Direct *d, int32_t offset);
const Mark *direct_end_marks(Direct *d);

ALWAYS_INLINE void put(Direct *d, Str text) { buf_put(&d->text, text); }

// Maps what was put since `start`, which has no line break.
ALWAYS_INLINE void mark_leaf(Direct *d, uint32_t start, V3Loc loc) {
  if (d->lines) direct_mark_leaf(d, start, loc, false);
}

ALWAYS_INLINE void put_string(Direct *d, Str text, V3Loc loc) {
  uint32_t start = d->text.len;
  buf_put_json(&d->text, text);
  mark_leaf(d, start, loc);
}

ALWAYS_INLINE void begin_code(Direct *d) {
  d->code_start = d->text.len;
  d->first_mark = d->marks.len;
}

ALWAYS_INLINE Code end_code(Direct *d, bool is_simple, Role role) {
  Str text = buf_since(&d->text, d->code_start);
  return (Code){text.data, d->lines ? direct_end_marks(d) : NULL, text.len, is_simple, (uint8_t)role};
}

// Code that has no marks. Its text must be in the arena, as the source is.
ALWAYS_INLINE Code plain_code(Str text) { return (Code){text.data, NULL, text.len, true, ROLE_PAIR}; }

ALWAYS_INLINE Code copied_code(Direct *d, Str text) { return plain_code(STR_CONCAT(d->ctx, text)); }

// ---- Items

ALWAYS_INLINE Item *new_item(Direct *d, ItemKind kind) {
  Item *item = NEW(d->ctx, Item);
  item->kind = (uint8_t)kind;
  return item;
}

ALWAYS_INLINE Details *details_of(Direct *d, Item *item) {
  if (!item->details) item->details = NEW(d->ctx, Details);
  return item->details;
}

ALWAYS_INLINE Siblings siblings_of(Item *parent, const Tag *tag) {
  return (Siblings){parent, .tag = tag, .constancy = V3_CAN_STRINGIFY};
}

ALWAYS_INLINE void append(Siblings *siblings, Item *item) {
  *(siblings->last ? &siblings->last->next : &siblings->parent->children) = item;
  siblings->last = item;
  siblings->parent->child_count++;
  siblings->constancy = LESSER(siblings->constancy, item->constancy);
  siblings->has_constant |= item->constancy;
  siblings->size.nodes += item->size.nodes;
  siblings->size.elements_with_props += item->size.elements_with_props;
}

// Text gets a vnode of its own unless it is all that an element holds.
ALWAYS_INLINE void use_text_vnodes(Direct *d, const Siblings *siblings) {
  if (siblings->texts > 0) v3_use(&d->t, V3_CREATE_TEXT);
}

// ---- tags.c

void direct_read_tag(Direct *d, Tag *tag);

// Returns the element's location.
V3Loc direct_read_end_tag(Direct *d, const Tag *tag);

// The attribute or binding of this name, or NULL.
const Prop *direct_find_prop(Direct *d, const Tag *tag, Str name);

// ---- content.c

// Stops at an end tag, or at the end of the source.
void direct_read_children(Direct *d, Siblings *siblings);

// Reads the children and the end tag, and gives their parent its location.
void direct_read_content(Direct *d, Siblings *siblings);

// ---- structure.c

void direct_read_element(Direct *d, Siblings *siblings);
void direct_make_block(Direct *d, Item *item);
void direct_use_fragment(Direct *d);

// Writes the source and the parameters of a v-for, and declares them. Returns whether the source is constant.
bool direct_open_loop(Direct *d, Details *details, const Tag *tag);

// ---- elements.c

Item *direct_read_plain(Direct *d, const Tag *tag);
Item *direct_read_component(Direct *d, const Tag *tag);
Item *direct_read_outlet(Direct *d, const Tag *tag);

// ---- slots.c

void direct_read_slot(Direct *d, Siblings *siblings, const Tag *tag);

// Writes the name and the parameters of a v-slot, and declares them.
void direct_open_slot(Direct *d, Item *item, const Tag *tag);

// Decides which slots a component has.
void direct_finish_slots(Direct *d, Item *component, const Siblings *children);

// ---- props.c

// False if the tag has a prop that is not usual.
bool direct_add_props(Direct *d, Item *item, const Tag *tag);

// ---- general.c

// The tag as the general parser sees it, after the steps that run before its children.
V3Element *direct_enter_general(Direct *d, const Item *item, const Tag *tag);
void direct_add_general_props(Direct *d, Item *item, V3Element *element);

// The expression as the general transforms leave it.
Node *direct_general_expression(Direct *d, const Source *source);

// ---- caching.c

ALWAYS_INLINE void note_holder(Direct *d, Item *item, bool has_constant) {
  item->is_in_slot = d->component_depth > 0;
  VEC_PUSH(d->ctx, &d->holders, item);
  d->holders.len -= !has_constant;
}

void direct_cache_static(Direct *d);

#endif
