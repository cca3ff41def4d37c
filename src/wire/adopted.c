// Keeps JavaScript's plain objects in step with their nodes. Stages write to nodes freely, so changes are
// found by comparing each adopted node with its shadow.
#include "wire/format.h"

typedef struct {
  const void *data;
  size_t size;
} Bytes;

// What a list or a table holds outside its own struct.
static Bytes items_of(const Wire *wire, const Node *node) {
  if (kind_of(wire, node)->form == FORM_LIST) {
    const ListNode *list = (const ListNode *)node;
    return (Bytes){list->items, list->len * sizeof(Node *)};
  }
  const Map *map = &((const TableNode *)node)->map;
  return (Bytes){map->items, map->len * sizeof(MapEntry)};
}

void wire_remember_items(Wire *wire, Node *node) {
  Node *shadow = slot_of(wire, node)->shadow;
  if (!shadow) return;
  Bytes items = items_of(wire, node);
  void *copy = arena_alloc(wire->ctx, items.size);
  if (items.size) memcpy(copy, items.data, items.size);
  memcpy(shadow, node, kind_of(wire, node)->size);
  if (kind_of(wire, node)->form == FORM_LIST) {
    ((ListNode *)shadow)->items = copy;
  } else {
    ((TableNode *)shadow)->map.items = copy;
  }
}

void wire_adopt(Wire *wire, Node *node) {
  const WireKind *kind = kind_of(wire, node);
  slot_of(wire, node)->checked_in = wire->turn;
  slot_of(wire, node)->shadow = memcpy(arena_alloc(wire->ctx, kind->size), node, kind->size);
  if (kind->form != FORM_OBJECT) wire_remember_items(wire, node);
  VEC_PUSH(wire->ctx, &wire->adopted, node);
  if (wire->focus.is_on) VEC_PUSH(wire->ctx, &wire->focus.nodes, node);
}

static void put_changed_fields(Wire *wire, Buf *out, const Node *node, Node *shadow) {
  const WireKind *kind = kind_of(wire, node);
  message_put_uint(out, node->id);
  message_put_uint(out, node->kind);
  for (uint32_t i = 0; i < kind->field_count; i++) {
    const WireField *field = &kind->fields[i];
    if (field->type == FIELD_KEYS || !memcmp(member_of(node, field), member_of(shadow, field), field->size))
      continue;
    message_put_uint(out, i + 1);
    wire_put_field(wire, out, node, field);
  }
  message_put_uint(out, 0);
  memcpy(shadow, node, kind->size);
}

void wire_put_difference(Wire *wire, Buf *out, Node *node) {
  node = wire_latest(wire, node);
  Node *shadow = slot_of(wire, node)->shadow;
  wire->comparisons++;
  if (!shadow) return;
  if (kind_of(wire, node)->form == FORM_OBJECT) {
    if (memcmp(node, shadow, kind_of(wire, node)->size) != 0) put_changed_fields(wire, out, node, shadow);
    return;
  }
  Bytes now = items_of(wire, node), before = items_of(wire, shadow);
  wire->comparisons += now.size / 64;
  if (now.size == before.size && (!now.size || !memcmp(now.data, before.data, now.size))) return;
  wire_put_record(wire, out, node);
  wire_remember_items(wire, node);
}

void wire_put_differences(Wire *wire, Buf *out, bool of_all) {
  for (uint32_t i = 0; of_all && i < wire->adopted.len; i++)
    wire_put_difference(wire, out, wire->adopted.items[i]);
  while (wire->is_plain && wire->unsent < wire->slots.len) {
    Node *node = wire->slots.items[wire->unsent++].node;
    wire_put_record(wire, out, node);
    wire_adopt(wire, node);
  }
  message_put_uint(out, 0);
}

void wire_put_changes(Wire *wire, Buf *out, Node *result) {
  wire_put_value(wire, out, result);
  wire_put_differences(wire, out, true);
}
