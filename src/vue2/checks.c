// Finds the expressions that would break the render function. The C parser passes those that are certainly
// valid. V8 checks the rest, so that the messages are its own, as with Vue.
#include "base/message.h"
#include "js/js.h"
#include "vue2/attributes.h"
#include "vue2/shape.h"
#include "vue2/stages.h"
#include "vue2/strip_strings.h"
#include "vue2/words_generated.h"

// Where an expression comes from: an attribute of `el`, or else a text. Its range and its quotation are
// worked out from this only when there is something to report.
typedef struct {
  Unit *unit;
  const Element *el;
  Str name, value;
  const Text *text;
} Site;

static Range range_of(const Site *site) {
  return site->text ? site->text->range : v2_range_of_name(site->el, site->name);
}

static Str quote(const Site *site) {
  return site->text ? str_trim(site->text->text)
                    : str_format(site->unit->ctx, "%s=\"%s\"", site->name, site->value);
}

// V8's message, or nothing if `code` is valid.
static Str syntax_error(Ctx *ctx, Str code, JsCheck check) {
  if (js_certainly_valid(ctx, code, check)) return STR_EMPTY;
  Buf question = buf_new(ctx, (size_t)code.len + 8);
  message_put_uint(&question, check);
  message_put_str(&question, code);
  return host_ask(ctx, ASK_V2_SYNTAX_ERROR, buf_finish(&question));
}

// Takes the next run of word characters off `rest`. It is empty at the end.
static Str next_word(Str *rest) {
  const Char *at = rest->data, *end = str_end(*rest);
  while (at < end && !char_is_word(*at)) at++;
  const Char *start = at;
  while (at < end && char_is_word(*at)) at++;
  *rest = str_between(at, end);
  return str_between(start, at);
}

static Str find_keyword(Str code) {
  Str word;
  do {
    word = next_word(&code);
  } while (word.len && !(v2_word_flags(v2_word_find(word)) & V2_WORD_IS_KEYWORD));
  return word;
}

static void check_expression(const Site *site, Str code) {
  Unit *unit = site->unit;
  Str error = syntax_error(unit->ctx, code, JS_CHECK_RETURNED);
  if (!error.len) return;
  Str keyword = find_keyword(v2_strip_strings(unit->ctx, code));
  if (keyword.len) {
    v2_report(unit, KEYWORD_AS_NAME, range_of(site), keyword, quote(site));
  } else {
    v2_report(unit, INVALID_EXPRESSION, range_of(site), error, code, quote(site));
  }
}

// The first `delete(…)`, `typeof(…)` or `void(…)`, which was probably meant as a call of a method.
static Str find_called_operator(Str code) {
  for (Str word; (word = next_word(&code)).len;) {
    const Char *end = str_end(code), *open = scan_past_space(code.data, end);
    if (open == end || *open != '(') continue;
    unsigned id = v2_word_find(word);
    if (id != V2_WORD_DELETE && id != V2_WORD_TYPEOF && id != V2_WORD_VOID) continue;
    const Char *close = scan_for(open, end, ')');
    return close < end ? str_between(word.data, close + 1) : STR_UNDEFINED;
  }
  return STR_UNDEFINED;
}

// A quick test that spares most handlers the search above: `delete`, `typeof` and `void` end in `te`, `of`
// and `id`, so it looks at the two characters before each `(`.
static bool may_call_operator(Str code) {
  const Char *end = str_end(code);
  for (const Char *open = code.data + 1; (open = scan_for(open + 1, end, '(')) < end;) {
    Str before = {open - 2, 2};
    if (!char_is_word(open[-2]) || !char_is_word(open[-1]) || str_equal(before, S("te")) ||
        str_equal(before, S("of")) || str_equal(before, S("id"))) {
      return true;
    }
  }
  return false;
}

static void check_handler(const Site *site) {
  if (may_call_operator(site->value)) {
    const Char *end = str_end(site->value);
    bool has_literal = scan_for3(site->value.data, end, '\'', '"', '`') < end;
    Str code = has_literal ? v2_strip_strings(site->unit->ctx, site->value) : site->value;
    Str call = find_called_operator(code);
    if (call.len && (call.data == code.data || call.data[-1] != '$')) {
      v2_report(site->unit, UNARY_OPERATOR_AS_NAME, range_of(site), call, quote(site));
    }
  }
  check_expression(site, site->value);
}

static void check_variable(const Site *site, Str variable, const char *purpose) {
  if (!variable.data || !syntax_error(site->unit->ctx, variable, JS_CHECK_VARIABLE).len) return;
  v2_report(site->unit, INVALID_LOOP_VARIABLE, range_of(site), purpose, variable, quote(site));
}

static void check_loop(const Site *site) {
  if (site->el->loop_source.len) check_expression(site, site->el->loop_source);
  check_variable(site, site->el->alias, "alias");
  check_variable(site, site->el->iterator1, "iterator");
  check_variable(site, site->el->iterator2, "iterator");
}

static void check_parameters(const Site *site) {
  Str error = syntax_error(site->unit->ctx, site->value, JS_CHECK_PARAMETERS);
  if (error.len) v2_report(site->unit, INVALID_PARAMETERS, range_of(site), error, site->value, quote(site));
}

static void check_directive(const Site *site) {
  Str name = site->name;
  bool is_long_form = name.data[0] == 'v';
  if (is_long_form && str_equal(name, S("v-for"))) {
    check_loop(site);
  } else if (is_long_form ? str_equal(name, S("v-slot")) : name.data[0] == '#') {
    check_parameters(site);
  } else if (is_long_form ? str_starts_with(name, S("v-on:")) : name.data[0] == '@') {
    check_handler(site);
  } else {
    check_expression(site, site->value);
  }
}

// As in Vue, else branches and scoped slots go unchecked.
static void check_element(Unit *unit, const Element *el) {
  v2_enter(unit);
  const Map *attrs = &el->attrs_map->table.map;
  for (uint32_t i = 0; i < attrs->len; i++) {
    const StringNode *value = attrs->items[i].value;
    if (!v2_is_directive(attrs->items[i].key) || !value || !value->text.len) continue;
    check_directive(&(Site){unit, el, attrs->items[i].key, value->text, NULL});
  }
  for (uint32_t i = 0; i < el->children->len; i++) {
    Node *child = el->children->items[i];
    const Text *text = (Text *)child;
    if (child->kind == V2_ELEMENT) {
      check_element(unit, (Element *)child);
    } else if (text->type == TEXT_INTERPOLATED && (!text->is_plain_code || unit->is_edited)) {
      check_expression(&(Site){.unit = unit, .text = text}, text->expression);
    }
  }
}

void v2_check_expressions(Unit *unit, Element *root) {
  v2_check_shape(unit, root);
  if (root) check_element(unit, root);
}
