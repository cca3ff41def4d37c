// Reads JavaScript's messages into nodes. Nothing in them is trusted: whatever does not fit the schema fails
// the job.
#include "wire/format.h"

// Where a value is going, for the message if it does not fit.
typedef struct {
  const Node *owner; // NULL for a root or a hook's result
  const WireField *field;
} Place;

static COLD _Noreturn void fail_at(Wire *wire, Place place, const char *problem) {
  Ctx *ctx = wire->ctx;
  Str where = place.field ? str_format(ctx, "`%a` of %a", place.field->name, kind_of(wire, place.owner)->name)
              : place.owner ? str_format(ctx, "an item of %a", kind_of(wire, place.owner)->name)
                            : S("the value");
  ctx_fail(ctx, VUEC_MALFORMED, str_format(ctx, "Malformed tree: %s %a", where, problem));
}

static Node *new_node(Wire *wire, unsigned kind_number) {
  const WireKind *kind = &wire->schema->kinds[kind_number];
  Node *node = arena_zeroed(wire->ctx, kind->size);
  node->kind = (uint16_t)kind_number;
  for (size_t i = 0; i < kind->field_count; i++) {
    if (kind->fields[i].flags & FIELD_OPTIONAL) *(int32_t *)member_of(node, &kind->fields[i]) = INT_ABSENT;
  }
  return node;
}

static Node *new_bare_node(Wire *wire, const WireRole *role, WireForm form, Place place) {
  for (size_t i = 0; i < role->kinds.len; i++) {
    if (wire->schema->kinds[role->kinds.items[i]].form == form) return new_node(wire, role->kinds.items[i]);
  }
  fail_at(wire, place, "has the wrong type");
}

static Node *new_scalar(Wire *wire, const WireRole *role, WireForm form, uint32_t value, Place place) {
  ScalarNode *scalar = (ScalarNode *)new_bare_node(wire, role, form, place);
  scalar->value = (int32_t)value;
  return &scalar->node;
}

static bool is_container(const Wire *wire, const Node *node) {
  return kind_of(wire, node)->form == FORM_LIST || kind_of(wire, node)->form == FORM_TABLE;
}

static bool has(WireSet set, unsigned member) {
  for (size_t i = 0; i < set.len; i++) {
    if (set.items[i] == member) return true;
  }
  return false;
}

static bool is_subset(WireSet part, WireSet whole) {
  for (size_t i = 0; part.items != whole.items && i < part.len; i++) {
    if (!has(whole, part.items[i])) return false;
  }
  return true;
}

static void check_fit(Wire *wire, Node *node, const WireRole *role, Place place);

// A hook may put one list or table in several places. It then takes the strictest of their roles, so that
// later edits through any of them are checked against all.
static void narrow_role(Wire *wire, Node *container, unsigned number, Place place) {
  const WireRole *wanted = &wire->schema->roles[number], *held = &wire->schema->roles[container->role];
  if (is_subset(held->kinds, wanted->kinds) && (wanted->takes_null || !held->takes_null)) return;
  if (!is_subset(wanted->kinds, held->kinds)) fail_at(wire, place, "is also used for items of another type");
  ctx_guard_stack(wire->ctx);
  container->role = (uint16_t)number;
  if (kind_of(wire, container)->form == FORM_LIST) {
    const ListNode *list = (ListNode *)container;
    for (uint32_t i = 0; i < list->len; i++) check_fit(wire, list->items[i], wanted, place);
  } else {
    const Map *map = &((TableNode *)container)->map;
    for (uint32_t i = 0; i < map->len; i++) check_fit(wire, map->items[i].value, wanted, place);
  }
}

static void check_fit(Wire *wire, Node *node, const WireRole *role, Place place) {
  if (!node) {
    if (!role->takes_null) fail_at(wire, place, "is missing");
    return;
  }
  if (!has(role->kinds, node->kind)) fail_at(wire, place, "has the wrong type");
  if (is_container(wire, node)) narrow_role(wire, node, role->inner, place);
}

