// Builds the tree from tags and text: nesting, namespaces, kinds of element, and whitespace.
#include "vue3/parse/parser.h"
#include "vue3/query.h"

// Each level is indented further than the last, so the code grows with the square of the depth: about
// 50 million characters at this limit.
enum { MAX_DEPTH = 5000 };

static V3OpenElement *innermost(const V3Parser *p) { return p->open.len > 0 ? &VEC_LAST(&p->open) : NULL; }

V3Namespace v3_current_namespace(const V3Parser *p) {
  return p->open.len > 0 ? (V3Namespace)innermost(p)->element->ns : p->options->root_namespace;
}

// ---- Children

void v3_add_node(V3Parser *p, Node *node) { VEC_PUSH(p->ctx, &p->children, (V3Child){node, 0, 0}); }

static unsigned child_kind(const V3Child *child) { return child->node ? child->node->kind : V3_TEXT; }

// The last child of the innermost element, if it is text. The element itself precedes its children in the
// list, so its sibling's text is never taken for its own.
static V3Child *trailing_text(const V3Parser *p) {
  return p->children.len > 0 && child_kind(&VEC_LAST(&p->children)) == V3_TEXT ? &VEC_LAST(&p->children)
                                                                               : NULL;
}

static Str child_text(const V3Parser *p, const V3Child *child) {
  return child->node ? ((V3Text *)child->node)->content
                     : str_between(p->start + child->start, p->start + child->end);
}

static V3Text *text_node(V3Parser *p, V3Child *child) {
  if (!child->node) {
    V3Loc loc = v3_loc(child->start, child->end);
    child->node = &V3_NEW(p->ctx, V3Text, V3_NODE(V3_TEXT), loc, .content = child_text(p, child))->node;
  }
  return (V3Text *)child->node;
}

void v3_add_text(V3Parser *p, Str content, V3Loc loc) {
  V3Child *last = trailing_text(p);
  if (!last) {
    v3_add_node(p, &V3_NEW(p->ctx, V3Text, V3_NODE(V3_TEXT), loc, .content = content)->node);
    return;
  }
  V3Text *text = text_node(p, last);
  if (p->joined_node != text) {
    p->joined_node = text;
    p->joined_text = buf_new(p->ctx, (size_t)text->content.len + content.len);
    buf_put(&p->joined_text, text->content);
  }
  buf_put(&p->joined_text, content);
  text->content = buf_since(&p->joined_text, 0);
  text->loc.end = loc.end;
}

void v3_add_source_text(V3Parser *p, const Char *from, const Char *to) {
  if (from >= to) return;
  if (trailing_text(p)) {
    v3_add_text(p, str_between(from, to), v3_span(p, from, to));
  } else {
    VEC_PUSH(p->ctx, &p->children, (V3Child){NULL, v3_offset(p, from), v3_offset(p, to)});
  }
}

// ---- Whitespace

// Whether a blank text goes altogether, rather than shrink to one space.
static bool is_dispensable(const V3Parser *p, const V3Child *child, Str blank) {
  if (p->options->preserve_whitespace) return false;
  unsigned before = child_kind(child - 1), after = child_kind(child + 1);
  if (before == V3_INTERPOLATION || after == V3_INTERPOLATION) return false;
  if (before == V3_COMMENT || after == V3_COMMENT) return true;
  return blank.data[0] == '\n' || scan_for2(blank.data, str_end(blank), '\n', '\r') < str_end(blank);
}

static Str normalize_newlines(Ctx *ctx, Str text) {
  if (!str_has(text, '\r')) return text;
  Buf out = buf_new(ctx, text.len);
  for (uint32_t i = 0; i < text.len; i++) {
    if (!str_starts_with(str_from(text, i), S("\r\n"))) buf_put_char(&out, text.data[i]);
  }
  return buf_finish(&out);
}

// Undefined if the text is dropped.
static Str settle_whitespace(V3Parser *p, const V3Child *child, bool is_at_edge) {
  Str text = child_text(p, child);
  if (p->pre_depth > 0) return normalize_newlines(p->ctx, text);
  if (!v3_is_all_spaces(text)) return p->options->preserve_whitespace ? text : html_condense(p->ctx, text);
  return is_at_edge || is_dispensable(p, child, text) ? STR_UNDEFINED : S(" ");
}

