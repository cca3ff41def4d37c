// Reads the attributes and directives of a start tag.
#include "html/entities.h"
#include "vue3/parse/parser.h"

static bool ends_prop_name(Char c) { return c == '=' || v3_ends_name(c); }

// The end of the name, or the first `a` or `b` before it.
ALWAYS_INLINE const Char *find_in_name(const V3Parser *p, const Char *at, Char a, Char b) {
  for (;; at++) {
    at = scan_until(at, p->end, v3_lanes_past_dashes);
    if (at == p->end || *at == a || *at == b || ends_prop_name(*at)) return at;
  }
}

static V3Attribute *new_attribute(V3Parser *p, Str name) {
  V3Loc loc = v3_span(p, name.data, str_end(name));
  return V3_NEW(p->ctx, V3Attribute, V3_NODE(V3_ATTRIBUTE), loc, loc, .name = name);
}

// ---- Names

// Notes that the element may have a `key` or an `is`. Testing only the first letter is quick, and a false
// alarm costs just a search.
static void note_name(V3Parser *p, const Char *name) {
  p->element->may_have |= (*name == 'k') * V3_HAS_KEY | (*name == 'i') * V3_HAS_IS;
}

// A prop whose name has been read. `end` is the parser's if the source ends within it.
typedef struct {
  Node *prop;
  const Char *end;
  bool has_open_bracket;
} Name;

static Name read_attribute_name(V3Parser *p, const Char *start) {
  const Char *at = start + 1;
  for (; (at = scan_until(at, p->end, v3_lanes_past_dashes)) < p->end && !ends_prop_name(*at); at++) {
    if (*at == '"' || *at == '\'' || *at == '<') v3_error_at(p, V3_E_BAD_NAME_CHARACTER, at);
  }
  note_name(p, start);
  return (Name){&new_attribute(p, str_between(start, at))->node, at, false};
}

// Turns a directive into a plain attribute, for v-pre. The value keeps its text, but its location grows to
// include the quotes, as an attribute's does.
static V3Attribute *demote_directive(V3Parser *p, const V3Directive *directive) {
  V3Attribute *attribute = new_attribute(p, directive->raw_name);
  attribute->loc = directive->loc;
  const V3Simple *exp = v3_as_simple(directive->exp);
  if (!exp) return attribute;
  V3Loc loc = exp->loc;
  if (loc.end < directive->loc.end) {
    V3Loc quoted = {loc.start - 1, loc.end + 1, 0};
    loc = v3_loc_spanning(p->unit, quoted, quoted, v3_loc_source(p->unit, loc));
  }
  attribute->value = V3_NEW(p->ctx, V3Text, V3_NODE(V3_TEXT), loc, .content = exp->content);
  return attribute;
}

// Starts v-pre, which also turns the directives written before it on this tag into attributes.
static void start_verbatim(V3Parser *p) {
  p->verbatim = p->element;
  V3List *props = p->element->props;
  for (uint32_t i = 0; i < props->len; i++) {
    const V3Directive *directive = v3_as_directive(props->items[i]);
    if (directive) props->items[i] = &demote_directive(p, directive)->node;
  }
}

// `prefix` is `v-name` or a shorthand sign.
static Node *new_directive(V3Parser *p, Str prefix) {
  Char sign = prefix.data[0];
  bool is_nameless = sign == 'v' && prefix.len == 2;
  if (is_nameless && !p->verbatim) v3_error_at(p, V3_E_NO_DIRECTIVE_NAME, prefix.data);
  if (is_nameless || p->verbatim) return &new_attribute(p, prefix)->node;
  unsigned id = sign == 'v'   ? v3_directive_find(str_from(prefix, 2))
                : sign == '@' ? V3_DIR_ON
                : sign == '#' ? V3_DIR_SLOT
                              : V3_DIR_BIND;
  V3Directive *directive = NEW(p->ctx, V3Directive);
  directive->node.kind = V3_DIRECTIVE;
  directive->loc = v3_span(p, prefix.data, prefix.data);
  directive->name_id = (uint8_t)id;
  directive->name = id ? v3_directive_text(id) : str_from(prefix, 2);
  directive->modifiers = v3_list(p->ctx, 0);
  if (sign == '.') v3_push(p->ctx, directive->modifiers, v3_snippet(p->ctx, S("prop")));
  if (id == V3_DIR_PRE) start_verbatim(p);
  return &directive->node;
}

