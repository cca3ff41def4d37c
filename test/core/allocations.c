// Plays each recording that is named again and again, failing each of its allocations in turn, and prints how
// many failed. Every failure must be reported as one, leak nothing, and leave the engine fit for use.
#include <stdio.h>
#include <stdlib.h>

#include "recording.h"

// Under ASan no allocation takes less of the arena, so a step of this size skips none.
enum { SMALLEST_ALLOCATION = 16 };

static size_t room;         // left in the first block when a call begins
static size_t mallocs_left; // before one fails
static bool has_refused;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size);

void *__wrap_malloc(size_t size) {
  if (mallocs_left-- > 0) return __real_malloc(size);
  has_refused = true;
  return NULL;
}
// NOLINTEND(bugprone-reserved-identifier)

static void leave_room(Ctx *ctx) { ctx->limit = LESSER(ctx->limit, ctx->top + room); }

// Blocks are as large as all before them, so this makes a small template need many.
static void use_small_blocks(Ctx *ctx) {
  ctx->limit = ctx->top;
  ctx->held = 64;
}

typedef struct {
  const char *path;
  Recording recording;
  VuecEngine engine;
  Outcome expected;
} Trial;

static bool is_expected(const Trial *trial, Outcome outcome) {
  return outcome.status == trial->expected.status && outcome.digest == trial->expected.digest;
}

// Returns whether the call needed more than `mallocs`.
static bool fails_cleanly(Trial *trial, size_t mallocs, void (*prepare)(Ctx *)) {
  mallocs_left = mallocs;
  has_refused = false;
  Outcome outcome = recording_play(&trial->recording, &trial->engine, prepare);
  mallocs_left = SIZE_MAX;
  // The host reports a reply that it had no room for. Narrowing the result is optional.
  bool is_reported = outcome.status == VUEC_LIMIT || outcome.status == VUEC_HOST_THREW;
  if (is_expected(trial, outcome) || (has_refused && is_reported)) return has_refused;
  fprintf(stderr, "%s: status %u with %zu bytes and %zu blocks\n", trial->path, outcome.status, room,
          mallocs);
  exit(1);
}

static size_t fail_each_block(Trial *trial) {
  size_t failures = 0;
  do vuec_release(&trial->engine);
  while (fails_cleanly(trial, failures++, use_small_blocks));
  return failures - 1;
}

// The cache of types has arenas of its own, which a failure empties. A call that uses it may need malloc
// however much room it has, so only its first allocations are failed here.
static size_t fail_each_allocation(Trial *trial) {
  size_t most = trial->engine.type_cache ? 32 << 10 : SIZE_MAX;
  for (room = 0; room < most; room += SMALLEST_ALLOCATION) {
    vuec_close(vuec_open(&trial->engine, NULL)); // a `parse` keeps its block, so this makes a spare one
    if (!fails_cleanly(trial, 0, leave_room)) break;
  }
  return room / SMALLEST_ALLOCATION;
}

int main(int argc, char **argv) {
  mallocs_left = SIZE_MAX;
  for (int i = 1; i < argc; i++) {
    uint8_t *data;
    Trial trial = {argv[i], .recording = recording_from_file(argv[i], &data)};
    trial.expected = recording_play(&trial.recording, &trial.engine, NULL);
    size_t blocks = fail_each_block(&trial);
    printf("%zu %zu\n", blocks, fail_each_allocation(&trial));
    vuec_release(&trial.engine);
    free(data);
  }
  return 0;
}
