// Code that gives a string of HTML.
#include "vue2/attributes.h"
#include "vue2/platform.h"
#include "vue2/ssr/server.h"

// Starts an expression for HTML. Each string literal is finished before any other code is generated, so
// nested expressions can share one scratch buffer.
Html v2_html_begin(Generator *g) {
  g->scratch->len = 0;
  return (Html){g, g->scratch, g->out->len};
}

static Buf *next_operand(const Html *html) {
  Buf *out = html->g->out;
  if (out->len > html->start) buf_put_char(out, '+');
  return out;
}

void v2_html_end(Html *html) {
  if (html->text->len) buf_put_json(next_operand(html), buf_since(html->text, 0));
  html->text->len = 0;
}

Buf *v2_html_operand(Html *html) {
  v2_html_end(html);
  return next_operand(html);
}

ALWAYS_INLINE Hits is_markup(Lanes text) {
  return hits_or(hits_or(lanes_equal(text, '<'), lanes_equal(text, '>')),
                 hits_or(lanes_equal(text, '"'), lanes_equal(text, '&')));
}

static void put_as_text(Buf *out, Str text) {
  for (const Char *at = text.data, *end = str_end(text), *stop; at < end; at = stop + 1) {
    stop = scan_until(at, end, is_markup);
    buf_put(out, str_between(at, stop));
    if (stop == end) break;
    buf_put(out, *stop == '<'   ? S("&lt;")
                 : *stop == '>' ? S("&gt;")
                 : *stop == '"' ? S("&quot;")
                                : S("&amp;"));
  }
}

static void add_text(Html *html, const Text *text) {
  if (text->type == TEXT_INTERPOLATED) {
    buf_put_between(v2_html_operand(html), S("_ssrEscape("), text->expression, S(")"));
    return;
  }
  if (text->is_comment) buf_put(html->text, S("<!--"));
  put_as_text(html->text, text->text);
  if (text->is_comment) buf_put(html->text, S("-->"));
}

static void add_loop_or_condition(Html *html, Element *el) {
  Buf *out = v2_html_operand(html);
  buf_put_char(out, '(');
  if (v2_awaits_for(el)) {
    v2_gen_for(html->g, el, v2_ssr_gen_html, S("_ssrList"));
  } else {
    v2_gen_if(html->g, el, v2_ssr_gen_html, S("\"<!---->\""));
  }
  buf_put_char(out, ')');
}

static void add_element(Html *html, Element *el) {
  Unit *unit = html->g->unit;
  v2_enter(unit);
  if (v2_awaits_for(el) || v2_awaits_if(el)) {
    add_loop_or_condition(html, el);
  } else if (el->tag.id == TAG_TEMPLATE) {
    v2_html_children(html, el);
  } else {
    v2_ssr_apply_model(unit, el);
    v2_html_start_tag(html, el);
    v2_html_children(html, el);
    if (!v2_is_unary_tag(unit, &el->tag)) buf_put_between(html->text, S("</"), el->tag.name, S(">"));
  }
}

// Writes the content that v-html, v-text or a <textarea>'s v-model gives an element. False if it has none of
// them.
static bool add_bound_content(Html *html, const Element *el) {
  Str markup = v2_attr(el, ATTR_V_HTML);
  Str text = str_or(v2_attr(el, ATTR_V_TEXT),
                    el->tag.id == TAG_TEXTAREA ? v2_attr(el, ATTR_V_MODEL) : STR_UNDEFINED);
  if (markup.len) {
    buf_put_between(v2_html_operand(html), S("(_s("), markup, S("))"));
  } else if (text.len) {
    buf_put_between(v2_html_operand(html), S("_ssrEscape(_s("), text, S("))"));
  }
  return markup.len || text.len;
}

void v2_html_children(Html *html, const Element *el) {
  if (add_bound_content(html, el)) return;
  const ListNode *children = el->children;
  for (uint32_t i = 0; i < children->len; i++) {
    Node *child = children->items[i];
    if (child->kind == V2_ELEMENT) {
      add_element(html, (Element *)child);
    } else {
      add_text(html, (Text *)child);
    }
  }
}

void v2_ssr_gen_html(Generator *g, Element *el) {
  buf_put_char(g->out, '(');
  Html html = v2_html_begin(g);
  add_element(&html, el);
  v2_html_end(&html);
  buf_put_char(g->out, ')');
}
