// Which of some names a component's template uses. lib/sfc/script-usage.js is the other end.
#include "jobs/vue3.h"
#include "sfc/script/template_usage.h"
#include "vue3/parse.h"

// The settings of `parse` are followed by whether the source is a whole file, and by the names.
Str job_sfc_script_usage(Ctx *ctx, Job *request) {
  V3Job job;
  v3_job_begin(ctx, request, &job);
  bool is_file = message_uint(&request->settings);
  StrList names = message_texts(&request->settings);
  const V3Root *root = is_file ? v3_view_template_block(&job.unit) : v3_job_root(&job);
  Str uses = script_template_usage(&job.unit, root, names);
  Buf out = buf_new(ctx, (size_t)uses.len + 8);
  message_put_str(&out, uses);
  return buf_finish(&out);
}
