#include "vue3/helpers.h"

#include <string.h>

#include "base/buf.h"
#include "vue3/unit.h"

static const Str ALIASES[V3_FIRST_FOREIGN_HELPER] = {
#define X(id, name) [V3_##id] = STR_INIT("_" name),
    V3_HELPERS(X)
#undef X
};

void v3_helpers_remove(V3HelperSet *set, V3Helper helper) {
  if (set->counts[helper] == 0 || --set->counts[helper] > 0) return;
  uint8_t *slot = memchr(set->order, (int)helper, set->len);
  set->len--;
  memmove(slot, slot + 1, set->len - (size_t)(slot - set->order));
}

Str v3_helper_alias(const V3Unit *unit, V3Helper helper) {
  if (helper < V3_FIRST_FOREIGN_HELPER) return ALIASES[helper];
  return unit->foreign_helpers.items[helper - V3_FIRST_FOREIGN_HELPER];
}

Str v3_helper_name(const V3Unit *unit, V3Helper helper) { return str_from(v3_helper_alias(unit, helper), 1); }
