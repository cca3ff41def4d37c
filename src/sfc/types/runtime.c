// What a type is at run time, as far as Vue can check a prop against it.
#include "sfc/types/runtime.h"

static RuntimeTypes infer(Resolver *r, Type *type, Place place, Aspect aspect);

static RuntimeTypes only(RuntimeType type) { return (RuntimeTypes){1, {(uint8_t)type}}; }

// For a type that has a scope of its own only where Vue has GENERIC_SCOPES.
static RuntimeTypes infer_within(Resolver *r, Type *type, Place place, Aspect aspect) {
  if (!type) return only(RUNTIME_UNKNOWN);
  if (resolver_has(r, TYPES_HAS_GENERIC_SCOPES)) place.scope = type_scope(r, type, place.scope);
  return infer(r, type, place, aspect);
}

static RuntimeTypes infer_child(Resolver *r, const Type *type, const JsNode *child, Scope *scope,
                                Aspect aspect) {
  return infer_within(r, type_child(r, type, child), place_in(scope), aspect);
}

static RuntimeTypes infer_declared(Resolver *r, Type *type, Aspect aspect) {
  return infer(r, type, place_in(type_scope(r, type, NULL)), aspect);
}

static RuntimeTypes infer_all(Resolver *r, TypeList members, Place place, Aspect aspect) {
  RuntimeTypes types = {0};
  for (uint32_t i = 0; i < members.len; i++) {
    Place own = place;
    if (resolver_has(r, TYPES_HAS_MEMBER_SCOPES)) own.scope = type_scope(r, members.items[i], place.scope);
    runtime_types_add_all(&types, infer(r, members.items[i], own, aspect));
  }
  return types;
}

// ---- Objects, enums and literals

static RuntimeType key_of_member(Resolver *r, const Type *holder, const JsNode *member, Scope *scope) {
  if (member->kind == TS_PROPERTY_SIGNATURE && member->property.key->kind == JS_NUMERIC_LITERAL)
    return RUNTIME_NUMBER;
  if (member->kind != TS_INDEX_SIGNATURE) return RUNTIME_STRING;
  const JsNode *key = js_annotated_type(member->function.params->binding.annotation);
  RuntimeTypes types = infer_child(r, holder, key, scope, OF_VALUES);
  return types.len ? types.items[0] : RUNTIME_HOLE;
}

static RuntimeType value_with_member(const JsNode *member) {
  bool is_call =
      member->kind == TS_CALL_SIGNATURE_DECLARATION || member->kind == TS_CONSTRUCT_SIGNATURE_DECLARATION;
  return is_call ? RUNTIME_FUNCTION : RUNTIME_OBJECT;
}

static RuntimeTypes infer_object(Resolver *r, Type *type, Scope *scope, Aspect aspect) {
  RuntimeTypes types = {0};
  const Type *part;
  size_t count = 0;
  for (uint32_t i = 0; (part = type_part(type, i)); i++) {
    JS_EACH(member, members_of(part->node)) {
      RuntimeType added =
          aspect == OF_KEYS ? key_of_member(r, part, member, scope) : value_with_member(member);
      if (added == RUNTIME_UNKNOWN) return only(RUNTIME_UNKNOWN);
      runtime_types_add(&types, added);
      count++;
    }
  }
  resolver_spend(r, count / 32);
  return types.len ? types : only(aspect == OF_KEYS ? RUNTIME_UNKNOWN : RUNTIME_OBJECT);
}

static RuntimeTypes infer_enum(Resolver *r, Type *type) {
  RuntimeTypes types = {0};
  const Type *part;
  size_t count = 0;
  for (uint32_t i = 0; (part = type_part(type, i)); i++) {
    JS_EACH(member, part->node->declaration.members) {
      if (js_is(member->declarator.init, JS_STRING_LITERAL)) runtime_types_add(&types, RUNTIME_STRING);
      if (js_is(member->declarator.init, JS_NUMERIC_LITERAL)) runtime_types_add(&types, RUNTIME_NUMBER);
      count++;
    }
  }
  resolver_spend(r, count / 32);
  return types.len ? types : only(RUNTIME_NUMBER);
}