static Node *take_reference(Wire *wire, Reader *in, const WireRole *role) {
  uint32_t id = message_uint(in), kind = message_uint(in);
  if (id && id <= wire->slots.len) return wire->slots.items[id - 1].node;
  if (id != wire->slots.len + 1 || kind >= wire->schema->kind_count) message_fail(in);
  if (wire->schema->kinds[kind].form > FORM_TABLE || !wire->schema->kinds[kind].size) message_fail(in);
  Node *node = new_node(wire, kind);
  node->id = id;
  if (is_container(wire, node)) node->role = role->inner;
  VEC_PUSH(wire->ctx, &wire->slots, (WireSlot){.node = node});
  wire_adopt(wire, node);
  return node;
}

// NULL for a missing value, which the caller may refuse.
static Node *take_node(Wire *wire, Reader *in, uint32_t tag, unsigned role_number, Place place) {
  const WireRole *role = &wire->schema->roles[role_number];
  Node *node = NULL;
  switch (tag) {
  case VALUE_ABSENT:
  case VALUE_UNDEFINED:
  case VALUE_NULL: return NULL;
  case VALUE_FALSE:
  case VALUE_TRUE: return new_scalar(wire, role, FORM_BOOLEAN, tag == VALUE_TRUE, place);
  case VALUE_INT: return new_scalar(wire, role, FORM_NUMBER, message_uint(in), place);
  case VALUE_SYMBOL: node = new_scalar(wire, role, FORM_SYMBOL, message_uint(in), place); break;
  case VALUE_STRING:
  case VALUE_LITERAL:
    node = new_bare_node(wire, role, tag == VALUE_STRING ? FORM_STRING : FORM_LITERAL, place);
    ((StringNode *)node)->text = message_text(in);
    return node;
  case VALUE_NODE:
    node = take_reference(wire, in, role);
    check_fit(wire, node, role, place);
    if (place.owner) note_holder(wire, node, place.owner);
    return node;
  default: message_fail(in);
  }
  if (kind_of(wire, node)->changed) kind_of(wire, node)->changed(wire, node);
  return node;
}

static Node *take_item(Wire *wire, Reader *in, const Node *container) {
  Place place = {container, NULL};
  Node *item = take_node(wire, in, message_uint(in), container->role, place);
  if (!item) check_fit(wire, NULL, &wire->schema->roles[container->role], place);
  return item;
}

static int32_t take_int(Wire *wire, Reader *in, uint32_t tag, Place place) {
  if (tag == VALUE_INT) return (int32_t)message_uint(in);
  if (tag > VALUE_NULL) fail_at(wire, place, "must be an integer");
  if (!(place.field->flags & FIELD_OPTIONAL)) return 0;
  return tag == VALUE_ABSENT ? INT_ABSENT : INT_UNDEFINED;
}

// Vue pastes most string fields into code, where a number and its digits are the same. In a field that
// cannot mark a literal, `false` counts as missing, because Vue only tests such fields for truth.
static Str take_text(Wire *wire, Reader *in, uint32_t tag, Place place) {
  if (tag <= VALUE_NULL) return STR_UNDEFINED;
  if (tag != VALUE_STRING && tag != VALUE_LITERAL) fail_at(wire, place, "must be a string");
  Str text = message_text(in);
  return tag == VALUE_LITERAL && !place.field->literal_flag && str_equal(text, S("false")) ? STR_UNDEFINED
                                                                                           : text;
}

static Maybe maybe_of_tag(uint32_t tag) {
  if (tag == VALUE_TRUE || tag == VALUE_FALSE) return maybe_of(tag == VALUE_TRUE);
  return tag == VALUE_ABSENT ? MAYBE_ABSENT : MAYBE_UNDEFINED;
}

static StrList take_keys(Reader *in) {
  StrList keys = {0};
  for (uint32_t count = message_count(in); count > 0; count--) VEC_PUSH(in->ctx, &keys, message_text(in));
  return keys;
}

