// One template's compile: its options, and the state that parse, transform and generate share.
#ifndef VUEC_VUE3_UNIT_H
#define VUEC_VUE3_UNIT_H

#include "base/ctx.h"
#include "base/map.h"
#include "base/vec.h"
#include "protocol/versions_generated.h"
#include "vue3/ast.h"
#include "vue3/binding.h"
#include "vue3/diagnostics.h"

typedef enum { V3_PARSE_HTML, V3_PARSE_BASE, V3_PARSE_SFC } V3ParseMode;

typedef struct {
  bool is_production;
  bool is_module;
  bool prefix_identifiers;
  bool hoist_static;
  bool cache_handlers;
  bool is_inline;
  bool is_ts;
  bool source_map;
  bool keep_comments;
  bool preserve_whitespace;
  bool optimize_imports;
  bool slotted;
  bool ssr;
  bool in_ssr;
  bool has_bindings;
  bool bindings_are_not_setup; // `bindingMetadata.__isScriptSetup` is false
  bool exposes_tree;           // JavaScript will see the nodes, so every location must be exact
  uint32_t template_features;  // TemplateFeature bits of the Vue that we compile for
  uint32_t server_features;    // ServerFeature bits
  V3ParseMode parse_mode;
  V3Namespace root_namespace;
  unsigned js_options;        // JsOption bits that follow from `expressionPlugins`
  unsigned own_tag_questions; // a bit for each V3TagQuestion that the user answers
  Str open_delimiter, close_delimiter;
  Str self_name; // the component's name in PascalCase, as `filename` suggests it; or empty
  Str scope_id;
  Str ssr_css_vars;
  Str runtime_global, runtime_module, ssr_runtime_module;
  Map bindings; // of V3Binding
} V3Options;

typedef struct V3Plugins V3Plugins;

struct V3Unit {
  Ctx *ctx;
  Str source;
  V3Options options;

  // Calls into JavaScript, which src/wire sets up.
  uint32_t (*ask_about_tag)(V3Unit *, V3TagQuestion, Str tag, V3Element *parent);
  void (*report)(V3Unit *, const V3Diagnostic *); // NULL to collect `diagnostics` instead
  V3Plugins *plugins;                             // NULL if the user has no transforms
  V3Unit *later_file;                             // NULL unless `v3_loc_in_later_file` applies
  struct V3Assets *assets;                        // NULL unless URLs become imports

  // The server walks each slot again, with another `context`. These walks count from 1, and the template's is
  // 0.
  uint32_t walk, slot_walks;
  VEC(V3Diagnostic) diagnostics;
  VEC(V3SpelledLoc) spelled_locations;
  VEC(Str) foreign_helpers; // their aliases
  V3LineIndex lines;
};

static inline bool v3_has(const V3Unit *unit, TemplateFeature feature) {
  return unit->options.template_features & feature;
}

static inline bool v3_server_has(const V3Unit *unit, ServerFeature feature) {
  return unit->options.server_features & feature;
}

static inline const V3Binding *v3_binding(const V3Unit *unit, Str name) {
  const V3Binding *binding = unit->options.has_bindings ? map_get(&unit->options.bindings, name) : NULL;
  return binding && binding->type != V3_UNBOUND ? binding : NULL;
}

static inline V3BindingType v3_binding_type(const V3Unit *unit, Str name) {
  const V3Binding *binding = v3_binding(unit, name);
  return binding ? binding->type : V3_UNBOUND;
}

static inline bool v3_user_answers(const V3Unit *unit, V3TagQuestion question) {
  return (unit->options.own_tag_questions >> question) & 1;
}

// The user's answer to `question`, or the DOM's `stock` answer if they gave no such option.
static inline uint32_t v3_tag_answer(V3Unit *unit, V3TagQuestion question, Str tag, uint32_t stock) {
  return v3_user_answers(unit, question) ? unit->ask_about_tag(unit, question, tag, NULL) : stock;
}

static inline bool v3_is_custom_element(V3Unit *unit, Str tag) {
  return v3_tag_answer(unit, V3_IS_CUSTOM_ELEMENT, tag, false);
}

static inline bool v3_is_void_tag(V3Unit *unit, Str tag, unsigned tag_id) {
  return v3_tag_answer(unit, V3_IS_VOID_TAG, tag, v3_tag_flags(tag_id) & V3_TAG_IS_VOID);
}

#endif
