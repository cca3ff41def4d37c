// How much native stack a compile may use.
#ifndef VUEC_BASE_STACK_H
#define VUEC_BASE_STACK_H

#include <stdint.h>

enum {
  // Asking the system can cost more than a compile, so we first use what every caller has: a worker at
  // V8's own recursion limit still has about 186 KB.
  STACK_TAKEN_ON_TRUST = 48 * 1024,
  // Kept for the frames between two guards, and for V8 to throw if we call it from this deep.
  STACK_RESERVE = 96 * 1024,
};

// The lowest address of this thread's stack, or 0 if the system does not say.
uintptr_t stack_end(void);

#endif
