// Wraps what is left of `<script setup>` in a `setup` function, and that in the component's options.
#include "sfc/script/setup.h"

static void insert_before_body(Setup *s, Str text) { edits_prepend_left(&s->edits, s->offset, text); }

static void insert_after_body(Setup *s, Str text) {
  edits_append_right(&s->edits, s->component->setup.end, text);
}

static void declare_css_vars(Setup *s) {
  if (s->options->css_vars.len == 0 || setup_has(s, SCRIPT_IS_FOR_SERVER)) return;
  setup_import_helper(s, S("useCssVars"));
  setup_import_helper(s, S("unref"));
  Str call = script_use_css_vars(s->ctx, s->options, bindings_for_template(s->ctx, &s->bindings));
  insert_before_body(s, STR_CONCAT(s->ctx, S("\n"), call, S("\n")));
}

// ---- What `setup` returns

static bool is_returned(const Import *import) {
  return import &&
         (import->flags & (IMPORT_IS_TYPE | IMPORT_IS_USED_IN_TEMPLATE)) == IMPORT_IS_USED_IN_TEMPLATE;
}

// A variable that may change later is passed as accessors.
static void put_returned_name(const Setup *s, Buf *out, Str name, const Import *import) {
  bool is_live_import = is_returned(import) && !str_equal(import->source, S("vue")) &&
                        !str_ends_with(import->source, S(".vue"));
  // Vue's plain object of bindings cannot hold `__proto__`.
  bool is_let = bindings_get(&s->bindings, name) == V3_SETUP_LET && !str_equal(name, S("__proto__"));
  if (!is_live_import && !is_let) {
    buf_put_between(out, S(" "), name, S(","));
    return;
  }
  buf_put_between(out, S(" get "), name, S("() { return "));
  buf_put_between(out, STR_EMPTY, name, S(" },"));
  Str value = str_equal(name, S("v")) ? S("_v") : S("v");
  if (!is_live_import) buf_format(out, " set %s(%s) { %s = %s },", name, value, name, value);
}

// The object through which a render function outside `setup` sees its variables.
static Str returned_object(const Setup *s) {
  const Map *plain = &s->plain_bindings.types, *setup = &s->setup_bindings.types;
  Buf out = buf_new(s->ctx, 512);
  buf_put_char(&out, '{');
  for (uint32_t i = 0; i < plain->len; i++)
    put_returned_name(s, &out, plain->items[i].key, map_get(&s->imports, plain->items[i].key));
  for (uint32_t i = 0; i < setup->len; i++) {
    Str name = setup->items[i].key;
    if (!map_find(plain, name)) put_returned_name(s, &out, name, map_get(&s->imports, name));
  }
  for (uint32_t i = 0; i < s->imports.len; i++) {
    const Import *import = s->imports.items[i].value;
    if (is_returned(import) && !map_find(plain, import->local) && !map_find(setup, import->local))
      put_returned_name(s, &out, import->local, import);
  }
  if (out.len == 1) buf_put_char(&out, ' ');
  buf_drop_last(&out, ',');
  buf_put(&out, S(" }"));
  return buf_finish(&out);
}

static InlinedTemplateRecord inline_template(Setup *s) {
  InlinedTemplateRecord template = s->component->inline_template(s->ctx, s->component->source, &s->bindings);
  edits_prepend(&s->edits, template.preamble);
  if (template.imports_unref && s->options->css_vars.len > 0) map_remove(s->ctx, &s->helpers, S("unref"));
  return template;
}

// The result's `code` is undefined unless the template was inlined.
static InlinedTemplateRecord write_return(Setup *s) {
  InlinedTemplateRecord template = {0};
  if (!setup_has(s, SCRIPT_INLINES_TEMPLATE)) {
    insert_after_body(s, S("\nconst __returned__ = "));
    insert_after_body(s, returned_object(s));
    insert_after_body(s, S("\nObject.defineProperty(__returned__, '__isScriptSetup', "
                           "{ enumerable: false, value: true })\nreturn __returned__\n}\n\n"));
    return template;
  }
  if (setup_has(s, SCRIPT_WITH_OWN_TEMPLATE)) template = inline_template(s);
  bool uses_render_option = s->default_export.has_render && !setup_has(s, SCRIPT_WITH_TEMPLATE);
  insert_after_body(s, S("\nreturn "));
  insert_after_body(s, template.code.data   ? template.code
                       : uses_render_option ? returned_object(s)
                                            : S("() => {}"));
  insert_after_body(s, S("\n}\n\n"));
  return template;
}

// ---- The options

// The file's name without its folder and extension. Empty if it has no extension, or is the default one.
static Str name_of_file(Str filename) {
  if (str_equal(filename, S("anonymous.vue"))) return STR_EMPTY;
  uint32_t extension = filename.len;
  while (extension > 0 && char_is_word(filename.data[extension - 1])) extension--;
  if (extension == 0 || extension == filename.len || filename.data[extension - 1] != '.') return STR_EMPTY;
  uint32_t start = extension - 1;
  while (start > 0 && filename.data[start - 1] != '/' && filename.data[start - 1] != '\\') start--;
  return str_slice(filename, start, extension - 1);
}

// Opens the options object, after the user's own options. Returns what closes it.
static Str open_options(Setup *s, Buf *out) {
  Str defined = s->defined_options ? setup_text(s, s->defined_options) : STR_EMPTY;
  if (setup_has(s, SCRIPT_IS_TS)) {
    setup_import_helper(s, S("defineComponent"));
    buf_put(out, S("/*@__PURE__*/_defineComponent({"));
    if (s->default_export.exists) buf_put(out, S("\n  ..." DEFAULT_EXPORT_NAME ","));
    if (defined.len > 0) buf_put_between(out, S("\n  ..."), defined, S(","));
    return S("})");
  }
  bool merges = s->default_export.exists || defined.len > 0;
  if (merges) buf_put(out, S("/*@__PURE__*/Object.assign("));
  if (s->default_export.exists) buf_put(out, S(DEFAULT_EXPORT_NAME ", "));
  if (defined.len > 0) buf_put_between(out, STR_EMPTY, defined, S(", "));
  buf_put_char(out, '{');
  return merges ? S("})") : S("}");
}