static Str drop_leading_newline(Str text) {
  if (str_starts_with(text, S("\r\n"))) return str_from(text, 2);
  return str_starts_with(text, S("\n")) ? str_from(text, 1) : text;
}

// Moves the children from `first` on into a list.
static V3List *take_children(V3Parser *p, uint32_t first, bool is_raw, bool ignores_newline) {
  V3List *list = v3_list(p->ctx, p->children.len - first);
  p->taken_kinds = 0;
  for (uint32_t i = first; i < p->children.len; i++) {
    V3Child *child = &p->children.items[i];
    if (child_kind(child) == V3_TEXT) {
      Str text =
          is_raw ? child_text(p, child) : settle_whitespace(p, child, i == first || i + 1 == p->children.len);
      if (!text.data) continue;
      text_node(p, child)->content = ignores_newline && i == first ? drop_leading_newline(text) : text;
    }
    p->taken_kinds |= 1U << child->node->kind;
    list->items[list->len++] = child->node;
  }
  p->children.len = first;
  return list;
}

// ---- What an element is

// The namespace that a tag opens inside HTML.
static V3Namespace opened_namespace(const V3Parser *p, unsigned tag) {
  if (!v3_has(p->unit, TEMPLATE_HAS_SVG_BY_TAG))
    return tag == V3_TAG_SVG ? V3_SVG : tag == V3_TAG_MATH ? V3_MATHML : V3_HTML;
  uint32_t flags = v3_tag_flags(tag);
  return flags & V3_TAG_IS_SVG ? V3_SVG : flags & V3_TAG_IS_MATHML ? V3_MATHML : V3_HTML;
}

static V3Namespace inherited_namespace(const V3Parser *p, const V3OpenElement *parent, unsigned tag) {
  unsigned outer = parent->element->tag_id;
  if (parent->element->ns == V3_SVG) {
    bool holds_html = outer == V3_TAG_FOREIGNOBJECT || outer == V3_TAG_DESC || outer == V3_TAG_TITLE;
    return holds_html ? V3_HTML : V3_SVG;
  }
  if (parent->element->ns != V3_MATHML) return (V3Namespace)parent->element->ns;
  if (outer == V3_TAG_ANNOTATION_XML && (opened_namespace(p, tag) == V3_SVG || parent->annotates_html))
    return V3_HTML;
  bool holds_text = v3_tag_flags(outer) & V3_TAG_IS_MATHML_TEXT;
  return holds_text && tag != V3_TAG_MGLYPH && tag != V3_TAG_MALIGNMARK ? V3_HTML : V3_MATHML;
}

static V3Namespace namespace_of(V3Parser *p, Str tag, unsigned id) {
  const V3OpenElement *parent = innermost(p);
  if (v3_user_answers(p->unit, V3_GET_NAMESPACE)) {
    return (V3Namespace)p->unit->ask_about_tag(p->unit, V3_GET_NAMESPACE, tag,
                                               parent ? parent->element : NULL);
  }
  V3Namespace inherited = parent ? inherited_namespace(p, parent, id) : p->options->root_namespace;
  return inherited != V3_HTML ? inherited : opened_namespace(p, id);
}

static bool has_attribute_starting(const V3Element *element, Str name, Str value, bool is_whole) {
  V3_EACH (prop, element->props) {
    const V3Attribute *attribute = v3_as_attribute(prop);
    if (!attribute || !attribute->value || !str_equal(attribute->name, name)) continue;
    Str content = attribute->value->content;
    if (is_whole ? str_equal(content, value) : str_starts_with(content, value)) return true;
  }
  return false;
}

static bool annotates_html(const V3Element *element) {
  return element->tag_id == V3_TAG_ANNOTATION_XML &&
         (has_attribute_starting(element, S("encoding"), S("text/html"), true) ||
          has_attribute_starting(element, S("encoding"), S("application/xhtml+xml"), true));
}

static bool is_component(V3Parser *p, const V3Element *element) {
  if (v3_is_custom_element(p->unit, element->tag)) return false;
  if (element->tag_id == V3_TAG_COMPONENT || char_is_upper(element->tag.data[0])) return true;
  if (v3_core_component(element->tag_id) || v3_platform_component(p->unit, element->tag, element->tag_id))
    return true;
  uint32_t is_native = v3_tag_flags(element->tag_id) & (V3_TAG_IS_HTML | V3_TAG_IS_SVG | V3_TAG_IS_MATHML);
  if (!v3_tag_answer(p->unit, V3_IS_NATIVE_TAG, element->tag, is_native)) return true;
  return element->may_have & V3_HAS_IS && has_attribute_starting(element, S("is"), S("vue:"), false);
}

