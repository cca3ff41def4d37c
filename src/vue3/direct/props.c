// The usual props: attributes, bindings of a fixed name, `v-bind="object"`, and directives that have only a
// value.
#include "vue3/direct/props.h"

#include "vue3/style.h"
#include "vue3/transforms/resolve.h"

static const Written CONSTANT = {V3_CAN_STRINGIFY, true}, COMPUTED = {V3_NOT_CONSTANT, false};

bool direct_has_key(const Builder *b, Str name) {
  for (uint32_t i = 0; i < b->key_count; i++) {
    if (str_equal(b->d->keys[i], name)) return true;
  }
  return false;
}

ALWAYS_INLINE V3Loc name_loc(const Builder *b, const Prop *prop) {
  return locate(b->d, prop->name.data, str_end(prop->name));
}

// With its quotes. An attribute that has no value stands for it.
ALWAYS_INLINE V3Loc value_loc(const Builder *b, const Prop *prop) {
  V3Loc loc = prop->value.loc;
  return prop->value.text.data ? (V3Loc){loc.start - 1, loc.end + 1, 0} : name_loc(b, prop);
}

// ---- Attributes and bindings

ALWAYS_INLINE bool add_attribute(Builder *b, const Prop *prop, Str key, bool is_plain) {
  if (!begin_pair(b, key, is_plain, name_loc(b, prop))) return false;
  put_string(b->d, prop->value.text, value_loc(b, prop));
  end_pair(b, CONSTANT);
  return true;
}

// `:user-name` stands for `:user-name="userName"`.
static NEVER_INLINE bool expand_shorthand(const Builder *b, Prop *prop) {
  Str name = str_camelize(b->d->ctx, prop->name);
  if (!v3_is_simple_identifier(name)) return false;
  prop->value = (Source){name, name_loc(b, prop)};
  return true;
}

ALWAYS_INLINE bool add_binding(Builder *b, Prop *prop, Str key, bool is_plain, bool is_patched) {
  if (UNLIKELY(!prop->value.text.data) && !expand_shorthand(b, prop)) return false;
  if (!begin_pair(b, key, is_plain, name_loc(b, prop))) return false;
  Written value = put_parsed(b->d, &prop->value, parse(b->d, prop->value.text, JS_EXPRESSION));
  end_pair(b, value);
  note_dynamic_name(b, key, is_patched && !value.constancy);
  return true;
}

// Inside v-for, a ref collects an array.
static void mark_ref_in_loop(Builder *b, Role role) {
  if (b->d->t.for_depth == 0) return;
  *b->next = copied_code(b->d, S("ref_for: true"));
  b->next++->role = (uint8_t)role;
  b->constancy = V3_NOT_CONSTANT;
}

// ---- Looks: `class` and `style`, which may each have a static half and a bound one

// The later attribute of a binding, or the other way round; NULL if there is none before a spread.
static Prop *other_half(const Builder *b, Prop *prop) {
  const Prop *end = b->tag->props + b->tag->prop_count;
  PropKind other_kind = prop->kind == PROP_BINDING ? PROP_ATTRIBUTE : PROP_BINDING;
  for (Prop *later = prop + 1; later < end && later->kind != PROP_SPREAD; later++) {
    if (later->kind == other_kind && str_equal(later->name, prop->name)) return later;
  }
  return NULL;
}

static V3Loc attribute_loc(const Builder *b, const Prop *prop) {
  return (V3Loc){name_loc(b, prop).start, prop->value.loc.end + 1, 0};
}

static void put_static_look(Builder *b, const Prop *prop, bool is_class) {
  Direct *d = b->d;
  if (is_class) {
    put_string(d, str_trim(html_condense(d->ctx, prop->value.text)), value_loc(b, prop));
    return;
  }
  Map style = v3_parse_style(d->ctx, prop->value.text);
  uint32_t start = d->text.len;
  put(d, v3_style_json(d->ctx, &style));
  mark_leaf(d, start, attribute_loc(b, prop));
}

// One half or both, as an array.
static Written put_look(Builder *b, const Prop *first, const Prop *second, bool is_class) {
  Direct *d = b->d;
  if (!second) return direct_put_expression(d, &first->value);
  Written value = COMPUTED;
  for (const Prop *half = first; half; half = half == first ? second : NULL) {
    put(d, half == first ? S("[") : S(", "));
    if (half->kind == PROP_BINDING) value.constancy = direct_put_expression(d, &half->value).constancy;
    if (half->kind == PROP_ATTRIBUTE) put_static_look(b, half, is_class);
  }
  put(d, S("]"));
  return value;
}

