// Types: the nodes of a tree with their notes, and the few nodes that the resolver makes itself.
#include "sfc/types/resolver.h"

// ---- A module's types

static Type **slot_of(const Module *module, const JsNode *node) {
  uint32_t mask = module->types.cap - 1;
  uint32_t index = (uint32_t)((uintptr_t)node * UINT64_C(0x9E3779B97F4A7C15) >> 32);
  for (;; index++) {
    Type **slot = &module->types.slots[index & mask];
    if (!*slot || (*slot)->node == node) return slot;
  }
}

static void grow_types(Ctx *arena, Module *module) {
  Type **old = module->types.slots;
  uint32_t old_cap = module->types.cap, cap = old_cap ? old_cap * 4 : 32;
  module->types.slots = NEW_ARRAY(arena, Type *, cap);
  module->types.cap = cap;
  for (uint32_t i = 0; i < old_cap; i++) {
    if (old[i]) *slot_of(module, old[i]->node) = old[i];
  }
}

static bool is_signature(const JsNode *node) {
  return node->kind == TS_PROPERTY_SIGNATURE || node->kind == TS_METHOD_SIGNATURE;
}

Type *type_of(Resolver *r, Module *module, const JsNode *node) {
  if (!node) return NULL;
  Ctx *arena = resolver_arena(r, module->is_kept);
  if (module->types.len >= module->types.cap / 2) grow_types(arena, module);
  Type **slot = slot_of(module, node);
  if (!*slot) {
    Type *type = arena_alloc(arena, sizeof *type);
    *type = (Type){.node = node,
                   .module = module,
                   .is_kept = module->is_kept,
                   .is_optional = is_signature(node) && node->flags & JS_IS_OPTIONAL};
    *slot = type;
    module->types.len++;
  }
  return *slot;
}

// ---- Making types

Type *type_new(Resolver *r, JsKind kind, JsNode **node) {
  JsNode *made = NEW(r->arena, JsNode);
  made->kind = (uint8_t)kind;
  if (node) *node = made;
  Type *type = NEW(r->arena, Type);
  type->node = made;
  type->is_kept = r->arena != r->ctx;
  return type;
}

Type *type_new_reference(Resolver *r, Str name) {
  JsNode *node, *identifier = NEW(r->arena, JsNode);
  identifier->kind = JS_IDENTIFIER;
  identifier->identifier.name = name;
  Type *type = type_new(r, TS_TYPE_REFERENCE, &node);
  node->reference.name = identifier;
  return type;
}

Type *type_new_string(Resolver *r, Str value) {
  JsNode *node, *string = NEW(r->arena, JsNode);
  string->kind = JS_STRING_LITERAL;
  string->literal.value = value;
  Type *type = type_new(r, TS_LITERAL_TYPE, &node);
  node->unary.argument = string;
  return type;
}

Type *type_new_property(Resolver *r, Type *value, Scope *owner, bool is_optional) {
  static const JsNode SIGNATURE = {.kind = TS_PROPERTY_SIGNATURE};
  return type_copy(r, &(Type){.node = &SIGNATURE, .parts = {value}, .is_optional = is_optional}, owner);
}

Type *type_copy(Resolver *r, const Type *type, Scope *owner) {
  Type *copy = arena_alloc(r->arena, sizeof *copy);
  *copy = *type;
  copy->owner = owner;
  copy->is_kept = r->arena != r->ctx;
  copy->was_inferred = false;
  return copy;
}

Type *type_adopt(Resolver *r, Type *type, Scope *owner) {
  if (type->is_kept && !owner->is_kept) {
    Type *twin = type_of(r, r->module, type->node);
    *twin = *type;
    twin->is_kept = false;
    type = twin;
  }
  if (type->owner != owner) inferences_note_change(r, type);
  type->owner = owner;
  return type;
}

// ---- Reading types

Scope *type_scope(Resolver *r, const Type *type, Scope *scope) {
  if (type->owner) return type->owner;
  if (scope) return scope;
  inference_discard(r);
  // An answer that will be kept cannot depend on the component, so it sees no names at all.
  return r->arena == r->ctx ? r->module->scope : scope_new(r, type->module, NULL, true);
}

Type *type_of_signature(Resolver *r, const Type *signature) {
  const JsNode *node = signature->node;
  if (signature->parts[0]) return signature->parts[0];
  const JsNode *annotation = node->kind == TS_PROPERTY_SIGNATURE ? node->property.annotation
                             : node->kind == TS_METHOD_SIGNATURE ? node->function.return_type
                                                                 : NULL;
  return type_child(r, signature, js_annotated_type(annotation));
}

TypeList type_members(Resolver *r, const Type *type) {
  TypeList members = {0};
  for (unsigned i = 0; i < COUNT_OF(type->parts) && type->parts[i]; i++) {
    VEC_PUSH(r->ctx, &members, type->parts[i]);
  }
  JS_EACH(member, type->node->list.items) VEC_PUSH(r->ctx, &members, type_child(r, type, member));
  resolver_spend(r, members.len / 4);
  return members;
}

Type *type_argument(Resolver *r, const Type *reference, uint32_t index) {
  const JsNode *arguments = reference->node->reference.type_arguments;
  return arguments ? type_child(r, reference, js_list_at(arguments->list.items, index)) : NULL;
}

Type *type_required_argument(Resolver *r, const Type *reference, uint32_t index, const Scope *scope) {
  Type *argument = type_argument(r, reference, index);
  if (argument) return argument;
  Str text = str_format(r->ctx, "%s needs more type arguments.", reference_name(reference->node));
  return resolver_error(r, text, reference->node, scope);
}
