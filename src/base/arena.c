// A bump allocator over a chain of blocks, and with it the life of a call, which sits in the first.
#include <stdlib.h>

#include "base/pages.h"
#include "base/stack.h"
#include "base/str.h"

#ifdef VUEC_ASAN
#include <sanitizer/asan_interface.h>
enum { REDZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)(memory), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)(memory), (void)(size))
enum { REDZONE = 0 };
#endif

struct Block {
  Block *previous;
  size_t size;
};

enum {
  // Holds all but the largest real templates. Pages that are never touched cost nothing.
  FIRST_BLOCK_SIZE = 1 << 20,
  // Blocks double up to this, which bounds what the last one wastes.
  MAX_BLOCK_SIZE = 1 << 24,
  // Vector reads and writes may run this far past the last allocation.
  BLOCK_PADDING = sizeof(Char) * ARENA_PADDING,
};

static char *block_start(Block *block) { return (char *)(block + 1); }
static char *block_limit(Block *block) { return (char *)block + block->size - BLOCK_PADDING; }

static size_t memory_limit(const Ctx *ctx) {
  return ctx->engine->memory_limit ? ctx->engine->memory_limit : VUEC_MAX_MEMORY;
}

static bool would_pass_limit(const Ctx *ctx, size_t size) {
  return size > memory_limit(ctx) || ctx->held > memory_limit(ctx) - size;
}

static Block *add_block(Ctx *ctx, size_t room) {
  size_t size = sizeof(Block) + room + BLOCK_PADDING;
  Block *block = would_pass_limit(ctx, size) ? NULL : pages_take(size);
  if (!block) return NULL;
  *block = (Block){ctx->blocks, size};
  ASAN_POISON_MEMORY_REGION(block_start(block), size - sizeof(Block));
  ctx->blocks = block;
  ctx->held += size;
  return block;
}

static void *try_alloc(Ctx *ctx, size_t size) {
  size_t taken = arena_round(size) + REDZONE;
  char *memory = ctx->top;
  if (taken <= (size_t)(ctx->limit - ctx->top)) {
    ctx->top += taken;
  } else {
    size_t usual = ctx->held < MAX_BLOCK_SIZE ? ctx->held : MAX_BLOCK_SIZE;
    // A large allocation gets a block to itself, and the current block stays in use.
    bool is_large = taken > usual / 4;
    Block *block = add_block(ctx, is_large ? taken : arena_round(usual));
    if (!block) return NULL;
    memory = block_start(block);
    if (!is_large) {
      ctx->top = memory + taken;
      ctx->limit = block_limit(block);
    }
  }
  ASAN_UNPOISON_MEMORY_REGION(memory, size);
  return memory;
}

static _Noreturn void fail_to_allocate(Ctx *ctx, size_t size) {
  ctx_fail(ctx, VUEC_LIMIT,
           would_pass_limit(ctx, size + MAX_BLOCK_SIZE)
               ? S("The source needs more memory than the limit for one compile")
               : S("The system has no more memory to compile the source"));
}

void *arena_alloc_slowly(Ctx *ctx, size_t size) {
  void *memory = try_alloc(ctx, size);
  if (!memory) fail_to_allocate(ctx, size);
  return memory;
}

void *arena_grow(Ctx *ctx, void *memory, size_t old_size, size_t new_size) {
  char *start = memory;
  if (!REDZONE && start && start + arena_round(old_size) == ctx->top &&
      arena_round(new_size) <= (size_t)(ctx->limit - start)) {
    ctx->top = start + arena_round(new_size);
    return memory;
  }
  void *moved = arena_alloc(ctx, new_size);
  return start ? memcpy(moved, start, old_size) : moved;
}

static Ctx *start_arena(VuecEngine *engine, Block *block, size_t size) {
  *block = (Block){NULL, size};
  Ctx *ctx = (Ctx *)block_start(block);
  *ctx = (Ctx){
      .top = (char *)(ctx + 1),
      .limit = block_limit(block),
      .stack_limit = STACK_POSITION() - STACK_TAKEN_ON_TRUST,
      .blocks = block,
      .held = size,
      .engine = engine,
  };
  ASAN_POISON_MEMORY_REGION(ctx->top, (size_t)(ctx->limit - ctx->top) + BLOCK_PADDING);
  return ctx;
}

// Returns the first block, which is left.
static Block *give_back_added_blocks(Ctx *ctx) {
  Block *block = ctx->blocks;
  while (block->previous) {
    Block *previous = block->previous;
    pages_give_back(block, block->size);
    block = previous;
  }
  return block;
}

// ---- Kept arenas

Ctx *arena_keep(Ctx *call, size_t size) {
  size = sizeof(Block) + sizeof(Ctx) + arena_round(size) + BLOCK_PADDING;
  Block *block = would_pass_limit(call, size) ? NULL : malloc(size);
  if (!block) fail_to_allocate(call, size);
  Ctx *kept = start_arena(call->engine, block, size);
  arena_lend(kept, call);
  return kept;
}

Ctx *arena_lend(Ctx *kept, Ctx *call) {
  Ctx *last = kept->borrower;
  kept->borrower = call;
  if (call) {
    kept->stack_limit = call->stack_limit;
    kept->knows_stack = call->knows_stack;
  }
  return last;
}

void arena_free(Ctx *kept) { free(give_back_added_blocks(kept)); }

// ---- What one call leaves for the next

void *arena_find_left(Ctx *ctx) {
  Ctx *last = ctx->engine->last_left;
  if (last && !last->reader) last->reader = ctx;
  return last ? last->left : NULL;
}

// Returns the call whose arena is now free: this one, the one whose place it takes, or none.
static Ctx *keep_if_left(Ctx *call) {
  Ctx *last = call->engine->last_left;
  if (last && last->reader == call) last->reader = NULL;
  if (!call->left || call->blocks->previous || (last && last->reader)) return call;
  call->engine->last_left = call;
  return last;
}

// ---- Calls

VuecCall *vuec_open(VuecEngine *engine, const VuecHost *host) {
  Block *block = engine->spare_block ? engine->spare_block : malloc(FIRST_BLOCK_SIZE);
  if (!block) return NULL;
  engine->spare_block = NULL;
  Ctx *ctx = start_arena(engine, block, FIRST_BLOCK_SIZE);
  ctx->host = host;
  return ctx;
}

uint16_t *vuec_reserve(VuecCall *call, size_t len) {
  return len > VUEC_MAX_TEXT ? NULL : try_alloc(call, (len + 1) * sizeof(Char));
}

void vuec_close(VuecCall *call) {
  VuecEngine *engine = call->engine;
  size_t used = call->held - (size_t)(call->limit - call->top);
  if (used > engine->stats.peak_bytes) engine->stats.peak_bytes = used;
  Ctx *ended = keep_if_left(call);
  if (!ended) return;
  Block *block = give_back_added_blocks(ended);
  if (engine->spare_block) {
    free(block);
  } else {
    engine->spare_block = block;
  }
}
