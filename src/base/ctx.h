// One native call: its arena, its single failure exit and its stack guard.
#ifndef VUEC_BASE_CTX_H
#define VUEC_BASE_CTX_H

#include <setjmp.h>
#include <string.h>

#include "base/compiler.h"
#include "host.h"

typedef uint16_t Char;

// A view of the source, the arena or a literal. `data` is NULL for JavaScript's undefined.
// STR_PADDING units past the end can always be read, so vector loops need no scalar tail.
typedef VuecText Str;
enum { STR_PADDING = 16 };

// Past anything in the arena, that many can.
enum { ARENA_PADDING = 64 };

typedef struct Block Block;

typedef struct VuecCall {
  char *top, *limit; // what is free in the current block
  uintptr_t stack_limit;
  bool knows_stack; // `stack_limit` is the thread's real one, not the first cautious guess
  Block *blocks;
  size_t held; // bytes in all blocks
  VuecEngine *engine;
  const VuecHost *host;
  struct Wire *wire; // set while a tree is open to hooks
  jmp_buf *exit;
  struct VuecCall *borrower; // of a kept arena: the call that is using it
  void *left;                // what it leaves for a later call
  struct VuecCall *reader;   // once it has finished: the call that is using what it left
  bool has_asked_host;
  VuecStatus status;
  Str failure;
} Ctx;

// ---- Failure

// Leaves the job. All it made is in the arena, so nothing needs cleaning on the way.
COLD _Noreturn void ctx_fail(Ctx *ctx, VuecStatus status, Str message);

// Calls `work`, and returns the status that it failed with, if it did.
VuecStatus ctx_protect(Ctx *ctx, void (*work)(Ctx *, void *), void *data);

COLD void ctx_check_stack(Ctx *ctx);

// Every recursive function starts with this.
ALWAYS_INLINE void ctx_guard_stack(Ctx *ctx) {
  if (UNLIKELY(STACK_POSITION() < ctx->stack_limit)) ctx_check_stack(ctx);
}

// ---- The host

// The reply lives in the arena. A host that throws, or is absent, fails the job.
Str host_ask(Ctx *ctx, uint32_t question, Str message);

// ---- The arena

COLD void *arena_alloc_slowly(Ctx *ctx, size_t size);

ALWAYS_INLINE size_t arena_round(size_t size) { return (size + 7) & ~(size_t)7; }

// Not zeroed, and never NULL.
ALWAYS_INLINE void *arena_alloc(Ctx *ctx, size_t size) {
#ifdef VUEC_ASAN
  return arena_alloc_slowly(ctx, size);
#else
  size = arena_round(size);
  if (UNLIKELY(size > (size_t)(ctx->limit - ctx->top))) return arena_alloc_slowly(ctx, size);
  void *memory = ctx->top;
  ctx->top += size;
  return memory;
#endif
}

// For a node, gcc would use a string instruction that is slow to start. In parts, it uses vector stores.
ALWAYS_INLINE void *arena_zeroed(Ctx *ctx, size_t size) {
  enum { PART = 64 };
  char *memory = arena_alloc(ctx, size);
  size_t done = 0;
  if (IS_CONSTANT(size) && size <= 8 * (size_t)PART) {
    UNROLLED for (; done + PART < size; done += PART) memset(memory + done, 0, PART);
  }
  memset(memory + done, 0, size - done);
  return memory;
}

#define NEW(ctx, Type) ((Type *)arena_zeroed(ctx, sizeof(Type)))
#define NEW_ARRAY(ctx, Type, count) ((Type *)arena_zeroed(ctx, sizeof(Type) * (size_t)(count)))

// Grows `memory`, in place if it was the last allocation. The old copy stays readable.
void *arena_grow(Ctx *ctx, void *memory, size_t old_size, size_t new_size);

// Gives back the end of `memory` if it was the last allocation.
ALWAYS_INLINE void arena_shrink(Ctx *ctx, void *memory, size_t old_size, size_t new_size) {
  if ((char *)memory + arena_round(old_size) == ctx->top) ctx->top = (char *)memory + arena_round(new_size);
}

// ---- Arenas that outlive a call

// A context with an arena of its own, which lasts until arena_free. It starts with room for `size` bytes, and
// is lent to `call`.
Ctx *arena_keep(Ctx *call, size_t size);

// From now on the arena's failures are those of `call`, and so is its stack. Returns the last borrower.
Ctx *arena_lend(Ctx *kept, Ctx *call);

void arena_free(Ctx *kept);

// ---- What one call leaves for the next

// Keeps `note`, and all else in the arena, until another call leaves something. A large arena is not kept.
static inline void arena_leave(Ctx *ctx, void *note) { ctx->left = note; }

// The last note that was kept, or NULL. It stays valid until `ctx` is closed.
void *arena_find_left(Ctx *ctx);

#endif
