// Vue's two stock modules, which keep `class` and `style` apart from other attributes.
#include "vue2/attributes.h"
#include "vue2/build.h"
#include "vue2/directives/directives.h"
#include "vue2/parse/text.h"

static Str claim_static(Unit *unit, Element *el, unsigned id) {
  Str text = v2_claim_attr(unit, el, id), name = v2_attr_text(id);
  if (text.len && v2_is_development(unit) && v2_has_interpolation(unit, text)) {
    v2_report(unit, INTERPOLATED_ATTRIBUTE, v2_attr_range(el, id), name, text, name, name);
  }
  return text;
}

ALWAYS_INLINE Hits needs_rewriting(Lanes text, Lanes following) {
  Hits single = hits_or(hits_not(lanes_equal(text, ' ')), hits_not(lanes_equal(following, ' ')));
  Hits odd = hits_or(hits_not(lanes_between(text, ' ', '~')),
                     hits_or(lanes_equal(text, '"'), lanes_equal(text, '\\')));
  return hits_or(odd, hits_not(single));
}

// Most lists of classes are ASCII, with one space between each two.
static bool is_tidy(Str names) {
  const Char *end = str_end(names);
  return !scan_finds_pair(names.data, end, needs_rewriting) && names.data[0] != ' ' && end[-1] != ' ';
}

static Str class_literal(Ctx *ctx, Str names) {
  if (is_tidy(names)) return STR_CONCAT(ctx, S("\""), names, S("\""));
  Buf out = buf_new(ctx, (size_t)names.len + 2);
  const Char *end = str_end(names);
  buf_put_char(&out, '"');
  for (const Char *at = names.data, *space; (at = scan_past_space(at, end)) < end; at = space) {
    space = scan_for_space(at, end);
    buf_put_escaped(&out, str_between(at, space));
    buf_put_char(&out, ' ');
  }
  buf_drop_last(&out, ' ');
  buf_put_char(&out, '"');
  return buf_finish(&out);
}

void v2_process_class(Unit *unit, Element *el) {
  Str names = claim_static(unit, el, ATTR_CLASS);
  bool condenses = v2_has(unit, VUE2_HAS_CONDENSED_CLASSES);
  if (names.len) el->static_class = condenses ? class_literal(unit->ctx, names) : str_json(unit->ctx, names);
  Str binding = v2_claim_bound(unit, el, ATTR_CLASS);
  if (binding.len) el->class_binding = binding;
}

// Finds the next semicolon outside parentheses. As in Vue, one is inside if the next parenthesis is a `)`, as
// in `url(a;b)`. `parenthesis` remembers that one's place, so that it is searched for once.
static const Char *find_declaration_end(const Char *at, const Char *end, const Char **parenthesis) {
  while ((at = scan_for(at, end, ';')) < end) {
    if (*parenthesis <= at) *parenthesis = scan_for2(at, end, '(', ')');
    if (*parenthesis == end || **parenthesis == '(') break;
    at = *parenthesis;
  }
  return at;
}

// declaration = property ":" value, where the value is not empty and stops at a line end
static void add_declaration(Ctx *ctx, Map *styles, const Char *start, const Char *end) {
  const Char *colon = scan_for(start, end, ':');
  while (end - colon > 1 && char_is_line_end(colon[1])) colon = scan_for(colon + 1, end, ':');
  if (end - colon <= 1) return;
  Str value = str_trim(str_between(colon + 1, scan_for_line_end(colon + 1, end)));
  map_set(ctx, styles, str_trim(str_between(start, colon)), v2_new_string(ctx, value));
}

static Str style_literal(Ctx *ctx, Str css) {
  Map styles = {0};
  const Char *end = str_end(css), *parenthesis = css.data;
  for (const Char *at = css.data, *stop; at < end; at = stop + 1) {
    stop = find_declaration_end(at, end, &parenthesis);
    add_declaration(ctx, &styles, at, stop);
  }
  const MapEntry *entries = map_in_js_order(ctx, &styles);
  Buf out = buf_new(ctx, css.len + (size_t)styles.len * 6 + 2);
  buf_put_char(&out, '{');
  for (uint32_t i = 0; i < styles.len; i++) {
    buf_put_json(&out, entries[i].key);
    buf_put_char(&out, ':');
    buf_put_json(&out, ((StringNode *)entries[i].value)->text);
    buf_put_char(&out, ',');
  }
  buf_drop_last(&out, ',');
  buf_put_char(&out, '}');
  return buf_finish(&out);
}

void v2_process_style(Unit *unit, Element *el) {
  Str css = claim_static(unit, el, ATTR_STYLE);
  if (css.len) el->static_style = style_literal(unit->ctx, css);
  Str binding = v2_claim_bound(unit, el, ATTR_STYLE);
  if (binding.len) el->style_binding = binding;
}

void v2_put_class_data(Buf *out, const Element *el) {
  if (el->static_class.len) buf_put_between(out, S("staticClass:"), el->static_class, S(","));
  if (el->class_binding.len) buf_put_between(out, S("class:"), el->class_binding, S(","));
}

void v2_put_style_data(Buf *out, const Element *el) {
  if (el->static_style.len) buf_put_between(out, S("staticStyle:"), el->static_style, S(","));
  if (el->style_binding.len) buf_put_between(out, S("style:("), el->style_binding, S("),"));
}
