// What differs between C compilers.
#ifndef VUEC_BASE_COMPILER_H
#define VUEC_BASE_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__SANITIZE_ADDRESS__)
#define VUEC_ASAN 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define VUEC_ASAN 1
#endif
#endif

#ifdef __GNUC__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
#define UNROLLED _Pragma("GCC unroll 8")
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define IS_CONSTANT(value) __builtin_constant_p(value)
#define STACK_POSITION() ((uintptr_t)__builtin_frame_address(0))
ALWAYS_INLINE unsigned trailing_zeros(uint64_t bits) { return (unsigned)__builtin_ctzll(bits); }
#else
#include <intrin.h>
#define ALWAYS_INLINE static __forceinline
#define NEVER_INLINE __declspec(noinline)
#define COLD __declspec(noinline)
#define UNROLLED
#define UNLIKELY(condition) (condition)
#define IS_CONSTANT(value) false
#define STACK_POSITION() ((uintptr_t)_AddressOfReturnAddress())
ALWAYS_INLINE unsigned trailing_zeros(uint64_t bits) {
  unsigned long index;
  _BitScanForward64(&index, bits);
  return index;
}
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))

#endif
