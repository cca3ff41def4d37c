// Strings to pointers, in insertion order. Small maps are searched by a byte for each key; large ones
// get a hash index.
#ifndef VUEC_BASE_MAP_H
#define VUEC_BASE_MAP_H

#include "base/str.h"

typedef struct {
  Str key;
  void *value;
} MapEntry;

enum { MAP_MAX_UNINDEXED = 64 };

// A zeroed one is empty.
typedef struct {
  MapEntry *items;
  uint32_t len, cap;
  struct MapIndex *index;
  uint64_t filter;                  // the str_filter_bit of every key
  uint8_t marks[MAP_MAX_UNINDEXED]; // the str_mark of each key, until there is an index
} Map;

MapEntry *map_search(const Map *map, Str key);

// NULL if `key` is absent. Entries move when the map grows.
static inline MapEntry *map_find(const Map *map, Str key) {
  return map->filter & str_filter_bit(key) ? map_search(map, key) : NULL;
}

MapEntry *map_entry_slowly(Ctx *ctx, Map *map, Str key);

// Finds `key`, or adds it with a NULL value.
static inline MapEntry *map_entry(Ctx *ctx, Map *map, Str key) {
  uint64_t bit = str_filter_bit(key);
  if (UNLIKELY(map->filter & bit || map->len >= LESSER(map->cap, MAP_MAX_UNINDEXED)))
    return map_entry_slowly(ctx, map, key);
  map->filter |= bit;
  map->marks[map->len] = str_mark(key);
  map->items[map->len] = (MapEntry){key, NULL};
  return &map->items[map->len++];
}

static inline void *map_get(const Map *map, Str key) {
  MapEntry *entry = map_find(map, key);
  return entry ? entry->value : NULL;
}

static inline void map_set(Ctx *ctx, Map *map, Str key, void *value) {
  map_entry(ctx, map, key)->value = value;
}

// Takes time in proportion to the map's size. False if `key` was absent.
bool map_remove(Ctx *ctx, Map *map, Str key);

// The entries in the order that a JavaScript object gives: integer keys first, ascending.
const MapEntry *map_in_js_order(Ctx *ctx, const Map *map);

#endif
