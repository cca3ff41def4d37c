// Attributes whose names are known: each is text of the opening tag, or one call that renders it.
#include "vue3/attributes_generated.h"
#include "vue3/ssr/server.h"
#include "vue3/style.h"

// The DOM properties whose attributes are spelled otherwise, and the tags that have them.
typedef struct {
  Str property, attribute;
  Str tags[3]; // none for every tag
} Alias;

static const Alias ALIASES[] = {
    {STR_INIT("className"), STR_INIT("class"), {{NULL, 0}}},
    {STR_INIT("acceptCharset"), STR_INIT("accept-charset"), {STR_INIT("form")}},
    {STR_INIT("htmlFor"), STR_INIT("for"), {STR_INIT("label"), STR_INIT("output"), STR_INIT("script")}},
    {STR_INIT("httpEquiv"), STR_INIT("http-equiv"), {STR_INIT("meta")}},
};

_Static_assert(COUNT_OF(ALIASES) == COUNT_OF(((V3OpeningTag *)NULL)->renames), "one note for each alias");

static const Alias *find_alias(Str name) {
  for (size_t i = 0; i < COUNT_OF(ALIASES); i++) {
    if (str_equal(name, ALIASES[i].property)) return &ALIASES[i];
  }
  return NULL;
}

static bool is_reserved(Str name) { return str_equal(name, S("key")) || str_equal(name, S("ref")); }

static bool looks_custom(const V3Element *element) {
  uint32_t dash = str_index_of(element->tag, '-');
  return dash != NOT_FOUND && dash > 0;
}

static void add_part(V3OpeningTag *tag, Node *part) { v3_push(tag->t->ctx, tag->parts, part); }

// Adds a value to those that a call of ssrRenderClass or ssrRenderStyle combines.
static void add_to_call(Ctx *ctx, V3Call *call, Node *value) {
  Node **first = &call->arguments->items[0];
  if ((*first)->kind != V3_ARRAY) *first = v3_group(ctx, V3_ARRAY, V3_LIST_OF(ctx, *first), V3_NO_LOC);
  v3_push(ctx, ((V3Group *)*first)->items, value);
}

// ---- Static attributes

static bool has_property(const V3Element *element, const Alias *alias) {
  if (alias->tags[0].len == 0) return element->ns != V3_SVG;
  for (size_t i = 0; i < COUNT_OF(alias->tags); i++) {
    if (alias->tags[i].len > 0 && str_equal(element->tag, alias->tags[i])) return element->ns == V3_HTML;
  }
  return false;
}

// A browser keeps the first of two attributes, so a property is not renamed to one that is there.
static Str rendered_name(V3OpeningTag *tag, Str name) {
  const Alias *alias = find_alias(name);
  if (!alias || !v3_server_has(tag->t->unit, SERVER_HAS_PROPERTY_ALIASES)) return name;
  Maybe *is_renamed = &tag->renames[alias - ALIASES];
  if (*is_renamed == MAYBE_ABSENT) {
    *is_renamed = maybe_of(has_property(tag->element, alias) &&
                           !v3_is_custom_element(tag->t->unit, tag->element->tag) &&
                           !v3_find_prop(tag->element, alias->attribute, V3_EVEN_EMPTY));
  }
  return is_true(*is_renamed) ? alias->attribute : name;
}

// `value` is undefined for a bare attribute.
static void add_text(V3OpeningTag *tag, Str name, Str value) {
  Buf out = buf_new(tag->t->ctx, (size_t)name.len + value.len + 4);
  buf_put_char(&out, ' ');
  buf_put(&out, name);
  if (value.data) {
    buf_put(&out, S("=\""));
    v3_put_escaped_html(&out, value);
    buf_put_char(&out, '"');
  }
  add_part(tag, v3_code(tag->t->ctx, buf_finish(&out)));
}

static Node *style_object(Ctx *ctx, Str css) {
  Map style = v3_parse_style(ctx, css);
  return v3_code(ctx, v3_style_json(ctx, &style));
}

static void add_static_style(V3OpeningTag *tag, Str css) {
  Ctx *ctx = tag->t->ctx;
  if (tag->style_call) {
    add_to_call(ctx, tag->style_call, style_object(ctx, css));
    return;
  }
  tag->static_style = css;
  tag->static_style_index = tag->parts->len;
  Map style = v3_parse_style(ctx, css);
  add_text(tag, S("style"), v3_style_css(ctx, &style));
}

