// Builds the tree from what the scanner finds.
#include "html/entities.h"
#include "html/space.h"
#include "vue2/attributes.h"
#include "vue2/build.h"
#include "vue2/directives/directives.h"
#include "vue2/parse/scanner.h"
#include "vue2/parse/text.h"
#include "vue2/platform.h"
#include "vue2/stages.h"

typedef struct {
  Listener listener;
  Unit *unit;
  Element *root, *parent;
  VEC(Element *) open;
  bool in_v_pre, in_pre;
  bool has_reported_root; // only the first problem with the root is reported, as in Vue
} Parser;

static Range if_wanted(const Parser *p, Range range) {
  return v2_has_flag(p->unit, V2_RANGES) ? range : NO_RANGE;
}

static Range start_of(Range range) { return (Range){range.start, INT_ABSENT}; }

static bool is_single_space(const Node *node) {
  return node->kind == V2_TEXT && str_equal(((const Text *)node)->text, S(" "));
}

// ---- The root

static void report_root(Parser *p, unsigned problem, Range range, Str subject) {
  if (!p->has_reported_root) v2_report(p->unit, problem, range, subject);
  p->has_reported_root = true;
}

static void check_root(Parser *p, const Element *el) {
  if (el->tag.id == TAG_SLOT || el->tag.id == TAG_TEMPLATE) {
    report_root(p, FRAGMENT_AS_ROOT, start_of(el->range), el->tag.name);
  }
  if (v2_has_attr(el, ATTR_V_FOR)) report_root(p, LOOP_AS_ROOT, v2_attr_range(el, ATTR_V_FOR), STR_EMPTY);
}

static bool is_else_branch(const Element *el) { return el->else_if_test.len || el->is_else; }

static void add_further_root(Parser *p, Element *el) {
  if (p->root->if_test.len && is_else_branch(el)) {
    check_root(p, el);
    v2_add_condition(p->unit->ctx, p->root, el->else_if_test, el);
  } else {
    report_root(p, SEVERAL_ROOTS, start_of(el->range), STR_EMPTY);
  }
}

// ---- Closing an element

static void trim_trailing_space(const Parser *p, ListNode *children) {
  if (p->in_pre) return;
  while (children->len && is_single_space(VEC_LAST(children)) &&
         ((Text *)VEC_LAST(children))->type == TEXT_PLAIN) {
    children->len--;
  }
}

// Drops the text after the last element, and returns that element.
static Element *previous_element(Unit *unit, ListNode *siblings) {
  for (; siblings->len && VEC_LAST(siblings)->kind == V2_TEXT; siblings->len--) {
    const Text *text = (Text *)VEC_LAST(siblings);
    if (!is_single_space(&text->node)) v2_report(unit, TEXT_BEFORE_ELSE, text->range, str_trim(text->text));
  }
  return siblings->len ? (Element *)VEC_LAST(siblings) : NULL;
}

static void add_else_branch(Unit *unit, Element *el, Element *parent) {
  Element *previous = previous_element(unit, parent->children);
  if (previous && previous->if_test.len) {
    v2_add_condition(unit->ctx, previous, el->else_if_test, el);
    return;
  }
  bool has_test = el->else_if_test.len;
  Str spelling = has_test ? STR_CONCAT(unit->ctx, S("v-else-if=\""), el->else_if_test, S("\"")) : S("v-else");
  v2_report(unit, ELSE_WITHOUT_IF, v2_attr_range(el, has_test ? ATTR_V_ELSE_IF : ATTR_V_ELSE), spelling,
            el->tag.name);
}

// A scoped slot stays among the children until its parent closes, so that a v-else can find it.
static void add_child(Ctx *ctx, Element *el, Element *parent) {
  if (el->slot_scope.len) {
    v2_entry(ctx, &parent->scoped_slots, ROLE_ELEMENT, str_or(el->slot_target, S("\"default\"")))->value = el;
  }
  VEC_PUSH(ctx, parent->children, &el->node);
  el->parent = parent;
}

