#include "vue3/transforms/slots.h"

#include "vue3/text.h"
#include "vue3/transforms/for.h"
#include "vue3/transforms/if.h"

// ---- Scopes

static void count_slot_scope(V3Transformer *t, const Node *params, int32_t change) {
  t->slot_depth += (uint32_t)change;
  if (t->options->prefix_identifiers) v3_scope_count_slot(t->ctx, &t->scope, params, change);
}

static void exit_slot_scope(V3Transformer *t, Node *params, void *data) {
  (void)data;
  count_slot_scope(t, params, -1);
}

void v3_enter_slot_scope(V3Transformer *t, V3Element *element) {
  if (element->tag_type != V3_COMPONENT && element->tag_type != V3_TEMPLATE) return;
  V3Directive *slot = v3_find_directive(element, V3_HAS(V3_DIR_SLOT), V3_WITH_VALUE);
  if (!slot) return;
  count_slot_scope(t, slot->exp, 1);
  v3_on_exit(t, exit_slot_scope, slot->exp, NULL);
}

static void exit_slot_loop_scope(V3Transformer *t, Node *loop, void *data) {
  (void)data;
  v3_scope_count_loop(t->ctx, &t->scope, (V3Loop *)loop, -1);
}

static V3Directive *template_slot_directive(const Node *node) {
  V3Element *template = v3_as_tag_type(node, V3_TEMPLATE);
  return template ? v3_find_directive(template, V3_HAS(V3_DIR_SLOT), V3_EVEN_EMPTY) : NULL;
}

void v3_enter_slot_loop_scope(V3Transformer *t, V3Element *element) {
  if (!template_slot_directive(&element->node)) return;
  V3Directive *directive = v3_find_directive(element, V3_HAS(V3_DIR_FOR), V3_WITH_VALUE);
  if (!directive || !directive->loop) return;
  v3_process_loop(t, directive->loop);
  v3_scope_count_loop(t->ctx, &t->scope, directive->loop, 1);
  v3_on_exit(t, exit_slot_loop_scope, &directive->loop->node, NULL);
}

// ---- The slots object

typedef struct {
  V3Transformer *t;
  V3SlotMaker *make;
  void *data;
  V3List *properties;  // of the slots that always exist
  V3List dynamic;      // conditionals and loops that yield slots
  V3Conditional *last; // the innermost conditional of the latest chain
  uint32_t chain_length;
  uint32_t branch_count;
  Map names;
  bool are_dynamic;
} Collector;

Node *v3_make_vnode_slot(V3Transformer *t, void *data, Node *params, V3Directive *loop, V3List *children,
                         V3Loc loc) {
  (void)data, (void)loop;
  if (children->len > 0) loc = v3_loc_of(children->items[0]);
  V3Function *function = v3_function(t->ctx, params, &children->node, loc);
  function->is_slot = true;
  return &function->node;
}

static Node *slot_name(Ctx *ctx, const V3Directive *slot) {
  return slot && slot->arg ? slot->arg : v3_static(ctx, S("default"), V3_NO_LOC);
}

static V3Group *describe_slot(Ctx *ctx, Node *name, Node *function) {
  V3List *properties =
      V3_LIST_OF(ctx, v3_named_property(ctx, S("name"), name), v3_named_property(ctx, S("fn"), function));
  return (V3Group *)v3_group(ctx, V3_OBJECT, properties, V3_NO_LOC);
}

// `condition` is NULL for v-else.
static Node *conditional_slot(Collector *c, Node *condition, Node *name, Node *function) {
  Ctx *ctx = c->t->ctx;
  V3Group *slot = describe_slot(ctx, name, function);
  Node *key = v3_static(ctx, v3_number_text(ctx, c->branch_count++), V3_NO_LOC);
  v3_push(ctx, slot->items, v3_named_property(ctx, S("key"), key));
  if (!condition) return &slot->node;
  c->last = v3_conditional(ctx, condition, &slot->node, v3_snippet(ctx, S("undefined")));
  return &c->last->node;
}

