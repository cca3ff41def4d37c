#include "vue2/module.h"

#include "js/js.h"
#include "js/scan/layout.h"
#include "vue2/globals_generated.h"

static void put_prefix(Buf *out, Str name, const ModuleOptions *options) {
  if (options->setup_names && map_find(options->setup_names, name))
    buf_put(out, S("_setup."));
  else
    buf_put(out, S("_vm."));
}

static void put_preamble(Buf *out, const ModuleOptions *options) {
  if (options->is_functional) return;
  buf_put(out, S("var _vm=this,_c=_vm._self._c"));
  buf_put(out, options->setup_names ? S(",_setup=_vm._self._setupProxy;") : S(";"));
}

static bool is_global(Str name) {
  return name.len == 2 ? str_equal(name, S("_c")) : v2_global_find(name) != V2_GLOBAL_UNKNOWN;
}

// Copies `code` from `*copied` up to `end`.
static void copy_up_to(Buf *out, Str code, uint32_t *copied, uint32_t end) {
  if (end <= *copied) return;
  buf_put(out, str_slice(code, *copied, end));
  *copied = end;
}

static bool put_function(Buf *out, Str head, Str body, const ModuleOptions *options) {
  Str code = STR_CONCAT(out->ctx, head, options->is_functional ? S("_c,_vm){") : S("){"), body, S("\n}"));
  const JsParsed *parsed = js_parse(out->ctx, code, JS_BARE, options->js_options | JS_VUE2);
  if (parsed->error.data) return false;
  uint32_t copied = 0;
  for (const JsIdentifier *found = parsed->identifiers; found < parsed->identifiers + parsed->count;
       found++) {
    if (!(found->flags & JS_REFERENCE)) {
      copy_up_to(out, code, &copied, found->start);
      if (found->flags & JS_WITH_OPEN) put_preamble(out, options);
      if (found->end > copied) copied = found->end;
    } else if (is_global(found->name)) {
      continue;
    } else if (found->flags & JS_SHORTHAND) {
      copy_up_to(out, code, &copied, found->end);
      buf_put(out, S(": "));
      put_prefix(out, found->name, options);
      buf_put(out, found->name);
    } else {
      copy_up_to(out, code, &copied, found->start);
      put_prefix(out, found->name, options);
    }
  }
  copy_up_to(out, code, &copied, code.len);
  return true;
}

// The name that `text` starts with, if it is one of the two marked ones and a space follows.
static Str marked_name(Str text) {
  Str marked = str_starts_with(text, S("__r")) ? S("__render__") : S("__staticRenderFns__");
  bool is_marked =
      text.len > marked.len && str_starts_with(text, marked) && char_is_space(text.data[marked.len]);
  return is_marked ? str_slice(marked, 2, marked.len - 2) : STR_UNDEFINED;
}

// Vue generates its two variables under temporary names, and then replaces those names throughout the code.
// So the same words are replaced in the user's text too.
static Str unmark_names(Ctx *ctx, Str code) {
  const Char *end = str_end(code), *copied = code.data;
  Buf out = buf_new(ctx, 0);
  for (const Char *at = code.data; (at = scan_for_text(at + 1, end, S("__"))) < end;) {
    Str name = at > copied && char_is_space(at[-1]) ? marked_name(str_between(at, end)) : STR_UNDEFINED;
    if (!name.data) continue;
    buf_format(&out, "%s %s ", str_between(copied, at - 1), name);
    copied = at + name.len + 5;
  }
  if (!out.len) return code;
  buf_put(&out, str_between(copied, end));
  return buf_finish(&out);
}

Str v2_module(Ctx *ctx, const Code *code, const ModuleOptions *options) {
  Buf out = buf_new(ctx, (size_t)code->render.len + code->render.len / 2 + 256);
  buf_put(&out, S("var render = "));
  if (!put_function(&out, S("function render("), code->render, options)) return STR_EMPTY;
  buf_put(&out, S("\nvar staticRenderFns = ["));
  for (uint32_t i = 0; i < code->static_render_fns.len; i++) {
    if (i) buf_put_char(&out, ',');
    if (!put_function(&out, S("function ("), code->static_render_fns.items[i], options)) return STR_EMPTY;
  }
  buf_put(&out, S("]\n"));
  if (!options->is_production) buf_put(&out, S("render._withStripped = true"));
  Str module = unmark_names(ctx, buf_finish(&out));
  return options->prettifies && !options->is_production ? js_lay_out(ctx, module) : module;
}
