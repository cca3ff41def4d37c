// What the parts of the type resolver share.
//
// Three questions are asked of a type: its elements (elements.c), the strings that it stands for (keys.c) and
// what it is at run time (runtime.c). The answers are Vue's, also where TypeScript's would differ.
#ifndef VUEC_SFC_TYPES_RESOLVER_H
#define VUEC_SFC_TYPES_RESOLVER_H

#include "protocol/versions_generated.h"
#include "sfc/types/cache.h"

typedef struct Type Type;
typedef struct Scope Scope;
typedef VEC(Type *) TypeList;

// ---- Types and scopes
//
// Each is either kept, in the cache's notes, or lasts for one job. What is kept never points to what is not.

// What an object type is made of.
typedef struct {
  Map properties; // to signatures
  TypeList calls;
} Elements;

// What declarations of one name add to the first of them.
typedef struct {
  TypeList others;  // more of the same interface, enum or namespace
  Type *namespace_; // of the same name as an interface, an enum, a class or an alias
  Scope *inside;    // of a namespace, once it has been looked into
} Merged;

// What a property is at run time, and when that holds.
typedef struct {
  RuntimeTypes types;
  uint8_t source_count;
  uint64_t revision;       // of the notes
  const Scope *owner;      // of the property, as its copies may have others
  const Scope *sources[4]; // that it depends on
} Inference;

// A node, with what has been learnt of it. Trees are never written to.
struct Type {
  const JsNode *node;
  Module *module; // that has the Types of the node's children
  Scope *owner;   // where its names are looked up, if that is not up to whoever reaches it
  Type *parts[2]; // in a node that we made, a property's type or a union's members
  Merged *merged;
  const struct Import *re_export; // for `export { A } from`
  Type *target;                   // remembered: what a reference names
  const Elements *elements;       // remembered
  const Inference *inference;     // remembered
  bool is_kept;
  bool is_optional;
  bool was_inferred; // so an Inference may rest on its `owner` and `target`
};

typedef struct Import {
  Str specifier, name;
} Import;

// A name is that of a type, or of a value for `typeof`.
typedef enum { TYPE_NAMES, VALUE_NAMES, NAME_SPACE_COUNT } NameSpace;

typedef struct {
  Map imports;
  Map declared[NAME_SPACE_COUNT], exported[NAME_SPACE_COUNT];
} Names;

struct Scope {
  Module *module; // NULL around a type that we made and that has no owner
  Scope *parent;
  Names *names;         // of a file or a namespace
  const Map *arguments; // of any other scope: types, by the name of their parameter
  bool is_generic;      // what is learnt here holds only for these arguments
  bool is_kept;
};

// A file in one role, or the component.
struct Module {
  Str path;
  uint32_t offset; // of its code in the file
  bool is_kept;
  Scope *scope;
  Map targets; // of its imports, by specifier
  struct {
    Type **slots; // by the address of their node
    uint32_t len, cap;
  } types;
};

// Where a type is read.
typedef struct {
  Scope *scope;
  // Without GENERIC_SCOPES, arguments travel beside the scope, and only through some kinds of type.
  const Map *arguments;
} Place;

static inline Place place_in(Scope *scope) { return (Place){scope, NULL}; }

// ---- The resolver

// A type whose answer is being worked out.
typedef struct Step {
  const struct Step *outer;
  const JsNode *node;
  uint32_t depth;
} Step;

// A file whose declarations are being listed.
typedef struct Opening {
  const struct Opening *outer;
  const TypeFile *file;
  FileRole role;
} Opening;

typedef struct {
  bool is_set;
  uint32_t exception; // the host's, or 0 for what follows
  Str text;
  const JsNode *node;
  const Module *module;
} ResolverError;

struct Resolver {
  Ctx *ctx;
  Ctx *
      arena; // for new types and scopes: the notes while an answer is made that will be kept, otherwise `ctx`
  TypeCache *cache;
  uint64_t generation; // of the notes that `module` points into
  const TypedComponent *component;
  Module *module; // the component's
  Map dependencies;
  Map unreadable; // paths, to the exception that each gave
  StrList global_paths;
  bool knows_global_paths;
  bool forgives_bases; // an interface does without a base that fails
  bool keeps_inference;
  Inference inference; // that is under way
  uint64_t work_left;
  const Step *step;
  const Opening *opening;
  ResolverError error;
};

