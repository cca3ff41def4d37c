// Reads what lib/vue3/options.js packs.
#include "jobs/vue3.h"
#include "vue3/text.h"

static V3Options options_from_flags(uint32_t flags) {
  return (V3Options){
      .is_production = flags & V3_FLAG_PRODUCTION,
      .is_module = flags & V3_FLAG_MODULE,
      .prefix_identifiers = flags & V3_FLAG_PREFIX_IDENTIFIERS,
      .hoist_static = flags & V3_FLAG_HOIST_STATIC,
      .cache_handlers = flags & V3_FLAG_CACHE_HANDLERS,
      .is_inline = flags & V3_FLAG_INLINE,
      .is_ts = flags & V3_FLAG_IS_TS,
      .source_map = flags & V3_FLAG_SOURCE_MAP,
      .keep_comments = flags & V3_FLAG_COMMENTS,
      .preserve_whitespace = flags & V3_FLAG_PRESERVE_WHITESPACE,
      .optimize_imports = flags & V3_FLAG_OPTIMIZE_IMPORTS,
      .slotted = !(flags & V3_FLAG_UNSLOTTED),
      .ssr = flags & V3_FLAG_SSR,
      .in_ssr = flags & V3_FLAG_IN_SSR,
      .exposes_tree = flags & (V3_FLAG_TAKES_TREE | V3_FLAG_GIVES_TREE),
      .template_features = NEWEST_TEMPLATE_FEATURES,
      .server_features = NEWEST_SERVER_FEATURES,
      .parse_mode = flags & V3_FLAG_SFC_MODE    ? V3_PARSE_SFC
                    : flags & V3_FLAG_BASE_MODE ? V3_PARSE_BASE
                                                : V3_PARSE_HTML,
      .open_delimiter = S("{{"),
      .close_delimiter = S("}}"),
      .runtime_global = S("Vue"),
      .runtime_module = S("vue"),
      .ssr_runtime_module = S("vue/server-renderer"),
  };
}

static uint32_t read_at_most(Reader *in, uint32_t limit) {
  uint32_t value = message_uint(in);
  if (value > limit) message_fail(in);
  return value;
}

static const V3Binding *read_binding(Reader *in) {
  V3BindingType type = (V3BindingType)read_at_most(in, V3_OTHER_BINDING);
  if (type <= V3_PROP) return &V3_USUAL_BINDINGS[type];
  Str detail = message_text(in);
  return V3_NEW(in->ctx, V3Binding, type, detail);
}

// Each is its name, its V3BindingType and, if the type needs one, its detail.
void v3_job_read_bindings(Reader *in, V3Options *options) {
  options->has_bindings = true;
  options->bindings_are_not_setup = message_uint(in);
  for (Str name; (name = message_str(in)).data;)
    map_set(in->ctx, &options->bindings, name, (void *)read_binding(in));
}

static void read_directive_transform(Reader *in, V3Job *job) {
  Str name = message_text(in);
  map_set(in->ctx, &job->directive_transforms, name, message_uint(in) ? job : NULL);
}

static void read_setting(Reader *in, uint32_t setting, V3Job *job) {
  V3Options *options = &job->unit.options;
  switch (setting) {
  case V3_SET_FILENAME: options->self_name = v3_component_name(in->ctx, message_text(in)); break;
  case V3_SET_SCOPE_ID: options->scope_id = message_text(in); break;
  case V3_SET_SSR_CSS_VARS: options->ssr_css_vars = message_text(in); break;
  case V3_SET_RUNTIME_GLOBAL: options->runtime_global = message_text(in); break;
  case V3_SET_RUNTIME_MODULE: options->runtime_module = message_text(in); break;
  case V3_SET_SSR_RUNTIME_MODULE: options->ssr_runtime_module = message_text(in); break;
  case V3_SET_DELIMITERS:
    options->open_delimiter = v3_truncate_to_bytes(in->ctx, message_text(in));
    options->close_delimiter = v3_truncate_to_bytes(in->ctx, message_text(in));
    break;
  case V3_SET_NAMESPACE: options->root_namespace = (V3Namespace)read_at_most(in, V3_MATHML); break;
  case V3_SET_JS_OPTIONS: options->js_options = message_uint(in) & (JS_TYPESCRIPT | JS_HOST_ONLY); break;
  case V3_SET_TAG_QUESTION: options->own_tag_questions |= 1U << read_at_most(in, V3_GET_NAMESPACE); break;
  case V3_SET_BINDINGS: v3_job_read_bindings(in, options); break;
  case V3_SET_NODE_TRANSFORMS: job->transformed_kinds = message_uint(in); break;
  case V3_SET_DIRECTIVE_TRANSFORM: read_directive_transform(in, job); break;
  case V3_SET_FEATURES:
    options->template_features = message_uint(in);
    options->server_features = message_uint(in);
    break;
  default: message_fail(in);
  }
}

void v3_job_begin(Ctx *ctx, Job *job, V3Job *out) {
  *out = (V3Job){
      .unit = {ctx, job->source, options_from_flags(job->flags), .ask_about_tag = v3_job_ask_about_tag},
      .job = job,
      .takes_tree = job->flags & V3_FLAG_TAKES_TREE,
      .gives_tree = job->flags & V3_FLAG_GIVES_TREE};
  Reader *in = &job->settings;
  for (uint32_t setting; !message_is_read(in) && (setting = message_uint(in)) != V3_SET_END;)
    read_setting(in, setting, out);
  if (out->transformed_kinds || out->directive_transforms.len > 0) v3_job_enable_transforms(out);
}