static bool uses(const Setup *s, BuiltIn built_in) { return s->used_built_ins >> built_in & 1; }

// The second parameter of `setup`, if it needs one.
static void put_context_parameter(const Setup *s, Buf *out) {
  Str members[4];
  unsigned count = 0;
  if (setup_has_called(s, DEFINE_EXPOSE) || !setup_has(s, SCRIPT_INLINES_TEMPLATE))
    members[count++] = S("expose: __expose");
  if (s->emits.target || uses(s, BUILT_IN_EMIT))
    members[count++] = s->emits.target ? S("emit: __emit") : S("emit: $emit");
  if (uses(s, BUILT_IN_ATTRS)) members[count++] = S("attrs: $attrs");
  if (uses(s, BUILT_IN_SLOTS)) members[count++] = S("slots: $slots");
  for (unsigned i = 0; i < count; i++)
    buf_put_between(out, i == 0 ? S(", { ") : S(", "), members[i], i + 1 == count ? S(" }") : STR_EMPTY);
}

static void open_setup(const Setup *s, Buf *out) {
  buf_put(out, s->has_await ? S("\n  async setup(__props") : S("\n  setup(__props"));
  if (s->props.type) buf_put(out, S(": any"));
  put_context_parameter(s, out);
  buf_put(out, S(") {\n"));
  if (uses(s, BUILT_IN_PROPS)) buf_put(out, S("  const $props = __props\n"));
  if (uses(s, BUILT_IN_EMIT) && s->emits.target) buf_put(out, S("  const $emit = __emit\n"));
  // What `setup` returns is open to the parent, unless it calls `expose`.
  if (!setup_has_called(s, DEFINE_EXPOSE) && !setup_has(s, SCRIPT_INLINES_TEMPLATE))
    buf_put(out, S("  __expose();\n"));
}

static void write_options(Setup *s, Str props, bool is_rendered_inline) {
  Str emits = setup_emits_option(s), name = name_of_file(s->component->filename);
  Buf out = buf_new(s->ctx, (size_t)props.len + emits.len + 256);
  if (s->options->default_name.len > 0) {
    buf_put_between(&out, S("\nconst "), s->options->default_name, S(" = "));
  } else {
    buf_put(&out, S("\nexport default "));
  }
  Str closing = open_options(s, &out);
  if (name.len > 0 && !s->default_export.has_name)
    buf_put_between(&out, S("\n  __name: "), single_quoted(s->ctx, name), S(","));
  if (is_rendered_inline && setup_has(s, SCRIPT_IS_FOR_SERVER))
    buf_put(&out, S("\n  __ssrInlineRender: true,"));
  if (props.len > 0) buf_put_between(&out, S("\n  props: "), props, S(","));
  if (emits.len > 0) buf_put_between(&out, S("\n  emits: "), emits, S(","));
  open_setup(s, &out);
  insert_before_body(s, buf_finish(&out));
  insert_after_body(s, closing);
}

// ---- The module

static void import_helpers(Setup *s) {
  if (s->helpers.len == 0) return;
  Buf out = buf_new(s->ctx, 128);
  for (uint32_t i = 0; i < s->helpers.len; i++) {
    buf_put_between(&out, i > 0 ? S(", ") : S("import { "), s->helpers.items[i].key, S(" as _"));
    buf_put(&out, s->helpers.items[i].key);
  }
  Str module = s->component->runtime_module;
  buf_put_between(&out, S(" } from "), module.len > 0 ? str_json(s->ctx, module) : S("'vue'"), S("\n"));
  edits_prepend(&s->edits, buf_finish(&out));
}

// Returns the mappings, if they are wanted.
static Str write_module(Setup *s, const InlinedTemplateRecord *template, Buf *code) {
  if (!setup_has(s, SCRIPT_MAKES_MAP)) {
    edits_write(&s->edits, code, &(EditsMapping){0});
    return STR_UNDEFINED;
  }
  enum { UNITS_PER_SEGMENT = 5 };
  size_t mapped = (size_t)s->tree->source.len + s->component->plain.tree.source.len;
  SourceMap map = sourcemap_new(s->ctx, mapped * UNITS_PER_SEGMENT + template->mappings.len + 256);
  EditsMapping mapping = {.map = &map, .landmark = template->code.data};
  edits_write(&s->edits, code, &mapping);
  if (template->mappings.data) {
    sourcemap_end_with(&map, template->mappings, template->names, mapping.landmark_line,
                       template->first_source);
  } else {
    sourcemap_extend_to(&map, mapping.last_line);
  }
  return buf_finish(&map.mappings);
}

void setup_write_component(Setup *s, CompiledSetup *result, Buf *code) {
  declare_css_vars(s);
  setup_replace_props_call(s);
  if (s->has_await) {
    insert_before_body(s, setup_has(s, SCRIPT_IS_TS) ? S("\nlet __temp: any, __restore: any\n")
                                                     : S("\nlet __temp, __restore\n"));
  }
  setup_bind_built_ins(s);
  // Props that come from a type may be bound only here, in time for the template.
  Str props = setup_props_option(s);
  InlinedTemplateRecord template = write_return(s);
  write_options(s, props, template.code.data);
  import_helpers(s);
  result->mappings = write_module(s, &template, code);
}