void v3_ssr_add_attribute(V3OpeningTag *tag, const V3Attribute *attribute) {
  Str value = attribute->value ? str_or(attribute->value->content, STR_EMPTY) : STR_UNDEFINED;
  if (is_reserved(attribute->name)) return;
  if (value.data && str_equal(attribute->name, S("style"))) {
    add_static_style(tag, value);
    return;
  }
  if (value.data && str_equal(attribute->name, S("class"))) tag->static_class = attribute->value;
  add_text(tag, rendered_name(tag, attribute->name), value);
}

// ---- Bound attributes

static V3Call *add_quoted_call(V3OpeningTag *tag, Str opening, V3Helper helper, Node *value) {
  Node *call = V3_SSR_CALL(tag->t, helper, value);
  add_part(tag, v3_code(tag->t->ctx, opening));
  add_part(tag, call);
  add_part(tag, v3_code(tag->t->ctx, S("\"")));
  return (V3Call *)call;
}

// The three parts that were added last take the place of the one at `index`.
static void replace_with_last_call(V3List *parts, uint32_t index) {
  Node *call[3];
  memcpy(call, parts->items + parts->len - COUNT_OF(call), sizeof call);
  parts->len--;
  memmove(parts->items + index + COUNT_OF(call), parts->items + index + 1,
          (parts->len - index - COUNT_OF(call)) * sizeof(Node *));
  memcpy(parts->items + index, call, sizeof call);
}

static void add_bound_style(V3OpeningTag *tag, Node *value) {
  Ctx *ctx = tag->t->ctx;
  if (tag->style_call) {
    add_to_call(ctx, tag->style_call, value);
    return;
  }
  bool has_static = tag->static_style.data != NULL;
  if (has_static)
    value = v3_group(ctx, V3_ARRAY, V3_LIST_OF(ctx, style_object(ctx, tag->static_style), value), V3_NO_LOC);
  tag->style_call = add_quoted_call(tag, S(" style=\""), V3_SSR_RENDER_STYLE, value);
  if (has_static) replace_with_last_call(tag->parts, tag->static_style_index);
}

Node *v3_ssr_boolean_attribute(V3Transformer *t, Node *value, Str text) {
  return v3_ssr_choice(t->ctx, V3_SSR_CALL(t, V3_SSR_INCLUDE_BOOLEAN_ATTR, value),
                       v3_static(t->ctx, text, V3_NO_LOC), v3_static(t->ctx, STR_EMPTY, V3_NO_LOC));
}

ALWAYS_INLINE Hits would_end_name(Lanes text) {
  Hits quotes = hits_or(lanes_equal(text, '"'), lanes_equal(text, '\''));
  Hits signs = hits_or(lanes_equal(text, '/'), lanes_between(text, '=', '>'));
  return hits_or(html_lanes_of_space(text), hits_or(quotes, signs));
}

// The attributes that Vue has not always taken for boolean ones.
static const struct {
  Str name;
  ServerFeature feature;
} LATE_BOOLEANS[] = {
    {STR_INIT("playsinline"), SERVER_HAS_INLINE_PLAYBACK},
    {STR_INIT("disablepictureinpicture"), SERVER_HAS_PLAYBACK_SWITCHES},
    {STR_INIT("disableremoteplayback"), SERVER_HAS_PLAYBACK_SWITCHES},
    {STR_INIT("webkitdirectory"), SERVER_HAS_DIRECTORY_SWITCH},
};

static bool is_boolean_attribute(const V3Unit *unit, Str name) {
  if (str_equal(name, S("hidden"))) return !v3_server_has(unit, SERVER_HAS_VALUED_HIDDEN);
  if (!(v3_attribute_flags(v3_attribute_find(name)) & V3_ATTRIBUTE_IS_BOOLEAN)) return false;
  for (size_t i = 0; i < COUNT_OF(LATE_BOOLEANS); i++) {
    if (str_equal(name, LATE_BOOLEANS[i].name)) return v3_server_has(unit, LATE_BOOLEANS[i].feature);
  }
  return true;
}

