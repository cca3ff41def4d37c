// Calls hooks, and answers the reads of their mirrors meanwhile.
#include "wire/format.h"

enum {
  // Comparing every adopted node around every hook is exact but quadratic. Past this many comparisons,
  // which no real template reaches, a dialect without a focus watches only near each hook's arguments.
  MAX_COMPARISONS = 1 << 20,
  // A list is read in pages, so that a hook that wants one sibling does not pay for all of them.
  ITEMS_PER_READ = 32,
};

Wire *wire_open(Ctx *ctx, const WireSchema *schema, Str source, void *dialect) {
  Wire *wire = ctx->wire = NEW(ctx, Wire);
  *wire = (Wire){.ctx = ctx, .schema = schema, .dialect = dialect, .source = source};
  wire->question = buf_new(ctx, 128);
  wire->reading = buf_new(ctx, 128);
  return wire;
}

static void check_not_failed(const Wire *wire) {
  if (!wire->has_failed) return;
  ctx_fail(wire->ctx, VUEC_MALFORMED,
           S("Malformed tree: a hook caught an error that left the tree half made"));
}

Node *wire_ask(Wire *wire, uint32_t question, unsigned result_role) {
  uint32_t turn = wire->turn;
  Reader reply = message_reader(wire->ctx, host_ask(wire->ctx, question, buf_since(&wire->question, 0)));
  check_not_failed(wire);
  // If the hook has called back into C, it ran on after the nodes were last checked.
  wire->turn += wire->turn != turn;
  return message_is_read(&reply) ? NULL : wire_take_edits(wire, &reply, result_role);
}

// Ends a question that lets the user's code run: what C has changed, and what JavaScript is to watch.
static void hand_over(Wire *wire, Buf *out) {
  WireWatch watch = wire->focus.is_on                                         ? WATCH_FOCUS
                    : wire->uses_focus || wire->comparisons < MAX_COMPARISONS ? WATCH_ALL
                                                                              : WATCH_NEARBY;
  if (watch == WATCH_FOCUS) wire_put_focused_differences(wire, out);
  wire_put_differences(wire, out, watch == WATCH_ALL);
  wire->turn++;
  message_put_uint(out, watch);
  if (watch == WATCH_FOCUS) wire_put_unchecked(wire, out);
}

Node *wire_call(Wire *wire, uint32_t function, Node *const *args, uint32_t count, unsigned result_role) {
  Buf *out = &wire->question;
  out->len = 0;
  message_put_uint(out, function);
  message_put_uint(out, result_role);
  message_put_uint(out, count);
  for (uint32_t i = 0; i < count; i++) wire_introduce(wire, out, args[i]);
  hand_over(wire, out);
  wire->calls++;
  return wire_ask(wire, ASK_HOOK, result_role);
}

void wire_exchange(Wire *wire) {
  wire->question.len = 0;
  hand_over(wire, &wire->question);
  wire_ask(wire, ASK_EXCHANGE, 0);
}

// ---- Reads

static void put_items(Wire *wire, Buf *out, const ListNode *list, uint32_t first) {
  message_put_uint(out, list->len);
  for (uint32_t i = first; i < list->len && i - first < ITEMS_PER_READ; i++)
    wire_put_item(wire, out, list, i, wire_introduce);
}

// A hook that asks for a list nearly always looks into it next, so a new one comes with its first page.
static void put_field(Wire *wire, Buf *out, const Node *node, const WireField *field) {
  const Node *value = field->type == FIELD_NODE ? *(Node **)member_of(node, field) : NULL;
  bool is_new_list = value && !value->id && kind_of(wire, value)->form == FORM_LIST;
  wire_put_field(wire, out, node, field);
  if (is_new_list) put_items(wire, out, (const ListNode *)value, 0);
}

typedef struct {
  uint32_t node, field, index;
} Request;

static void serve(Ctx *ctx, void *data) {
  const Request *request = data;
  Wire *wire = ctx->wire;
  if (!wire || !request->node || request->node > wire->slots.len) {
    ctx_fail(ctx, VUEC_REFUSED, S("A node was read that does not belong to this compile"));
  }
  check_not_failed(wire);
  Node *node = wire->slots.items[request->node - 1].node;
  const WireKind *kind = kind_of(wire, node);
  Buf *out = &wire->reading;
  out->len = 0;
  if (request->field < kind->field_count) {
    put_field(wire, out, node, &kind->fields[request->field]);
  } else if (request->field == READ_ITEMS && kind->form == FORM_LIST) {
    put_items(wire, out, (ListNode *)node, request->index);
  } else if (request->field == READ_DIFFERENCE) {
    wire_put_difference(wire, out, node);
    wire_put_differences(wire, out, false);
  } else if (request->field == READ_DIALECT && wire->serve) {
    wire->serve(wire, node, request->index, out);
  } else {
    wire_put_record(wire, out, node);
  }
}

VuecStatus vuec_read(VuecCall *call, uint32_t node, uint32_t field, uint32_t index, VuecText *result) {
  VuecStatus status = ctx_protect(call, serve, &(Request){node, field, index});
  if (status != VUEC_OK && call->wire) call->wire->has_failed = true;
  *result = status == VUEC_OK ? buf_since(&call->wire->reading, 0) : call->failure;
  return status;
}
