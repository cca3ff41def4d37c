// An element's props, while props.c and listeners.c write them. Each of their steps returns false if the prop
// is not usual after all.
#ifndef VUEC_VUE3_DIRECT_PROPS_H
#define VUEC_VUE3_DIRECT_PROPS_H

#include "vue3/direct/expressions.h"
#include "vue3/reserved_generated.h"

typedef struct {
  Direct *d;
  Item *item;
  const Tag *tag;
  Code *first, *next;
  Code *directives; // NULL until there is one
  uint64_t key_filter;
  uint32_t key_count, directive_count;
  uint32_t first_name; // in `dynamic_names`
  int32_t patch_flag;
  uint8_t constancy;
  bool has_ref, has_key, wants_block, requires_block, normalizes_class, normalizes_style;
} Builder;

bool direct_has_key(const Builder *b, Str name);

// False if it has been noted before.
ALWAYS_INLINE bool note_key(Builder *b, Str name) {
  uint64_t bit = str_filter_bit(name);
  if (UNLIKELY(b->key_filter & bit) && direct_has_key(b, name)) return false;
  b->key_filter |= bit;
  b->d->keys[b->key_count++] = name;
  return true;
}

// Writes `name: `. The name is in the arena and needs no escapes. One that `is_plain` is part of the source,
// and has only letters and dashes.
ALWAYS_INLINE bool begin_pair(Builder *b, Str name, bool is_plain, V3Loc loc) {
  Direct *d = b->d;
  if (!note_key(b, name)) return false;
  begin_code(d);
  // Whether there are quotes cannot be predicted, so they are always stored, and then counted or not.
  uint32_t quotes = is_plain ? scan_far_to(d, name.data, lanes_not_letter) < name.data + name.len
                             : !v3_is_simple_identifier(name);
  Char *to = buf_room(&d->text, (size_t)name.len + 4 + WIDE);
  *to = '"';
  to = chars_copy_wide(to + quotes, name, WIDE);
  *to = '"';
  chars_copy(to + quotes, S(": "));
  d->text.len += name.len + 2 * quotes;
  if (d->lines && loc.end) direct_mark_leaf(d, d->code_start, loc, false);
  d->text.len += 2;
  return true;
}

ALWAYS_INLINE void end_pair(Builder *b, Written value) {
  *b->next++ = end_code(b->d, value.is_simple, ROLE_PAIR);
  // Vue takes only a simple expression for a constant prop.
  uint8_t constancy = (uint8_t)(value.constancy * value.is_simple);
  b->constancy = LESSER(b->constancy, constancy);
}

// The name is always stored, and then counted or not.
ALWAYS_INLINE void note_dynamic_name(Builder *b, Str name, bool is_dynamic) {
  Buf *names = &b->d->dynamic_names;
  Char *to = buf_room(names, (size_t)name.len + 4 + WIDE);
  *chars_copy_wide(chars_copy(to, S(", \"")), name, WIDE) = '"';
  names->len += (name.len + 4) * is_dynamic;
}

// listeners.c
bool direct_add_listener(Builder *b, const Prop *prop);
bool direct_add_model(Builder *b, const Prop *prop);

#endif