static bool add_look(Builder *b, Prop *prop, bool is_class) {
  Prop *other = other_half(b, prop);
  if (!prop->value.text.data || (other && !other->value.text.data)) return false;
  if (!is_class && b->item->kind == ITEM_OUTLET) return false;
  bool is_bound = prop->kind == PROP_BINDING, is_component = b->item->kind == ITEM_COMPONENT;
  if (!begin_pair(b, prop->name, true, is_bound || is_class ? name_loc(b, prop) : attribute_loc(b, prop)))
    return false;
  if (!is_bound && !other) {
    put_static_look(b, prop, is_class);
    end_pair(b, CONSTANT);
    return true;
  }
  bool normalizes = !b->tag->has_spread; // or mergeProps does
  if (normalizes) put(b->d, is_class ? S("_normalizeClass(") : S("_normalizeStyle("));
  Written value = put_look(b, prop, other, is_class);
  if (value.constancy) return false;
  if (normalizes) put(b->d, S(")"));
  end_pair(b, normalizes ? COMPUTED : value);
  *(is_class ? &b->normalizes_class : &b->normalizes_style) = normalizes;
  if (!is_component) b->patch_flag |= is_class ? V3_PATCH_CLASS : V3_PATCH_STYLE;
  note_dynamic_name(b, prop->name, is_component && is_bound);
  if (other) other->kind = is_component && !is_bound ? PROP_MERGED_BINDING : PROP_MERGED;
  return true;
}

// ---- Other reserved names

static bool name_outlet(Builder *b, const Prop *prop) {
  if (!prop->value.text.data || !note_key(b, prop->name)) return false;
  b->item->code = prop->kind == PROP_BINDING ? direct_expression(b->d, &prop->value)
                                             : plain_code(str_json(b->d->ctx, prop->value.text));
  return true;
}

// Whether the next pair will be in the first argument of mergeProps.
static bool is_in_first_object(const Builder *b) {
  for (const Code *code = b->first; code < b->next; code++) {
    if (code->role != ROLE_PAIR) return false;
  }
  return true;
}

static bool add_reserved(Builder *b, Prop *prop, unsigned name) {
  bool is_bound = prop->kind == PROP_BINDING, is_on_outlet = b->item->kind == ITEM_OUTLET;
  if (is_on_outlet && !is_bound && !prop->value.text.data) return false;
  switch (name) {
  case V3_RESERVED_CLASS:
  case V3_RESERVED_STYLE: return add_look(b, prop, name == V3_RESERVED_CLASS);
  case V3_RESERVED_NAME:
    if (is_on_outlet) return name_outlet(b, prop);
    break;
  case V3_RESERVED_IS:
    if (b->tag->flags & V3_TAG_IS_DYNAMIC_COMPONENT) return true;
    if (!is_bound) return false;
    break;
  case V3_RESERVED_KEY:
    b->has_key = !b->tag->has_spread || (!is_on_outlet && is_in_first_object(b));
    b->wants_block |= is_bound;
    break;
  default:
    b->has_ref = true;
    if (!note_key(b, S("ref_for"))) return false;
    mark_ref_in_loop(b, ROLE_PAIR);
  }
  bool is_patched = name != V3_RESERVED_KEY && name != V3_RESERVED_REF;
  return is_bound ? add_binding(b, prop, prop->name, true, is_patched)
                  : add_attribute(b, prop, prop->name, true);
}

// ---- Directives

static NEVER_INLINE bool add_spread(Builder *b, const Prop *prop) {
  if (!prop->value.text.data || !note_key(b, prop->name)) return false;
  mark_ref_in_loop(b, ROLE_FIRST_PAIR);
  *b->next = direct_expression(b->d, &prop->value);
  b->next++->role = ROLE_SPREAD;
  return true;
}

// A custom directive's variable is declared later, once the props are known to be usual.
static NEVER_INLINE bool add_directive(Builder *b, const Prop *prop) {
  Direct *d = b->d;
  if (prop->directive == V3_DIR_MODEL) return direct_add_model(b, prop);
  bool is_custom = prop->directive == V3_DIR_UNKNOWN, has_value = prop->value.text.data != NULL;
  if (!is_custom && !(prop->directive == V3_DIR_SHOW && has_value)) return false;
  if (!prop->is_plain || b->item->kind == ITEM_OUTLET || !note_key(b, prop->name)) return false;
  begin_code(d);
  buf_put_between(&d->text, S("["), is_custom ? S("_directive_") : v3_use_alias(&d->t, V3_SHOW), STR_EMPTY);
  if (is_custom) v3_put_asset_name(&d->text, str_from(prop->name, 2));
  if (has_value) put(d, S(", "));
  if (has_value) direct_put_expression(d, &prop->value);
  put(d, S("]"));
  if (!b->directives) b->directives = arena_alloc(d->ctx, b->tag->prop_count * sizeof(Code));
  b->directives[b->directive_count++] = end_code(d, false, ROLE_PAIR);
  b->requires_block |= is_custom && b->item->children;
  return true;
}

static NEVER_INLINE void finish_directives(const Builder *b) {
  Direct *d = b->d;
  Details *details = details_of(d, b->item);
  details->directives = b->directives;
  details->directive_count = b->directive_count;
  b->item->has_directives = true;
  for (const Prop *prop = b->tag->props; prop < b->tag->props + b->tag->prop_count; prop++) {
    if (prop->kind == PROP_DIRECTIVE && prop->directive == V3_DIR_UNKNOWN)
      v3_declare_directive(&d->t, str_from(prop->name, 2));
  }
}

