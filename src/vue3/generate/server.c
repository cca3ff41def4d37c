// Template literals and if statements, which only the server's code has.
#include "vue3/generate/printer.h"

static void print_template_text(V3Printer *p, Str text) {
  const Char *kept = text.data, *end = str_end(text);
  for (const Char *at = kept; (at = scan_for3(at, end, '`', '$', '\\')) < end; kept = at++) {
    v3_put_lines(p, str_between(kept, at));
    v3_put(p, S("\\"));
  }
  v3_put_lines(p, str_between(kept, end));
}

void v3_print_template_literal(V3Printer *p, const V3List *parts) {
  bool breaks_lines = parts->len > 3;
  v3_put(p, S("`"));
  V3_EACH (part, parts) {
    if (part->kind == V3_CODE) {
      print_template_text(p, ((V3Code *)part)->text);
      continue;
    }
    v3_put(p, S("${"));
    if (breaks_lines) v3_indent(p);
    v3_print(p, part);
    if (breaks_lines) v3_outdent(p);
    v3_put(p, S("}"));
  }
  v3_put(p, S("`"));
}

static void print_braced(V3Printer *p, const Node *body) {
  v3_put(p, S("{"));
  v3_indent(p);
  v3_print(p, body);
  v3_outdent(p);
  v3_put(p, S("}"));
}

void v3_print_if_statement(V3Printer *p, const V3Conditional *statement) {
  v3_put(p, S("if ("));
  v3_print(p, statement->test);
  v3_put(p, S(") "));
  print_braced(p, statement->consequent);
  if (!statement->alternate) return;
  v3_put(p, S(" else "));
  (statement->alternate->kind == V3_IF_STATEMENT ? v3_print : print_braced)(p, statement->alternate);
}
