// `compileScript` and `rewriteDefault`. lib/sfc/script.js and rewrite-default.js are the other end.
#include "jobs/jobs.h"
#include "jobs/sfc_inline.h"

static ScriptOptions options_of(const Job *job, const ScriptSettingsRecord *settings) {
  return (ScriptOptions){.flags = job->flags,
                         .features = settings->features,
                         .type_features = settings->type_features,
                         .template_features = settings->template_features,
                         .id = settings->id,
                         .default_name = settings->default_name,
                         .css_vars = settings->css_vars};
}

// Room for the code is enough for most results.
static Buf begin_result(Ctx *ctx, ScriptOutcome outcome, size_t size_hint) {
  Buf out = buf_new(ctx, size_hint + 1024);
  message_put_uint(&out, outcome);
  return out;
}

static Str invalid(Ctx *ctx, ScriptOutcome outcome) {
  Buf out = begin_result(ctx, outcome, 0);
  return buf_finish(&out);
}

// ---- With `<script setup>`. The source is the whole file.

static ScriptBlock parse_block(Ctx *ctx, const Job *job, ScriptBlockRecord block, unsigned syntax) {
  if (block.start > block.end || block.end > job->source.len)
    ctx_fail(ctx, VUEC_MALFORMED, S("The `loc` of a script is not a range of the descriptor's `source`"));
  Str content = block.content.data ? block.content : str_slice(job->source, block.start, block.end);
  return (ScriptBlock){js_parse_module(ctx, content, syntax), block.start, block.end};
}

static void put_imports(Buf *out, const Map *imports) {
  message_put_uint(out, imports->len);
  const Import *previous = NULL;
  for (uint32_t i = 0; i < imports->len; i++) {
    const Import *import = imports->items[i].value;
    bool has_same_source = previous && str_equal(previous->source, import->source);
    put_script_import(out, (ScriptImportRecord){import->flags, import->local,
                                                str_equal(import->imported, import->local) ? STR_UNDEFINED
                                                                                           : import->imported,
                                                has_same_source ? STR_UNDEFINED : import->source});
    previous = import;
  }
}

// The result has the code, the mappings, the imports as one text, the dependencies and the bindings.
Str job_sfc_script_setup(Ctx *ctx, Job *job) {
  ScriptSettingsRecord settings = read_script_settings(&job->settings);
  SetupSettingsRecord file = read_setup_settings(&job->settings);
  SetupComponent component = {.source = job->source,
                              .filename = file.filename,
                              .runtime_module = file.runtime_module,
                              .inline_template = inline_template};
  ScriptBlockRecord setup = read_script_block(&job->settings);
  if (job->flags & SCRIPT_WITH_PLAIN_SCRIPT) {
    component.plain = parse_block(ctx, job, read_script_block(&job->settings), settings.syntax);
    if (!component.plain.tree.program) return invalid(ctx, OUTCOME_INVALID_SCRIPT);
  }
  component.setup = parse_block(ctx, job, setup, settings.syntax);
  if (!component.setup.tree.program) return invalid(ctx, OUTCOME_INVALID_SETUP);

  ScriptOptions options = options_of(job, &settings);
  Buf out =
      begin_result(ctx, OUTCOME_COMPILED, (size_t)job->source.len * (job->flags & SCRIPT_MAKES_MAP ? 6 : 2));
  uint32_t start = message_begin_str(&out);
  CompiledSetup compiled = script_compile_setup(ctx, &component, &options, &out);
  message_end_str(&out, start);
  message_put_str(&out, compiled.mappings);
  start = message_begin_str(&out);
  put_imports(&out, &compiled.imports);
  message_end_str(&out, start);
  message_put_texts(&out, compiled.dependencies);
  bindings_put(&out, &compiled.bindings);
  return buf_finish(&out);
}

// ---- With only `<script>`, whose content is the source

// The result has the code, which is undefined if it is unchanged, whether an options object is exported, and
// the bindings.
Str job_sfc_script_plain(Ctx *ctx, Job *job) {
  ScriptSettingsRecord settings = read_script_settings(&job->settings);
  JsTree tree = js_parse_module(ctx, job->source, settings.syntax);
  if (!tree.program) return invalid(ctx, OUTCOME_INVALID_SCRIPT);

  ScriptOptions options = options_of(job, &settings);
  Buf out = begin_result(ctx, OUTCOME_COMPILED, script_needs_rewriting(&options) ? job->source.len : 0);
  if (script_needs_rewriting(&options)) {
    uint32_t start = message_begin_str(&out);
    script_rewrite_plain(ctx, &tree, &options, &out);
    message_end_str(&out, start);
  } else {
    message_put_str(&out, STR_UNDEFINED);
  }
  Bindings bindings = {0};
  message_put_uint(&out, script_bind_options(ctx, &bindings, &tree));
  bindings_put(&out, &bindings);
  return buf_finish(&out);
}

// The flags are the syntax, and the settings are the constant's name. The result has the code.
Str job_sfc_script_default(Ctx *ctx, Job *job) {
  Str name = message_text(&job->settings);
  JsTree tree = js_parse_module(ctx, job->source, job->flags);
  if (!tree.program) return invalid(ctx, OUTCOME_INVALID_SCRIPT);
  Buf out = begin_result(ctx, OUTCOME_COMPILED, job->source.len);
  uint32_t start = message_begin_str(&out);
  script_rewrite_default(ctx, &tree, name, &out);
  message_end_str(&out, start);
  return buf_finish(&out);
}
