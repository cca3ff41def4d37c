// From an import to the scope of its file. The host finds and reads files, and the cache keeps them.
#include "protocol/types_generated.h"
#include "protocol/types_records_generated.h"
#include "sfc/types/resolver.h"

// ---- Dependencies

void depend_on_path(Resolver *r, Str path) {
  // The copy outlasts the notes.
  if (!map_find(&r->dependencies, path)) map_entry(r->ctx, &r->dependencies, str_copy(r->ctx, path));
}

void depend_on_scope(Resolver *r, const Scope *scope) {
  if (scope && r->keeps_inference) inference_add_source(r, scope);
  if (!scope || scope->module == r->module || !resolver_has(r, TYPES_HAS_REMEMBERED_DEPENDENCIES)) return;
  if (!str_equal(scope->module->path, r->module->path)) depend_on_path(r, scope->module->path);
}

// ---- Files

static Reader ask(Resolver *r, uint32_t question, Str message) {
  return message_reader(r->ctx, host_ask(r->ctx, question, message));
}

// A file that fails is not kept, but one job tries it only once.
static TypeFile *fail_to_read(Resolver *r, Str path, uint32_t exception) {
  uint32_t *kept = NEW(r->ctx, uint32_t);
  *kept = exception;
  map_set(r->ctx, &r->unreadable, str_copy(r->ctx, path), kept);
  return resolver_exception(r, exception);
}

static TypeFile *read_file(Resolver *r, Str path) {
  const uint32_t *exception = map_get(&r->unreadable, path);
  if (exception) return resolver_exception(r, *exception);
  Reader reply = ask(r, ASK_TYPE_FILE, path);
  TypeFileTextRecord text = read_type_file_text(&reply);
  if (text.exception) return fail_to_read(r, path, text.exception);
  if (text.code.len > VUEC_MAX_SOURCE) {
    ctx_fail(r->ctx, VUEC_LIMIT,
             str_format(r->ctx, "%s has %u characters, and the limit is %u", path, text.code.len,
                        VUEC_MAX_SOURCE));
  }
  TypeFile *file = type_cache_add_file(r->ctx, path, text.code, text.offset, text.syntax);
  if (file) return file;
  reply = ask(r, ASK_TYPE_SYNTAX, path);
  return fail_to_read(r, path, read_type_exception(&reply).exception);
}

// ---- Modules

Module *module_new(Resolver *r, Str path, uint32_t offset, bool is_kept) {
  Module *module = NEW(resolver_arena(r, is_kept), Module);
  module->path = path;
  module->offset = offset;
  module->is_kept = is_kept;
  module->scope = scope_new(r, module, NULL, is_kept);
  return module;
}

// `export *` is followed at once, so a ring of them would never end.
static bool is_opening(Resolver *r, const TypeFile *file, FileRole role) {
  for (const Opening *opening = r->opening; opening; opening = opening->outer) {
    if (opening->file == file && opening->role == role) return true;
  }
  return false;
}

static Module *open_module(Resolver *r, TypeFile *file, FileRole role) {
  Module *module = module_new(r, file->path, file->offset, true);
  if (is_opening(r, file, role)) {
    static const JsNode NOWHERE = {0};
    return resolver_error(r, S("The file exports itself through `export *`."), &NOWHERE, module->scope);
  }
  Step step;
  if (!resolver_enter(r, &step, file->tree.program, module->scope)) return NULL;
  Opening opening = {r->opening, file, role};
  r->opening = &opening;
  resolver_spend(r, file->tree.source.len / 256);
  bool is_whole = role == AS_GLOBAL ? declare_global_module(r, module, &file->tree)
                                    : declare_module(r, module, &file->tree, NULL);
  r->opening = opening.outer;
  resolver_leave(r, &step);
  if (!is_whole) return NULL;
  type_cache_add_module(r->cache, file, role, module);
  return module;
}

static TypeFile *file_at(Resolver *r, Str path) {
  TypeFile *file = map_get(&r->cache->files_by_path, path);
  return file ? file : read_file(r, path);
}

// `file` may be NULL.
static Scope *scope_of_file(Resolver *r, TypeFile *file, FileRole role) {
  if (!file) return NULL;
  Module *module = type_cache_module(r->cache, file, role);
  if (!module) module = open_module(r, file, role);
  return module ? module->scope : NULL;
}

// ---- Imports

// Where a specifier leads.
typedef struct {
  Str path;
  TypeFile *file; // once it has been read; a long path is slow to look up
} Target;

static COLD void *fail_to_import(Resolver *r, Str specifier, const JsNode *node, const Scope *scope) {
  Reader reply = ask(r, ASK_TYPE_IMPORT_FAILURE, STR_EMPTY);
  uint32_t exception = read_type_exception(&reply).exception;
  if (exception) return resolver_exception(r, exception);
  return resolver_error(r, str_format(r->ctx, "Failed to resolve import source %j.", specifier), node, scope);
}

static Target *ask_for_target(Resolver *r, Str specifier, const JsNode *node, const Scope *scope) {
  Module *importer = scope->module;
  Buf question = buf_new(r->ctx, importer->path.len + specifier.len + 8);
  put_type_import(&question,
                  (TypeImportRecord){importer == r->module ? STR_UNDEFINED : importer->path, specifier});
  Str found = host_ask(r->ctx, ASK_TYPE_IMPORT, buf_finish(&question));
  if (found.len == 0) return fail_to_import(r, specifier, node, scope);
  Ctx *arena = resolver_arena(r, importer->is_kept);
  Target *target = NEW(arena, Target);
  target->path = str_copy(arena, found);
  map_set(arena, &importer->targets, str_copy(arena, specifier), target);
  return target;
}

Scope *scope_of_import(Resolver *r, Str specifier, const JsNode *node, const Scope *scope,
                       bool is_dependency) {
  inference_discard(r);
  Target *target = map_get(&scope->module->targets, specifier);
  if (!target) target = ask_for_target(r, specifier, node, scope);
  if (!target) return NULL;
  if (is_dependency) depend_on_path(r, target->path);
  if (!target->file) target->file = file_at(r, target->path);
  return scope_of_file(r, target->file, AS_IMPORTED);
}

ScopeList global_scopes(Resolver *r) {
  if (r->component->has_global_files && !r->knows_global_paths) {
    Reader reply = ask(r, ASK_TYPE_GLOBALS, STR_EMPTY);
    r->global_paths = message_texts(&reply);
    r->knows_global_paths = true;
  }
  ScopeList scopes = {0};
  resolver_spend(r, r->global_paths.len / 4);
  for (uint32_t i = 0; i < r->global_paths.len; i++) {
    Scope *scope = scope_of_file(r, file_at(r, r->global_paths.items[i]), AS_GLOBAL);
    if (!scope) return (ScopeList){0};
    VEC_PUSH(r->ctx, &scopes, scope);
  }
  return scopes;
}
