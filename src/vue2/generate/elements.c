// Elements, text and lists of children.
#include "vue2/generate/generator.h"
#include "vue2/platform.h"

bool v2_may_be_component(Generator *g, const Element *el) {
  return el->component.len || !v2_is_reserved_tag(g->unit, &el->tag);
}

// ---- Children

void v2_gen_text(Generator *g, const Text *text) {
  Buf *out = g->out;
  buf_put(out, S("_v("));
  if (text->type == TEXT_INTERPOLATED) {
    buf_put(out, text->expression);
  } else if (str_equal(text->text, S(" "))) { // between any two tags
    buf_put(out, S("\" \""));
  } else if (text->is_literal) {
    buf_put(out, text->text);
  } else {
    uint32_t start = out->len;
    buf_put_json(out, text->text);
    if (v2_has_separator(text->text)) v2_escape_separators(out, start);
  }
  buf_put_char(out, ')');
}

static void gen_text_or_comment(Generator *g, const Text *text) {
  if (text->is_comment && text->type == TEXT_PLAIN) {
    buf_format(g->out, "_e(%j)", text->text);
  } else {
    v2_gen_text(g, text);
  }
}

const ChildWriters V2_CHILD_WRITERS = {v2_gen_element, gen_text_or_comment};

static bool is_fragment(const Element *el) { return el->tag.id == TAG_TEMPLATE || el->tag.id == TAG_SLOT; }

static bool may_be_array(Generator *g, const Element *el) {
  (void)g;
  return el->loop_source.data || is_fragment(el);
}

ALWAYS_INLINE bool any_branch(Generator *g, const Element *el, bool (*test)(Generator *, const Element *)) {
  if (test(g, el)) return true;
  for (uint32_t i = 0; el->conditions && i < el->conditions->len; i++) {
    if (test(g, condition_at(el->conditions, i)->block)) return true;
  }
  return false;
}

// How much the runtime must flatten the children: not at all, one level (a functional component may
// return an array), or fully.
static Str normalization(Generator *g, const ListNode *children) {
  Str level = STR_EMPTY;
  for (uint32_t i = 0; i < children->len; i++) {
    const Element *el = as_element(children->items[i]);
    if (!el) continue;
    if (any_branch(g, el, may_be_array)) return S(",2");
    if (any_branch(g, el, v2_may_be_component)) level = S(",1");
  }
  return level;
}

void v2_gen_children(Generator *g, const Element *el, bool with_normalization, const ChildWriters *writers) {
  const ListNode *children = el->children;
  Element *only = children->len == 1 ? as_element(children->items[0]) : NULL;
  if (only && only->loop_source.len && !is_fragment(only)) {
    Str level = !with_normalization ? STR_EMPTY : v2_may_be_component(g, only) ? S(",1") : S(",0");
    writers->element(g, only);
    buf_put(g->out, level);
    return;
  }
  Str level = with_normalization ? normalization(g, children) : STR_EMPTY;
  buf_put_char(g->out, '[');
  // A hook may add children meanwhile, and those are left out.
  for (uint32_t i = 0, count = children->len; i < LESSER(count, children->len); i++) {
    if (i) buf_put_char(g->out, ',');
    Node *child = children->items[i];
    if (child->kind == V2_ELEMENT) {
      writers->element(g, (Element *)child);
    } else {
      writers->text(g, (Text *)child);
    }
  }
  buf_put_char(g->out, ']');
  buf_put(g->out, level);
}

static void gen_children_argument(Generator *g, const Element *el) {
  if (el->is_inline_template || !el->children->len) return;
  buf_put_char(g->out, ',');
  v2_gen_children(g, el, true, &V2_CHILD_WRITERS);
}

// ---- Calls of _c

// The variable of <script setup> that a tag stands for, under any of its three spellings.
static Str find_binding(Unit *unit, Str tag) {
  Str camel = str_camelize(unit->ctx, tag);
  Str spellings[] = {tag, camel, str_capitalize(unit->ctx, camel)}, best = STR_UNDEFINED;
  uint32_t best_rank = UINT32_MAX;
  for (size_t i = 0; i < COUNT_OF(spellings); i++) {
    const uint32_t *rank = map_get(&unit->bindings, spellings[i]);
    if (!rank || *rank >= best_rank) continue;
    best = spellings[i];
    best_rank = *rank;
  }
  return best;
}

