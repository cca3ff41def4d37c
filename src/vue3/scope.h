// The variables that v-for and v-slot bring into scope.
#ifndef VUEC_VUE3_SCOPE_H
#define VUEC_VUE3_SCOPE_H

#include "base/map.h"
#include "vue3/ast.h"
#include "vue3/globals_generated.h"

// One declaration of a variable by a v-slot.
typedef struct V3SlotProp {
  int32_t count; // the variable's count while this is its innermost declaration
  struct V3SlotProp *outer;
} V3SlotProp;

typedef struct {
  V3SlotProp *slot_prop; // the innermost one
  int32_t count;         // how many enclosing nodes declare it now
  int32_t level;         // the scope's `total` just after the outermost of them did
} V3Variable;

typedef struct {
  Map counts;     // a V3Variable for each name that has been in scope
  int32_t total;  // the sum of their counts
  uint32_t edits; // grows whenever a count changes
  // Whether the names of Object.prototype count as variables in scope. They do for Vue in the server's vnode
  // branches, as with the `toString` of `a.toString()`. It is harmless and common in real templates, so we
  // match it.
  bool counts_inherited_names;
} V3Scope;

// Adds 1 or -1 to a name's count.
void v3_scope_count(Ctx *ctx, V3Scope *scope, Str name, int32_t change);

// Likewise for the names that a v-slot or a v-for declares, once they have been processed.
void v3_scope_count_slot(Ctx *ctx, V3Scope *scope, const Node *pattern, int32_t change);
void v3_scope_count_loop(Ctx *ctx, V3Scope *scope, const V3Loop *loop, int32_t change);

static inline const V3Variable *v3_scope_find(const V3Scope *scope, Str name) {
  const V3Variable *variable = scope->total == 0 ? NULL : map_get(&scope->counts, name);
  return variable && variable->count != 0 ? variable : NULL;
}

static inline bool v3_scope_has(const V3Scope *scope, Str name) { return v3_scope_find(scope, name) != NULL; }

static inline bool v3_scope_has_slot_prop(const V3Scope *scope, Str name) {
  const V3Variable *variable = v3_scope_find(scope, name);
  return variable && variable->slot_prop && variable->slot_prop->count == variable->count;
}

static inline bool v3_scope_inherits(const V3Scope *scope, Str name) {
  return scope->counts_inherited_names && v3_global_flags(v3_global_find(name)) & V3_GLOBAL_IS_INHERITED;
}

// Whether anything under `node`, which may be NULL, mentions a name that is in scope.
bool v3_scope_is_referenced(V3Unit *unit, const V3Scope *scope, Node *node);

// The `level` of the outermost such name, or 0.
uint32_t v3_scope_lowest_level(V3Unit *unit, const V3Scope *scope, Node *node);

#endif
