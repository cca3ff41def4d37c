#include "vue2/attributes.h"
#include "vue2/build.h"
#include "vue2/directives/directives.h"

// The first `in` or `of` that has space on both sides.
static uint32_t find_loop_keyword(Str text) {
  for (uint32_t i = 1; i + 2 < text.len; i++) {
    const Char *at = text.data + i;
    bool is_keyword = (at[0] == 'i' && at[1] == 'n') || (at[0] == 'o' && at[1] == 'f');
    if (is_keyword && char_is_space(at[-1]) && char_is_space(at[2])) return i;
  }
  return NOT_FOUND;
}

static Str without_parentheses(Str text) {
  if (str_starts_with(text, S("("))) text = str_from(text, 1);
  text.len -= str_ends_with(text, S(")"));
  return text;
}

// The last comma, unless it is inside a pattern.
static uint32_t find_last_separator(Str text) {
  for (uint32_t i = text.len; i-- > 0 && text.data[i] != '}' && text.data[i] != ']';) {
    if (text.data[i] == ',') return i;
  }
  return NOT_FOUND;
}

// variables = alias [ "," iterator [ "," iterator ] ]
static void split_variables(Element *el, Str variables) {
  el->alias = variables;
  uint32_t last = find_last_separator(variables);
  if (last == NOT_FOUND) return;
  uint32_t first = LESSER(last, find_last_separator(str_slice(variables, 0, last)));
  el->alias = str_trim(str_slice(variables, 0, first));
  el->iterator1 = str_trim(str_slice(variables, first + 1, first < last ? last : variables.len));
  if (first < last && last + 1 < variables.len) el->iterator2 = str_trim(str_from(variables, last + 1));
}

// loop = [ "(" ] variables [ ")" ] ( "in" | "of" ) source
void v2_process_for(Unit *unit, Element *el) {
  Str loop = v2_claim_attr(unit, el, ATTR_V_FOR);
  if (!loop.len) return;
  uint32_t keyword = find_loop_keyword(loop);
  if (keyword == NOT_FOUND) {
    v2_report(unit, INVALID_LOOP, v2_attr_range(el, ATTR_V_FOR), loop);
    return;
  }
  el->loop_source = str_trim(str_from(loop, keyword + 2));
  split_variables(el, without_parentheses(str_trim(str_slice(loop, 0, keyword))));
}

static void process_if(Unit *unit, Element *el) {
  Str test = v2_claim_attr(unit, el, ATTR_V_IF);
  if (test.len) {
    el->if_test = test;
    v2_add_condition(unit->ctx, el, test, el);
    return;
  }
  if (v2_claim_attr(unit, el, ATTR_V_ELSE).data) el->is_else = true;
  test = v2_claim_attr(unit, el, ATTR_V_ELSE_IF);
  if (test.len) el->else_if_test = test;
}

void v2_process_structure(Unit *unit, Element *el) {
  v2_process_for(unit, el);
  process_if(unit, el);
  if (v2_claim_attr(unit, el, ATTR_V_ONCE).data) el->is_once = true;
}
