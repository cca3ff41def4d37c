// Perfect hash tables of known names, made by scripts/generate-tables.js, which computes the same hash.
#ifndef VUEC_BASE_NAMES_H
#define VUEC_BASE_NAMES_H

#include "base/str.h"

typedef struct {
  uint16_t offset, len; // in the table's text; not a pointer, so loading the addon relocates nothing
  uint32_t flags;
} NameEntry;

typedef struct {
  const Char *text;
  const NameEntry *entries; // by id; id 0 stands for every unknown name
  const uint16_t *displacements, *slots;
  uint32_t seed, bucket_mask, slot_mask;
  const uint16_t *lengths; // by initial, modulo 64: a bit for each length, modulo 16, that some name has
} NameTable;

ALWAYS_INLINE Str name_table_text(const NameTable *table, unsigned id) {
  return (Str){table->text + table->entries[id].offset, table->entries[id].len};
}

// A quick test, which most other names fail. `name` is not empty.
ALWAYS_INLINE bool name_table_may_hold(const NameTable *table, Str name) {
  return table->lengths[name.data[0] & 63] >> (name.len & 15) & 1;
}

// The id of `name`, or 0. Five samples and the length tell a table's names apart.
ALWAYS_INLINE unsigned name_table_find(const NameTable *table, Str name) {
  if (!name.len || !name_table_may_hold(table, name)) return 0;
  const Char *c = name.data;
  uint32_t last = name.len - 1;
  uint32_t ends = c[0] + ((uint32_t)c[last] << 8) + (name.len << 16);
  uint32_t inside = c[last / 2] + ((uint32_t)c[last / 4] << 8) + ((uint32_t)c[last - (last + 3) / 4] << 16);
  uint32_t hash = (ends * 0x9E3779B1u + inside) * table->seed;
  unsigned id =
      table->slots[((hash >> 12) + table->displacements[hash >> 24 & table->bucket_mask]) & table->slot_mask];
  return str_equal(name, name_table_text(table, id)) ? id : 0;
}

#endif
