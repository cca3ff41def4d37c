// Growable arrays in the arena. A zeroed one is empty. The macros evaluate `vec` more than once.
#ifndef VUEC_BASE_VEC_H
#define VUEC_BASE_VEC_H

#include "base/ctx.h"

#define VEC(Type)                                                                                            \
  struct {                                                                                                   \
    Type *items;                                                                                             \
    uint32_t len, cap;                                                                                       \
  }

// Returns room for twice as many items, and updates `cap`.
ALWAYS_INLINE void *vec_grow(Ctx *ctx, void *items, uint32_t *cap, size_t item_size) {
  uint32_t old = *cap;
  *cap = old ? old * 2 : 4;
  return old ? arena_grow(ctx, items, old * item_size, *cap * item_size) : arena_alloc(ctx, 4 * item_size);
}

// NOLINTBEGIN(bugprone-sizeof-expression): items are often pointers
#define VEC_MAKE_ROOM(ctx, vec)                                                                              \
  ((vec)->len == (vec)->cap                                                                                  \
       ? (void)((vec)->items = vec_grow(ctx, (vec)->items, &(vec)->cap, sizeof *(vec)->items))               \
       : (void)0)
// NOLINTEND(bugprone-sizeof-expression)

// Gives an empty vector room from the start, where it would nearly always have to grow.
#define VEC_RESERVE(ctx, vec, count)                                                                         \
  ((vec)->cap = (count),                                                                                     \
   (void)((vec)->items =                                                                                     \
              arena_alloc(ctx, (vec)->cap * sizeof *(vec)->items))) // NOLINT(bugprone-sizeof-expression)

// `item` must not itself change the vector.
#define VEC_PUSH(ctx, vec, ...) (VEC_MAKE_ROOM(ctx, vec), (void)((vec)->items[(vec)->len++] = (__VA_ARGS__)))

#define VEC_INSERT(ctx, vec, index, ...)                                                                     \
  (VEC_MAKE_ROOM(ctx, vec),                                                                                  \
   memmove((vec)->items + (index) + 1, (vec)->items + (index),                                               \
           ((vec)->len++ - (index)) * sizeof *(vec)->items),                                                 \
   (void)((vec)->items[index] = (__VA_ARGS__)))

#define VEC_REMOVE(vec, index)                                                                               \
  ((void)memmove((vec)->items + (index), (vec)->items + (index) + 1,                                         \
                 (--(vec)->len - (index)) * sizeof *(vec)->items))

#define VEC_LAST(vec) ((vec)->items[(vec)->len - 1])

typedef VEC(Str) StrList;

#endif
