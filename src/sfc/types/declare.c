// Lists the names that a file or a namespace imports, declares and exports.
#include "sfc/types/resolver.h"

// Statements are recorded in `scope`. They are in `module`, which for a merged namespace may be another's.
typedef struct {
  Resolver *r;
  Ctx *arena;
  Scope *scope;
  Module *module;
} Declarer;

typedef enum { DECLARED, EXPORTED } Table;

static Declarer declarer_for(Resolver *r, Scope *scope, Module *module) {
  return (Declarer){r, resolver_arena(r, scope->is_kept), scope, module};
}

static Map *table_of(const Declarer *d, Table table, NameSpace space) {
  return table == EXPORTED ? &d->scope->names->exported[space] : &d->scope->names->declared[space];
}

static void set_name(const Declarer *d, Table table, NameSpace space, Str name, Type *type) {
  map_set(d->arena, table_of(d, table, space), name, type);
}

static void copy_names(const Declarer *d, Table table, NameSpace space, const Scope *from) {
  const Map *names = &from->names->exported[space];
  resolver_spend(d->r, names->len / 4);
  for (uint32_t i = 0; i < names->len; i++)
    set_name(d, table, space, names->items[i].key, names->items[i].value);
}

// ---- Declarations of one name

static Merged *merged_of(Resolver *r, Type *type) {
  if (!type->merged) type->merged = NEW(resolver_arena(r, type->is_kept), Merged);
  return type->merged;
}

static void add_part(Resolver *r, Type *whole, Type *part) {
  TypeList *others = &merged_of(r, whole)->others;
  // An exported declaration comes twice, once for each table.
  if (part == whole || (others->len && VEC_LAST(others) == part)) return;
  VEC_PUSH(resolver_arena(r, whole->is_kept), others, part);
}

static void attach_namespace(Resolver *r, Type *type, Type *namespace_) {
  Merged *merged = merged_of(r, type);
  if (merged->namespace_) {
    add_part(r, merged->namespace_, namespace_);
  } else {
    merged->namespace_ = namespace_;
  }
}

// As in Vue, a declaration in a namespace also merges with one of the same name around it.
static void declare_mergeable(const Declarer *d, Table table, Str name, Type *type) {
  Type *first = table == EXPORTED ? map_get(table_of(d, table, TYPE_NAMES), name)
                                  : scope_find(d->scope, TYPE_NAMES, name);
  if (!first || first->is_kept != type->is_kept) {
    set_name(d, table, TYPE_NAMES, name, type);
  } else if (first->node->kind == type->node->kind) {
    add_part(d->r, first, type);
  } else if (type->node->kind == TS_MODULE_DECLARATION) {
    attach_namespace(d->r, first, type);
  } else if (first->node->kind == TS_MODULE_DECLARATION) {
    set_name(d, table, TYPE_NAMES, name, type);
    attach_namespace(d->r, type, first);
  }
}

// ---- One statement

static bool is_global_block(const JsNode *node) {
  return node->kind == TS_MODULE_DECLARATION && node->flags & JS_IS_GLOBAL;
}

static JsList statements_in(const JsNode *namespace_) {
  const JsNode *body = namespace_->declaration.body;
  return js_is(body, TS_MODULE_BLOCK) ? body->block.body : NULL;
}

static const JsNode *without_export(const JsNode *statement) {
  bool is_exported = statement->kind == JS_EXPORT_NAMED_DECLARATION && statement->module.declaration;
  return is_exported ? statement->module.declaration : statement;
}

static void declare_variables(const Declarer *d, Table table, const JsNode *node) {
  JS_EACH(declarator, node->list.items) {
    const JsNode *id = declarator->declarator.id;
    if (id->kind != JS_IDENTIFIER || !id->identifier.annotation) continue;
    Type *type = type_of(d->r, d->module, js_annotated_type(id->identifier.annotation));
    set_name(d, table, VALUE_NAMES, id->identifier.name, type);
  }
}

// `name` is undefined unless it replaces the declaration's own.
static void declare(const Declarer *d, Table table, const JsNode *node, Str name) {
  Resolver *r = d->r;
  switch (node->kind) {
  case TS_MODULE_DECLARATION:
  case TS_INTERFACE_DECLARATION:
  case TS_ENUM_DECLARATION:
    if (is_global_block(node) && resolver_has(r, TYPES_HAS_GLOBAL_BLOCKS)) {
      ctx_guard_stack(r->ctx);
      JS_EACH(statement, statements_in(node)) declare(d, table, without_export(statement), STR_UNDEFINED);
    } else {
      declare_mergeable(d, table, str_or(name, name_text(node->declaration.id)), type_of(r, d->module, node));
    }
    break;
  case JS_CLASS_DECLARATION:
    if (!name.data && node->class_.id) name = name_text(node->class_.id);
    if (name.data) set_name(d, table, TYPE_NAMES, name, type_of(r, d->module, node));
    break;
  case TS_TYPE_ALIAS_DECLARATION: {
    const JsNode *type = node->declaration.type_parameters ? node : node->declaration.body;
    set_name(d, table, TYPE_NAMES, name_text(node->declaration.id), type_of(r, d->module, type));
    break;
  }
  case TS_DECLARE_FUNCTION:
    if (node->function.id)
      set_name(d, table, VALUE_NAMES, name_text(node->function.id), type_of(r, d->module, node));
    break;
  case JS_VARIABLE_DECLARATION:
    if (node->flags & JS_IS_DECLARE) declare_variables(d, table, node);
    break;
  default: break;
  }
}

