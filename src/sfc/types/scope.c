// Scopes, and the binding of type arguments.
#include "sfc/types/resolver.h"

Scope *scope_new(Resolver *r, Module *module, Scope *parent, bool is_kept) {
  Ctx *arena = resolver_arena(r, is_kept);
  Scope *scope = NEW(arena, Scope);
  scope->module = module;
  scope->parent = parent;
  scope->names = NEW(arena, Names);
  scope->is_kept = is_kept;
  scope->is_generic = parent && parent->is_generic && resolver_has(r, TYPES_HAS_GENERIC_SCOPES);
  return scope;
}

Scope *scope_with_arguments(Resolver *r, Scope *parent, const Map *arguments) {
  Scope *scope = arena_alloc(r->arena, sizeof *scope);
  *scope = (Scope){.module = parent->module,
                   .parent = parent,
                   .arguments = arguments,
                   .is_generic = true,
                   .is_kept = r->arena != r->ctx};
  return scope;
}

Scope *scope_with_argument(Resolver *r, Scope *parent, Str name, Type *argument) {
  Map *arguments = NEW(r->arena, Map);
  map_set(r->arena, arguments, name, argument);
  return scope_with_arguments(r, parent, arguments);
}

Type *scope_find(const Scope *scope, NameSpace space, Str name) {
  for (; scope; scope = scope->parent) {
    const Map *map = scope->names          ? &scope->names->declared[space]
                     : space == TYPE_NAMES ? scope->arguments
                                           : NULL;
    const MapEntry *entry = map ? map_find(map, name) : NULL;
    if (entry) return entry->value;
  }
  return NULL;
}

const Import *scope_find_import(const Scope *scope, Str name) {
  for (; scope; scope = scope->parent) {
    const Import *import = scope->names ? map_get(&scope->names->imports, name) : NULL;
    if (import) return import;
  }
  return NULL;
}

// ---- Generic types

static JsList parameters_of(const JsNode *declaration) {
  if (declaration->kind != TS_TYPE_ALIAS_DECLARATION && declaration->kind != TS_INTERFACE_DECLARATION)
    return NULL;
  const JsNode *parameters = declaration->declaration.type_parameters;
  return parameters ? parameters->list.items : NULL;
}

static JsList arguments_of(const Type *reference) {
  const JsNode *arguments = reference->node->reference.type_arguments;
  return arguments ? arguments->list.items : NULL;
}

// An argument is read where it was written, and a default among the other arguments.
static Scope *bind_in_scope(Resolver *r, Type *declaration, const Type *reference, Scope *scope) {
  Map *bound = NEW(r->arena, Map);
  Scope *inside = scope_with_arguments(r, type_scope(r, declaration, NULL), bound);
  const JsNode *argument = arguments_of(reference);
  JS_EACH(parameter, parameters_of(declaration->node)) {
    resolver_spend(r, 1);
    Type *given = type_child(r, reference, argument);
    Type *value = given ? given : type_child(r, declaration, parameter->type_parameter.default_type);
    if (value) {
      map_set(r->arena, bound, parameter->type_parameter.name, type_copy(r, value, given ? scope : inside));
      value->was_inferred |= r->keeps_inference; // through its copy
    }
    if (argument) argument = argument->next;
  }
  return inside;
}

// Without GENERIC_SCOPES there are no defaults, and an outer argument of the same name wins.
static const Map *bind_loosely(Resolver *r, const Type *declaration, const Type *reference,
                               const Map *outer) {
  Map *bound = NEW(r->arena, Map);
  const JsNode *argument = arguments_of(reference);
  JS_EACH(parameter, parameters_of(declaration->node)) {
    resolver_spend(r, 1);
    Str name = parameter->type_parameter.name;
    Type *value = outer ? map_get(outer, name) : NULL;
    map_set(r->arena, bound, name, value ? value : type_child(r, reference, argument));
    if (argument) argument = argument->next;
  }
  return bound;
}

Place place_of_instance(Resolver *r, Type *declaration, const Type *reference, Place place) {
  bool is_generic = parameters_of(declaration->node);
  if (is_generic && resolver_has(r, TYPES_HAS_GENERIC_SCOPES)) {
    return place_in(bind_in_scope(r, declaration, reference, place.scope));
  }
  bool is_bound = is_generic && arguments_of(reference) && reference->node->kind != TS_IMPORT_TYPE;
  return (Place){type_scope(r, declaration, NULL),
                 is_bound ? bind_loosely(r, declaration, reference, place.arguments) : NULL};
}
