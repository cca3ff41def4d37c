// Decides whether a template can be compiled directly, tries it, and undoes what a failed try has left.
#include "vue3/assets.h"
#include "vue3/direct.h"
#include "vue3/direct/state.h"

// A try that fails is wasted, so it must not cost much.
enum { MAX_SOURCE = 1 << 18 };

void direct_give_up(Direct *d) {
  ctx_fail(d->ctx, VUEC_REFUSED, S("The template needs the general compiler"));
}

static bool parses_as_usual(const V3Options *options) {
  return options->parse_mode == V3_PARSE_HTML && options->root_namespace == V3_HTML &&
         !options->preserve_whitespace && !options->own_tag_questions &&
         !(options->js_options & JS_HOST_ONLY) && str_equal(options->open_delimiter, S("{{")) &&
         str_equal(options->close_delimiter, S("}}"));
}

static bool suits(const V3Unit *unit) {
  const V3Options *options = &unit->options;
  if (unit->plugins || options->exposes_tree || unit->later_file || unit->diagnostics.len > 0) return false;
  if (unit->source.len > MAX_SOURCE || (unit->assets && unit->assets->has_own_tags)) return false;
  return options->prefix_identifiers && !options->has_bindings && !options->is_inline && !options->is_ts &&
         !options->ssr && !options->in_ssr && options->template_features == NEWEST_TEMPLATE_FEATURES &&
         parses_as_usual(options);
}

// Returns the item that the render function returns.
static Item *read_root(Direct *d) {
  Item *root = new_item(d, ITEM_FRAGMENT);
  Siblings children = siblings_of(root, NULL);
  direct_read_children(d, &children);
  require(d, d->at == d->end && root->child_count > children.texts + children.comments);
  use_text_vnodes(d, &children);
  Item *only = root->child_count == children.comments + 1 ? root->children : NULL;
  while (only && only->kind == ITEM_COMMENT) only = only->next;
  // It takes the attributes that its parent passes down, so it is never cached.
  if (only) only->constancy = V3_NOT_CONSTANT;
  note_holder(d, root, children.has_constant);
  if (d->options->hoist_static) direct_cache_static(d);
  if (root->child_count == 1) {
    direct_make_block(d, root->children);
    return root->children;
  }
  direct_use_fragment(d);
  root->patch_flag = V3_PATCH_STABLE_FRAGMENT;
  if (only && !d->options->is_production) root->patch_flag |= V3_PATCH_DEV_ROOT_FRAGMENT;
  return root;
}

static void compile(Ctx *ctx, void *data) {
  Direct *d = data;
  V3Unit *unit = d->t.unit;
  Str source = unit->source;
  d->start = d->at = source.data;
  d->end = source.data + source.len;
  d->lowest_level = NO_LEVEL;
  d->variables = arena_alloc(ctx, MAX_VARIABLES * sizeof(Str));
  d->props = arena_alloc(ctx, MAX_OPEN_PROPS * sizeof(Prop));
  d->keys = arena_alloc(ctx, MAX_KEYS * sizeof(Str));
  d->dynamic_names = buf_new(ctx, source.len / 2 + 64);
  VEC_RESERVE(ctx, &d->plain_elements, 64);
  VEC_RESERVE(ctx, &d->holders, 32);
  d->text = buf_new(ctx, (size_t)source.len * 2);
  if (d->options->source_map) {
    d->lines = v3_lines(unit);
    VEC_RESERVE(ctx, &d->marks, source.len / 8 + 8);
  }
  d->t.root->codegen = direct_defer(ctx, direct_print_item, read_root(d));
  require(d, unit->diagnostics.len == 0);
  v3_transformer_finish(&d->t);
}

V3Root *v3_compile_directly(V3Unit *unit) {
  if (!suits(unit)) return NULL;
  Ctx *ctx = unit->ctx;
  Direct d = {.ctx = ctx, .options = &unit->options};
  v3_transformer_init(&d.t, unit, v3_root(ctx, NULL, unit->source), &V3_DOM_PRESET);
  // A try may stop anywhere, even while a vector grows, so nothing of it may stay in the unit.
  const V3Unit untried = *unit;
  V3Assets *assets = unit->assets;
  if (assets) unit->assets = memcpy(arena_alloc(ctx, sizeof *assets), assets, sizeof *assets);
  VuecStats stats = ctx->engine->stats;
  // Without a host, a question ends the try. So none is asked twice.
  const VuecHost *host = ctx->host;
  ctx->host = NULL;
  VuecStatus status = ctx_protect(ctx, compile, &d);
  ctx->host = host;
  unit->assets = assets;
  if (status == VUEC_OK) {
    ctx->engine->stats.direct_templates++;
    return d.t.root;
  }
  ctx->engine->stats = stats;
  *unit = untried;
  return NULL;
}
