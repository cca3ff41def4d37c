#include "vue2/build.h"
#include "vue2/directives/directives.h"

static bool take_modifier(Ctx *ctx, TableNode *modifiers, Str name) {
  return v2_has_modifier(modifiers, name) && map_remove(ctx, &modifiers->map, name);
}

// Browsers fire no click for the right and middle buttons.
static void replace_click(Ctx *ctx, Listening *on) {
  bool is_right = v2_has_modifier(on->modifiers, S("right"));
  if (!is_right && !v2_has_modifier(on->modifiers, S("middle"))) return;
  Str substitute = is_right ? S("contextmenu") : S("mouseup");
  if (is_true(on->is_dynamic)) {
    on->event = str_format(ctx, "(%s)==='click'?'%s':(%s)", on->event, substitute, on->event);
  } else if (str_equal(on->event, S("click"))) {
    on->event = substitute;
    take_modifier(ctx, on->modifiers, S("right"));
  }
}

// The runtime learns of a listener's options from a sign before the event's name.
static void mark_option(Ctx *ctx, Listening *on, Str modifier, Str sign) {
  if (!take_modifier(ctx, on->modifiers, modifier)) return;
  on->event = is_true(on->is_dynamic) ? str_format(ctx, "_p(%s,\"%s\")", on->event, sign)
                                      : STR_CONCAT(ctx, sign, on->event);
}

static void fold_modifiers_into_name(Unit *unit, Listening *on) {
  if (v2_has_modifier(on->modifiers, S("prevent")) && v2_has_modifier(on->modifiers, S("passive"))) {
    v2_report(unit, PASSIVE_WITH_PREVENT, on->range);
  }
  replace_click(unit->ctx, on);
  mark_option(unit->ctx, on, S("capture"), S("!"));
  mark_option(unit->ctx, on, S("once"), S("~"));
  mark_option(unit->ctx, on, S("passive"), S("&"));
}

// An event has one handler, or a list of them.
static Node *join_handlers(Unit *unit, Node *earlier, Node *handler, bool goes_first) {
  if (!earlier) return handler;
  ListNode *list = earlier->kind == V2_LIST ? (ListNode *)earlier : NULL;
  if (!list) v2_append(unit->ctx, &list, ROLE_HANDLER, earlier);
  uint32_t place = goes_first ? 0 : list->len;
  v2_spend(unit, list->len - place);
  VEC_INSERT(unit->ctx, list, place, handler);
  return &list->node;
}

void v2_add_handler(Unit *unit, Element *el, Listening on) {
  Ctx *ctx = unit->ctx;
  if (on.modifiers) fold_modifiers_into_name(unit, &on);
  TableNode **events = take_modifier(ctx, on.modifiers, S("native")) ? &el->native_events : &el->events;
  Handler *handler = arena_alloc(ctx, sizeof *handler);
  *handler = (Handler){{.kind = V2_HANDLER}, str_trim(on.code), on.modifiers, on.range, on.is_dynamic};
  MapEntry *entry = v2_entry(ctx, events, ROLE_HANDLER_OR_LIST, on.event);
  entry->value = join_handlers(unit, entry->value, &handler->node, on.goes_first);
  el->is_plain = MAYBE_FALSE;
}