static void add_looped_slot(Collector *c, const V3Directive *directive, Node *name, Node *function) {
  Ctx *ctx = c->t->ctx;
  V3Loop *loop = directive->loop;
  if (!loop) {
    v3_error(c->t->unit, V3_E_FOR_MALFORMED, directive->loc);
    return;
  }
  v3_process_loop(c->t, loop);
  V3Function *callback =
      v3_function(ctx, v3_loop_params(ctx, loop, NULL), &describe_slot(ctx, name, function)->node, V3_NO_LOC);
  callback->has_newline = true;
  V3List *arguments = V3_LIST_OF(ctx, loop->source, &callback->node);
  v3_push(ctx, &c->dynamic, v3_call_helper(c->t, V3_RENDER_LIST, arguments, V3_NO_LOC));
}

static void add_fixed_slot(Collector *c, const V3Directive *slot, Node *name, Node *function) {
  const V3Simple *fixed = v3_as_static(name);
  if (fixed && map_find(&c->names, fixed->content)) {
    v3_error(c->t->unit, V3_E_SLOT_DUPLICATE, slot->loc);
    return;
  }
  if (fixed) map_entry(c->t->ctx, &c->names, fixed->content);
  v3_push(c->t->ctx, c->properties, v3_property(c->t->ctx, name, function));
}

static bool opens_branch(const Node *node) {
  const V3Element *template = v3_as_tag_type(node, V3_TEMPLATE);
  return template && v3_find_directive(template, V3_HAS(V3_DIR_IF) | V3_HAS(V3_DIR_ELSE_IF), V3_WITH_VALUE);
}

// `previous` is the last sibling that is neither whitespace nor a comment.
static void add_template(Collector *c, V3Element *template, const V3Directive *slot, const Node *previous) {
  V3Directive *loop = v3_find_directive(template, V3_HAS(V3_DIR_FOR), V3_WITH_VALUE);
  V3Directive *first = v3_find_directive(template, V3_HAS(V3_DIR_IF), V3_WITH_VALUE);
  V3Directive *later =
      v3_find_directive(template, V3_HAS(V3_DIR_ELSE_IF) | V3_HAS(V3_DIR_ELSE), V3_EVEN_EMPTY);
  Node *name = slot_name(c->t->ctx, slot);
  Node *function = c->make(c->t, c->data, slot->exp, loop, template->children, template->loc);
  if (!v3_as_static(name) || first || (loop && !later)) c->are_dynamic = true;
  if (first) {
    c->chain_length = 1;
    v3_push(c->t->ctx, &c->dynamic, conditional_slot(c, first->exp, name, function));
  } else if (later && c->last && opens_branch(previous)) {
    v3_check_chain_length(c->t->ctx, ++c->chain_length);
    V3Conditional *before = c->last;
    before->alternate = conditional_slot(c, later->exp, name, function);
  } else if (later) {
    v3_error(c->t->unit, V3_E_ELSE_WITHOUT_IF, later->loc);
  } else if (loop) {
    add_looped_slot(c, loop, name, function);
  } else {
    add_fixed_slot(c, slot, name, function);
  }
}

// `slot` is the component's own v-slot, or NULL.
static void add_default_slot(Collector *c, const V3Directive *slot, V3List *children, V3Loc loc) {
  Node *function = c->make(c->t, c->data, slot ? slot->exp : NULL, NULL, children, loc);
  v3_push(c->t->ctx, c->properties, v3_property(c->t->ctx, slot_name(c->t->ctx, slot), function));
}

// What stands between the templates is the default slot, unless it is only whitespace.
static void add_templates(Collector *c, const V3Element *component) {
  V3List *loose = v3_list(c->t->ctx, 0);
  const Node *previous = NULL;
  bool has_content = false;
  V3_EACH (child, component->children) {
    V3Directive *slot = template_slot_directive(child);
    bool is_filler = v3_is_filler(c->t->unit, child);
    if (slot) {
      add_template(c, (V3Element *)child, slot, previous);
    } else if (child->kind != V3_COMMENT) {
      v3_push(c->t->ctx, loose, child);
      has_content |= !is_filler;
    }
    if (!is_filler) previous = child;
  }
  if (has_content && map_find(&c->names, S("default"))) {
    v3_error(c->t->unit, V3_E_SLOT_EXTRA_CHILDREN, v3_loc_of(loose->items[0]));
  } else if (has_content) {
    add_default_slot(c, NULL, loose, component->loc);
  }
}

