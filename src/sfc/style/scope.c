// Adds the component's attribute to selectors: `.a .b:hover` becomes `.a .b[data-v-id]:hover`.
//
// A selector is read from the left, in search of its anchor: the last part that the attribute may follow.
// `:deep`, `:slotted` and `:global` end the search. A marked selector has `:deep` in it, at any depth.
#include "sfc/style/style.h"

// Splitting repeats a selector for each of its branches, which is quadratic or worse. A sheet may have this
// many characters copied, and as many more as it has itself.
enum { COPY_ALLOWANCE = 1 << 20 };

typedef struct {
  Scoper *scoper;
  CssNode *node;
  bool nests_deep;       // `:deep` may be in the arguments of a pseudo-class, and counts there
  bool has_nested_rules; // they get the attribute instead, and so do the declarations, in a rule of their own
  bool is_wrapped;       // that has been done
  bool has_deep;         // in the selectors so far
} Rule;

typedef struct {
  bool is_deep;    // the selector is for the inside of a child component
  bool is_slotted; // it is for the content of a slot
} Reach;

// The scoping of one selector.
typedef struct {
  Rule *rule;
  Selector *selector;
  Selector **link; // what leads to it in its list; NULL for a copy that is in none yet
  Reach reach;
  SelectorPart *anchor;
  bool takes_attribute;
  bool has_scoped_arguments; // of a pseudo-class with `:deep` in it, which fixes the anchor
  bool is_split;
} Search;

typedef enum { GO_ON, STOP } Step;

static void scope_selector(Rule *rule, Selector *selector, Selector **link, Reach reach);

// ---- Parts

ALWAYS_INLINE bool is_pseudo(const SelectorPart *part, Str name) {
  return part->kind == PART_PSEUDO && str_equal(part->text, name);
}

static bool is_deep(const SelectorPart *part) {
  return is_pseudo(part, S(":deep")) || is_pseudo(part, S("::v-deep"));
}

static bool is_alternatives(const SelectorPart *part) {
  return is_pseudo(part, S(":is")) || is_pseudo(part, S(":where"));
}

static bool is_descendant(const SelectorPart *part) { return part && part->kind == PART_DESCENDANT; }

static bool has_argument(const SelectorPart *part, bool is_marked) {
  const Selector *argument = part->arguments;
  while (argument && argument->is_marked != is_marked) argument = argument->next;
  return argument;
}

static void update_mark(Selector *selector) {
  const SelectorPart *part = selector->first;
  while (part && !is_deep(part) && !has_argument(part, true)) part = part->next;
  selector->is_marked = part;
}

static void mark_list(Ctx *ctx, Selector *selector) {
  ctx_guard_stack(ctx);
  for (; selector; selector = selector->next) {
    for (const SelectorPart *part = selector->first; part; part = part->next) mark_list(ctx, part->arguments);
    update_mark(selector);
  }
}

// ---- Edits

static void warn(const Search *s, StyleWarning warning) {
  buf_put_char(&s->rule->scoper->style->warnings, (Char)warning);
}

// Vue crashes on these mistakes.
COLD _Noreturn static void fail(const Rule *rule, Str reason) {
  Style *style = rule->scoper->style;
  css_fail(style->ctx, &style->error, (CssError){reason, rule->node->start, NOT_FOUND, false});
}

static void expect_arguments(const Search *s, const SelectorPart *pseudo) {
  if (!pseudo->arguments)
    fail(s->rule,
         STR_CONCAT(s->rule->scoper->style->ctx, pseudo->text, S(" needs a selector in parentheses")));
}

static SelectorPart *insert(const Search *s, SelectorPart *previous, PartKind kind, Str text) {
  SelectorPart *part = selector_new_part(&s->rule->scoper->store, kind, text);
  selector_insert(s->selector, previous, part);
  return part;
}

