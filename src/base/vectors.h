// The few operations on 128 bits that lanes.h needs, in SSE2, NEON and plain loops. VUEC_SCALAR forces the
// loops, for tests.
//
//   Units  eight UTF-16 units
//   Ascii  sixteen units in a byte each. Up to `~` they are themselves, and any other is some byte above it.
//   Hits   sixteen answers to a test, each a byte of ones or of zeros
#ifndef VUEC_BASE_VECTORS_H
#define VUEC_BASE_VECTORS_H

#include "base/ctx.h"

enum { UNIT_COUNT = 8, STRIDE = 2 * UNIT_COUNT };

// Loads run into a string's padding, which ASan would take for an overflow.
#ifdef VUEC_ASAN
#define UNITS_LOADER static inline __attribute__((no_sanitize_address))
#else
#define UNITS_LOADER ALWAYS_INLINE
#endif

#if !defined(VUEC_SCALAR) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>

typedef __m128i Units, Ascii, Hits;

UNITS_LOADER Units units_load(const Char *from) { return _mm_loadu_si128((const __m128i *)from); }

#ifdef __GNUC__
// A store of an __m128i may change anything, so after each the compiler would read a Buf's length again.
typedef Char UnalignedUnits __attribute__((vector_size(sizeof(Units)), aligned(sizeof(Char))));
ALWAYS_INLINE void units_store(Char *to, Units a) { *(UnalignedUnits *)to = (UnalignedUnits)a; }
#else
ALWAYS_INLINE void units_store(Char *to, Units a) { _mm_storeu_si128((__m128i *)to, a); }
#endif

ALWAYS_INLINE Units units_all(Char c) { return _mm_set1_epi16((short)c); }
ALWAYS_INLINE Units units_or(Units a, Units b) { return _mm_or_si128(a, b); }
ALWAYS_INLINE Units units_same(Units a, Units b) { return _mm_cmpeq_epi16(a, b); }

// SSE2 compares only signed numbers, so the range is moved to the bottom of theirs.
ALWAYS_INLINE Units units_between(Units a, Char low, Char high) {
  Units moved = _mm_add_epi16(a, _mm_set1_epi16((short)(0x8000 - low)));
  return _mm_cmplt_epi16(moved, _mm_set1_epi16((short)(high - low + 1 - 0x8000)));
}

// Right only if all the units are Latin-1.
ALWAYS_INLINE void units_store_narrow(char *to, Units a, Units b) {
  _mm_storeu_si128((__m128i *)to, _mm_packus_epi16(a, b));
}

ALWAYS_INLINE Ascii ascii_load(const uint8_t *from) { return _mm_loadu_si128((const __m128i *)from); }
ALWAYS_INLINE Ascii ascii_of(Units a, Units b) { return _mm_packs_epi16(a, b); }
ALWAYS_INLINE Ascii ascii_or(Ascii a, uint8_t bits) { return _mm_or_si128(a, _mm_set1_epi8((char)bits)); }
ALWAYS_INLINE Hits ascii_equal(Ascii a, uint8_t c) { return _mm_cmpeq_epi8(a, _mm_set1_epi8((char)c)); }

ALWAYS_INLINE Hits ascii_between(Ascii a, uint8_t low, uint8_t high) {
  Ascii moved = _mm_add_epi8(a, _mm_set1_epi8((char)(0x7F - high)));
  return _mm_cmpgt_epi8(moved, _mm_set1_epi8((char)(0x7E - (high - low))));
}

ALWAYS_INLINE Hits hits_or(Hits a, Hits b) { return _mm_or_si128(a, b); }
ALWAYS_INLINE Hits hits_not(Hits a) { return _mm_xor_si128(a, _mm_set1_epi8(-1)); }

// A bit for each hit, the first being the lowest.
ALWAYS_INLINE unsigned hits_bits(Hits a) { return (unsigned)_mm_movemask_epi8(a); }

// The first hit, or STRIDE.
ALWAYS_INLINE size_t hits_first(Hits a) { return trailing_zeros(hits_bits(a) | 1U << STRIDE); }

#elif !defined(VUEC_SCALAR) && (defined(__aarch64__) || defined(_M_ARM64))
#include <arm_neon.h>

typedef uint16x8_t Units;
typedef uint8x16_t Ascii, Hits;

UNITS_LOADER Units units_load(const Char *from) { return vld1q_u16(from); }
ALWAYS_INLINE void units_store(Char *to, Units a) { vst1q_u16(to, a); }
ALWAYS_INLINE Units units_all(Char c) { return vdupq_n_u16(c); }
ALWAYS_INLINE Units units_or(Units a, Units b) { return vorrq_u16(a, b); }
ALWAYS_INLINE Units units_same(Units a, Units b) { return vceqq_u16(a, b); }

ALWAYS_INLINE Units units_between(Units a, Char low, Char high) {
  return vcleq_u16(vsubq_u16(a, vdupq_n_u16(low)), vdupq_n_u16((Char)(high - low)));
}