static void declare_and_export(const Declarer *d, const JsNode *node, Str name) {
  declare(d, DECLARED, node, name);
  declare(d, EXPORTED, node, name);
}

// ---- Imports and exports

static const Import *add_import(const Declarer *d, Str local, Str name, const JsNode *source) {
  Import *import = arena_alloc(d->arena, sizeof *import);
  *import = (Import){source->literal.value, name};
  map_set(d->arena, &d->scope->names->imports, local, import);
  return import;
}

static void list_imports(const Declarer *d, JsList statements) {
  JS_EACH(statement, statements) {
    if (statement->kind != JS_IMPORT_DECLARATION) continue;
    JS_EACH(specifier, statement->module.specifiers) {
      Str name = specifier->kind == JS_IMPORT_SPECIFIER           ? name_text(specifier->specifier.external)
                 : specifier->kind == JS_IMPORT_DEFAULT_SPECIFIER ? S("default")
                                                                  : S("*");
      add_import(d, name_text(specifier->specifier.local), name, statement->module.source);
    }
  }
}

// What is exported from another file is a reference, so that file is read only if the name is used.
static Type *re_export(const Declarer *d, Str local, Str exported, const JsNode *source) {
  Ctx *outer = d->r->arena;
  d->r->arena = d->arena;
  Type *reference = type_new_reference(d->r, local);
  d->r->arena = outer;
  reference->owner = d->scope;
  reference->re_export = add_import(d, exported, local, source);
  return reference;
}

static void export_specifiers(const Declarer *d, const JsNode *statement) {
  const JsNode *source = statement->module.source;
  JS_EACH(specifier, statement->module.specifiers) {
    if (specifier->kind != JS_EXPORT_SPECIFIER) continue;
    Str local = name_text(specifier->specifier.local), exported = name_text(specifier->specifier.external);
    Type *type = source ? re_export(d, local, exported, source) : scope_find(d->scope, TYPE_NAMES, local);
    if (type) set_name(d, EXPORTED, TYPE_NAMES, exported, type);
  }
}

static void export_default(const Declarer *d, const JsNode *value) {
  if (value->kind != JS_IDENTIFIER) {
    declare_and_export(d, value, S("default"));
    return;
  }
  Type *type = scope_find(d->scope, TYPE_NAMES, value->identifier.name);
  if (type) set_name(d, EXPORTED, TYPE_NAMES, S("default"), type);
}

static const Scope *source_of(const Declarer *d, const JsNode *statement, bool is_dependency) {
  const JsNode *source = statement->module.source;
  return scope_of_import(d->r, source->literal.value, source, d->scope, is_dependency);
}

static void list_export(const Declarer *d, const JsNode *statement) {
  if (statement->kind == JS_EXPORT_NAMED_DECLARATION) {
    if (statement->module.declaration) declare_and_export(d, statement->module.declaration, STR_UNDEFINED);
    export_specifiers(d, statement);
  } else if (statement->kind == JS_EXPORT_DEFAULT_DECLARATION) {
    export_default(d, statement->module.declaration);
  } else if (statement->kind == JS_EXPORT_ALL_DECLARATION) {
    const Scope *source = source_of(d, statement, true);
    if (source) copy_names(d, EXPORTED, TYPE_NAMES, source);
  }
}

// ---- Whole scopes. What is not exported comes first, which shows in the order of merged members.

static void list_declarations(const Declarer *d, JsList statements) {
  JS_EACH(statement, statements) declare(d, DECLARED, statement, STR_UNDEFINED);
}

static void list_exports(const Declarer *d, JsList statements) {
  for (; statements && !resolver_failed(d->r); statements = statements->next) list_export(d, statements);
}

static bool own_declarations(Resolver *r, Scope *scope) {
  for (NameSpace space = 0; space < NAME_SPACE_COUNT; space++) {
    const Map *names = &scope->names->declared[space];
    for (uint32_t i = 0; i < names->len; i++) {
      Type *type = names->items[i].value, *namespace_ = type->merged ? type->merged->namespace_ : NULL;
      if (!type->owner) type->owner = scope;
      if (namespace_ && !namespace_->owner) namespace_->owner = scope;
    }
  }
  return !resolver_failed(r);
}

bool declare_module(Resolver *r, Module *module, const JsTree *first, const JsTree *second) {
  Declarer d = declarer_for(r, module->scope, module);
  JsList lists[] = {first ? first->program->block.body : NULL, second ? second->program->block.body : NULL};
  for (unsigned i = 0; i < COUNT_OF(lists); i++) list_imports(&d, lists[i]);
  for (unsigned i = 0; i < COUNT_OF(lists); i++) list_declarations(&d, lists[i]);
  for (unsigned i = 0; i < COUNT_OF(lists); i++) list_exports(&d, lists[i]);
  return own_declarations(r, module->scope);
}

