// `compileScript`: a component's scripts become one module. The user's text is kept, and edited in place.
#ifndef VUEC_SFC_SCRIPT_SCRIPT_H
#define VUEC_SFC_SCRIPT_SCRIPT_H

#include "js/tree/tree.h"
#include "protocol/script_generated.h"
#include "protocol/script_records_generated.h"
#include "protocol/versions_generated.h"
#include "sfc/script/bindings.h"
#include "sourcemap/edits.h"

typedef struct {
  uint32_t flags;                                      // ScriptFlag
  uint32_t features, type_features, template_features; // those of the target Vue
  Str id;                                              // without `data-v-`
  Str default_name; // the constant that holds the component; empty to export it
  StrList css_vars;
} ScriptOptions;

// A parsed block, and the range of the file that it stands for.
typedef struct {
  JsTree tree;
  uint32_t start, end;
} ScriptBlock;

// ---- With `<script setup>`

// Compiles the template of `file`.
typedef InlinedTemplateRecord TemplateInliner(Ctx *ctx, Str file, Bindings *bindings);

typedef struct {
  TemplateInliner *inline_template;
  Str source, filename;
  Str runtime_module; // empty for Vue itself
  ScriptBlock setup;
  ScriptBlock plain; // its program is NULL if there is no `<script>`
} SetupComponent;

typedef struct {
  Str local, imported, source;
  uint32_t flags; // ImportFlag
} Import;

typedef struct {
  Str mappings; // undefined without a map
  Bindings bindings;
  Map imports; // of Import, by local name
  StrList dependencies;
} CompiledSetup;

// Appends the module to `code`. A mistake in a macro is thrown by the host.
CompiledSetup script_compile_setup(Ctx *ctx, const SetupComponent *component, const ScriptOptions *options,
                                   Buf *code);

// ---- With only `<script>`

// Adds what the exported options object declares. False if the default export is no object literal.
bool script_bind_options(Ctx *ctx, Bindings *bindings, const JsTree *tree);

// Whether the script is anything but its own module.
static inline bool script_needs_rewriting(const ScriptOptions *options) {
  return options->css_vars.len > 0 || options->default_name.len > 0;
}

// Appends the module to `code`.
void script_rewrite_plain(Ctx *ctx, const JsTree *tree, const ScriptOptions *options, Buf *code);

// Appends the script to `code`, with its default export turned into the constant `name`.
void script_rewrite_default(Ctx *ctx, const JsTree *tree, Str name, Buf *code);

#endif
