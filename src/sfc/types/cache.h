// What an engine keeps of imported files from one job to the next.
//
// Each file has an arena for its text and its tree, which never change. All that the resolver learns from
// them is in one more arena, the notes. Notes point into many files, so they all go when any file does.
// Nothing is freed while a job is using the cache, because the host may compile or invalidate as it answers.
#ifndef VUEC_SFC_TYPES_CACHE_H
#define VUEC_SFC_TYPES_CACHE_H

#include "base/map.h"
#include "sfc/types/types.h"

typedef struct Module Module;

// A file declares different names as one of `globalTypeFiles` than as the target of an import.
typedef enum { AS_IMPORTED, AS_GLOBAL, FILE_ROLE_COUNT } FileRole;

typedef struct TypeFile {
  struct TypeFile *next;
  Ctx *arena;
  Str path;
  JsTree tree;
  uint32_t offset; // of the tree's source in the file
  bool is_stale;
  struct {
    Module *module; // in the notes
    uint64_t last_use;
  } roles[FILE_ROLE_COUNT];
} TypeFile;

typedef struct TypeCache {
  Ctx *arena; // holds only this struct
  TypeFile *files;
  size_t file_bytes;
  unsigned users;
  uint64_t generation; // of the notes
  uint64_t revision;   // rises when kept inferences may no longer hold
  uint64_t clock;
  bool has_stale_notes;
  // The rest lasts as long as the notes.
  Ctx *notes;
  uint32_t features; // that the notes were made with
  Map files_by_path;
  VEC(TypeFile *) recent[FILE_ROLE_COUNT]; // the files that have a module, in no order
} TypeCache;

// Calls `work` while the engine's cache is in use, with the notes lent to `ctx`.
void type_cache_use(Ctx *ctx, uint32_t features, void (*work)(Ctx *, void *), void *data);

// Parses and keeps a file. NULL if it has a syntax error.
TypeFile *type_cache_add_file(Ctx *ctx, Str path, Str code, uint32_t offset, unsigned syntax);

// NULL if the file has none.
Module *type_cache_module(TypeCache *cache, TypeFile *file, FileRole role);

void type_cache_add_module(TypeCache *cache, TypeFile *file, FileRole role, Module *module);

#endif