// Vue's replacement of a copy has no effect, and so has ours.
static void replace_selector(const Search *s, Selector *first, Selector *last) {
  if (!s->link) return;
  last->next = s->selector->next;
  *s->link = first;
}

// Like Vue, this visits as many selectors as there were at first, even if one is split into more.
static void scope_arguments(Rule *rule, SelectorPart *pseudo, Reach reach) {
  uint32_t count = 0;
  for (const Selector *argument = pseudo->arguments; argument; argument = argument->next) count++;
  for (Selector **link = &pseudo->arguments; count--; link = &(*link)->next)
    scope_selector(rule, *link, link, reach);
}

// ---- :deep, :slotted and :global

static bool is_deep_combinator(Ctx *ctx, Str text) {
  if (!str_starts_with(text, S("/"))) return str_equal(text, S(">>>"));
  Str name = selector_unescape(ctx, text);
  return name.len == S("/deep/").len && str_starts_with_folded(name, S("/deep/"));
}

// `.a >>> .b` and `.a /deep/ .b` become `.a[id] .b`.
static Step visit_combinator(const Search *s, SelectorPart *part) {
  if (!is_deep_combinator(s->rule->scoper->style->ctx, part->text)) return GO_ON;
  part->text = S(" ");
  part->kind = PART_DESCENDANT;
  selector_set_space(&part->before, STR_EMPTY);
  selector_set_space(&part->after, STR_EMPTY);
  warn(s, STYLE_WARN_DEEP_COMBINATOR);
  return STOP;
}

// `.a :deep(.b)` becomes `.a[id] .b`, and so does the older `.a ::v-deep .b`.
static void visit_deep(const Search *s, SelectorPart *part) {
  s->rule->has_deep = true;
  if (part->arguments) {
    if (!is_descendant(part->previous)) insert(s, part->previous, PART_DESCENDANT, S(" "));
    selector_unwrap(s->selector, part);
    return;
  }
  warn(s, is_pseudo(part, S(":deep")) ? STYLE_WARN_BARE_DEEP : STYLE_WARN_BARE_V_DEEP);
  if (is_descendant(part->previous)) selector_remove(s->selector, part->previous);
  selector_remove(s->selector, part);
}

// `.a :slotted(.b)` becomes `.a .b[id-s]`.
static void visit_slotted(Search *s, SelectorPart *part) {
  expect_arguments(s, part);
  scope_selector(s->rule, part->arguments, &part->arguments, (Reach){s->reach.is_deep, true});
  selector_unwrap(s->selector, part);
  s->takes_attribute = false;
}

// `.a :global(.b) .c` becomes `.b`.
static void visit_global(const Search *s, SelectorPart *part) {
  if (!s->link) return;
  expect_arguments(s, part);
  replace_selector(s, part->arguments, part->arguments);
  part->arguments = NULL;
}

// ---- :deep in the arguments of a pseudo-class

// A copy of the selector in which `pseudo` has only the one argument, with no space before it.
static Selector *copy_with_branch(const Search *s, SelectorPart *pseudo, Selector *branch) {
  Scoper *scoper = s->rule->scoper;
  Selector *all = pseudo->arguments, only = *branch;
  SelectorPart head = branch->first ? *branch->first : (SelectorPart){0};
  selector_set_space(&head.before, STR_EMPTY);
  only.first = branch->first ? &head : NULL;
  only.next = NULL;
  pseudo->arguments = &only;
  size_t size = 0;
  Selector *copy = selector_copy(&scoper->store, s->selector, &size);
  pseudo->arguments = all;
  if (size > scoper->copy_room) {
    Ctx *ctx = scoper->style->ctx;
    ctx_fail(ctx, VUEC_LIMIT,
             str_format(
                 ctx,
                 "Splitting selectors around :deep() copies over %u characters more than the style sheet has",
                 COPY_ALLOWANCE));
  }
  scoper->copy_room -= size;
  return copy;
}