static void set_argument(V3Parser *p, Node *prop, const Char *from, const Char *to) {
  V3Directive *directive = v3_as_directive(prop);
  if (from == to || (!directive && p->verbatim)) return;
  note_name(p, from);
  V3Loc loc = v3_span(p, from, to);
  Node *arg = *from == '[' ? v3_read_expression(p->unit, str_between(from + 1, to - 1), loc, JS_EXPRESSION)
                           : v3_static(p->ctx, str_between(from, to), loc);
  *(directive ? &directive->arg : &((V3Attribute *)prop)->arg) = arg;
}

static void read_argument(V3Parser *p, Name *name) {
  const Char *start = name->end + 1, *at = find_in_name(p, start, '.', '[');
  while (at < p->end && *at == '[') {
    at = find_in_name(p, at + 1, ']', ']');
    name->has_open_bracket = at < p->end && *at != ']';
    if (at < p->end && *at == ']') at = find_in_name(p, at + 1, '.', '[');
  }
  if (at < p->end) set_argument(p, name->prop, start, at + name->has_open_bracket);
  name->end = at;
}

static void read_modifiers(V3Parser *p, Name *name) {
  V3Directive *directive = v3_as_directive(name->prop);
  bool is_slot = directive && directive->name_id == V3_DIR_SLOT;
  const Char *first = name->end, *at = first;
  while (at < p->end && *at == '.') {
    const Char *start = at + 1;
    at = find_in_name(p, start, '.', '.');
    if (!directive || is_slot) continue;
    v3_push(p->ctx, directive->modifiers, v3_static(p->ctx, str_between(start, at), v3_span(p, start, at)));
  }
  name->end = at;
  // A slot has no modifiers: the dots belong to its name.
  V3Simple *arg = is_slot ? v3_as_simple(directive->arg) : NULL;
  if (!arg) return;
  arg->content = STR_CONCAT(p->ctx, arg->content, str_between(first, at));
  arg->loc.end = (int32_t)v3_offset(p, at);
}

static Name read_directive_name(V3Parser *p, const Char *start) {
  bool is_shorthand = *start != 'v';
  Name name = {NULL, is_shorthand ? start : find_in_name(p, start + 2, ':', '.'), false};
  if (name.end == p->end) return name;
  name.prop = new_directive(p, str_between(start, name.end + is_shorthand));
  if (is_shorthand || *name.end == ':') read_argument(p, &name);
  if (name.end < p->end && *name.end == '.') read_modifiers(p, &name);
  Str raw_name = str_between(start, name.end);
  if (name.prop->kind == V3_DIRECTIVE) {
    ((V3Directive *)name.prop)->raw_name = raw_name;
  } else if (p->verbatim) {
    name.prop = &new_attribute(p, raw_name)->node;
  }
  return name;
}

// ---- Values

typedef struct {
  Str content;
  const Char *from, *to; // without the quotes
  bool is_quoted;
} Value;

// Returns false if the source ends first.
static bool read_value(V3Parser *p, const Char *at, Value *value) {
  if (at == p->end) return false;
  bool is_quoted = *at == '"' || *at == '\'', may_have_reference = true;
  const Char *from = at + is_quoted, *to = from;
  if (is_quoted) {
    to = *at == '"' ? scan_far_for2(from, p->end, '"', '&') : scan_for2(from, p->end, '\'', '&');
    may_have_reference = to < p->end && *to == '&';
    if (may_have_reference) to = scan_for(to, p->end, *at);
  }
  for (; !is_quoted && to < p->end && *to != '>' && !html_is_space(*to); to++) {
    bool is_banned = *to == '"' || *to == '\'' || *to == '<' || *to == '=' || *to == '`';
    if (is_banned) v3_error_at(p, V3_E_BAD_UNQUOTED_CHARACTER, to);
  }
  Str content = str_between(from, to);
  if (may_have_reference) content = html_decode(p->ctx, content, HTML_IN_ATTRIBUTE);
  *value = (Value){content, from, to, is_quoted};
  return to < p->end;
}

// The template of a single-file component is raw text if it is in another language.
static void detect_template_language(V3Parser *p, const V3Attribute *attribute) {
  Str language = attribute->value->content;
  if (p->element->tag_id != V3_TAG_TEMPLATE || !str_equal(attribute->name, S("lang"))) return;
  if (language.len == 0 || str_equal(language, S("html"))) return;
  p->in_raw_text = true;
  p->raw_end = S("</template");
}

static void set_attribute_value(V3Parser *p, V3Attribute *attribute, const Value *value) {
  Str content = value->content;
  if (str_equal(attribute->name, S("class"))) content = str_trim(html_condense(p->ctx, content));
  if (str_equal(attribute->name, S("style"))) p->element->may_have |= V3_HAS_STATIC_STYLE;
  if (!value->is_quoted && content.len == 0) v3_error_at(p, V3_E_NO_ATTRIBUTE_VALUE, value->to);
  V3Loc loc = v3_span(p, value->from - value->is_quoted, value->to + value->is_quoted);
  attribute->value = V3_NEW(p->ctx, V3Text, V3_NODE(V3_TEXT), loc, .content = content);
  if (v3_at_sfc_root(p)) detect_template_language(p, attribute);
}

