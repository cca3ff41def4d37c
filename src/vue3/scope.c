#include "vue3/scope.h"

#include "vue3/text.h"
#include "vue3/unit.h"

void v3_scope_count(Ctx *ctx, V3Scope *scope, Str name, int32_t change) {
  MapEntry *entry = map_entry(ctx, &scope->counts, name);
  if (!entry->value) entry->value = NEW(ctx, int32_t);
  *(int32_t *)entry->value += change;
  scope->total += change;
}

void v3_scope_count_pattern(Ctx *ctx, V3Scope *scope, const Node *pattern, int32_t change) {
  const V3Simple *simple = v3_as_simple(pattern);
  const V3Compound *compound = v3_as_compound(pattern);
  if (simple && !simple->parsed && simple->syntax < V3_VALID) {
    v3_scope_count(ctx, scope, simple->content, change);
  }
  if (!compound || !compound->parsed) return;
  for (uint32_t i = 0; i < compound->parsed->count; i++) {
    const JsIdentifier *identifier = &compound->parsed->identifiers[i];
    if (identifier->flags & JS_ROOT_PARAMETER) v3_scope_count(ctx, scope, identifier->name, change);
  }
}

void v3_scope_count_loop(Ctx *ctx, V3Scope *scope, const V3Loop *loop, int32_t change) {
  v3_scope_count_pattern(ctx, scope, loop->value, change);
  v3_scope_count_pattern(ctx, scope, loop->key, change);
  v3_scope_count_pattern(ctx, scope, loop->index, change);
}

static bool any_references(V3Unit *unit, const V3Scope *scope, const V3List *nodes) {
  V3_EACH (node, nodes) {
    if (v3_scope_is_referenced(unit, scope, node)) return true;
  }
  return false;
}

// Each enclosing component asks again, with the same names or fewer, so a "no" is remembered.
static bool element_references(V3Unit *unit, const V3Scope *scope, V3Element *element) {
  if (element->has_no_scope_reference) return false;
  if (any_references(unit, scope, element->props)) return true;
  if (any_references(unit, scope, element->children)) return true;
  element->has_no_scope_reference = !unit->plugins;
  return false;
}

bool v3_scope_is_referenced(V3Unit *unit, const V3Scope *scope, Node *node) {
  if (!node || scope->total == 0) return false;
  ctx_guard_stack(unit->ctx);
  switch (node->kind) {
  case V3_SIMPLE: {
    const V3Simple *simple = (V3Simple *)node;
    if (simple->is_static) return false;
    if (v3_scope_inherits(scope, simple->content)) return true;
    return v3_scope_has(scope, simple->content) && v3_is_simple_identifier(simple->content);
  }
  case V3_ELEMENT: return element_references(unit, scope, (V3Element *)node);
  case V3_DIRECTIVE:
    return v3_scope_is_referenced(unit, scope, ((V3Directive *)node)->arg) ||
           v3_scope_is_referenced(unit, scope, ((V3Directive *)node)->exp);
  case V3_FOR:
    return v3_scope_is_referenced(unit, scope, ((V3For *)node)->source) ||
           any_references(unit, scope, ((V3For *)node)->children);
  case V3_IF: return any_references(unit, scope, ((V3If *)node)->branches);
  case V3_BRANCH:
    return v3_scope_is_referenced(unit, scope, ((V3Branch *)node)->condition) ||
           any_references(unit, scope, ((V3Branch *)node)->children);
  case V3_COMPOUND: return any_references(unit, scope, ((V3Compound *)node)->children);
  case V3_INTERPOLATION: return v3_scope_is_referenced(unit, scope, ((V3Interpolation *)node)->content);
  case V3_TEXT_CALL: return v3_scope_is_referenced(unit, scope, ((V3TextCall *)node)->content);
  default: return false;
  }
}
