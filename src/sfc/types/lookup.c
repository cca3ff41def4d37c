// From a name to its declaration: through scopes, namespaces, imports and the global type files.
#include "sfc/types/resolver.h"

typedef enum { ANY_NAME, EXPORTED_NAME } Reach;

static Type *follow(Resolver *r, Type *reference, Scope *scope, const Import *import);

static Type *follow_import(Resolver *r, Type *reference, const Scope *scope, const Import *import) {
  Step step;
  if (!resolver_enter(r, &step, reference->node, scope)) return NULL;
  Scope *source = scope_of_import(r, import->specifier, reference->node, scope, true);
  Type *found = source ? follow(r, reference, source, import) : NULL;
  resolver_leave(r, &step);
  return found;
}

static Type *find_global(Resolver *r, NameSpace space, Str name) {
  ScopeList scopes = global_scopes(r);
  for (uint32_t i = 0; i < scopes.len; i++) {
    Type *found = scope_find(scopes.items[i], space, name);
    if (!found) continue;
    depend_on_path(r, scopes.items[i]->module->path);
    if (found->owner) depend_on_path(r, found->owner->module->path);
    return found;
  }
  return NULL;
}

static Type *find(Resolver *r, Type *reference, Scope *scope, Str name, Reach reach) {
  NameSpace space = reference->node->kind == TS_TYPE_QUERY ? VALUE_NAMES : TYPE_NAMES;
  Type *found =
      reach == ANY_NAME ? scope_find(scope, space, name) : map_get(&scope->names->exported[space], name);
  // An import wins over a declaration, but not over a type argument.
  if (found && scope->is_generic && reach == ANY_NAME && space == TYPE_NAMES &&
      resolver_has(r, TYPES_HAS_GENERIC_SCOPES))
    return found;
  const Import *import = scope_find_import(scope, name);
  if (import) return follow_import(r, reference, scope, import);
  return found ? found : find_global(r, space, name);
}

static Type *namespace_of(Type *type) {
  if (!type || type->node->kind == TS_MODULE_DECLARATION) return type;
  return type->merged ? type->merged->namespace_ : NULL;
}

// For `a.b.c`. Everything in a namespace that says `declare` is in reach.
static Type *find_qualified(Resolver *r, Type *reference, Scope *scope) {
  StrList names = {0}; // the last first
  const JsNode *name = reference->node->reference.name;
  for (; name->kind == TS_QUALIFIED_NAME; name = name->binary.left) {
    VEC_PUSH(r->ctx, &names, name->binary.right->identifier.name);
  }
  resolver_spend(r, names.len);
  Type *found =
      name->kind == JS_IDENTIFIER ? find(r, reference, scope, name->identifier.name, ANY_NAME) : NULL;
  while (names.len) {
    Type *namespace_ = namespace_of(found);
    scope = namespace_ ? scope_of_namespace(r, namespace_, scope) : NULL;
    if (!scope) return NULL;
    Reach reach = namespace_->node->flags & JS_IS_DECLARE ? ANY_NAME : EXPORTED_NAME;
    found = find(r, reference, scope, names.items[--names.len], reach);
  }
  return found;
}

static Type *find_written(Resolver *r, Type *reference, Scope *scope) {
  if (js_is(reference->node->reference.name, TS_QUALIFIED_NAME)) return find_qualified(r, reference, scope);
  return find(r, reference, scope, str_or(reference_name(reference->node), S("default")), ANY_NAME);
}

// Looks in `scope` for what `import` names, or without one for the reference's own name.
static Type *follow(Resolver *r, Type *reference, Scope *scope, const Import *import) {
  if (reference->target && !scope->is_generic) {
    depend_on_scope(r, reference->target->owner);
    return reference->target;
  }
  Type *found =
      import ? find(r, reference, scope, import->name, EXPORTED_NAME) : find_written(r, reference, scope);
  if (found && found->re_export && resolver_has(r, TYPES_HAS_RE_EXPORTS)) {
    found = follow_import(r, reference, found->owner, found->re_export);
  }
  if (!scope->is_generic && !resolver_failed(r)) {
    Type *target = found && (found->is_kept || !reference->is_kept) ? found : NULL;
    if (target != reference->target) inferences_note_change(r, reference);
    reference->target = target;
  }
  return found;
}

Type *resolve_reference(Resolver *r, Type *reference, Scope *scope) {
  return follow(r, reference, scope, NULL);
}

Type *resolve_import_type(Resolver *r, Type *type, const Scope *scope) {
  const JsNode *source = type->node->reference.argument;
  Scope *file = scope_of_import(r, source->literal.value, source, scope, true);
  return file ? resolve_reference(r, type, file) : NULL;
}
