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
  const uint16_t *slots;    // ids, by hash. Most are 0, which turns away most unknown names.
  uint64_t seed;
  unsigned shift;
} NameTable;

ALWAYS_INLINE Str name_table_text(const NameTable *table, unsigned id) {
  return (Str){table->text + table->entries[id].offset, table->entries[id].len};
}

// The only id that `name` can have, or 0. Five samples and the length tell a table's names apart.
ALWAYS_INLINE unsigned name_table_guess(const NameTable *table, Str name) {
  if (!name.len) return 0;
  const Char *c = name.data;
  size_t last = name.len - 1;
  uint64_t ends = name.len + ((uint64_t)c[0] << 8) + ((uint64_t)c[last] << 16);
  uint64_t inside = c[last / 2] + ((uint64_t)c[last / 4] << 8) + ((uint64_t)c[last - (last + 3) / 4] << 16);
  return table->slots[(ends + (inside << 24)) * table->seed >> table->shift];
}

// The id of `name`, or 0.
ALWAYS_INLINE unsigned name_table_find(const NameTable *table, Str name) {
  unsigned id = name_table_guess(table, name);
  return id && str_equal(name, name_table_text(table, id)) ? id : 0;
}

#endif
