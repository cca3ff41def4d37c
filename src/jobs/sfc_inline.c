// The host reads the user's options for the template. Mostly it answers with a job that can be done here, so
// that neither the file nor the code crosses again. For hooks, maps and diagnostics it does the job itself.
#include "jobs/sfc_inline.h"

#include "jobs/vue3.h"
#include "vue3/query.h"

static bool imports_unref(const V3Root *root) {
  V3_EACH (helper, root->helpers) {
    if (v3_helper_of(helper) == V3_UNREF) return true;
  }
  return false;
}

// The `code` is undefined if there is more to tell than code.
static InlinedTemplateRecord compile_here(Ctx *ctx, Str file, Reader settings, Bindings *bindings) {
  uint32_t flags = read_template_job(&settings).flags;
  V3Job job;
  v3_job_begin(ctx, &(Job){flags, file, settings}, &job);
  job.unit.options.has_bindings = true;
  job.unit.options.bindings = bindings_for_template(ctx, bindings);
  const V3Root *root = v3_job_transform_template(&job).root;
  Buf code = buf_new(ctx, (size_t)file.len * 2 + 1024);
  V3Output output = v3_generate(&job.unit, root, &code);
  if (job.unit.diagnostics.len > 0 || output.repeats.len > 0) return (InlinedTemplateRecord){0};
  return (InlinedTemplateRecord){buf_finish(&code), output.preamble, imports_unref(root), .names = {0}};
}

InlinedTemplateRecord inline_template(Ctx *ctx, Str file, Bindings *bindings) {
  Str job = host_ask(ctx, ASK_SCRIPT_TEMPLATE, STR_EMPTY);
  InlinedTemplateRecord template = {0};
  if (job.len > 0) template = compile_here(ctx, file, message_reader(ctx, job), bindings);
  if (template.code.data) return template;
  Buf question = buf_new(ctx, 512);
  bindings_put(&question, bindings);
  Reader answer = message_reader(ctx, host_ask(ctx, ASK_SCRIPT_TEMPLATE_CODE, buf_finish(&question)));
  return read_inlined_template(&answer);
}
