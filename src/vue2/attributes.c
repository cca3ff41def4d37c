#include "vue2/attributes.h"

#include "vue2/build.h"
#include "vue2/parse/text.h"

static Str text_of(const Node *value) { return value ? ((const StringNode *)value)->text : STR_UNDEFINED; }

// A name's bit in `known`. All unknown names share bit 0, which is never tested.
static uint64_t bit_of(Str name) { return UINT64_C(1) << v2_attr_find(name); }

void v2_map_attrs(Unit *unit, Element *el) {
  uint32_t count = el->attrs_list->len;
  if (!count) return;
  AttrMap *attrs = el->attrs_map;
  Map *map = &attrs->table.map;
  map->items = arena_alloc(unit->ctx, count * sizeof(MapEntry));
  map->cap = count;
  StringNode *values = arena_alloc(unit->ctx, count * sizeof(StringNode));
  for (uint32_t i = 0; i < count; i++) {
    Attr *attr = (Attr *)el->attrs_list->items[i];
    MapEntry *entry = map_entry(unit->ctx, map, attr->name);
    if (text_of(entry->value).len) v2_report(unit, DUPLICATE_ATTRIBUTE, attr->range, attr->name);
    values[i] = (StringNode){{.kind = V2_STRING}, attr->value};
    entry->value = &values[i];
    attr->id = (uint8_t)v2_attr_find(attr->name);
    attrs->known |= UINT64_C(1) << attr->id;
    Char initial = attr->name.len ? attr->name.data[0] : 0;
    attrs->may_have_v_slot |= (initial == '#') | ((initial == 'v') & !attr->id);
  }
  attrs->is_pristine = map->len == count;
}

void v2_index_attrs(AttrMap *map) {
  map->known = 0;
  for (uint32_t i = 0; i < map->table.map.len; i++) map->known |= bit_of(map->table.map.items[i].key);
}

void v2_add_raw_attr(Ctx *ctx, Element *el, unsigned id, Str value) {
  map_set(ctx, &el->attrs_map->table.map, v2_attr_text(id), v2_new_string(ctx, value));
  el->attrs_map->known |= UINT64_C(1) << id;
  el->attrs_map->is_pristine = false;
  v2_append(ctx, &el->attrs_list, ROLE_ATTR,
            &v2_new_attr(ctx, v2_attr_text(id), value, NO_RANGE, MAYBE_ABSENT)->node);
}

void v2_forget_attr(Ctx *ctx, Element *el, unsigned id) {
  map_remove(ctx, &el->attrs_map->table.map, v2_attr_text(id));
  el->attrs_map->known &= ~(UINT64_C(1) << id);
}

Str v2_look_up_attr(const Element *el, unsigned id) {
  return text_of(map_get(&el->attrs_map->table.map, v2_attr_text(id)));
}

// Removes the attribute with this id and returns it, or NULL if it was claimed before. The order of the ids
// cannot be predicted, and gcc would make branches of comparisons, so the loop only calculates.
static const Attr *remove_by_id(ListNode *list, unsigned id) {
  uintptr_t found = 0;
  uint32_t kept = 0;
  for (uint32_t i = 0, count = list->len; i < count; i++) {
    Attr *attr = (Attr *)list->items[i];
    list->items[kept] = &attr->node;
    uint32_t differs = ((attr->id ^ id) + 0xFF) / 0x100;
    found |= (uintptr_t)attr & ((uintptr_t)differs - 1);
    kept += differs;
  }
  list->len = kept;
  return (const Attr *)found; // NOLINT(performance-no-int-to-ptr): it is one of the items, or NULL
}

static NEVER_INLINE Str claim_by_name(Unit *unit, Element *el, unsigned id) {
  Str value = v2_look_up_attr(el, id), name = v2_attr_text(id);
  if (!value.data) return value;
  ListNode *list = el->attrs_list;
  v2_spend(unit, list->len);
  uint32_t i = 0;
  while (i < list->len && !str_equal(((Attr *)list->items[i])->name, name)) i++;
  if (i == list->len) return value;
  for (list->len--; i < list->len; i++) list->items[i] = list->items[i + 1];
  return value;
}

Str v2_claim_present_attr(Unit *unit, Element *el, unsigned id) {
  const Attr *attr = el->attrs_map->is_pristine && !unit->is_edited ? remove_by_id(el->attrs_list, id) : NULL;
  return attr ? attr->value : claim_by_name(unit, el, id);
}

Str v2_claim_present_binding(Unit *unit, Element *el, unsigned id, bool or_static) {
  Str bound = v2_claim_attr(unit, el, id + 1);
  if (!bound.len) bound = v2_claim_attr(unit, el, id + 2);
  if (bound.data) return v2_apply_filters(unit->ctx, bound);
  Str text = or_static ? v2_claim_attr(unit, el, id) : STR_UNDEFINED;
  if (!text.data) return text;
  const Node *given = unit->is_edited ? map_get(&el->attrs_map->table.map, v2_attr_text(id)) : NULL;
  return given && given->kind == V2_LITERAL ? text : str_json(unit->ctx, text);
}

static const Attr *raw_attr(const Element *el, Str name) {
  return el->raw_attrs ? map_get(&el->raw_attrs->map, name) : NULL;
}

Range v2_range_of_name(const Element *el, Str name) {
  const Attr *attr = raw_attr(el, name);
  return attr ? attr->range : NO_RANGE;
}

Range v2_binding_range(const Element *el, unsigned id) {
  if (raw_attr(el, v2_attr_text(id + 1))) return v2_attr_range(el, id + 1);
  return v2_attr_range(el, raw_attr(el, v2_attr_text(id + 2)) ? id + 2 : id);
}

bool v2_strip_brackets(Str *name) {
  if (name->len < 2 || name->data[0] != '[' || name->data[name->len - 1] != ']') return false;
  if (scan_for_line_end(name->data, str_end(*name)) != str_end(*name)) return false;
  *name = str_slice(*name, 1, name->len - 1);
  return true;
}
