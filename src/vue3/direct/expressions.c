#include "vue3/direct/expressions.h"

// ---- Scope

void direct_declare(Direct *d, Str name) {
  require(d, d->scope.len < MAX_VARIABLES);
  d->variables[d->scope.len++] = name;
  d->scope.filter |= str_filter_bit(name);
}

uint32_t direct_level_of(const Direct *d, Str name) {
  for (uint32_t level = 0; level < d->scope.len; level++) {
    if (str_equal(d->variables[level], name)) return level;
  }
  return NO_LEVEL;
}

bool direct_refers_to_scope(const Direct *d, Str text, const JsParsed *parsed) {
  if (d->scope.len == 0) return false;
  if (!parsed) return direct_level_of(d, text) != NO_LEVEL;
  for (uint32_t i = 0; i < parsed->count; i++) {
    if (direct_level_of(d, parsed->identifiers[i].name) != NO_LEVEL) return true;
  }
  return false;
}

void direct_declare_parameters(Direct *d, Str text, const JsParsed *parsed) {
  if (!parsed) direct_declare(d, text);
  for (uint32_t i = 0; parsed && i < parsed->count; i++) {
    if (parsed->identifiers[i].flags & JS_ROOT_PARAMETER) direct_declare(d, parsed->identifiers[i].name);
  }
}

// ---- Code

// Vue counts an identifier's column from the start of its expression, whatever line it is on.
ALWAYS_INLINE void mark_identifier(Direct *d, const JsIdentifier *id, SourcePoint origin, uint32_t at,
                                   bool is_free) {
  origin.column += (int32_t)id->start;
  uint32_t len = id->name.len + is_free * V3_CONTEXT_PREFIX.len;
  VEC_PUSH(d->ctx, &d->marks, (Mark){at - d->code_start, len, origin, id->end - id->start, is_free, false});
}

// A parameter's type goes with its name.
static COLD Char *drop_type(Direct *d, Char *to, Str text, uint32_t copied, const JsIdentifier *id) {
  require(d, !(id->flags & JS_REFERENCE) && id->end <= text.len);
  require(d, !str_has(str_slice(text, id->start, id->end), '\n'));
  return chars_copy(to, str_slice(text, copied, id->start + id->name.len));
}

// Inlined twice, since the marks would cost much even when they are not made.
ALWAYS_INLINE Written put_identifiers(Direct *d, const Source *source, const JsParsed *parsed, bool marks) {
  Str text = source->text;
  SourcePoint origin = marks ? direct_point_at(d, source->loc.start) : (SourcePoint){0, 0};
  // At most, each identifier is a shorthand, and becomes `a: _ctx.a`.
  Char *to = buf_room(&d->text, (size_t)text.len * 2 + (size_t)parsed->count * S(": _ctx.").len + WIDE);
  uint32_t copied = 0;
  bool is_dynamic = false;
  for (const JsIdentifier *id = parsed->identifiers, *end = id + parsed->count; id < end; id++) {
    require(d, !v3_is_filter_name(id->name));
    bool is_in_scope = mention(d, id->name);
    bool is_variable = v3_is_variable(id), is_free = is_variable && !is_in_scope && !(id->flags & JS_LOCAL);
    is_dynamic |= is_variable | ((id->flags & JS_ACCESSED) != 0);
    if (is_free) {
      to = chars_copy_wide(to, str_slice(text, copied, id->start), WIDE);
      copied = id->start;
      if (UNLIKELY(id->flags & JS_SHORTHAND)) to = chars_copy(chars_copy(to, id->name), S(": "));
    }
    if (marks) mark_identifier(d, id, origin, (uint32_t)(to - d->text.data) + id->start - copied, is_free);
    if (is_free) to = chars_copy(to, V3_CONTEXT_PREFIX);
    if (UNLIKELY(id->end - id->start != id->name.len)) {
      to = drop_type(d, to, text, copied, id);
      copied = id->end;
    }
  }
  d->text.len = (uint32_t)(chars_copy_wide(to, str_from(text, copied), WIDE) - d->text.data);
  return (Written){is_dynamic ? V3_NOT_CONSTANT : V3_CAN_STRINGIFY, parsed->count == 0};
}

Written direct_put_parsed(Direct *d, const Source *source, const JsParsed *parsed) {
  if (!d->lines) return put_identifiers(d, source, parsed, false);
  uint32_t start = d->text.len;
  Written written = put_identifiers(d, source, parsed, true);
  if (written.is_simple) direct_mark_edges(d, start, source->loc);
  return written;
}

Written direct_put_expression(Direct *d, const Source *source) {
  return put_parsed(d, source, parse(d, source->text, JS_EXPRESSION));
}

Code direct_expression(Direct *d, const Source *source) {
  begin_code(d);
  return end_code(d, direct_put_expression(d, source).is_simple, ROLE_PAIR);
}

void direct_put_parameters(Direct *d, const Source *source, const JsParsed *parsed) {
  if (parsed) {
    direct_put_parsed(d, source, parsed);
    return;
  }
  uint32_t start = d->text.len;
  mention(d, source->text);
  put(d, source->text);
  mark_leaf(d, start, source->loc);
}