static void close_element(Parser *p, Element *el) {
  Unit *unit = p->unit;
  trim_trailing_space(p, el->children);
  if (!p->in_v_pre && !el->is_processed) el = v2_process_element(unit, el);
  if (!p->open.len && el != p->root) add_further_root(p, el);
  if (p->parent && !el->is_forbidden) {
    if (is_else_branch(el)) {
      add_else_branch(unit, el, p->parent);
    } else {
      add_child(unit->ctx, el, p->parent);
    }
  }
  if (el->scoped_slots || unit->is_edited) v2_drop_scoped_slots(el->children);
  trim_trailing_space(p, el->children);
  if (is_true(el->is_pre)) p->in_v_pre = false;
  if (v2_is_pre_tag(unit, &el->tag)) p->in_pre = false;
  if (unit->finish_element) unit->finish_element(unit, el);
  const Hooks *hooks = &unit->platform->steps[PHASE_POST_TRANSFORM];
  for (uint32_t i = 0; i < hooks->len; i++)
    unit->call(unit, hooks->items[i], (Node *[]){&el->node}, 1, ROLE_NOTHING);
}

static void on_close(Listener *listener, Range end_tag) {
  Parser *p = (Parser *)listener;
  Element *el = p->open.items[--p->open.len];
  p->parent = p->open.len ? VEC_LAST(&p->open) : NULL;
  if (v2_has_flag(p->unit, V2_RANGES)) el->range.end = end_tag.end;
  close_element(p, el);
}

// ---- Opening an element

static void record_ranges(Ctx *ctx, Element *el, Range range) {
  el->range = range;
  for (uint32_t i = 0; i < el->attrs_list->len; i++) {
    Attr *attr = (Attr *)el->attrs_list->items[i];
    v2_entry(ctx, &el->raw_attrs, ROLE_ATTR, attr->name)->value = attr;
  }
}

static bool cannot_be_a_name(Str name) {
  for (uint32_t i = 0; i < name.len; i++) {
    if (char_is_space(name.data[i]) || str_has(S("\"'<>/="), name.data[i])) return true;
  }
  return false;
}

// Only a dynamic argument lets such characters past the scanner.
static void check_names(Unit *unit, const ListNode *attrs) {
  for (uint32_t i = 0; i < attrs->len; i++) {
    const Attr *attr = (Attr *)attrs->items[i];
    uint32_t bracket = str_index_of(attr->name, '[');
    if (bracket == NOT_FOUND || !cannot_be_a_name(attr->name)) continue;
    int32_t start = attr->range.start;
    Range range = start < 0 ? NO_RANGE : (Range){start + (int32_t)bracket, start + (int32_t)attr->name.len};
    v2_report(unit, INVALID_DYNAMIC_ARGUMENT, range);
  }
}

static bool is_forbidden(Unit *unit, const Element *el) {
  if (el->tag.id != TAG_STYLE && el->tag.id != TAG_SCRIPT) return false;
  Str type = v2_attr(el, ATTR_TYPE);
  if (el->tag.id == TAG_SCRIPT && type.len && !str_equal(type, S("text/javascript"))) return false;
  return !host_ask(unit->ctx, ASK_V2_IS_SERVER, STR_EMPTY).len;
}

static Element *create_element(Parser *p, const StartTag *start) {
  Unit *unit = p->unit;
  Str ns = p->parent && p->parent->ns.len ? p->parent->ns : v2_tag_namespace(unit, &start->tag);
  Element *el = v2_new_element(unit, start->tag, start->attrs, p->parent);
  el->ns = ns;
  if (v2_has_flag(unit, V2_RANGES)) record_ranges(unit->ctx, el, start->range);
  if (start->has_dynamic_argument) check_names(unit, el->attrs_list);
  el->is_forbidden = is_forbidden(unit, el);
  if (el->is_forbidden) v2_report(unit, FORBIDDEN_TAG, start_of(el->range), el->tag.name);
  return el;
}

static void on_open(Listener *listener, const StartTag *start) {
  Parser *p = (Parser *)listener;
  Unit *unit = p->unit;
  if (p->open.len == V2_MAX_DEPTH) {
    ctx_fail(
        unit->ctx, VUEC_LIMIT,
        str_format(unit->ctx, "The template passes the limit of %u nested elements", (unsigned)V2_MAX_DEPTH));
  }
  Element *el = v2_run_transforms(unit, PHASE_PRE_TRANSFORM, create_element(p, start));
  if (!p->in_v_pre) {
    if (v2_claim_attr(unit, el, ATTR_V_PRE).data) el->is_pre = MAYBE_TRUE;
    p->in_v_pre = is_true(el->is_pre);
  }
  if (v2_is_pre_tag(unit, &el->tag)) p->in_pre = true;
  if (p->in_v_pre) {
    v2_keep_attrs_raw(unit->ctx, el);
  } else if (!el->is_processed) {
    v2_process_structure(unit, el);
  }
  if (!p->root) check_root(p, p->root = el);
  if (start->is_unary) {
    close_element(p, el);
  } else {
    VEC_PUSH(unit->ctx, &p->open, p->parent = el);
  }
}

