// Vue 3's `compile` and `parse`, and the result that lib/vue3/call.js reads.
#include "jobs/vue3.h"
#include "vue3/direct.h"
#include "vue3/parse.h"
#include "vue3/ssr.h"

Wire *v3_job_open(V3Job *job) {
  if (!job->wire) job->wire = wire_open(job->unit.ctx, &V3_SCHEMA, job->unit.source, job);
  return job->wire;
}

V3Root *v3_job_root(V3Job *job) {
  if (!job->takes_tree) return v3_parse(&job->unit);
  Ctx *ctx = job->unit.ctx;
  V3Root *root = (V3Root *)wire_take_tree(v3_job_open(job), &job->job->settings, V3_ROLE_ROOT);
  if (!root) message_fail(&job->job->settings);
  root->imports = v3_list(ctx, 0);
  root->hoists = v3_list(ctx, 0);
  root->cached = v3_list(ctx, 0);
  root->imports->node.role = V3_ROLE_IMPORT;
  root->hoists->node.role = root->cached->node.role = V3_ROLE_CODE_OR_HOLE;
  root->temps = 0;
  return root;
}

V3Root *v3_job_transform(V3Job *job) {
  V3Root *root = v3_compile_directly(&job->unit);
  if (root) return root;
  root = v3_job_root(job);
  v3_transform(&job->unit, root);
  return root;
}

// ---- The result

void v3_job_put_diagnostic(V3Unit *unit, Buf *out, const V3Diagnostic *diagnostic) {
  put_v3_diagnostic(out, (V3DiagnosticRecord){.code = diagnostic->code,
                                              .message = diagnostic->message,
                                              .walk = diagnostic->walk,
                                              .has_loc = diagnostic->has_loc});
  if (!diagnostic->has_loc) return;
  V3SpelledLoc loc = v3_loc_spell(unit, diagnostic->loc);
  v3_job_put_positions(out, &loc);
  // JavaScript slices the text: nested elements may each get a warning, and copies would add up.
  message_put_str(out, diagnostic->loc.spelled ? loc.source : STR_UNDEFINED);
}

static void put_names(Buf *out, const V3List *names) {
  message_put_uint(out, names->len);
  V3_EACH (name, names) message_put_str(out, ((V3Code *)name)->text);
}

static Str finish_result(V3Job *job, Buf *out, V3Root *root) {
  if (job->takes_tree) {
    wire_put_changes(job->wire, out, &root->node);
  } else if (job->gives_tree) {
    wire_put_tree(v3_job_open(job), out, &root->node);
  }
  return buf_finish(out);
}

static void put_diagnostics(V3Unit *unit, Buf *out) {
  message_put_uint(out, unit->diagnostics.len);
  for (uint32_t i = 0; i < unit->diagnostics.len; i++)
    v3_job_put_diagnostic(unit, out, &unit->diagnostics.items[i]);
}

Str v3_job_generate(V3Job *job, V3Root *root, const EarlierMap *earlier) {
  V3Unit *unit = &job->unit;
  Buf out = buf_new(unit->ctx, (size_t)unit->source.len * (unit->options.source_map ? 4 : 3) + 2048);
  uint32_t start = message_begin_str(&out);
  V3Output output = v3_generate(unit, root, &out);
  message_end_str(&out, start);
  if (output.map && earlier) *output.map = sourcemap_compose(unit->ctx, output.map, earlier);
  Str mappings = output.map ? buf_since(&output.map->mappings, 0) : STR_UNDEFINED;
  put_v3_output(&out, (V3OutputRecord){.preamble = output.preamble,
                                       .mappings = mappings,
                                       .slot_walks = unit->slot_walks,
                                       .repeats = output.repeats.len});
  for (uint32_t i = 0; i < output.repeats.len; i++) put_v3_repeat(&out, output.repeats.items[i]);
  if (output.map) v3_job_put_keys(&out, &output.map->names);
  put_diagnostics(unit, &out);
  v3_job_put_helpers(&out, root->helpers);
  put_names(&out, root->components);
  put_names(&out, root->directives);
  return finish_result(job, &out, root);
}

// ---- The jobs

Str job_vue3_compile(Ctx *ctx, Job *request) {
  V3Job job;
  v3_job_begin(ctx, request, &job);
  v3_check_options(&job.unit);
  return v3_job_generate(&job, v3_job_transform(&job), NULL);
}

Str job_vue3_ssr(Ctx *ctx, Job *request) {
  V3Job job;
  v3_job_begin(ctx, request, &job);
  v3_ssr_restrict_options(&job.unit.options);
  V3Root *root = v3_job_root(&job);
  v3_ssr_transform(&job.unit, root);
  return v3_job_generate(&job, root, NULL);
}

Str job_vue3_parse(Ctx *ctx, Job *request) {
  V3Job job;
  v3_job_begin(ctx, request, &job);
  V3Root *root = v3_job_root(&job);
  Buf out = buf_new(ctx, 512);
  put_diagnostics(&job.unit, &out);
  return finish_result(&job, &out, root);
}

Str job_vue3_schema(Ctx *ctx, Job *request) {
  if (!(request->flags & V3_SCHEMA_HELPER_NAMES)) return wire_describe(ctx, &V3_SCHEMA);
  Buf out = buf_new(ctx, 2048);
  message_put_uint(&out, V3_FIRST_FOREIGN_HELPER - 1);
  for (unsigned helper = 1; helper < V3_FIRST_FOREIGN_HELPER; helper++)
    message_put_str(&out, v3_helper_name(NULL, (V3Helper)helper));
  return buf_finish(&out);
}
