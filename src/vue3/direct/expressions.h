// Writes expressions with their prefixes, and keeps track of the variables in scope.
#ifndef VUEC_VUE3_DIRECT_EXPRESSIONS_H
#define VUEC_VUE3_DIRECT_EXPRESSIONS_H

#include "vue3/direct/state.h"
#include "vue3/transforms/expression.h"

// Few names, and few stretches between them, are longer.
enum { WIDE = 2 * STRIDE };

// What an expression would be in the general tree.
typedef struct {
  uint8_t constancy; // V3Constancy
  bool is_simple;
} Written;

void direct_declare(Direct *d, Str name);

// The level of the outermost variable of this name; NO_LEVEL if there is none.
uint32_t direct_level_of(const Direct *d, Str name);

// Whether the name is in scope. If so, it counts toward `lowest_level`.
ALWAYS_INLINE bool mention(Direct *d, Str name) {
  if (!UNLIKELY(d->scope.filter & str_filter_bit(name))) return false;
  uint32_t level = direct_level_of(d, name);
  d->lowest_level = LESSER(d->lowest_level, level);
  return level != NO_LEVEL;
}

// Forgets the variables that were declared since `outer`, and their mentions.
ALWAYS_INLINE void leave_scope(Direct *d, Scope outer) {
  d->scope = outer;
  if (d->lowest_level >= outer.len) d->lowest_level = NO_LEVEL;
}

// NULL for a plain name.
ALWAYS_INLINE const JsParsed *parse(Direct *d, Str text, JsForm form) {
  require(d, !v3_is_blank(text));
  if (v3_is_simple_identifier(text)) return NULL;
  return js_parse(d->ctx, text, form, JS_TYPESCRIPT);
}

ALWAYS_INLINE Written put_name(Direct *d, const Source *source) {
  Str name = source->text;
  bool is_free = !mention(d, name);
  uint32_t global = v3_flags_of_global(name) & (V3_GLOBAL_IS_LITERAL | V3_GLOBAL_IS_ALLOWED);
  Written written = {V3_NOT_CONSTANT, true};
  if (UNLIKELY(global) && is_free) {
    written.constancy = global & V3_GLOBAL_IS_LITERAL ? V3_CAN_STRINGIFY : V3_CAN_CACHE;
    is_free = false;
  }
  uint32_t start = d->text.len, prefix = is_free * V3_CONTEXT_PREFIX.len;
  Char *to = buf_room(&d->text, (size_t)name.len + V3_CONTEXT_PREFIX.len + WIDE);
  d->text.len += prefix + name.len;
  chars_copy(to, V3_CONTEXT_PREFIX);
  chars_copy_wide(to + prefix, name, WIDE);
  if (d->lines) direct_mark_leaf(d, start, source->loc, is_free);
  return written;
}

Written direct_put_parsed(Direct *d, const Source *source, const JsParsed *parsed);

ALWAYS_INLINE Written put_parsed(Direct *d, const Source *source, const JsParsed *parsed) {
  return parsed ? direct_put_parsed(d, source, parsed) : put_name(d, source);
}

Written direct_put_expression(Direct *d, const Source *source);
Code direct_expression(Direct *d, const Source *source);

// A list of parameters is written first, and declared afterwards.
void direct_put_parameters(Direct *d, const Source *source, const JsParsed *parsed);
void direct_declare_parameters(Direct *d, Str text, const JsParsed *parsed);

// Whether any identifier of an expression is in scope.
bool direct_refers_to_scope(const Direct *d, Str text, const JsParsed *parsed);

#endif
