// Directives that act at compile time, just before their element's data is generated.
#include "vue2/build.h"
#include "vue2/directives/directives.h"

Hook v2_directive_hook(const Unit *unit, Str name) {
  static const Str NAMES[] = {STR_INIT("model"), STR_INIT("text"), STR_INIT("html"),
                              STR_INIT("on"),    STR_INIT("bind"), STR_INIT("cloak")};
  const Hook *own = map_get(&unit->platform->directives, name);
  if (own) return *own;
  for (Hook i = 0; i < COUNT_OF(NAMES); i++) {
    if (str_equal(name, NAMES[i])) return HOOK_V_MODEL + i;
  }
  return HOOK_NONE;
}

static void bind_content(Ctx *ctx, Element *el, Str property, const Directive *directive) {
  if (!directive->value.len) return;
  v2_add_prop(ctx, el, property, STR_CONCAT(ctx, S("_s("), directive->value, S(")")), directive->range,
              MAYBE_UNDEFINED);
}

static Wrapper *new_wrapper(Ctx *ctx, Str before, Str after) {
  Wrapper *wrapper = NEW(ctx, Wrapper);
  *wrapper = (Wrapper){before, after, HOOK_NONE};
  return wrapper;
}

static void listen_to_object(Unit *unit, Element *el, const Directive *directive) {
  if (directive->modifiers) v2_report(unit, MODIFIERS_WITHOUT_EVENT, NO_RANGE);
  Str after = STR_CONCAT(unit->ctx, S(","), or_undefined(directive->value), S(")"));
  el->listeners_wrapper = new_wrapper(unit->ctx, S("_g("), after);
}

static void bind_object(Ctx *ctx, Element *el, const Directive *directive) {
  Str as_props = v2_has_modifier(directive->modifiers, S("prop")) ? S(",true") : S(",false");
  Str syncs = v2_has_modifier(directive->modifiers, S("sync")) ? S(",true)") : S(")");
  Str after =
      STR_CONCAT(ctx, S(",'"), el->tag.name, S("',"), or_undefined(directive->value), as_props, syncs);
  el->data_wrapper = new_wrapper(ctx, S("_b("), after);
}

bool v2_apply_directive(Unit *unit, Hook hook, Element *el, Directive *directive) {
  switch (hook) {
  case HOOK_NONE: return true;
  case HOOK_V_MODEL: return v2_apply_model(unit, el, directive);
  case HOOK_V_TEXT: bind_content(unit->ctx, el, S("textContent"), directive); return false;
  case HOOK_V_HTML: bind_content(unit->ctx, el, S("innerHTML"), directive); return false;
  case HOOK_V_ON: listen_to_object(unit, el, directive); return false;
  case HOOK_V_BIND: bind_object(unit->ctx, el, directive); return false;
  case HOOK_V_CLOAK: return false;
  default: return v2_is_on(unit->call(unit, hook, (Node *[]){&el->node, &directive->node}, 2, ROLE_BOOLEAN));
  }
}