ALWAYS_INLINE Ascii ascii_load(const uint8_t *from) { return vld1q_u8(from); }
ALWAYS_INLINE Ascii ascii_of(Units a, Units b) { return vcombine_u8(vqmovn_u16(a), vqmovn_u16(b)); }
ALWAYS_INLINE void units_store_narrow(char *to, Units a, Units b) { vst1q_u8((uint8_t *)to, ascii_of(a, b)); }
ALWAYS_INLINE Ascii ascii_or(Ascii a, uint8_t bits) { return vorrq_u8(a, vdupq_n_u8(bits)); }
ALWAYS_INLINE Hits ascii_equal(Ascii a, uint8_t c) { return vceqq_u8(a, vdupq_n_u8(c)); }

ALWAYS_INLINE Hits ascii_between(Ascii a, uint8_t low, uint8_t high) {
  return vcleq_u8(vsubq_u8(a, vdupq_n_u8(low)), vdupq_n_u8((uint8_t)(high - low)));
}

ALWAYS_INLINE Hits hits_or(Hits a, Hits b) { return vorrq_u8(a, b); }
ALWAYS_INLINE Hits hits_not(Hits a) { return vmvnq_u8(a); }

ALWAYS_INLINE unsigned hits_bits(Hits a) {
  static const uint8_t BITS[STRIDE] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  Hits bits = vandq_u8(a, vld1q_u8(BITS));
  return vaddv_u8(vget_low_u8(bits)) | (unsigned)vaddv_u8(vget_high_u8(bits)) << UNIT_COUNT;
}

ALWAYS_INLINE size_t hits_first(Hits a) {
  uint64_t nibbles = vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(vreinterpretq_u16_u8(a), 4)), 0);
  return nibbles ? trailing_zeros(nibbles) / 4 : STRIDE;
}

#else

typedef struct {
  Char at[UNIT_COUNT];
} Units;

typedef struct {
  uint8_t at[STRIDE];
} Ascii, Hits;

UNITS_LOADER Units units_load(const Char *from) {
  Units a;
  for (int i = 0; i < UNIT_COUNT; i++) a.at[i] = from[i];
  return a;
}

static inline void units_store(Char *to, Units a) { memcpy(to, a.at, sizeof a); }
static inline Units units_all(Char c) { return (Units){{c, c, c, c, c, c, c, c}}; }

static inline Units units_or(Units a, Units b) {
  for (int i = 0; i < UNIT_COUNT; i++) a.at[i] |= b.at[i];
  return a;
}

static inline Units units_same(Units a, Units b) {
  for (int i = 0; i < UNIT_COUNT; i++) a.at[i] = a.at[i] == b.at[i] ? 0xFFFF : 0;
  return a;
}

static inline Units units_between(Units a, Char low, Char high) {
  for (int i = 0; i < UNIT_COUNT; i++) a.at[i] = a.at[i] >= low && a.at[i] <= high ? 0xFFFF : 0;
  return a;
}

static inline Ascii ascii_load(const uint8_t *from) {
  Ascii bytes;
  memcpy(bytes.at, from, sizeof bytes);
  return bytes;
}

static inline Ascii ascii_of(Units a, Units b) {
  Ascii bytes;
  for (int i = 0; i < UNIT_COUNT; i++) {
    bytes.at[i] = (uint8_t)LESSER(a.at[i], 0xFF);
    bytes.at[i + UNIT_COUNT] = (uint8_t)LESSER(b.at[i], 0xFF);
  }
  return bytes;
}

static inline void units_store_narrow(char *to, Units a, Units b) {
  Ascii bytes = ascii_of(a, b);
  memcpy(to, bytes.at, sizeof bytes);
}

static inline Ascii ascii_or(Ascii a, uint8_t bits) {
  for (int i = 0; i < STRIDE; i++) a.at[i] |= bits;
  return a;
}

static inline Hits ascii_between(Ascii a, uint8_t low, uint8_t high) {
  for (int i = 0; i < STRIDE; i++) a.at[i] = a.at[i] >= low && a.at[i] <= high ? 0xFF : 0;
  return a;
}

static inline Hits ascii_equal(Ascii a, uint8_t c) { return ascii_between(a, c, c); }

static inline Hits hits_or(Hits a, Hits b) {
  for (int i = 0; i < STRIDE; i++) a.at[i] |= b.at[i];
  return a;
}

static inline Hits hits_not(Hits a) {
  for (int i = 0; i < STRIDE; i++) a.at[i] ^= 0xFF;
  return a;
}

static inline unsigned hits_bits(Hits a) {
  unsigned bits = 0;
  for (int i = 0; i < STRIDE; i++) bits |= (a.at[i] & 1U) << i;
  return bits;
}

static inline size_t hits_first(Hits a) { return trailing_zeros(hits_bits(a) | 1U << STRIDE); }

#endif

#endif
