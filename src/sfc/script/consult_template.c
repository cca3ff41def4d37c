// What the script has to know of the template: which imports and which properties of the instance it uses,
// and which constants `v-model` assigns to.
#include "sfc/script/setup.h"

typedef struct {
  const JsNode *statement;
  Str name;
} ReactiveConstant;

typedef VEC(ReactiveConstant) ReactiveConstants;

static ReactiveConstants find_reactive_constants(Setup *s) {
  ReactiveConstants found = {0};
  JS_EACH(statement, s->tree->program->block.body) {
    if (statement->kind != JS_VARIABLE_DECLARATION || statement->variant != JS_CONST) continue;
    JS_EACH(declarator, statement->list.items) {
      if (declarator->declarator.id->kind != JS_IDENTIFIER) continue;
      Str name = declarator->declarator.id->identifier.name;
      if (bindings_get(&s->setup_bindings, name) == V3_SETUP_REACTIVE_CONST)
        VEC_PUSH(s->ctx, &found, (ReactiveConstant){statement, name});
    }
  }
  return found;
}

static void make_assignable(Setup *s, ReactiveConstant constant) {
  uint32_t start = s->offset + constant.statement->start;
  edits_replace(&s->edits, start, start + S("const").len, S("let"));
  bindings_set(s->ctx, &s->setup_bindings, constant.name, V3_SETUP_LET);
  bindings_set(s->ctx, &s->bindings, constant.name, V3_SETUP_LET);
  setup_advise(s, str_format(s->ctx,
                             "`v-model` cannot update a `const` reactive binding `%s`. The compiler has "
                             "transformed it to `let` to make the update work.",
                             constant.name));
}

static const Str BUILT_IN_NAMES[BUILT_IN_COUNT] = {STR_INIT("$props"), STR_INIT("$emit"), STR_INIT("$attrs"),
                                                   STR_INIT("$slots")};

void setup_bind_built_ins(Setup *s) {
  for (unsigned i = 0; i < BUILT_IN_COUNT; i++) {
    if (!(s->used_built_ins >> i & 1)) continue;
    bindings_set(s->ctx, &s->bindings, BUILT_IN_NAMES[i],
                 i == BUILT_IN_EMIT ? V3_SETUP_CONST : V3_SETUP_REACTIVE_CONST);
  }
}

// A set of TemplateUse for each name.
static const Char *ask_for_uses(Ctx *ctx, StrList names) {
  Buf question = buf_new(ctx, 256);
  message_put_texts(&question, names);
  Str uses = host_ask(ctx, ASK_SCRIPT_USAGE, buf_finish(&question));
  if (uses.len != names.len)
    ctx_fail(ctx, VUEC_MALFORMED, S("The host did not say how the template uses each name"));
  return uses.data;
}

// The three matters share one question, so that the template is parsed only once for them.
void setup_consult_template(Setup *s) {
  uint32_t import_count = setup_has(s, SCRIPT_CHECKS_IMPORT_USE) ? s->imports.len : 0;
  uint32_t built_in_count = setup_has(s, SCRIPT_MAY_USE_BUILT_INS) ? BUILT_IN_COUNT : 0;
  ReactiveConstants constants = {0};
  if (setup_has(s, SCRIPT_MAY_HAVE_V_MODEL)) constants = find_reactive_constants(s);

  StrList names = {0};
  for (uint32_t i = 0; i < import_count; i++) VEC_PUSH(s->ctx, &names, s->imports.items[i].key);
  for (uint32_t i = 0; i < built_in_count; i++) VEC_PUSH(s->ctx, &names, BUILT_IN_NAMES[i]);
  for (uint32_t i = 0; i < constants.len; i++) VEC_PUSH(s->ctx, &names, constants.items[i].name);
  if (names.len == 0) return;

  const Char *use = ask_for_uses(s->ctx, names);
  for (uint32_t i = 0; i < import_count; i++) {
    Import *import = s->imports.items[i].value;
    if (!(*use++ & USED_ANYWHERE)) import->flags &= ~(uint32_t)IMPORT_IS_USED_IN_TEMPLATE;
  }
  for (uint32_t i = 0; i < built_in_count; i++) {
    if (*use++ & USED_ANYWHERE && !bindings_get(&s->bindings, BUILT_IN_NAMES[i]))
      s->used_built_ins |= 1U << i;
  }
  for (uint32_t i = 0; i < constants.len; i++) {
    if (*use++ & USED_AS_MODEL) make_assignable(s, constants.items[i]);
  }
}