// ---- Namespaces

// The `b` of `namespace a.b`, or NULL.
static const JsNode *nested_namespace(const Type *namespace_) {
  const JsNode *body = namespace_->node->declaration.body;
  return js_is(body, TS_MODULE_DECLARATION) ? body : NULL;
}

// If the first part is `namespace a.b`, Vue takes every later `a.c` for more of `b`, and drops the others.
static void declare_dotted_parts(Resolver *r, Type *namespace_, Scope *scope) {
  Type *inner = type_child(r, namespace_, nested_namespace(namespace_)), *part;
  for (uint32_t i = 1; (part = type_part(namespace_, i)); i++) {
    if (nested_namespace(part)) add_part(r, inner, type_child(r, part, nested_namespace(part)));
  }
  inner->owner = scope;
  Declarer d = declarer_for(r, scope, inner->module);
  set_name(&d, DECLARED, TYPE_NAMES, name_text(inner->node->declaration.id), inner);
  set_name(&d, EXPORTED, TYPE_NAMES, name_text(inner->node->declaration.id), inner);
}

static void declare_parts(Resolver *r, Type *namespace_, Scope *scope) {
  // A part may declare the namespace's own name, and so add parts. Those are not listed.
  uint32_t count = namespace_->merged->others.len + 1;
  for (uint32_t i = 0; i < count; i++) {
    const Type *part = type_part(namespace_, i);
    Declarer d = declarer_for(r, scope, part->module);
    list_declarations(&d, statements_in(part->node));
  }
  for (uint32_t i = 0; i < count; i++) {
    const Type *part = type_part(namespace_, i);
    Declarer d = declarer_for(r, scope, part->module);
    if (nested_namespace(part)) declare_and_export(&d, nested_namespace(part), STR_UNDEFINED);
    list_exports(&d, statements_in(part->node));
  }
}

Scope *scope_of_namespace(Resolver *r, Type *namespace_, Scope *scope) {
  Merged *merged = merged_of(r, namespace_);
  if (merged->inside) return merged->inside;
  if (!namespace_->node->declaration.body) {
    return resolver_error(r, S("The module is declared without a body."), namespace_->node, scope);
  }
  if (namespace_->is_kept) inferences_outdate(r);
  Scope *parent = type_scope(r, namespace_, scope);
  if (namespace_->is_kept && !parent->is_kept) parent = namespace_->module->scope;
  Scope *inside = scope_new(r, parent->module, parent, namespace_->is_kept);
  if (nested_namespace(namespace_)) {
    declare_dotted_parts(r, namespace_, inside);
  } else {
    declare_parts(r, namespace_, inside);
  }
  return own_declarations(r, inside) ? merged->inside = inside : NULL;
}

// ---- Global type files

static void declare_re_exported_globals(const Declarer *d, const JsNode *statement) {
  const Scope *source = source_of(d, statement, false);
  for (NameSpace space = 0; source && space < NAME_SPACE_COUNT; space++) {
    if (statement->kind == JS_EXPORT_ALL_DECLARATION) copy_names(d, DECLARED, space, source);
    JS_EACH(specifier, statement->module.specifiers) {
      if (specifier->kind != JS_EXPORT_SPECIFIER) continue;
      Type *type = map_get(&source->names->exported[space], name_text(specifier->specifier.local));
      if (type) set_name(d, DECLARED, space, name_text(specifier->specifier.external), type);
    }
  }
}

static bool is_import_or_export(const JsNode *statement) {
  return js_kind_between(statement->kind, JS_IMPORT_DECLARATION, JS_EXPORT_ALL_DECLARATION);
}

static void declare_globals(const Declarer *d, const JsNode *block) {
  JS_EACH(statement, statements_in(block)) {
    bool is_re_export = is_import_or_export(statement) && statement->kind != JS_IMPORT_DECLARATION &&
                        statement->module.source;
    if (!is_re_export) {
      declare(d, DECLARED, without_export(statement), STR_UNDEFINED);
    } else if (resolver_has(d->r, TYPES_HAS_GLOBAL_RE_EXPORTS) && !resolver_failed(d->r)) {
      declare_re_exported_globals(d, statement);
    }
  }
}

// The globals of a module are in `declare global`. Those of any other file are what it says `declare` of.
bool declare_global_module(Resolver *r, Module *module, const JsTree *tree) {
  Declarer d = declarer_for(r, module->scope, module);
  JsList statements = tree->program->block.body;
  inferences_outdate(r); // globals merge with what they export from other files
  bool is_module = false;
  JS_EACH(statement, statements) is_module |= is_import_or_export(statement);
  list_imports(&d, statements);
  JS_EACH(statement, statements) {
    if (is_module && is_global_block(statement)) declare_globals(&d, statement);
    if (!is_module && statement->flags & JS_IS_DECLARE) declare(&d, DECLARED, statement, STR_UNDEFINED);
  }
  return own_declarations(r, module->scope);
}
