#include "vue2/ancestry.h"

#include "vue2/tags_generated.h"

enum { BEING_WORKED_OUT = INT32_MAX };

static Ancestry below(Element *parent, const Ancestry *above) {
  bool is_loop = parent->loop_source.len;
  bool has_scope = parent->slot_scope.len && !str_equal(parent->slot_scope, EMPTY_SLOT_SCOPE);
  return (Ancestry){
      .loop = is_loop ? parent : above->loop,
      .in_any_loop = parent->loop_source.data || above->in_any_loop,
      .in_slot_scope = has_scope || above->in_slot_scope,
      .in_condition = parent->if_test.len || above->in_condition,
      .in_template_loop = parent->tag.id == TAG_TEMPLATE && (is_loop || above->in_template_loop),
  };
}

const Ancestry *v2_ancestry(Unit *unit, Element *el) {
  if (el->ancestry.epoch == unit->epoch) return &el->ancestry;
  if (el->ancestry.epoch == BEING_WORKED_OUT) {
    ctx_fail(unit->ctx, VUEC_MALFORMED, S("Malformed tree: an element is its own ancestor"));
  }
  v2_enter(unit);
  el->ancestry.epoch = BEING_WORKED_OUT;
  el->ancestry = el->parent ? below(el->parent, v2_ancestry(unit, el->parent)) : (Ancestry){0};
  el->ancestry.epoch = unit->epoch;
  return &el->ancestry;
}