static void set_expression(V3Parser *p, V3Directive *directive, const Value *value) {
  V3Loc loc = v3_span(p, value->from, value->to);
  if (directive->name_id == V3_DIR_FOR) {
    directive->exp = v3_simple(p->ctx, value->content, loc, V3_NOT_CONSTANT);
    directive->loop = v3_read_loop(p->unit, (V3Simple *)directive->exp);
    return;
  }
  JsForm form = JS_EXPRESSION;
  if (directive->name_id == V3_DIR_SLOT) form = JS_PARAMETERS;
  if (directive->name_id == V3_DIR_ON && str_has(value->content, ';')) form = JS_STATEMENTS;
  directive->exp = v3_read_expression(p->unit, value->content, loc, form);
}

// ---- A whole prop

static Str written_name(const Node *prop) {
  return prop->kind == V3_DIRECTIVE ? ((const V3Directive *)prop)->raw_name
                                    : ((const V3Attribute *)prop)->name;
}

static bool is_duplicate(V3Parser *p, Str name) {
  enum { FEW = 32 };
  if (!(p->prop_filter & str_filter_bit(name))) return false;
  const V3List *props = p->element->props;
  if (props->len > FEW) {
    if (!p->prop_names) p->prop_names = NEW(p->ctx, Map);
    for (; p->named_props < props->len; p->named_props++) {
      map_entry(p->ctx, p->prop_names, written_name(props->items[p->named_props]));
    }
    return map_find(p->prop_names, name) != NULL;
  }
  V3_EACH (prop, props) {
    if (str_equal(written_name(prop), name)) return true;
  }
  return false;
}

// Reports a dynamic argument that has no `]`. If a stray `/` ends the name, Vue reports that first.
static void report_open_bracket(V3Parser *p, const Char *name_end) {
  if (*name_end == '/' && !str_starts_with(str_between(name_end, p->end), S("/>"))) {
    v3_error_at(p, V3_E_SLASH_IN_TAG, name_end);
    p->reported_slash = name_end;
  }
  v3_error_at(p, V3_E_NO_ARGUMENT_END, name_end);
}

static void add_prop(V3Parser *p, Node *prop, const Char *end) {
  ((V3Located *)prop)->loc.end = (int32_t)v3_offset(p, end);
  const V3Directive *directive = v3_as_directive(prop);
  if (directive) {
    if (directive->name_id == V3_DIR_PRE) return;
    p->element->may_have |= V3_HAS(directive->name_id);
    if (!directive->exp) p->element->may_have |= V3_HAS_SHORTHAND_BIND;
  }
  p->prop_filter |= str_filter_bit(written_name(prop));
  v3_push(p->ctx, p->element->props, prop);
}

static bool starts_directive(const V3Parser *p, const Char *at) {
  if (*at == 'v') return at + 1 < p->end && at[1] == '-';
  return *at == ':' || *at == '@' || *at == '#' || *at == '.';
}

static const Char *read_one_prop(V3Parser *p, const Char *start, bool *has_value) {
  Name name = starts_directive(p, start) ? read_directive_name(p, start) : read_attribute_name(p, start);
  if (name.end == p->end) return NULL;
  if (is_duplicate(p, str_between(start, name.end))) v3_error_at(p, V3_E_DUPLICATE_ATTRIBUTE, start);
  if (name.has_open_bracket) report_open_bracket(p, name.end);
  const Char *at = v3_skip_spaces(name.end, p->end);
  *has_value = at < p->end && *at == '=';
  if (!*has_value) {
    add_prop(p, name.prop, name.end);
    return at;
  }
  Value value;
  if (!read_value(p, v3_skip_spaces(at + 1, p->end), &value)) return NULL;
  if (name.prop->kind == V3_ATTRIBUTE) {
    set_attribute_value(p, (V3Attribute *)name.prop, &value);
  } else {
    set_expression(p, (V3Directive *)name.prop, &value);
  }
  add_prop(p, name.prop, value.to + value.is_quoted);
  return value.to + value.is_quoted;
}

const Char *v3_read_prop(V3Parser *p, const Char *at) {
  if (*at == '=') v3_error_at(p, V3_E_EQUALS_BEFORE_NAME, at);
  // After a name without a value, even `</` starts another name.
  bool has_value;
  do {
    at = read_one_prop(p, at, &has_value);
  } while (at && at < p->end && !has_value && *at == '<');
  return at;
}