static V3TagType tag_type_of(V3Parser *p, const V3Element *element) {
  const uint32_t structural = V3_IF_DIRECTIVES | V3_HAS(V3_DIR_FOR) | V3_HAS(V3_DIR_SLOT);
  if (p->verbatim) return V3_PLAIN;
  if (element->tag_id == V3_TAG_SLOT) return V3_OUTLET;
  if (element->tag_id == V3_TAG_TEMPLATE && v3_find_directive(element, structural, V3_EVEN_EMPTY))
    return V3_TEMPLATE;
  return is_component(p, element) ? V3_COMPONENT : V3_PLAIN;
}

static bool is_pre(V3Parser *p, const V3Element *element) {
  return element->ns == V3_HTML &&
         v3_tag_answer(p->unit, V3_IS_PRE_TAG, element->tag, element->tag_id == V3_TAG_PRE);
}

static bool ignores_newline(V3Parser *p, const V3Element *element) {
  bool stock = element->tag_id == V3_TAG_PRE || element->tag_id == V3_TAG_TEXTAREA;
  return element->ns == V3_HTML && v3_tag_answer(p->unit, V3_IS_IGNORE_NEWLINE_TAG, element->tag, stock);
}

// ---- Opening and closing

static void close_inner_loc(V3Parser *p, V3Element *element, uint32_t first_child) {
  if (first_child == p->children.len) return;
  const V3Child *last = &VEC_LAST(&p->children);
  V3Loc end = last->node ? v3_loc_of(last->node) : v3_loc(last->start, last->end);
  V3Loc inner = {element->inner_loc->start, end.end, 0};
  *element->inner_loc =
      end.spelled ? v3_loc_spanning(p->unit, inner, end, v3_loc_source(p->unit, inner)) : inner;
}

// Notes what the element does not contain, which spares the transforms some searches. Plug-ins can add
// anything, so with them nothing is ruled out.
static void summarize(const V3Parser *p, V3Element *element) {
  if (p->unit->plugins) return;
  element->lacks_text = !(p->taken_kinds & (1U << V3_TEXT | 1U << V3_INTERPOLATION));
  element->holds_outlet = p->last_slot < element->loc.start ? MAYBE_FALSE : MAYBE_ABSENT;
}

// The element is off the stack by now, unless the source has ended.
static void finish_element(V3Parser *p, V3Element *element, uint32_t first_child, const Char *end) {
  element->loc.end = (int32_t)v3_offset(p, end);
  if (v3_at_sfc_root(p)) close_inner_loc(p, element, first_child);
  element->tag_type = (uint8_t)tag_type_of(p, element);
  element->children = take_children(p, first_child, p->in_raw_text, ignores_newline(p, element));
  p->pre_depth -= is_pre(p, element);
  if (p->verbatim == element) p->verbatim = NULL;
  if (v3_current_namespace(p) == V3_HTML) p->in_foreign_content = false;
  summarize(p, element);
}

// Finishes an element at the first `>` from `cursor` on.
static void finish_with_tag(V3Parser *p, V3Element *element, uint32_t first_child, const Char *cursor) {
  const Char *close = *cursor == '>' ? cursor : scan_for(cursor, p->end - 1, '>');
  finish_element(p, element, first_child, close + 1);
  if (close > cursor) element->loc = v3_loc_looking_ahead(p->unit, element->loc, v3_offset(p, cursor));
}

void v3_begin_element(V3Parser *p, Str tag) {
  enum { USUAL_PROPS = 6 };
  unsigned id = v3_tag_find(tag);
  V3Namespace ns = namespace_of(p, tag, id);
  V3Element *element = p->element = NEW(p->ctx, V3Element);
  element->node.kind = V3_ELEMENT;
  element->loc = v3_span(p, tag.data - 1, str_end(tag));
  element->tag = tag;
  element->tag_id = (uint16_t)id;
  element->ns = (uint8_t)ns;
  if (id == V3_TAG_SLOT) p->last_slot = element->loc.start;
  element->props = v3_list(p->ctx, USUAL_PROPS);
  p->named_props = 0;
  p->prop_names = NULL;
  p->prop_filter = 0;
}

