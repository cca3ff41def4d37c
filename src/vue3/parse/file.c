// The template of a single-file component, with positions that count from the start of the file.
#include "vue3/build.h"
#include "vue3/parse.h"

static void ignore_diagnostic(V3Unit *unit, const V3Diagnostic *diagnostic) { (void)unit, (void)diagnostic; }

V3Root *v3_parse_template_block(V3Unit *unit, bool reports_mistakes) {
  V3Options options = unit->options;
  void (*report)(V3Unit *, const V3Diagnostic *) = unit->report;
  unit->options.parse_mode = V3_PARSE_SFC;
  unit->options.prefix_identifiers = true;
  if (!reports_mistakes) unit->report = ignore_diagnostic;
  const V3Root *file = v3_parse(unit);
  unit->options = options;
  unit->report = report;
  V3_EACH (child, file->children) {
    const V3Element *block = v3_as_element(child);
    if (block && block->tag_id == V3_TAG_TEMPLATE) return v3_root(unit->ctx, block->children, unit->source);
  }
  ctx_fail(unit->ctx, VUEC_MALFORMED,
           S("The `ast` option is a descriptor's, but its `source` has no <template>"));
}
