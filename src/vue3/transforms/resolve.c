#include "vue3/transforms/resolve.h"

#include "vue3/text.h"

// The code for the <script setup> binding that a tag or a directive names, or undefined. The binding may be
// spelled as in the template, in camelCase or in PascalCase. If several are bound, a constant wins.
static Str resolve_from_setup(V3Transformer *t, Str name) {
  if (!t->options->has_bindings || t->options->bindings_are_not_setup) return STR_UNDEFINED;
  Str camel = str_camelize(t->ctx, name);
  Str spellings[] = {name, camel, str_capitalize(t->ctx, camel)};
  V3BindingType type = V3_ALIASED_PROP; // the first type that cannot be a component
  for (size_t i = 0; i < COUNT_OF(spellings); i++) {
    V3BindingType candidate = v3_binding_type(t->unit, spellings[i]);
    if (candidate == V3_UNBOUND || candidate >= type) continue;
    type = candidate;
    name = spellings[i];
  }
  if (type == V3_ALIASED_PROP) return STR_UNDEFINED;
  if (type == V3_PROP) {
    Str props = t->options->is_inline ? S("__props") : S("$props");
    return str_format(t->ctx, "%s(%s[%j])", v3_use_alias(t, V3_UNREF), props, name);
  }
  if (!t->options->is_inline) return str_format(t->ctx, "$setup[%j]", name);
  return v3_may_be_ref(type) ? STR_CONCAT(t->ctx, v3_use_alias(t, V3_UNREF), S("("), name, S(")")) : name;
}

static Str resolve_from_slot(V3Transformer *t, Str name) {
  Str camel = str_camelize(t->ctx, name);
  Str spellings[] = {name, camel, str_capitalize(t->ctx, camel)};
  for (size_t i = 0; i < COUNT_OF(spellings); i++) {
    if (v3_scope_has_slot_prop(&t->scope, spellings[i])) return spellings[i];
  }
  return STR_UNDEFINED;
}

// The variable that a tag names, or the member of one as in <Form.Input>; else undefined.
ALWAYS_INLINE Str resolve_variable(V3Transformer *t, Str tag, Str (*resolve)(V3Transformer *, Str name)) {
  Str variable = resolve(t, tag);
  uint32_t dot = str_index_of(tag, '.');
  if (variable.len > 0 || dot == NOT_FOUND || dot == 0) return variable;
  Str holder = resolve(t, str_slice(tag, 0, dot));
  return holder.len > 0 ? STR_CONCAT(t->ctx, holder, str_from(tag, dot)) : STR_UNDEFINED;
}

static Str asset_variable(Ctx *ctx, Str prefix, Str name) {
  Buf out = buf_new(ctx, (size_t)prefix.len + name.len);
  buf_put(&out, prefix);
  v3_put_asset_name(&out, name);
  return buf_finish(&out);
}

// The value of `is` on <component>; NULL if it has none.
static Node *dynamic_component(V3Transformer *t, Node *is) {
  const V3Attribute *attribute = v3_as_attribute(is);
  if (!attribute) return ((V3Directive *)is)->exp;
  return attribute->value ? v3_value_of(t->ctx, attribute->value, V3_NO_LOC) : NULL;
}

Str v3_resolve_named_component(V3Transformer *t, Str tag) {
  Ctx *ctx = t->ctx;
  Str variable = STR_UNDEFINED;
  if (t->scope.total != 0 && v3_has(t->unit, TEMPLATE_HAS_SLOT_PROP_COMPONENTS))
    variable = resolve_variable(t, tag, resolve_from_slot);
  if (variable.len == 0 && t->options->has_bindings) variable = resolve_variable(t, tag, resolve_from_setup);
  if (variable.len > 0) return variable;
  Str self = t->options->self_name;
  bool is_self = self.len > 0 && str_equal(str_capitalize(ctx, str_camelize(ctx, tag)), self);
  v3_use(t, V3_RESOLVE_COMPONENT);
  map_entry(ctx, &t->components, is_self ? STR_CONCAT(ctx, tag, S("__self")) : tag);
  return asset_variable(ctx, S("_component_"), tag);
}

Node *v3_resolve_component(V3Transformer *t, V3Element *element, bool uses_built_in) {
  Str tag = element->tag;
  unsigned tag_id = element->tag_id;
  Node *is = element->may_have & V3_HAS_IS ? v3_find_prop(element, S("is"), V3_EVEN_EMPTY) : NULL;
  const V3Text *written = v3_is(is, V3_ATTRIBUTE) ? ((V3Attribute *)is)->value : NULL;
  if (is && v3_tag_flags(tag_id) & V3_TAG_IS_DYNAMIC_COMPONENT) {
    Node *value = dynamic_component(t, is);
    if (value) return v3_call_helper(t, V3_RESOLVE_DYNAMIC_COMPONENT, V3_LIST_OF(t->ctx, value), V3_NO_LOC);
  } else if (written && str_starts_with(written->content, S("vue:"))) {
    tag = str_from(written->content, 4);
    tag_id = v3_tag_find(tag);
  }
  V3Helper built_in = v3_core_component(tag_id);
  if (!built_in) built_in = v3_platform_component(t->unit, tag, tag_id);
  if (!built_in) return v3_code(t->ctx, v3_resolve_named_component(t, tag));
  if (uses_built_in) v3_use(t, built_in);
  return v3_symbol(t->ctx, built_in);
}

void v3_declare_directive(V3Transformer *t, Str name) {
  v3_use(t, V3_RESOLVE_DIRECTIVE);
  map_entry(t->ctx, &t->directives, name);
}

static Node *resolve_directive(V3Transformer *t, const V3Directive *directive) {
  if (directive->runtime) return v3_code(t->ctx, v3_use_alias(t, (V3Helper)directive->runtime));
  Str variable = resolve_from_setup(t, STR_CONCAT(t->ctx, S("v-"), directive->name));
  if (variable.len > 0) return v3_code(t->ctx, variable);
  v3_declare_directive(t, directive->name);
  return v3_code(t->ctx, asset_variable(t->ctx, S("_directive_"), directive->name));
}

static Node *modifiers_object(Ctx *ctx, const V3Directive *directive) {
  if (directive->modifiers->len == 0) return NULL;
  Node *yes = v3_simple(ctx, S("true"), directive->loc, V3_NOT_CONSTANT);
  V3List *properties = v3_list(ctx, directive->modifiers->len);
  V3_EACH (modifier, directive->modifiers) v3_push(ctx, properties, v3_property(ctx, modifier, yes));
  return v3_group(ctx, V3_OBJECT, properties, directive->loc);
}

// [directive, value, argument, modifiers], without what is absent at the end.
V3List *v3_directive_arguments(V3Transformer *t, V3Directive *directive) {
  Node *resolved = resolve_directive(t, directive);
  V3List *items =
      V3_LIST_OF(t->ctx, resolved, directive->exp, directive->arg, modifiers_object(t->ctx, directive));
  while (!items->items[items->len - 1]) items->len--;
  for (uint32_t i = 0; i < items->len; i++) {
    if (!items->items[i]) items->items[i] = v3_code(t->ctx, S("void 0"));
  }
  return items;
}