// `:is(.a, :deep(.b)) .c` becomes `:is(.a) .c[id], :is([id] .b) .c`: the branches differ on where the id
// goes.
static void split(Search *s, SelectorPart *pseudo) {
  Selector *first = NULL, *last = NULL;
  for (Selector *branch = pseudo->arguments; branch; branch = branch->next) {
    Selector *copy = copy_with_branch(s, pseudo, branch);
    if (first) selector_set_space(&copy->first->before, S(" "));
    scope_selector(s->rule, copy, NULL, s->reach);
    *(first ? &last->next : &first) = copy;
    last = copy;
  }
  if (first) replace_selector(s, first, last);
  s->is_split = true;
}

static bool nests_deep(const Search *s, const SelectorPart *part) {
  return s->rule->nests_deep && has_argument(part, true) &&
         (is_alternatives(part) || is_pseudo(part, S(":has")) || is_pseudo(part, S(":not")));
}

static Step visit_nested_deep(Search *s, SelectorPart *part) {
  if (!s->reach.is_deep && !s->anchor && part->next && has_argument(part, false)) {
    // Splitting would turn the "neither" of :not() into an "either".
    if (is_pseudo(part, S(":not"))) return GO_ON;
    split(s, part);
    return STOP;
  }
  scope_arguments(s->rule, part, (Reach){s->reach.is_deep || s->anchor, s->reach.is_slotted});
  s->has_scoped_arguments = true;
  if (!s->anchor) {
    s->anchor = part;
    s->takes_attribute = false;
  }
  return GO_ON;
}

// ---- The search

static Step visit_pseudo(Search *s, SelectorPart *part) {
  if (nests_deep(s, part)) return visit_nested_deep(s, part);
  if (is_deep(part)) {
    visit_deep(s, part);
  } else if (is_pseudo(part, S(":slotted")) || is_pseudo(part, S("::v-slotted"))) {
    visit_slotted(s, part);
  } else if (is_pseudo(part, S(":global")) || is_pseudo(part, S("::v-global"))) {
    visit_global(s, part);
  } else {
    if (!s->anchor && is_alternatives(part)) s->anchor = part;
    return GO_ON;
  }
  return STOP;
}

// A leading `*` is dropped with the space after it. A later one is the anchor only where there is no other.
static void visit_universal(Search *s, SelectorPart *part) {
  if (part->previous) {
    if (!s->anchor) s->anchor = part;
    return;
  }
  if (!part->next) s->anchor = insert(s, NULL, PART_COMBINATOR, STR_EMPTY);
  if (is_descendant(part->next)) selector_remove(s->selector, part->next);
  selector_remove(s->selector, part);
}

ALWAYS_INLINE Step visit(Search *s, SelectorPart *part) {
  switch (part->kind) {
  case PART_PSEUDO: return visit_pseudo(s, part);
  case PART_COMBINATOR: return visit_combinator(s, part);
  case PART_UNIVERSAL: visit_universal(s, part); break;
  case PART_DESCENDANT: break;
  default:
    if (!s->has_scoped_arguments) s->anchor = part;
  }
  return GO_ON;
}

// ---- Selectors and rules

static void wrap_declarations(Rule *rule) {
  Ctx *ctx = rule->scoper->style->ctx;
  rule->is_wrapped = true;
  css_wrap_declarations(ctx, rule->node, S("&"));
  for (CssNode *child = rule->node->first; child; child = child->next) {
    if (child->kind == CSS_AT_RULE) css_wrap_declarations(ctx, child, S("&"));
  }
}