static void push_element(V3Parser *p, V3Element *element) {
  if (p->open.len == MAX_DEPTH) {
    ctx_fail(p->ctx, VUEC_LIMIT,
             str_format(p->ctx, "Elements are nested deeper than the limit of %u", MAX_DEPTH));
  }
  VEC_PUSH(p->ctx, &p->open,
           (V3OpenElement){element, p->children.len, annotates_html(element), STR_UNDEFINED});
  if (element->ns != V3_HTML) p->in_foreign_content = true;
}

static V3OpenElement pop_element(V3Parser *p) {
  V3OpenElement popped = p->open.items[--p->open.len];
  if (p->indexed_depth > p->open.len) {
    p->indexed_depth--;
    --*(uint32_t *)map_get(&p->open_tags, popped.lower_tag);
  }
  return popped;
}

void v3_open_element(V3Parser *p, const Char *last, bool is_self_closing) {
  V3Element *element = p->element;
  element->is_self_closing = is_self_closing;
  if (v3_at_sfc_root(p)) {
    element->inner_loc = NEW(p->ctx, V3Loc);
    *element->inner_loc = v3_span(p, last + 1, last + 1);
  }
  v3_add_node(p, &element->node);
  p->pre_depth += is_pre(p, element);
  if (!v3_is_void_tag(p->unit, element->tag, element->tag_id)) {
    push_element(p, element);
    if (!is_self_closing) return;
    pop_element(p);
  }
  finish_with_tag(p, element, p->children.len, last);
}

static void report_unclosed(V3Parser *p, const V3Element *element) {
  v3_error(p->unit, V3_E_NO_END_TAG, (V3Loc){element->loc.start, element->loc.start, 0});
}

// Whether some open element has this lowercased tag. Asking takes constant time, however deep.
static bool is_open(V3Parser *p, Str lower_tag) {
  for (; p->indexed_depth < p->open.len; p->indexed_depth++) {
    V3OpenElement *open = &p->open.items[p->indexed_depth];
    open->lower_tag = str_to_lower(p->ctx, open->element->tag);
    MapEntry *entry = map_entry(p->ctx, &p->open_tags, open->lower_tag);
    if (!entry->value) entry->value = NEW(p->ctx, uint32_t);
    ++*(uint32_t *)entry->value;
  }
  const uint32_t *count = map_get(&p->open_tags, lower_tag);
  return count && *count > 0;
}

static const Char *previous_bracket(const V3Parser *p, const Char *at) {
  while (at > p->start && *at != '<') at--;
  return at;
}

// Closes the elements inside the one that `tag` names. Returns false if it names none.
static bool close_implied(V3Parser *p, Str tag) {
  Str lower = str_to_lower(p->ctx, tag);
  if (!is_open(p, lower)) {
    v3_error_at(p, V3_E_STRAY_END_TAG, previous_bracket(p, tag.data));
    return false;
  }
  if (!str_equal(innermost(p)->lower_tag, lower)) {
    report_unclosed(p, innermost(p)->element);
  }
  const Char *bracket = previous_bracket(p, str_end(tag));
  while (!str_equal(innermost(p)->lower_tag, lower)) {
    V3OpenElement inner = pop_element(p);
    finish_element(p, inner.element, inner.first_child, bracket);
  }
  return true;
}

void v3_close_element(V3Parser *p, Str tag) {
  bool is_innermost = p->open.len > 0 && str_equal(innermost(p)->element->tag, tag);
  if (!is_innermost && (v3_is_void_tag(p->unit, tag, v3_tag_find(tag)) || !close_implied(p, tag))) return;
  V3OpenElement closed = pop_element(p);
  finish_with_tag(p, closed.element, closed.first_child, str_end(tag));
}

const Char *v3_close_innermost(V3Parser *p, const Char *close) {
  V3OpenElement closed = pop_element(p);
  finish_element(p, closed.element, closed.first_child, close + 1);
  return close + 1;
}

V3Root *v3_finish_tree(V3Parser *p) {
  for (uint32_t i = p->open.len; i-- > 0;) {
    const V3OpenElement *open = &p->open.items[i];
    finish_element(p, open->element, open->first_child, p->end);
    report_unclosed(p, open->element);
  }
  V3Root *root = v3_root(p->ctx, take_children(p, 0, false, false), p->unit->source);
  root->loc = v3_span(p, p->start, p->end);
  return root;
}
