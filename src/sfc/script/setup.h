// The state that the steps of compiling `<script setup>` share. setup.c has their order.
#ifndef VUEC_SFC_SCRIPT_SETUP_H
#define VUEC_SFC_SCRIPT_SETUP_H

#include "sfc/script/script.h"
#include "sfc/script/syntax.h"
#include "sfc/types/types.h"

// The constant that holds the default export of `<script>`.
#define DEFAULT_EXPORT_NAME "__default__"

typedef enum {
  NO_MACRO,
  DEFINE_PROPS,
  WITH_DEFAULTS,
  DEFINE_EMITS,
  DEFINE_MODEL,
  DEFINE_SLOTS,
  DEFINE_OPTIONS,
  DEFINE_EXPOSE,
} Macro;

// What the script calls some of Vue's functions.
typedef struct {
  Str reactive; // undefined unless it is imported
  Str watch, to_ref;
  StrList ref_makers; // those of `ref`, `computed` and the like that are imported
} VueNames;

// A variable of `const { … } = defineProps()`.
typedef struct {
  Str local;
  JsNode *default_value; // may be NULL
} DestructuredProp;

typedef struct {
  JsNode *call;     // of `withDefaults`, if there is one
  JsNode *target;   // what the call is assigned to
  JsNode *runtime;  // the argument
  JsNode *type;     // the type argument
  JsNode *defaults; // the second argument of `withDefaults`
  TypedProps typed; // what `type` declares, once it is resolved
  // Only with reactive destructuring.
  JsNode *pattern;
  Map destructured; // of DestructuredProp, by the prop's name
  Str rest;
} Props;

typedef struct {
  JsNode *target, *runtime, *type; // as for Props
} Emits;

typedef struct {
  JsNode *type;
  Str prop_options;            // the options without `get` and `set`; undefined if there are none
  VEC(JsNode *) moved_options; // those that leave `setup`
} Model;

// The properties of the instance that an inlined template can find in `setup`.
typedef enum { BUILT_IN_PROPS, BUILT_IN_EMIT, BUILT_IN_ATTRS, BUILT_IN_SLOTS, BUILT_IN_COUNT } BuiltIn;

// Of the default export of `<script>`.
typedef struct {
  bool exists, has_name, has_render;
} DefaultExport;

typedef struct {
  Ctx *ctx;
  const SetupComponent *component;
  const ScriptOptions *options;
  const JsTree *tree; // of `<script setup>`
  uint32_t offset;    // of that block in the file
  Edits edits;
  Resolver *resolver; // NULL until a macro has a type

  Map imports; // of Import, by local name
  VueNames vue;
  Bindings plain_bindings, setup_bindings; // the declarations of each block
  Bindings bindings;                       // everything that the template can see
  Map helpers;                             // the keys are what the module imports from Vue

  DefaultExport default_export;
  unsigned called_macros; // a bit for each Macro
  Props props;
  Emits emits;
  Map models;              // of Model, by name
  JsNode *defined_options; // the argument of `defineOptions`
  bool has_await;
  unsigned used_built_ins; // a bit for each BuiltIn that `setup` has to declare for the template
} Setup;

static inline bool setup_has(const Setup *s, ScriptFlag flag) { return s->options->flags & flag; }
static inline bool setup_targets(const Setup *s, ScriptFeature feature) {
  return s->options->features & feature;
}
static inline bool setup_has_called(const Setup *s, Macro macro) { return s->called_macros >> macro & 1; }
static inline Str setup_text(const Setup *s, const JsNode *node) { return js_source_of(s->tree, node); }

// Edits whose offsets count from the start of `<script setup>`, as those of its nodes do.

static inline void setup_remove(Setup *s, uint32_t start, uint32_t end) {
  edits_remove(&s->edits, s->offset + start, s->offset + end);
}

static inline void setup_replace(Setup *s, const JsNode *node, Str text) {
  edits_replace(&s->edits, s->offset + node->start, s->offset + node->end, text);
}

static inline void setup_insert(Setup *s, uint32_t offset, Str text) {
  edits_append_left(&s->edits, s->offset + offset, text);
}

// Imports a function of Vue's, which the code then calls with `_` before its name.
static inline void setup_import_helper(Setup *s, Str name) { map_entry(s->ctx, &s->helpers, name); }

// ---- context.c

COLD _Noreturn void setup_fail_at(Setup *s, uint32_t start, uint32_t end, Str message); // offsets in the file
COLD _Noreturn void setup_fail(Setup *s, const JsNode *node, Str message);
COLD void setup_warn(Setup *s, const JsNode *node, Str message);
COLD void setup_advise(Setup *s, Str message);

// Moves a statement out of `setup`, with the comments and space that follow it.
void setup_hoist(Setup *s, const JsNode *statement);

Resolver *setup_resolver(Setup *s);

Macro macro_named(Str name);

// NO_MACRO for any other node, and for NULL.
Macro macro_called_by(const JsNode *node);

// Records a call of a macro that may be called only once.
void setup_claim_macro(Setup *s, Macro macro, const JsNode *call);

// ---- The steps, in the order in which they run

void setup_read_imports(Setup *s);                                      // imports.c
void setup_read_plain_script(Setup *s);                                 // companion.c
void setup_read_statements(Setup *s);                                   // statements.c
void setup_rewrite_destructured(Setup *s);                              // destructured_uses.c
void setup_check_hoisted_code(Setup *s);                                // hoisted_code.c
void setup_consult_template(Setup *s);                                  // consult_template.c
void setup_write_component(Setup *s, CompiledSetup *result, Buf *code); // component.c

// ---- consult_template.c

// Binds those of `used_built_ins`.
void setup_bind_built_ins(Setup *s);

// ---- declarations.c

// Binds the names of a variable, function, class or enum declaration. Returns whether it declares nothing but
// constants that need no code to run.
bool setup_bind_declaration(Setup *s, const JsNode *declaration, Bindings *bindings);

// ---- top_level_await.c

void setup_rewrite_awaits(Setup *s, JsNode *statement);

// ---- The macros. `target` is what the call is assigned to, or NULL.

void define_props(Setup *s, JsNode *call, JsNode *target); // also `withDefaults`
void define_emits(Setup *s, JsNode *call, JsNode *target);
void define_model(Setup *s, JsNode *call);
void define_slots(Setup *s, const JsNode *call, const JsNode *target);
void define_options(Setup *s, const JsNode *call);
void define_expose(Setup *s, const JsNode *call);

// Resolves the type argument of `defineProps`, and binds its members.
void setup_resolve_props(Setup *s);

// Makes the call of `defineProps` give the props.
void setup_replace_props_call(Setup *s);

// These give the component's options. Each is empty if there is nothing to declare.
Str setup_props_option(Setup *s); // props_option.c
Str setup_model_props(Setup *s);
Str setup_emits_option(Setup *s);

// Joins what a macro declares with what the models do.
Str setup_merge_models(Setup *s, Str declared, Str models);

// ---- css_variables.c

// The call of `useCssVars`. `bindings` is of V3Binding.
Str script_use_css_vars(Ctx *ctx, const ScriptOptions *options, Map bindings);

#endif