static void gen_tag(Generator *g, Str tag, bool may_be_component) {
  Str variable = may_be_component && g->unit->bindings.len ? find_binding(g->unit, tag) : STR_UNDEFINED;
  if (variable.len) {
    buf_put(g->out, variable);
  } else {
    buf_put_between(g->out, S("'"), tag, S("'"));
  }
}

static void gen_tag_and_data(Generator *g, Element *el) {
  Buf *out = g->out;
  bool may_be_component = v2_may_be_component(g, el);
  Str tag = el->tag.name;
  uint32_t tag_start = out->len;
  gen_tag(g, tag, may_be_component);
  if (is_true(el->is_plain) && !(is_true(el->is_pre) && may_be_component)) return;
  uint32_t data_start = out->len;
  buf_put_char(out, ',');
  v2_gen_data(g, el);
  if (el->tag.name.data == tag.data) return;
  // A hook has renamed the element.
  v2_spend(g->unit, out->len - data_start);
  Str data = buf_take(out, data_start);
  out->len = tag_start;
  gen_tag(g, el->tag.name, may_be_component);
  buf_put(out, data);
}

// For an element with `is`, Vue generates the children before the data, and hooks and counters show that
// order. The data is then moved in front.
static void gen_dynamic_component(Generator *g, Element *el) {
  buf_put(g->out, el->component);
  uint32_t children = g->out->len;
  gen_children_argument(g, el);
  uint32_t data = g->out->len;
  buf_put_char(g->out, ',');
  v2_gen_data(g, el);
  if (children < data) v2_move_to(g, children, data);
}

static void gen_call(Generator *g, Element *el) {
  uint32_t start = g->out->len;
  buf_put(g->out, S("_c("));
  if (el->component.len) {
    gen_dynamic_component(g, el);
  } else {
    gen_tag_and_data(g, el);
    gen_children_argument(g, el);
  }
  buf_put_char(g->out, ')');
  const Hooks *hooks = &g->unit->platform->steps[PHASE_CODE];
  for (uint32_t i = 0; i < hooks->len; i++) v2_rewrite(g, start, hooks->items[i], el);
}

static void gen_template(Generator *g, const Element *el) {
  if (el->children->len) {
    v2_gen_children(g, el, false, &V2_CHILD_WRITERS);
  } else {
    buf_put(g->out, S("void 0"));
  }
}

// Hoisting, v-once, v-for and v-if each write their part, mark themselves done and call this again for what
// is inside. The order of the tests is therefore their order of nesting.
void v2_gen_element(Generator *g, Element *el) {
  v2_enter(g->unit);
  if (el->parent && !is_true(el->is_pre))
    el->is_pre = el->parent->is_pre ? el->parent->is_pre : MAYBE_UNDEFINED;
  if (is_true(el->is_static_root) && !el->is_static_done) {
    v2_gen_static(g, el);
  } else if (el->is_once && !el->is_once_done) {
    v2_gen_once(g, el);
  } else if (v2_awaits_for(el)) {
    v2_gen_for(g, el, v2_gen_element, S("_l"));
  } else if (v2_awaits_if(el)) {
    v2_gen_plain_if(g, el);
  } else if (el->tag.id == TAG_TEMPLATE && !el->slot_target.len && !g->in_v_pre) {
    gen_template(g, el);
  } else if (el->tag.id == TAG_SLOT) {
    v2_gen_slot_outlet(g, el);
  } else {
    gen_call(g, el);
  }
}

// A <script> at the root renders nothing, whatever its type.
void v2_gen_root(Generator *g, Element *el) {
  if (el->tag.id == TAG_SCRIPT) {
    buf_put(g->out, S("null"));
  } else {
    v2_gen_element(g, el);
  }
}
