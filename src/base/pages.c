#define _GNU_SOURCE // NOLINT: the system's own name, for madvise
#include "base/pages.h"

#include <stdlib.h>

#include "base/compiler.h"

// ASan guards only what comes from malloc.
#if defined(__linux__) && !defined(VUEC_ASAN)
#include <sys/mman.h>

// Faulting in a large block a small page at a time takes longer than the compile that fills it, so it gets a
// mapping of its own, in huge pages. Wherever it starts, a block of this size spans at least one.
enum { LARGE_BLOCK = 4 << 20 };

void *pages_take(size_t size) {
  if (size < LARGE_BLOCK) return malloc(size);
  void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return NULL;
  // Only advice: where it is refused, the pages stay small.
  madvise(memory, size, MADV_HUGEPAGE);
  return memory;
}

void pages_give_back(void *memory, size_t size) {
  if (size < LARGE_BLOCK) {
    free(memory);
  } else {
    munmap(memory, size);
  }
}

#else

void *pages_take(size_t size) { return malloc(size); }

void pages_give_back(void *memory, size_t size) {
  (void)size;
  free(memory);
}

#endif