// For the kinds that need no more than a look. A literal type is passed as its literal.
static RuntimeType type_of_kind(JsKind kind) {
  switch (kind) {
  case TS_STRING_KEYWORD:
  case JS_STRING_LITERAL: return RUNTIME_STRING;
  case TS_NUMBER_KEYWORD:
  case JS_NUMERIC_LITERAL:
  case JS_BIGINT_LITERAL: return RUNTIME_NUMBER;
  case TS_BOOLEAN_KEYWORD:
  case JS_BOOLEAN_LITERAL: return RUNTIME_BOOLEAN;
  case TS_OBJECT_KEYWORD:
  case JS_CLASS_DECLARATION: return RUNTIME_OBJECT;
  case TS_METHOD_SIGNATURE:
  case TS_FUNCTION_TYPE: return RUNTIME_FUNCTION;
  case TS_ARRAY_TYPE:
  case TS_TUPLE_TYPE: return RUNTIME_ARRAY;
  case TS_NULL_KEYWORD: return RUNTIME_NULL;
  case TS_SYMBOL_KEYWORD: return RUNTIME_SYMBOL;
  default: return RUNTIME_UNKNOWN;
  }
}

// ---- Mapped types

static bool is_reference_to(const JsNode *node, Str name) {
  return node->kind == TS_TYPE_REFERENCE && js_is_named(node->reference.name, name);
}

// The T of `{ [K in keyof T]: T[K] }`; undefined for any other mapped type.
static Str name_of_copied_type(const JsNode *mapped) {
  const JsNode *parameter = mapped->mapped.type_parameter, *value = mapped->mapped.type;
  const JsNode *keys = parameter->type_parameter.constraint;
  if (!js_is(value, TS_INDEXED_ACCESS_TYPE) || !js_is(keys, TS_TYPE_OPERATOR) ||
      keys->variant != JS_OP_KEYOF || keys->unary.argument->kind != TS_TYPE_REFERENCE)
    return STR_UNDEFINED;
  Str name = reference_name(keys->unary.argument);
  bool is_copy = is_reference_to(value->member.object, name) &&
                 is_reference_to(value->member.property, parameter->type_parameter.name);
  return is_copy ? name : STR_UNDEFINED;
}

static RuntimeTypes infer_mapped(Resolver *r, const Type *type, Place place) {
  Str name = name_of_copied_type(type->node);
  Type *copied = NULL;
  if (name.data && place.arguments) {
    copied = map_get(place.arguments, name);
  } else if (name.data && place.scope->is_generic && resolver_has(r, TYPES_HAS_GENERIC_SCOPES)) {
    copied = scope_find(place.scope, TYPE_NAMES, name);
  }
  return infer_within(r, copied, place_in(place.scope), OF_VALUES);
}

// ---- References

static RuntimeTypes infer_built_in(Resolver *r, const Type *reference, Place place, Aspect aspect) {
  const BuiltIn *built_in = built_in_named(reference_name(reference->node), aspect, r->component->features);
  if (!built_in) return only(RUNTIME_UNKNOWN);
  RuntimeTypes types = built_in->types;
  Type *argument = built_in->argument ? type_argument(r, reference, built_in->argument - 1U) : NULL;
  if (!argument) return types.len ? types : only(RUNTIME_UNKNOWN);
  // Of all these, only Vue's wrappers pass on the arguments that travel beside a scope.
  if (!types.len) place.arguments = NULL;
  runtime_types_add_all(&types, infer_within(r, argument, place, built_in->aspect));
  if (built_in->drops_null) runtime_types_remove(&types, RUNTIME_NULL);
  return types;
}

static RuntimeTypes infer_instance(Resolver *r, Type *alias, const Type *reference, Scope *scope,
                                   Aspect aspect) {
  Place inside = place_of_instance(r, alias, reference, place_in(scope));
  return infer(r, type_child(r, alias, alias->node->declaration.body), inside, aspect);
}

static RuntimeTypes infer_reference(Resolver *r, Type *reference, Place place, Aspect aspect) {
  Type *declared = resolve_reference(r, reference, place.scope);
  if (declared && declared->node->kind == TS_TYPE_ALIAS_DECLARATION) {
    if (declared->node->declaration.body->kind == TS_FUNCTION_TYPE) return only(RUNTIME_FUNCTION);
    bool is_instance = reference->node->reference.type_arguments || resolver_has(r, TYPES_HAS_GENERIC_SCOPES);
    return is_instance ? infer_instance(r, declared, reference, place.scope, aspect) : only(RUNTIME_UNKNOWN);
  }
  if (declared) return infer_declared(r, declared, aspect);
  if (resolver_failed(r) && !resolver_has(r, TYPES_HAS_REF_TYPES)) return only(RUNTIME_UNKNOWN);
  resolver_recover(r);
  Type *argument = place.arguments ? map_get(place.arguments, reference_name(reference->node)) : NULL;
  return argument ? infer(r, argument, place, aspect) : infer_built_in(r, reference, place, aspect);
}