static inline bool resolver_has(const Resolver *r, uint32_t feature) {
  return r->component->features & feature;
}

static inline Ctx *resolver_arena(const Resolver *r, bool is_kept) {
  return is_kept ? r->cache->notes : r->ctx;
}

// ---- Errors and limits (errors.c)
//
// Vue goes on after many of its errors, so an error is a value: a function that meets one sets `error`, and
// returns NULL or an empty result. Only limits leave through ctx_fail.

static inline bool resolver_failed(const Resolver *r) { return r->error.is_set; }
static inline void resolver_recover(Resolver *r) { r->error.is_set = false; }

// Both return NULL.
COLD void *resolver_error(Resolver *r, Str text, const JsNode *node, const Scope *scope);
COLD void *resolver_exception(Resolver *r, uint32_t exception);

// Has the host throw the error.
COLD _Noreturn void resolver_throw(Resolver *r);

// Counts work against the job's limit.
void resolver_spend(Resolver *r, size_t work);

// Each recursive function does its work between these two. False, with an error, if the type is circular.
bool resolver_enter(Resolver *r, Step *step, const JsNode *node, const Scope *scope);
static inline void resolver_leave(Resolver *r, const Step *step) { r->step = step->outer; }

// ---- Making and reading types (type.c)

// The one Type of a node in a module. NULL for NULL.
Type *type_of(Resolver *r, Module *module, const JsNode *node);

static inline Type *type_child(Resolver *r, const Type *type, const JsNode *node) {
  return type_of(r, type->module, node);
}

// A type that is in no file, with a zeroed node of `kind` for the caller to fill.
Type *type_new(Resolver *r, JsKind kind, JsNode **node);
Type *type_new_reference(Resolver *r, Str name);
Type *type_new_string(Resolver *r, Str value);
Type *type_new_property(Resolver *r, Type *value, Scope *owner, bool is_optional);

Type *type_copy(Resolver *r, const Type *type, Scope *owner);

// Gives `type` an owner, and returns it. A kept type that cannot point to `owner` has a twin for this job.
Type *type_adopt(Resolver *r, Type *type, Scope *owner);

// A type's own scope, or else `scope`, or else the component's.
Scope *type_scope(Resolver *r, const Type *type, Scope *scope);

// The type of a property, or what a method returns. NULL if it has none.
Type *type_of_signature(Resolver *r, const Type *signature);

// Of a union or an intersection.
TypeList type_members(Resolver *r, const Type *type);

// NULL past the last.
Type *type_argument(Resolver *r, const Type *reference, uint32_t index);

// The same, with an error if there is none.
Type *type_required_argument(Resolver *r, const Type *reference, uint32_t index, const Scope *scope);

// The declarations that make up an interface, an enum or a namespace. NULL past the last.
static inline Type *type_part(Type *type, uint32_t index) {
  if (!index) return type;
  return type->merged && index <= type->merged->others.len ? type->merged->others.items[index - 1] : NULL;
}

// The members of a type literal, or of one part of an interface.
static inline JsList members_of(const JsNode *node) {
  return node->kind == TS_TYPE_LITERAL ? node->list.items : node->declaration.body->list.items;
}

// The name in a reference; undefined if it is qualified or absent.
static inline Str reference_name(const JsNode *reference) {
  const JsNode *name = reference->reference.name;
  return js_is(name, JS_IDENTIFIER) ? name->identifier.name : STR_UNDEFINED;
}

// The text of an identifier or a string.
static inline Str name_text(const JsNode *name) {
  return name->kind == JS_IDENTIFIER ? name->identifier.name : name->literal.value;
}

static inline bool type_is_ignored(const Type *type) { return type->node->flags & JS_IS_MARKED; }

// ---- Scopes (scope.c)

