// Vue 3's `compileTemplate`. Its settings follow those of `compile`: see lib/vue3/template.js.
#include "jobs/vue3.h"
#include "vue3/assets.h"
#include "vue3/parse.h"
#include "vue3/ssr.h"

// Each tag is followed by the names of its attributes.
static void read_asset_tags(Reader *in, Map *tags) {
  for (uint32_t count = message_count(in); count > 0; count--) {
    Map *names = NEW(in->ctx, Map);
    map_set(in->ctx, tags, message_text(in), names);
    StrList texts = message_texts(in);
    for (uint32_t i = 0; i < texts.len; i++) map_entry(in->ctx, names, texts.items[i]);
  }
}

static V3Assets read_assets(Reader *in, uint32_t flags) {
  V3Assets assets = {.includes_absolute = flags & V3_TEMPLATE_ABSOLUTE_ASSETS,
                     .has_own_tags = flags & V3_TEMPLATE_ASSET_TAGS};
  if (flags & V3_TEMPLATE_ASSET_BASE) assets.base = message_str(in);
  if (flags & V3_TEMPLATE_ASSET_TAGS) read_asset_tags(in, &assets.tags);
  return assets;
}

static EarlierMap read_earlier_map(Reader *in) {
  EarlierMap map = {.mappings = message_text(in)};
  map.names = message_texts(in);
  map.source_count = message_uint(in);
  return map;
}

static V3Root *transform_template(V3Job *job, uint32_t flags) {
  bool is_file = flags & V3_TEMPLATE_WHOLE_FILE && !job->takes_tree;
  V3Root *block =
      is_file ? v3_parse_template_block(&job->unit, flags & V3_TEMPLATE_REPORTS_FILE_MISTAKES) : NULL;
  if (flags & V3_TEMPLATE_FOR_SERVER) {
    v3_ssr_restrict_options(&job->unit.options);
  } else {
    v3_check_options(&job->unit);
  }
  if (!block && !(flags & V3_TEMPLATE_FOR_SERVER)) return v3_job_transform(job);
  V3Root *root = block ? block : v3_job_root(job);
  (flags & V3_TEMPLATE_FOR_SERVER ? v3_ssr_transform : v3_transform)(&job->unit, root);
  return root;
}

V3Template v3_job_transform_template(V3Job *job) {
  Ctx *ctx = job->unit.ctx;
  Reader *in = &job->job->settings;
  uint32_t flags = message_uint(in);
  V3Assets *assets = NEW(ctx, V3Assets);
  *assets = read_assets(in, flags);
  EarlierMap *earlier = flags & V3_TEMPLATE_EARLIER_MAP ? NEW(ctx, EarlierMap) : NULL;
  if (earlier) *earlier = read_earlier_map(in);
  if (flags & V3_TEMPLATE_LATER_FILE) {
    job->unit.later_file = NEW(ctx, V3Unit);
    *job->unit.later_file = (V3Unit){.ctx = ctx, .source = message_text(in)};
  }
  if (flags & V3_TEMPLATE_ASSETS) job->unit.assets = assets;
  return (V3Template){transform_template(job, flags), earlier};
}

Str job_vue3_template(Ctx *ctx, Job *request) {
  V3Job job;
  v3_job_begin(ctx, request, &job);
  V3Template template = v3_job_transform_template(&job);
  return v3_job_generate(&job, template.root, template.earlier);
}
