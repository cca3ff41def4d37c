// Plays each recording that is named, and prints its status, its work, its peak memory, and the size of its
// input and result. Work is the basic blocks that the core ran, and the words that it moved or sent to the
// host.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "recording.h"

static uint64_t work;

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler and the linker choose these names
void __sanitizer_cov_trace_pc(void) { work++; }

#define COUNT_WORDS(Result, name, First, Second)                                                             \
  Result __real_##name(First, Second, size_t);                                                               \
  Result __wrap_##name(First first, Second second, size_t size) {                                            \
    work += size / sizeof(uint64_t);                                                                         \
    return __real_##name(first, second, size);                                                               \
  }
COUNT_WORDS(void *, memcpy, void *, const void *)
COUNT_WORDS(void *, memmove, void *, const void *)
COUNT_WORDS(void *, memset, void *, int)
COUNT_WORDS(int, memcmp, const void *, const void *)
// NOLINTEND(bugprone-reserved-identifier)

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    uint8_t *data;
    Recording recording = recording_from_file(argv[i], &data);
    VuecEngine engine = {0};
    work = 0;
    Outcome outcome = recording_play(&recording, &engine, NULL);
    uint64_t size = (uint64_t)(recording.body.end - recording.body.at) + outcome.len;
    printf("%u %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", outcome.status, work + outcome.asked,
           engine.stats.peak_bytes, size);
    vuec_release(&engine);
    free(data);
  }
  return 0;
}