static void add_attribute(Search *s) {
  Rule *rule = s->rule;
  if (rule->has_nested_rules) {
    if (!rule->has_deep && !rule->is_wrapped) wrap_declarations(rule);
    s->takes_attribute = rule->has_deep;
  }
  if (s->anchor && !s->has_scoped_arguments && is_alternatives(s->anchor)) {
    scope_arguments(rule, s->anchor, s->reach);
    s->takes_attribute = false;
  }
  if (!s->selector->first) fail(rule, S("Expected a selector to scope"));
  selector_set_space(s->anchor ? &s->anchor->after : &s->selector->first->before, STR_EMPTY);
  if (s->takes_attribute)
    insert(s, s->anchor, PART_ATTRIBUTE,
           s->reach.is_slotted ? rule->scoper->slotted_attribute : rule->scoper->attribute);
}

static void scope_selector(Rule *rule, Selector *selector, Selector **link, Reach reach) {
  ctx_guard_stack(rule->scoper->style->ctx);
  Search s = {
      .rule = rule, .selector = selector, .link = link, .reach = reach, .takes_attribute = !reach.is_deep};
  for (SelectorPart *part = selector->first; part && visit(&s, part) == GO_ON;) part = part->next;
  if (!s.is_split) add_attribute(&s);
  if (rule->nests_deep) update_mark(selector);
}

static bool has_nested_rules(const CssNode *rule) {
  const CssNode *child = rule->first;
  while (child && child->kind != CSS_RULE) child = child->next;
  return child;
}

ALWAYS_INLINE Hits lanes_past_names(Lanes text) {
  Hits names = hits_or(hits_or(lanes_letter(text), lanes_between(text, '0', '9')),
                       hits_or(lanes_between(text, '-', '.'), lanes_among(text, '_', '#', ' ')));
  return hits_not(hits_or(names, lanes_equal(text, '\n')));
}

// Most lists have only names and spaces. Each selector then takes the attribute at its end, with no parsing.
static bool scope_plain_list(Scoper *scoper, CssNode *node) {
  Buf *out = &scoper->selectors;
  uint32_t start = out->len;
  for (const Char *at = node->value.data, *end = str_end(node->value);;) {
    const Char *stop = scan_until(at, end, lanes_past_names);
    if (stop == at || css_is_space(stop[-1]) || (stop < end && *stop != ',')) break;
    buf_put_between(out, str_between(at, stop), scoper->attribute, STR_EMPTY);
    if (stop == end) {
      css_set_value(node, buf_since(out, start));
      return true;
    }
    buf_put_char(out, ',');
    at = stop + 1;
  }
  out->len = start;
  return false;
}

bool style_scope_rule(Scoper *scoper, CssNode *node, bool is_in_deep) {
  bool is_nest = has_nested_rules(node);
  if (!is_in_deep && !is_nest && scope_plain_list(scoper, node)) return false;
  Rule rule = {
      .scoper = scoper,
      .node = node,
      .nests_deep = scoper->style->features & STYLE_HAS_NESTED_DEEP && str_includes(node->value, S("deep")),
      .has_nested_rules = is_nest,
  };
  SelectorList list = selector_parse(&scoper->store, node->value);
  if (rule.nests_deep) mark_list(scoper->style->ctx, list.first);
  for (Selector **link = &list.first; *link;) {
    const Selector *next = (*link)->next;
    scope_selector(&rule, *link, link, (Reach){.is_deep = is_in_deep});
    while (*link != next) link = &(*link)->next;
  }

  uint32_t start = scoper->selectors.len;
  selector_print(&scoper->store, &scoper->selectors, list);
  css_set_value(node, buf_since(&scoper->selectors, start));
  return rule.has_deep;
}

Scoper style_scoper(Style *style) {
  Ctx *ctx = style->ctx;
  return (Scoper){
      .style = style,
      .attribute = STR_CONCAT(ctx, S("[data-v-"), style->id, S("]")),
      .slotted_attribute = STR_CONCAT(ctx, S("[data-v-"), style->id, S("-s]")),
      .store = {.ctx = ctx, .error = &style->error},
      .selectors = buf_new(ctx, style->sheet.source.len / 2),
      .copy_room = (size_t)COPY_ALLOWANCE + style->sheet.source.len,
  };
}