static V3Directive *first_template_slot(const V3List *children) {
  V3_EACH (child, children) {
    V3Directive *slot = template_slot_directive(child);
    if (slot) return slot;
  }
  return NULL;
}

static bool holds_outlet(V3Transformer *t, const V3List *nodes);

// Whether an element is or contains a <slot>. Each enclosing component asks again, so the element remembers
// the answer.
static bool element_holds_outlet(V3Transformer *t, V3Element *element) {
  if (element->holds_outlet == MAYBE_ABSENT || t->unit->plugins) {
    element->holds_outlet = maybe_of(element->tag_type == V3_OUTLET || holds_outlet(t, element->children));
  }
  return is_true(element->holds_outlet);
}

static bool holds_outlet(V3Transformer *t, const V3List *nodes) {
  ctx_guard_stack(t->ctx);
  V3_EACH (node, nodes) {
    bool holds = node->kind == V3_ELEMENT ? element_holds_outlet(t, (V3Element *)node)
                 : node->kind == V3_IF    ? holds_outlet(t, ((V3If *)node)->branches)
                                       : v3_is_parent(node) && holds_outlet(t, ((V3Parent *)node)->children);
    if (holds) return true;
  }
  return false;
}

// Slots that close over a v-for or v-slot variable must be rendered again with their parent.
static bool depends_on_scope(V3Transformer *t, const V3Element *component) {
  if (t->ssr || !t->options->prefix_identifiers) return t->slot_depth > 0 || t->for_depth > 0;
  if (t->scope.total == 0) return false;
  V3_EACH (prop, component->props) {
    const V3Directive *directive = v3_as_directive(prop);
    if (!directive || directive->name_id != V3_DIR_SLOT) continue;
    if (v3_scope_is_referenced(t->unit, &t->scope, prop)) return true;
  }
  V3_EACH (child, component->children) {
    if (v3_scope_is_referenced(t->unit, &t->scope, child)) return true;
  }
  return false;
}

Str v3_slot_stability_code(const V3Unit *unit, V3SlotStability stability) {
  Str code = stability == V3_DYNAMIC_SLOTS     ? S("2 /* DYNAMIC */")
             : stability == V3_FORWARDED_SLOTS ? S("3 /* FORWARDED */")
                                               : S("1 /* STABLE */");
  return unit->options.is_production ? str_slice(code, 0, 1) : code;
}

static Node *stability_flag(const Collector *c, V3Element *component) {
  V3SlotStability stability = c->are_dynamic                          ? V3_DYNAMIC_SLOTS
                              : element_holds_outlet(c->t, component) ? V3_FORWARDED_SLOTS
                                                                      : V3_STABLE_SLOTS;
  return v3_named_property(c->t->ctx, S("_"),
                           v3_snippet(c->t->ctx, v3_slot_stability_code(c->t->unit, stability)));
}

V3Slots v3_build_slots(V3Transformer *t, V3Element *component, V3SlotMaker *make, void *data) {
  Ctx *ctx = t->ctx;
  v3_use(t, V3_WITH_CTX);
  Collector c = {t, make, data, v3_list(ctx, 2), .are_dynamic = depends_on_scope(t, component)};
  V3Directive *own = v3_find_directive(component, V3_HAS(V3_DIR_SLOT), V3_EVEN_EMPTY);
  V3Directive *nested = first_template_slot(component->children);
  if (own && own->arg && !v3_as_static(own->arg)) c.are_dynamic = true;
  if (own || !nested) {
    add_default_slot(&c, own, component->children, component->loc);
    if (nested) v3_error(t->unit, V3_E_SLOT_MIXED, nested->loc);
  } else {
    add_templates(&c, component);
  }
  v3_push(ctx, c.properties, stability_flag(&c, component));
  Node *slots = v3_group(ctx, V3_OBJECT, c.properties, component->loc);
  if (c.dynamic.len > 0) {
    Node *dynamic = v3_group(ctx, V3_ARRAY, v3_list_from(ctx, c.dynamic.items, c.dynamic.len), V3_NO_LOC);
    slots = v3_call_helper(t, V3_CREATE_SLOTS, V3_LIST_OF(ctx, slots, dynamic), V3_NO_LOC);
  }
  return (V3Slots){slots, c.are_dynamic};
}
