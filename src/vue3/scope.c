#include "vue3/scope.h"

#include "vue3/build.h"
#include "vue3/text.h"
#include "vue3/unit.h"

static V3Variable *count_name(Ctx *ctx, V3Scope *scope, Str name, int32_t change) {
  MapEntry *entry = map_entry(ctx, &scope->counts, name);
  if (!entry->value) entry->value = NEW(ctx, V3Variable);
  V3Variable *variable = entry->value;
  scope->total += change;
  scope->edits++;
  if (variable->count == 0) variable->level = scope->total;
  variable->count += change;
  return variable;
}

void v3_scope_count(Ctx *ctx, V3Scope *scope, Str name, int32_t change) {
  count_name(ctx, scope, name, change);
}

static void count_slot_prop(Ctx *ctx, V3Scope *scope, Str name, int32_t change) {
  V3Variable *variable = count_name(ctx, scope, name, change);
  if (change > 0) {
    variable->slot_prop = V3_NEW(ctx, V3SlotProp, variable->count, variable->slot_prop);
  } else if (variable->slot_prop) {
    variable->slot_prop = variable->slot_prop->outer;
  }
}

typedef void Counter(Ctx *ctx, V3Scope *scope, Str name, int32_t change);

// `pattern` is a list of parameters, or NULL.
static void count_pattern(Ctx *ctx, V3Scope *scope, const Node *pattern, int32_t change, Counter *count) {
  const V3Simple *simple = v3_as_simple(pattern);
  const V3Compound *compound = v3_as_compound(pattern);
  if (simple && !simple->parsed && simple->syntax < V3_VALID) {
    count(ctx, scope, simple->content, change);
  }
  if (!compound || !compound->parsed) return;
  for (uint32_t i = 0; i < compound->parsed->count; i++) {
    const JsIdentifier *identifier = &compound->parsed->identifiers[i];
    if (identifier->flags & JS_ROOT_PARAMETER) count(ctx, scope, identifier->name, change);
  }
}

void v3_scope_count_slot(Ctx *ctx, V3Scope *scope, const Node *pattern, int32_t change) {
  count_pattern(ctx, scope, pattern, change, count_slot_prop);
}

void v3_scope_count_loop(Ctx *ctx, V3Scope *scope, const V3Loop *loop, int32_t change) {
  count_pattern(ctx, scope, loop->value, change, v3_scope_count);
  count_pattern(ctx, scope, loop->key, change, v3_scope_count);
  count_pattern(ctx, scope, loop->index, change, v3_scope_count);
}

// ---- References
//
// A component's slots are dynamic if they mention a variable in scope. Each enclosing component asks that of
// the same elements, with fewer variables in scope each time. So an element remembers the `level` of the
// outermost variable that it mentions, which answers them all.

enum { OUTERMOST = 1, NO_VARIABLE = INT32_MAX };

static int32_t lowest_level(V3Unit *unit, const V3Scope *scope, Node *node, int32_t lowest);

static int32_t lowest_in_list(V3Unit *unit, const V3Scope *scope, const V3List *nodes, int32_t lowest) {
  for (uint32_t i = 0; i < nodes->len && lowest > OUTERMOST; i++)
    lowest = lowest_level(unit, scope, nodes->items[i], lowest);
  return lowest;
}

static int32_t element_level(V3Unit *unit, const V3Scope *scope, V3Element *element) {
  if (element->scope_level) return element->scope_level <= scope->total ? element->scope_level : NO_VARIABLE;
  int32_t level = lowest_in_list(unit, scope, element->props, NO_VARIABLE);
  level = lowest_in_list(unit, scope, element->children, level);
  if (!unit->plugins) element->scope_level = level;
  return level;
}

static int32_t name_level(const V3Scope *scope, const V3Simple *simple) {
  if (simple->is_static) return NO_VARIABLE;
  if (v3_scope_inherits(scope, simple->content)) return OUTERMOST;
  const V3Variable *variable = v3_scope_find(scope, simple->content);
  return variable && v3_is_simple_identifier(simple->content) ? variable->level : NO_VARIABLE;
}

static int32_t lower(int32_t a, int32_t b) { return LESSER(a, b); }

static int32_t lowest_level(V3Unit *unit, const V3Scope *scope, Node *node, int32_t lowest) {
  if (!node) return lowest;
  ctx_guard_stack(unit->ctx);
  switch (node->kind) {
  case V3_SIMPLE: return lower(lowest, name_level(scope, (V3Simple *)node));
  case V3_ELEMENT: return lower(lowest, element_level(unit, scope, (V3Element *)node));
  case V3_DIRECTIVE:
    lowest = lowest_level(unit, scope, ((V3Directive *)node)->arg, lowest);
    return lowest_level(unit, scope, ((V3Directive *)node)->exp, lowest);
  case V3_FOR:
    lowest = lowest_level(unit, scope, ((V3For *)node)->source, lowest);
    return lowest_in_list(unit, scope, ((V3For *)node)->children, lowest);
  case V3_IF: return lowest_in_list(unit, scope, ((V3If *)node)->branches, lowest);
  case V3_BRANCH:
    lowest = lowest_level(unit, scope, ((V3Branch *)node)->condition, lowest);
    return lowest_in_list(unit, scope, ((V3Branch *)node)->children, lowest);
  case V3_COMPOUND: return lowest_in_list(unit, scope, ((V3Compound *)node)->children, lowest);
  case V3_INTERPOLATION: return lowest_level(unit, scope, ((V3Interpolation *)node)->content, lowest);
  case V3_TEXT_CALL: return lowest_level(unit, scope, ((V3TextCall *)node)->content, lowest);
  default: return lowest;
  }
}

uint32_t v3_scope_lowest_level(V3Unit *unit, const V3Scope *scope, Node *node) {
  int32_t level = scope->total == 0 ? NO_VARIABLE : lowest_level(unit, scope, node, NO_VARIABLE);
  return level == NO_VARIABLE ? 0 : (uint32_t)level;
}

bool v3_scope_is_referenced(V3Unit *unit, const V3Scope *scope, Node *node) {
  return scope->total != 0 && lowest_level(unit, scope, node, NO_VARIABLE) != NO_VARIABLE;
}