static RuntimeTypes infer_import(Resolver *r, Type *type, Scope *scope, Aspect aspect) {
  Type *declared = resolve_import_type(r, type, scope);
  if (!declared) return only(RUNTIME_UNKNOWN);
  bool is_instance =
      declared->node->kind == TS_TYPE_ALIAS_DECLARATION && resolver_has(r, TYPES_HAS_GENERIC_SCOPES);
  return is_instance ? infer_instance(r, declared, type, scope, aspect)
                     : infer_declared(r, declared, OF_VALUES);
}

// Here `typeof` follows no import.
static RuntimeTypes infer_query(Resolver *r, const Type *type, const Scope *scope, Aspect aspect) {
  Str name = reference_name(type->node);
  Type *declared = name.data ? scope_find(scope, VALUE_NAMES, name) : NULL;
  return declared ? infer_declared(r, declared, aspect) : only(RUNTIME_UNKNOWN);
}

// ---- Any type

static RuntimeTypes infer_intersection(Resolver *r, const Type *type, Place place, Aspect aspect) {
  RuntimeTypes types = infer_all(r, type_members(r, type), place, aspect);
  runtime_types_remove(&types, RUNTIME_UNKNOWN);
  return types;
}

static RuntimeTypes infer_indexed(Resolver *r, const Type *type, Scope *scope, Aspect aspect) {
  inference_discard(r); // elements have dependencies of their own
  TypeList selected = resolve_indexed(r, type, scope);
  return resolver_failed(r) ? only(RUNTIME_UNKNOWN) : infer_all(r, selected, place_in(scope), aspect);
}

static RuntimeTypes infer_by_kind(Resolver *r, Type *type, Place place, Aspect aspect) {
  static const RuntimeTypes ANY_KEY = {3, {RUNTIME_STRING, RUNTIME_NUMBER, RUNTIME_SYMBOL}};
  const JsNode *node = type->node;
  Scope *scope = place.scope;
  switch (node->kind) {
  case TS_PROPERTY_SIGNATURE: return infer_within(r, type_of_signature(r, type), place_in(scope), OF_VALUES);
  case TS_TYPE_LITERAL:
  case TS_INTERFACE_DECLARATION: return infer_object(r, type, scope, aspect);
  case TS_ENUM_DECLARATION: return infer_enum(r, type);
  case TS_TYPE_REFERENCE: return infer_reference(r, type, place, aspect);
  case TS_IMPORT_TYPE: return infer_import(r, type, scope, aspect);
  case TS_TYPE_QUERY: return infer_query(r, type, scope, aspect);
  case TS_UNION_TYPE: return infer_all(r, type_members(r, type), place, aspect);
  case TS_INTERSECTION_TYPE: return infer_intersection(r, type, place, aspect);
  case TS_INDEXED_ACCESS_TYPE: return infer_indexed(r, type, scope, aspect);
  case TS_MAPPED_TYPE: return infer_mapped(r, type, place);
  case TS_PARENTHESIZED_TYPE:
    if (!resolver_has(r, TYPES_HAS_GENERIC_SCOPES)) aspect = OF_VALUES;
    return infer_child(r, type, node->unary.argument, scope, aspect);
  case TS_TYPE_OPERATOR:
    return infer_child(r, type, node->unary.argument, scope,
                       node->variant == JS_OP_KEYOF ? OF_KEYS : OF_VALUES);
  case TS_ANY_KEYWORD: return aspect == OF_KEYS ? ANY_KEY : only(RUNTIME_UNKNOWN);
  case TS_LITERAL_TYPE: return only(type_of_kind(node->unary.argument->kind));
  default: return only(type_of_kind(node->kind));
  }
}

// The scope of `place` is final here, even for a type that has its own.
static RuntimeTypes infer(Resolver *r, Type *type, Place place, Aspect aspect) {
  RuntimeTypes types = only(RUNTIME_UNKNOWN);
  Step step;
  if (!type_is_ignored(type) && resolver_enter(r, &step, type->node, place.scope)) {
    types = infer_by_kind(r, type, place, aspect);
    resolver_leave(r, &step);
  }
  resolver_recover(r);
  type->was_inferred = true;
  return types;
}

RuntimeTypes resolve_runtime_types(Resolver *r, Type *type) {
  const Inference *known = inference_recall(r, type);
  if (known) return known->types;
  inference_begin(r, type);
  r->forgives_bases = resolver_has(r, TYPES_HAS_LENIENT_BASES);
  RuntimeTypes types = infer_declared(r, type, OF_VALUES);
  r->forgives_bases = false;
  inference_end(r, type, types);
  return types;
}
