// The order of the steps is Vue's. It decides which of two mistakes is reported, the order of the bindings
// and helpers, and which edit wins where two overlap.
#include "sfc/script/setup.h"

static void remove_all_but_scripts(Setup *s) {
  const ScriptBlock *first = &s->component->setup, *last = first, *plain = &s->component->plain;
  if (plain->tree.program) {
    *(plain->start <= first->start ? &first : &last) = plain;
    edits_remove(&s->edits, first->end, last->start);
  }
  edits_remove(&s->edits, 0, first->start);
  edits_remove(&s->edits, last->end, s->component->source.len);
}

static V3BindingType binding_of_import(const Import *import) {
  bool is_component = str_equal(import->imported, S("default")) && str_ends_with(import->source, S(".vue"));
  bool is_const = is_component || str_equal(import->imported, S("*")) || str_equal(import->source, S("vue"));
  return is_const ? V3_SETUP_CONST : V3_SETUP_MAYBE_REF;
}

static void gather_bindings(Setup *s) {
  if (s->component->plain.tree.program) script_bind_options(s->ctx, &s->bindings, &s->component->plain.tree);
  for (uint32_t i = 0; i < s->imports.len; i++) {
    const Import *import = s->imports.items[i].value;
    if (!(import->flags & IMPORT_IS_TYPE))
      bindings_set(s->ctx, &s->bindings, import->local, binding_of_import(import));
  }
  bindings_set_all(s->ctx, &s->bindings, &s->plain_bindings);
  bindings_set_all(s->ctx, &s->bindings, &s->setup_bindings);
}

CompiledSetup script_compile_setup(Ctx *ctx, const SetupComponent *component, const ScriptOptions *options,
                                   Buf *code) {
  Setup s = {.ctx = ctx,
             .component = component,
             .options = options,
             .tree = &component->setup.tree,
             .offset = component->setup.start,
             .edits = edits_new(ctx, component->source)};
  setup_read_imports(&s);
  if (component->plain.tree.program) setup_read_plain_script(&s);
  setup_read_statements(&s);
  if (s.props.pattern) setup_rewrite_destructured(&s);
  setup_check_hoisted_code(&s);
  remove_all_but_scripts(&s);
  gather_bindings(&s);
  setup_consult_template(&s);

  CompiledSetup result = {0};
  setup_write_component(&s, &result, code);
  result.bindings = s.bindings;
  result.imports = s.imports;
  if (s.resolver) result.dependencies = resolver_dependencies(s.resolver);
  return result;
}