static void add_named_binding(V3OpeningTag *tag, V3Simple *key, Node *value) {
  V3Transformer *t = tag->t;
  Str name = key->content;
  if (!looks_custom(tag->element)) {
    const Alias *alias = find_alias(name);
    name = alias ? alias->attribute : str_to_lower(t->ctx, name);
  }
  if (is_boolean_attribute(t->unit, name)) {
    add_part(tag, v3_ssr_boolean_attribute(t, value, STR_CONCAT(t->ctx, S(" "), name)));
  } else if (scan_until(name.data, str_end(name), would_end_name) < str_end(name)) {
    v3_error(t->unit, V3_E_SSR_UNSAFE_ATTRIBUTE, key->loc);
  } else {
    // `hidden` is boolean unless its value is a string.
    V3Helper helper = str_equal(name, S("hidden")) ? V3_SSR_RENDER_DYNAMIC_ATTR : V3_SSR_RENDER_ATTR;
    add_part(tag, V3_SSR_CALL(t, helper, &key->node, value));
  }
}

// The runtime needs the tag of SVG and custom elements, whose attributes keep their case, and of <textarea>,
// which has no `value` attribute.
void v3_ssr_pass_tag(V3Unit *unit, const V3Element *element, Node *call) {
  Ctx *ctx = unit->ctx;
  uint32_t flags = v3_tag_flags(element->tag_id);
  bool is_svg = flags & V3_TAG_IS_SVG && (element->ns == V3_SVG || !(flags & V3_TAG_IS_HTML)) &&
                v3_server_has(unit, SERVER_HAS_SVG_ATTRIBUTE_CASE);
  if (!is_svg && element->tag_id != V3_TAG_TEXTAREA && !looks_custom(element)) return;
  v3_push(ctx, ((V3Call *)call)->arguments, v3_code(ctx, STR_CONCAT(ctx, S("\""), element->tag, S("\""))));
}

static void add_binding(V3OpeningTag *tag, const V3Pair *binding) {
  V3Simple *key = v3_as_static(binding->key);
  if (!key) {
    Node *call = V3_SSR_CALL(tag->t, V3_SSR_RENDER_DYNAMIC_ATTR, binding->key, binding->value);
    v3_ssr_pass_tag(tag->t->unit, tag->element, call);
    add_part(tag, call);
  } else if (str_equal(key->content, S("class"))) {
    tag->class_call = add_quoted_call(tag, S(" class=\""), V3_SSR_RENDER_CLASS, binding->value);
  } else if (str_equal(key->content, S("style"))) {
    add_bound_style(tag, binding->value);
  } else if (!is_reserved(key->content)) {
    add_named_binding(tag, key, binding->value);
  }
}

void v3_ssr_add_directive(V3OpeningTag *tag, V3Directive *directive) {
  V3DirectiveStep *step = v3_directive_step(tag->t, directive);
  // Only a plug-in can have added a binding without a name by now.
  if (!step || (directive->name_id == V3_DIR_BIND && !directive->arg)) return;
  V3Contribution contribution = {.props = v3_list(tag->t->ctx, 1)};
  step(tag->t, directive, tag->element, &contribution);
  if (contribution.ssr_tag_parts) v3_push_all(tag->t->ctx, tag->parts, contribution.ssr_tag_parts);
  V3_EACH (binding, contribution.props) add_binding(tag, (V3Pair *)binding);
}

// ---- Both kinds of class

// Whether a part of the opening tag is the static `class`. Vue's pattern misses one that is empty or has a
// line break, which is then rendered twice.
static bool is_static_class(const Node *part) {
  const V3Code *code = v3_as_code(part);
  if (!code || code->text.len <= S(" class=\"\"").len || !str_starts_with(code->text, S(" class=\"")))
    return false;
  for (uint32_t i = 0; i < code->text.len; i++) {
    if (char_is_line_end(code->text.data[i])) return false;
  }
  return str_ends_with(code->text, S("\""));
}

void v3_ssr_join_classes(V3OpeningTag *tag) {
  Ctx *ctx = tag->t->ctx;
  add_to_call(ctx, tag->class_call, v3_code(ctx, str_json(ctx, tag->static_class->content)));
  uint32_t index = 0;
  while (index < tag->parts->len && !is_static_class(tag->parts->items[index])) index++;
  if (index < tag->parts->len) v3_remove_at(tag->parts, index);
}
