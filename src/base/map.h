// Strings to pointers, in insertion order. Small maps are searched in line; large ones get a hash index.
#ifndef VUEC_BASE_MAP_H
#define VUEC_BASE_MAP_H

#include "base/str.h"

typedef struct {
  Str key;
  void *value;
} MapEntry;

// A zeroed one is empty.
typedef struct {
  MapEntry *items;
  uint32_t len, cap;
  struct MapIndex *index;
  uint64_t filter; // the str_filter_bit of every key
} Map;

MapEntry *map_search(const Map *map, Str key);

// NULL if `key` is absent. Entries move when the map grows.
static inline MapEntry *map_find(const Map *map, Str key) {
  return map->filter & str_filter_bit(key) ? map_search(map, key) : NULL;
}

// Finds `key`, or adds it with a NULL value.
MapEntry *map_entry(Ctx *ctx, Map *map, Str key);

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
