// A single-file component, and its template with positions that count from the start of the file.
//
// Tools compile a file right after they have parsed it. So the tree of the last file stays, and spares the
// template a second parse. It is only a cache: any other text or option, and the file is parsed again.
#include "vue3/build.h"
#include "vue3/parse.h"

typedef struct {
  const V3Root *file; // NULL once a transform has had it
  V3Options options;
} LastFile;

const V3Root *v3_parse_file(V3Unit *unit) {
  unit->options.parse_mode = V3_PARSE_SFC;
  const V3Root *file = v3_parse(unit);
  // A later call could repeat neither these nor the questions, whose answers its lazy tree needs.
  bool is_whole = !unit->diagnostics.len && !unit->spelled_locations.len && !unit->ctx->has_asked_host;
  if (is_whole && unit->options.prefix_identifiers && !unit->plugins)
    arena_leave(unit->ctx, V3_NEW(unit->ctx, LastFile, file, unit->options));
  return file;
}

// These are all the options that the parser reads.
static bool parse_alike(const V3Options *a, const V3Options *b) {
  return a->keep_comments == b->keep_comments && a->preserve_whitespace == b->preserve_whitespace &&
         a->root_namespace == b->root_namespace && a->template_features == b->template_features &&
         a->own_tag_questions == b->own_tag_questions &&
         (a->js_options | JS_TYPESCRIPT) == (b->js_options | JS_TYPESCRIPT) &&
         str_equal(a->open_delimiter, b->open_delimiter) && str_equal(a->close_delimiter, b->close_delimiter);
}

// NULL unless it is what the unit would get by parsing.
static LastFile *find_last_file(V3Unit *unit) {
  LastFile *last = unit->plugins ? NULL : arena_find_left(unit->ctx);
  if (!last || !last->file || !parse_alike(&last->options, &unit->options)) return NULL;
  Str text = last->file->source;
  // On a whole file, the C library's wider vectors pay.
  if (text.len != unit->source.len || memcmp(text.data, unit->source.data, text.len * sizeof(Char)) != 0)
    return NULL;
  unit->source = text;
  return last;
}

static void ignore_diagnostic(V3Unit *unit, const V3Diagnostic *diagnostic) { (void)unit, (void)diagnostic; }

static const V3Root *parse_again(V3Unit *unit, bool reports_mistakes) {
  V3Options options = unit->options;
  void (*report)(V3Unit *, const V3Diagnostic *) = unit->report;
  unit->options.parse_mode = V3_PARSE_SFC;
  unit->options.prefix_identifiers = true;
  if (!reports_mistakes) unit->report = ignore_diagnostic;
  const V3Root *file = v3_parse(unit);
  unit->options = options;
  unit->report = report;
  return file;
}

static V3Root *template_of(V3Unit *unit, const V3Root *file) {
  V3_EACH (child, file->children) {
    const V3Element *block = v3_as_element(child);
    if (block && block->tag_id == V3_TAG_TEMPLATE) return v3_root(unit->ctx, block->children, unit->source);
  }
  ctx_fail(unit->ctx, VUEC_MALFORMED,
           S("The `ast` option is a descriptor's, but its `source` has no <template>"));
}

V3Root *v3_parse_template_block(V3Unit *unit, bool reports_mistakes) {
  LastFile *last = find_last_file(unit);
  const V3Root *file = last ? last->file : parse_again(unit, reports_mistakes);
  if (last) last->file = NULL;
  return template_of(unit, file);
}

const V3Root *v3_view_template_block(V3Unit *unit) {
  const LastFile *last = find_last_file(unit);
  return template_of(unit, last ? last->file : parse_again(unit, false));
}