static void take_field(Wire *wire, Reader *in, Node *node, const WireField *field) {
  void *member = member_of(node, field);
  Place place = {node, field};
  uint32_t tag = message_uint(in);
  switch (field->type) {
  case FIELD_STRING:
    *(Str *)member = take_text(wire, in, tag, place);
    if (field->literal_flag) *((bool *)node + field->literal_flag) = tag == VALUE_LITERAL;
    break;
  case FIELD_FLAG:
  case FIELD_BOOL: *(bool *)member = tag == VALUE_TRUE; break;
  case FIELD_MAYBE: *(Maybe *)member = maybe_of_tag(tag); break;
  case FIELD_BYTE: {
    int32_t value = take_int(wire, in, tag, place);
    if (value < 0 || value > field->max) fail_at(wire, place, "is out of range");
    *(uint8_t *)member = (uint8_t)value;
    break;
  }
  case FIELD_INT: *(int32_t *)member = take_int(wire, in, tag, place); break;
  case FIELD_NODE: *(Node **)member = take_node(wire, in, tag, field->role, place); break;
  case FIELD_KEYS: *(StrList *)member = take_keys(in); break;
  default:
    memset(member, 0, field->size);
    if (tag == VALUE_CUSTOM) field->codec->take(wire, in, member);
  }
}

static void take_object(Wire *wire, Reader *in, Node *node) {
  const WireKind *kind = kind_of(wire, node);
  for (uint32_t number; (number = message_uint(in));) {
    if (number > kind->field_count) message_fail(in);
    const WireField *field = &kind->fields[number - 1];
    take_field(wire, in, node, field);
    Node *shadow = slot_of(wire, node)->shadow;
    if (shadow) memcpy(member_of(shadow, field), member_of(node, field), field->size);
  }
}

static void take_list(Wire *wire, Reader *in, ListNode *list) {
  uint32_t count = message_count(in);
  list->items = arena_alloc(wire->ctx, count * sizeof(Node *));
  list->cap = count;
  // A hook can put a list inside itself, and check_fit then reads it, so `len` covers only what has been set.
  for (list->len = 0; list->len < count;) {
    Node *item = take_item(wire, in, &list->node);
    list->items[list->len++] = item;
  }
}

// Edits one item in place. Copying the list for each of many small edits would take quadratic memory.
static void take_patch(Wire *wire, Reader *in, ListNode *list, bool removes) {
  uint32_t index = message_uint(in);
  if (index >= list->len + !removes) message_fail(in);
  Node *item = removes ? NULL : take_item(wire, in, &list->node);
  if (removes) {
    VEC_REMOVE(list, index);
  } else if (index < list->len) {
    list->items[index] = item;
  } else {
    VEC_PUSH(wire->ctx, list, item);
  }
}

static void take_copy(Wire *wire, Reader *in, ListNode *list) {
  uint32_t id = message_uint(in);
  const ListNode *other = id && id <= wire->slots.len ? (ListNode *)wire->slots.items[id - 1].node : NULL;
  if (!other || other->node.kind != list->node.kind) message_fail(in);
  Node **items = arena_alloc(wire->ctx, other->len * sizeof(Node *));
  for (uint32_t i = 0; i < other->len; i++) {
    items[i] = other->items[i];
    if (other->node.role != list->node.role)
      check_fit(wire, items[i], &wire->schema->roles[list->node.role], (Place){&list->node, NULL});
    note_holder(wire, items[i], &list->node);
  }
  *list = (ListNode){list->node, items, other->len, other->len};
}

static void take_table(Wire *wire, Reader *in, TableNode *table) {
  table->map = (Map){0};
  for (uint32_t count = message_count(in); count > 0; count--) {
    Str key = message_text(in);
    map_set(wire->ctx, &table->map, key, take_item(wire, in, &table->node));
  }
}

