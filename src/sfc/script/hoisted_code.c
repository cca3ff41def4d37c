// The arguments of the macros end up outside `setup`, where its variables do not exist.
#include "sfc/script/setup.h"

typedef struct {
  Setup *s;
  Str macro;
  Shadows shadows;
} Walk;

static void declare_cases(Walk *w, const JsNode *statement);

// Vue lets the declarations in a `switch`, and the `var` of a loop, reach the block around them.
static void declare_statements(Walk *w, JsList statements) {
  ctx_guard_stack(w->s->ctx);
  JS_EACH(statement, statements) {
    const JsNode *variables = loop_variables(statement);
    if (variables && variables->variant == JS_VAR) shadows_declare_variables(&w->shadows, variables);
    if (statement->kind == JS_VARIABLE_DECLARATION) shadows_declare_variables(&w->shadows, statement);
    if (statement->kind == JS_SWITCH_STATEMENT) declare_cases(w, statement);
    shadows_declare_hoisted(&w->shadows, statement);
  }
}

static void declare_cases(Walk *w, const JsNode *statement) {
  JS_EACH(branch, statement->switch_.cases) declare_statements(w, branch->case_.consequent);
}

static void enter_scope(Walk *w, const JsNode *node, const JsNode *parent) {
  const JsNode *variables = loop_variables(node);
  if (variables && variables->variant != JS_VAR) shadows_declare_variables(&w->shadows, variables);
  if (js_kind_is_function(node->kind)) shadows_declare_parameters(&w->shadows, node);
  if (node->kind == JS_BLOCK_STATEMENT) declare_statements(w, node->block.body);
  if (node->kind == JS_CATCH_CLAUSE) shadows_declare(&w->shadows, node->catch_.param);
  if (node->kind == JS_SWITCH_STATEMENT && !js_is(parent, JS_BLOCK_STATEMENT) &&
      !js_is(parent, JS_SWITCH_CASE))
    declare_cases(w, node);
}

static void check_identifier(const Walk *w, const JsNode *id, const Path *parent) {
  V3BindingType type = bindings_get(&w->s->setup_bindings, id->identifier.name);
  if (type == V3_UNBOUND || type == V3_LITERAL_CONST) return;
  if (!is_reference(id, parent) || shadows_hide(&w->shadows, id->identifier.name)) return;
  setup_fail(
      w->s, id,
      str_format(w->s->ctx,
                 "`%s()` in <script setup> cannot reference locally declared variables because it will "
                 "be hoisted outside of the setup() function. If your component options require "
                 "initialization in the module scope, use a separate normal <script> to export the "
                 "options instead.",
                 w->macro));
}

static void visit(Walk *w, JsNode *node, const Path *parent) {
  if (holds_only_types(node)) return;
  ctx_guard_stack(w->s->ctx);
  if (node->kind == JS_IDENTIFIER) check_identifier(w, node, parent);
  uint32_t mark = w->shadows.stack.len;
  enter_scope(w, node, parent ? parent->node : NULL);
  Path path = path_to(node, parent);
  JsChildren children = js_children(node);
  for (JsNode *child; (child = js_next_child(&children));) visit(w, child, &path);
  shadows_leave(&w->shadows, mark);
}

static void check(Setup *s, JsNode *code, Str macro) {
  if (code) visit(&(Walk){s, macro, {.ctx = s->ctx}}, code, NULL);
}

void setup_check_hoisted_code(Setup *s) {
  if (s->setup_bindings.types.len == 0) return;
  check(s, s->props.runtime, S("defineProps"));
  check(s, s->props.defaults, S("defineProps"));
  check(s, s->props.pattern, S("defineProps"));
  check(s, s->emits.runtime, S("defineEmits"));
  check(s, s->defined_options, S("defineOptions"));
  const MapEntry *models = map_in_js_order(s->ctx, &s->models);
  for (uint32_t i = 0; i < s->models.len; i++) {
    const Model *model = models[i].value;
    for (uint32_t j = model->moved_options.len; j-- > 0;)
      check(s, model->moved_options.items[j], S("defineModel"));
  }
}
