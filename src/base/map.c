#include "base/map.h"

#include <stdlib.h>

#include "base/vec.h"

// uthash takes its memory from the arena of the `ctx` in scope, which fails the job rather than return NULL.
#define uthash_malloc(size) arena_alloc(ctx, size)
#define uthash_free(memory, size) ((void)(memory))
#define uthash_fatal(message) ctx_fail(ctx, VUEC_LIMIT, S(message))
#include <uthash.h>

// A map gets its index with more entries than uthash starts with buckets for.
#undef HASH_INITIAL_NUM_BUCKETS
#undef HASH_INITIAL_NUM_BUCKETS_LOG2
#define HASH_INITIAL_NUM_BUCKETS_LOG2 7U
#define HASH_INITIAL_NUM_BUCKETS (1U << HASH_INITIAL_NUM_BUCKETS_LOG2)

typedef struct {
  uint32_t position;
  UT_hash_handle hh;
} Slot;

struct MapIndex {
  uint64_t seed;
  Slot *slots;
};

ALWAYS_INLINE uint64_t mix(uint64_t hash, uint32_t units) {
  hash = (hash ^ units) * UINT64_C(0x9E3779B97F4A7C15);
  return hash ^ hash >> 29;
}

// Seeded, so that a template cannot choose keys that collide.
static unsigned hash_of(Str key, uint64_t seed) {
  uint64_t hash = seed ^ key.len;
  for (uint32_t i = 1; i < key.len; i += 2) hash = mix(hash, key.data[i - 1] | (uint32_t)key.data[i] << 16);
  if (key.len) hash = mix(hash, key.data[key.len - 1]);
  return (unsigned)(hash * UINT64_C(0xBF58476D1CE4E5B9) >> 32);
}

static NEVER_INLINE void index_entry(Ctx *ctx, Map *map, uint32_t position) {
  Str key = str_or(map->items[position].key, STR_EMPTY);
  unsigned hash = hash_of(key, map->index->seed);
  Slot *slot = NEW(ctx, Slot);
  slot->position = position;
  HASH_ADD_KEYPTR_BYHASHVALUE(hh, map->index->slots, key.data, key.len * sizeof(Char), hash, slot);
  // By itself uthash waits for a chain of ten, and in a large map each link is a cache miss.
  UT_hash_table *table = slot->hh.tbl;
  if (table->num_items > table->num_buckets) HASH_EXPAND_BUCKETS(hh, table, unused);
}

static NEVER_INLINE void rebuild_index(Ctx *ctx, Map *map) {
  map->index = NULL;
  if (map->len <= MAP_MAX_UNINDEXED) return;
  map->index = NEW(ctx, struct MapIndex);
  map->index->seed = ctx->engine->hash_seed;
  for (uint32_t i = 0; i < map->len; i++) index_entry(ctx, map, i);
}

static NEVER_INLINE MapEntry *find_indexed(const Map *map, Str key) {
  key = str_or(key, STR_EMPTY);
  unsigned hash = hash_of(key, map->index->seed);
  Slot *slot;
  HASH_FIND_BYHASHVALUE(hh, map->index->slots, key.data, key.len * sizeof(Char), hash, slot);
  return slot ? &map->items[slot->position] : NULL;
}

// A bit for each position whose key has this mark. Those past the map's end mean nothing.
static uint64_t find_marks(const Map *map, uint8_t mark) {
  uint64_t positions = 0;
  UNROLLED for (size_t i = 0; i < MAP_MAX_UNINDEXED; i += STRIDE) {
    positions |= (uint64_t)hits_bits(ascii_equal(ascii_load(map->marks + i), mark)) << i;
  }
  return positions;
}

MapEntry *map_search(const Map *map, Str key) {
  if (map->index) return find_indexed(map, key);
  for (uint64_t left = find_marks(map, str_mark(key)); left && trailing_zeros(left) < map->len;
       left &= left - 1) {
    MapEntry *entry = &map->items[trailing_zeros(left)];
    if (str_equal(entry->key, key)) return entry;
  }
  return NULL;
}

MapEntry *map_entry_slowly(Ctx *ctx, Map *map, Str key) {
  MapEntry *entry = map_find(map, key);
  if (entry) return entry;
  map->filter |= str_filter_bit(key);
  if (map->len < MAP_MAX_UNINDEXED) map->marks[map->len] = str_mark(key);
  VEC_PUSH(ctx, map, (MapEntry){key, NULL});
  if (map->index) {
    index_entry(ctx, map, map->len - 1);
  } else if (map->len > MAP_MAX_UNINDEXED) {
    rebuild_index(ctx, map);
  }
  return &VEC_LAST(map);
}

bool map_remove(Ctx *ctx, Map *map, Str key) {
  MapEntry *entry = map_find(map, key);
  if (!entry) return false;
  uint32_t position = (uint32_t)(entry - map->items);
  VEC_REMOVE(map, position);
  for (uint32_t i = position; i < LESSER(map->len, MAP_MAX_UNINDEXED); i++)
    map->marks[i] = str_mark(map->items[i].key);
  if (map->index) rebuild_index(ctx, map);
  return true;
}

static int by_array_index(const void *a, const void *b) {
  uint32_t left = str_array_index(((const MapEntry *)a)->key);
  uint32_t right = str_array_index(((const MapEntry *)b)->key);
  return (left > right) - (left < right);
}

const MapEntry *map_in_js_order(Ctx *ctx, const Map *map) {
  if (map->len < 2) return map->items;
  uint32_t integers = 0;
  for (uint32_t i = 0; i < map->len; i++) integers += str_array_index(map->items[i].key) != NOT_FOUND;
  if (!integers) return map->items;
  MapEntry *ordered = arena_alloc(ctx, map->len * sizeof(MapEntry));
  uint32_t next_integer = 0, next_other = integers;
  for (uint32_t i = 0; i < map->len; i++) {
    bool is_integer = str_array_index(map->items[i].key) != NOT_FOUND;
    ordered[is_integer ? next_integer++ : next_other++] = map->items[i];
  }
  qsort(ordered, integers, sizeof(MapEntry), by_array_index);
  return ordered;
}