// Puts `node` wherever `holder` has `old`. Returns whether it had.
static bool replace_in(Wire *wire, Node *holder, const Node *old, Node *node) {
  const WireKind *kind = holder ? kind_of(wire, holder) : NULL;
  bool is_found = false;
  for (uint32_t i = 0; kind && kind->form == FORM_LIST && i < ((ListNode *)holder)->len; i++) {
    if (((ListNode *)holder)->items[i] != old) continue;
    check_fit(wire, node, &wire->schema->roles[holder->role], (Place){holder, NULL});
    ((ListNode *)holder)->items[i] = node;
    is_found = true;
  }
  for (size_t i = 0; kind && i < kind->field_count; i++) {
    const WireField *field = &kind->fields[i];
    if (field->type != FIELD_NODE || *(Node **)member_of(holder, field) != old) continue;
    check_fit(wire, node, &wire->schema->roles[field->role], (Place){holder, field});
    *(Node **)member_of(holder, field) = node;
    is_found = true;
  }
  return is_found;
}

// A struct cannot change its size, so a node with another `type` is a new one, with the old one's id and
// place.
static Node *retype(Wire *wire, Reader *in, Node *old, uint32_t kind) {
  if (kind >= wire->schema->kind_count || !wire->schema->kinds[kind].types.len ||
      !kind_of(wire, old)->types.len)
    message_fail(in);
  WireSlot *slot = slot_of(wire, old);
  Node *node = slot->node = new_node(wire, kind);
  node->id = old->id;
  if (slot->shadow) wire_adopt(wire, node);
  bool is_placed = replace_in(wire, slot->holder, old, node);
  is_placed |= replace_in(wire, (Node *)wire->siblings, old, node);
  if (!is_placed) fail_at(wire, (Place){0}, "whose `type` has changed is not in the tree");
  return node;
}

static Node *take_record(Wire *wire, Reader *in, uint32_t id) {
  if (id > wire->slots.len) message_fail(in);
  Node *node = wire->slots.items[id - 1].node;
  uint32_t kind = message_uint(in);
  bool is_patch = kind_of(wire, node)->form == FORM_LIST && kind >= wire->schema->kind_count;
  if (kind != node->kind && !is_patch) node = retype(wire, in, node, kind);
  switch (kind_of(wire, node)->form) {
  case FORM_LIST:
    if (kind == wire->schema->kind_count + COPY_ITEMS) {
      take_copy(wire, in, (ListNode *)node);
    } else if (is_patch) {
      take_patch(wire, in, (ListNode *)node, kind == wire->schema->kind_count + REMOVE_ITEM);
    } else {
      take_list(wire, in, (ListNode *)node);
    }
    break;
  case FORM_TABLE: take_table(wire, in, (TableNode *)node); break;
  default: take_object(wire, in, node); return node;
  }
  wire_remember_items(wire, node);
  return node;
}

static void check_required(Wire *wire, const Node *node) {
  const WireKind *kind = kind_of(wire, node);
  for (const WireField *field = kind->fields; field && field < kind->fields + kind->field_count; field++) {
    if (!(field->flags & FIELD_REQUIRED)) continue;
    const void *member = member_of(node, field);
    bool is_missing = field->type == FIELD_STRING ? !((const Str *)member)->data : !*(Node *const *)member;
    if (is_missing) fail_at(wire, (Place){node, field}, "is missing");
  }
}

Node *wire_take_edits(Wire *wire, Reader *in, unsigned role) {
  uint32_t known = wire->slots.len;
  Node *result = take_node(wire, in, message_uint(in), role, (Place){0});
  NodeList edited = {0};
  for (uint32_t id; (id = message_uint(in));) {
    Node *node = take_record(wire, in, id);
    if (id <= known) VEC_PUSH(wire->ctx, &edited, node);
  }
  for (uint32_t i = known; i < wire->slots.len; i++) VEC_PUSH(wire->ctx, &edited, wire->slots.items[i].node);
  wire->unsent = wire->slots.len;
  wire->edits += edited.len > 0;
  // The checks wait until all the records are in, because they may follow links to other new nodes.
  for (uint32_t i = 0; i < edited.len; i++) check_required(wire, edited.items[i]);
  for (uint32_t i = 0; i < edited.len; i++) {
    if (kind_of(wire, edited.items[i])->changed)
      kind_of(wire, edited.items[i])->changed(wire, edited.items[i]);
  }
  return result;
}

Node *wire_take_tree(Wire *wire, Reader *in, unsigned role) {
  wire->is_plain = true;
  return wire_take_edits(wire, in, role);
}
