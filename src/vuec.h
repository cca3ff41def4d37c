// The core's whole interface: text in, text out. It knows nothing of Node, and keeps no global state.
//
//   VuecCall *call = vuec_open(&engine, &host);
//   uint16_t *text = vuec_reserve(call, length);   // and fill it
//   VuecStatus status = vuec_run(call, job, flags, source, settings, &result);
//   vuec_close(call);                              // frees all that the call made, `result` too
#ifndef VUEC_H
#define VUEC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "protocol/core_generated.h"

#ifdef __cplusplus
extern "C" {
#endif

// The most memory that one call may hold, unless its engine says otherwise.
#define VUEC_MAX_MEMORY (sizeof(size_t) > 4 ? (size_t)(UINT64_C(1) << 32) : (size_t)1 << 30)

// UTF-16 text. Lone surrogates and NUL are ordinary content.
typedef struct {
  const uint16_t *data;
  uint32_t len;
} VuecText;

// Mistakes in a template are not failures: they are part of a successful result.
typedef enum {
  VUEC_OK,
  VUEC_LIMIT,      // a limit on size, nesting or memory was passed: a RangeError
  VUEC_MALFORMED,  // a tree or a setting has a shape that cannot work: a TypeError
  VUEC_REFUSED,    // any other request that cannot be honoured: an Error
  VUEC_HOST_THREW, // the host failed to answer, and knows why
  VUEC_NEEDS_HOST, // the call has no host, and the job has a question
} VuecStatus;

typedef struct {
  uint64_t jobs;
  uint64_t expressions;      // that the expression parser looked at
  uint64_t host_expressions; // of those, the ones that it left to the host
  uint64_t direct_templates; // that were compiled without the general tree: see vue3/direct.h
  uint64_t peak_bytes;       // the most that one call has held
} VuecStats;

// What outlives a call. Zero it to begin. It serves one thread, and its calls may nest.
typedef struct {
  uint64_t hash_seed;  // should be unpredictable, so that no template can aim for collisions
  size_t memory_limit; // 0 for VUEC_MAX_MEMORY
  VuecStats stats;
  void *spare_block;            // the arena's first block, kept between calls
  struct VuecCall *last_left;   // a finished call, whose arena a later one may read: see base/ctx.h
  struct TypeCache *type_cache; // the files that components have imported types from
} VuecEngine;

typedef struct VuecCall VuecCall;
typedef struct VuecHost VuecHost; // see host.h

// NULL if there is no memory. `host` may be NULL.
VuecCall *vuec_open(VuecEngine *engine, const VuecHost *host);

// Room for `len` units and the NUL that must end them, or NULL. All text given to the core must live in such
// room, because it is padded for vector reads.
uint16_t *vuec_reserve(VuecCall *call, size_t len);

// Runs one job of jobs/jobs.h. `result` is a message (base/message.h), or on failure what went wrong.
VuecStatus vuec_run(VuecCall *call, uint32_t job, uint32_t flags, VuecText source, VuecText settings,
                    VuecText *result);

// Reads part of a node while the host is running a hook: see wire/mirror.c. `result` lasts until the
// next read.
VuecStatus vuec_read(VuecCall *call, uint32_t node, uint32_t field, uint32_t index, VuecText *result);

// `text` in Latin-1, which a host can store in half the space; NULL if that cannot hold it.
const char *vuec_narrow(VuecCall *call, VuecText text);

void vuec_close(VuecCall *call);

// Frees what the engine keeps between calls.
void vuec_release(VuecEngine *engine);

#ifdef __cplusplus
}
#endif

#endif