// ---- All of them

// An attribute or a binding whose name needs a closer look.
static NEVER_INLINE bool add_named(Builder *b, Prop *prop) {
  Str name = prop->name;
  bool is_bound = prop->kind == PROP_BINDING, is_on_outlet = b->item->kind == ITEM_OUTLET;
  unsigned reserved = v3_reserved_find(name);
  if (reserved) return add_reserved(b, prop, reserved);
  if (is_bound && (name.len == 0 || scan_for2(name.data, str_end(name), '.', '[') < str_end(name)))
    return false;
  if (is_bound && v3_is_listener_name(name) && !is_on_outlet) return false;
  // An outlet passes its props to a function, in camelCase, and leaves out attributes that have no value.
  Str key = is_on_outlet ? str_camelize(b->d->ctx, name) : name;
  if (is_on_outlet && !is_bound && !prop->value.text.data) return note_key(b, key);
  return is_bound ? add_binding(b, prop, key, false, true) : add_attribute(b, prop, key, false);
}

ALWAYS_INLINE bool add_prop(Builder *b, Prop *prop) {
  Str name = prop->name;
  if (prop->kind <= PROP_BINDING) {
    bool may_be_listener = (name.data[0] == 'o') & (name.data[1] == 'n');
    // One branch for all of these is easier to predict than one each.
    if (name_table_guess(&V3_RESERVED_TABLE, name) | may_be_listener | !prop->is_plain | (name.len == 0) |
        (b->item->kind == ITEM_OUTLET))
      return add_named(b, prop);
    return prop->kind == PROP_BINDING ? add_binding(b, prop, name, true, true)
                                      : add_attribute(b, prop, name, true);
  }
  if (prop->kind == PROP_SPREAD) return add_spread(b, prop);
  if (prop->kind == PROP_LISTENER) return direct_add_listener(b, prop);
  if (prop->kind == PROP_DIRECTIVE) return add_directive(b, prop);
  note_dynamic_name(b, prop->name, prop->kind == PROP_MERGED_BINDING);
  return true;
}

// Each name follows a comma and a space, and the first space becomes the bracket.
static Str close_dynamic_names(const Builder *b) {
  Buf *names = &b->d->dynamic_names;
  buf_put_char(names, ']');
  names->data[b->first_name + 1] = '[';
  return buf_since(names, b->first_name + 1);
}

static void use_normalizers(const Builder *b) {
  V3Transformer *t = &b->d->t;
  if (b->normalizes_class) v3_use(t, V3_NORMALIZE_CLASS);
  if (b->normalizes_style) v3_use(t, V3_NORMALIZE_STYLE);
  if (!b->tag->has_spread) return;
  v3_use(t, b->item->prop_count > 1 ? V3_MERGE_PROPS : V3_NORMALIZE_PROPS);
  if (b->item->prop_count == 1) v3_use(t, V3_GUARD_REACTIVE_PROPS);
}

static void finish(const Builder *b) {
  Item *item = b->item;
  item->props = b->first;
  item->prop_count = (uint32_t)(b->next - b->first);
  item->props_constancy = b->constancy;
  item->has_own_key = b->has_key;
  item->spreads_props = b->tag->has_spread;
  use_normalizers(b);
  if (item->kind == ITEM_OUTLET) return;
  item->is_block = b->wants_block | b->requires_block;
  item->is_block_required = b->requires_block;
  bool has_names = b->d->dynamic_names.len > b->first_name;
  int32_t flag = item->spreads_props ? V3_PATCH_FULL_PROPS : b->patch_flag | has_names * V3_PATCH_PROPS;
  item->needs_patch = (b->has_ref | (b->directive_count > 0)) & ((flag & ~V3_PATCH_NEED_HYDRATION) == 0);
  item->patch_flag = flag | (item->needs_patch & !item->is_block) * V3_PATCH_NEED_PATCH;
  if (has_names) item->dynamic_names = close_dynamic_names(b);
  if (UNLIKELY(b->directives)) finish_directives(b);
}

bool direct_add_props(Direct *d, Item *item, const Tag *tag) {
  // A v-model or a ref makes two.
  Code *codes = arena_alloc(d->ctx, (size_t)tag->prop_count * 2 * sizeof(Code));
  Builder b = {d, item, tag, codes, codes, .first_name = d->dynamic_names.len, .constancy = V3_CAN_STRINGIFY};
  // The helpers that were used need no undoing: the general transforms will use the same ones first.
  uint32_t cached = d->t.root->cached->len;
  for (Prop *prop = tag->props, *end = prop + tag->prop_count; prop < end; prop++) {
    if (add_prop(&b, prop)) continue;
    d->t.root->cached->len = cached;
    return false;
  }
  finish(&b);
  return true;
}