// ---- Text

// Older releases condense all that JavaScript calls whitespace, such as a no-break space.
static Str condense_wide(Ctx *ctx, Str text) {
  Buf out = buf_new(ctx, text.len);
  for (const Char *at = text.data, *end = str_end(text); at < end;) {
    const Char *next = scan_past_space(at, end);
    buf_put_char(&out, next > at ? ' ' : *at);
    at = GREATER(next, at + 1);
  }
  return buf_finish(&out);
}

static bool is_blank(Str text) { return scan_past_indent(text.data, str_end(text)) == str_end(text); }

static bool drops_blanks(const Parser *p, Str blanks) {
  if (!p->parent->children->len || v2_has_flag(p->unit, V2_DROP_BLANKS)) return true;
  return v2_has_flag(p->unit, V2_CONDENSE) &&
         scan_for2(blanks.data, str_end(blanks), '\n', '\r') < str_end(blanks);
}

// What the tree keeps of `text`, which may be nothing.
static Str normalize(const Parser *p, Str text) {
  Unit *unit = p->unit;
  bool condenses = v2_has_flag(unit, V2_CONDENSE);
  if (!p->in_pre && is_blank(text)) return drops_blanks(p, text) ? STR_EMPTY : S(" ");
  bool is_code = p->parent->tag.id == TAG_SCRIPT || p->parent->tag.id == TAG_STYLE;
  if (!is_code) text = html_decode(unit->ctx, text, HTML_IN_TEXT);
  if (!condenses || p->in_pre) return text;
  return v2_has(unit, VUE2_HAS_KEPT_WIDE_SPACES) ? html_condense(unit->ctx, text)
                                                 : condense_wide(unit->ctx, text);
}

static void report_text_outside_root(Parser *p, Str text, Range range) {
  if (text.len == p->unit->source.len) {
    report_root(p, ONLY_TEXT, start_of(range), STR_EMPTY);
  } else if (!is_blank(text)) {
    report_root(p, TEXT_OUTSIDE_ROOT, start_of(range), str_trim(text));
  }
}

static void on_text(Listener *listener, Str text, Range range) {
  Parser *p = (Parser *)listener;
  if (!p->parent) {
    report_text_outside_root(p, text, range);
    return;
  }
  text = normalize(p, text);
  ListNode *siblings = p->parent->children;
  bool is_space = str_equal(text, S(" "));
  if (!text.len || (is_space && siblings->len && is_single_space(VEC_LAST(siblings)))) return;
  Text *node = v2_new_text(p->unit->ctx, text, if_wanted(p, range));
  if (!is_space && !p->in_v_pre) v2_interpolate(p->unit, node);
  VEC_PUSH(p->unit->ctx, siblings, &node->node);
}

static void on_gap(Listener *listener, Str blanks, Range range) {
  Parser *p = (Parser *)listener;
  if (!p->parent || p->in_pre) {
    on_text(listener, blanks, range);
  } else if (!drops_blanks(p, blanks) && !is_single_space(VEC_LAST(p->parent->children))) {
    VEC_PUSH(p->unit->ctx, p->parent->children,
             &v2_new_text(p->unit->ctx, S(" "), if_wanted(p, range))->node);
  }
}

static void on_comment(Listener *listener, Str text, Range range) {
  Parser *p = (Parser *)listener;
  if (!p->parent) return;
  Text *node = v2_new_text(p->unit->ctx, text, if_wanted(p, range));
  node->is_comment = true;
  VEC_PUSH(p->unit->ctx, p->parent->children, &node->node);
}

Element *v2_parse(Unit *unit) {
  Parser parser = {
      .listener = {on_open, on_close, on_text, on_gap,
                   v2_has_flag(unit, V2_KEEP_COMMENTS) ? on_comment : NULL},
      .unit = unit,
  };
  v2_scan(unit, &parser.listener);
  // An element gets its slot scope only when it closes, so the Ancestry that its descendants remember is out
  // of date.
  unit->epoch++;
  return parser.root;
}
