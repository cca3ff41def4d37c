// The memory of the arena's blocks.
#ifndef VUEC_BASE_PAGES_H
#define VUEC_BASE_PAGES_H

#include <stddef.h>

// NULL if the system has no more.
void *pages_take(size_t size);

// `size` is the one that was taken.
void pages_give_back(void *memory, size_t size);

#endif