// An empty scope for the names of a file or a namespace. `parent` may be NULL.
Scope *scope_new(Resolver *r, Module *module, Scope *parent, bool is_kept);

Scope *scope_with_arguments(Resolver *r, Scope *parent, const Map *arguments);
Scope *scope_with_argument(Resolver *r, Scope *parent, Str name, Type *argument);

// These two look in enclosing scopes too.
Type *scope_find(const Scope *scope, NameSpace space, Str name);
const Import *scope_find_import(const Scope *scope, Str name);

// Where to read `declaration`, which `reference` names from `place` and may give arguments to.
Place place_of_instance(Resolver *r, Type *declaration, const Type *reference, Place place);

// ---- Declarations (declare.c)

// Lists what a module's trees import, declare and export. False on an error.
bool declare_module(Resolver *r, Module *module, const JsTree *first, const JsTree *second);
bool declare_global_module(Resolver *r, Module *module, const JsTree *tree);

// The scope inside a namespace that was found from `scope`.
Scope *scope_of_namespace(Resolver *r, Type *namespace_, Scope *scope);

// ---- Files (files.c)

Module *module_new(Resolver *r, Str path, uint32_t offset, bool is_kept);

// The scope of the file that `specifier` names. `node` is where to report that there is none.
Scope *scope_of_import(Resolver *r, Str specifier, const JsNode *node, const Scope *scope,
                       bool is_dependency);

typedef VEC(Scope *) ScopeList;
ScopeList global_scopes(Resolver *r);

void depend_on_path(Resolver *r, Str path);

// For a remembered answer that came from `scope`, which may be NULL.
void depend_on_scope(Resolver *r, const Scope *scope);

// ---- References (lookup.c)

// What a reference, an item of `extends`, a `typeof` or an `import()` names. NULL if nothing, or on an error.
Type *resolve_reference(Resolver *r, Type *reference, Scope *scope);

// For an `import()` type, in the file that it names.
Type *resolve_import_type(Resolver *r, Type *type, const Scope *scope);

// ---- Kept runtime types (inferences.c)

// NULL if there is none that holds. Otherwise its files become dependencies.
const Inference *inference_recall(Resolver *r, const Type *type);

void inference_begin(Resolver *r, const Type *type);
void inference_add_source(Resolver *r, const Scope *source);
void inference_end(Resolver *r, Type *type, RuntimeTypes types);

// The one under way, if any, may go differently next time.
static inline void inference_discard(Resolver *r) { r->keeps_inference = false; }

// For a change to the `owner` or the `target` of a type, and for any other change to what a name means.
void inferences_note_change(Resolver *r, const Type *type);
void inferences_outdate(Resolver *r);

// ---- The three questions

const Elements *resolve_elements(Resolver *r, Type *type, Place place);

// The types that `A[B]` selects (indexed.c).
TypeList resolve_indexed(Resolver *r, const Type *type, Scope *scope);

// The elements of `Partial<A>` and the other built-in types, which have no declaration (utilities.c).
const Elements *resolve_utility(Resolver *r, Type *reference, Place place);

// `Pick` leaves a hole for a key that it cannot find. That names an event well enough, but most other uses
// are this error, where Vue has a TypeError.
static inline bool type_is_hole(const Type *property) { return property->node->kind == JS_HOLE; }
COLD void *fail_at_hole(Resolver *r, const MapEntry *property);

// The elements of Vue's `ExtractPropTypes<A>` (prop_options.c).
const Elements *resolve_prop_options(Resolver *r, const Type *reference, Place place);

StrList resolve_keys(Resolver *r, Type *type, Place place);

// Those keys as a set.
Map resolve_key_set(Resolver *r, Type *type, Place place);

// The key of a member that is named in plain text, or else undefined.
Str member_key(Resolver *r, const JsNode *member);

// The keys of any other member. That is an error, but for a template without LITERAL_KEYS.
StrList resolve_computed_keys(Resolver *r, const Type *member, Scope *scope);

// This never fails: what cannot be resolved is unknown.
RuntimeTypes resolve_runtime_types(Resolver *r, Type *type);

#endif
