// The steps that presets are made of. Each group is one file of this folder or of ../dom.
#ifndef VUEC_VUE3_TRANSFORMS_STEPS_H
#define VUEC_VUE3_TRANSFORMS_STEPS_H

#include "vue3/transform.h"

// ---- vnode.c

// Notes the helpers that a finished vnode call needs.
V3VNode *v3_register_vnode(V3Transformer *t, V3VNode *vnode);

// A block that wraps `children`. `key` is a property, or NULL.
V3VNode *v3_fragment(V3Transformer *t, Node *key, Node *children, int32_t patch_flag, V3Loc loc);

void v3_make_block(V3Transformer *t, V3VNode *vnode);
void v3_use_vnode_helpers(V3Transformer *t, bool is_block, bool is_component);
void v3_drop_vnode_helpers(V3Transformer *t, bool is_block, bool is_component);

// Whether `codegen`, which may be NULL, is a vnode or a call, the two things that take a key.
static inline bool v3_takes_key(const Node *codegen) {
  return v3_is(codegen, V3_VNODE) || v3_is(codegen, V3_CALL);
}

// Adds the `key` property, unless the user wrote one.
void v3_inject_key(V3Transformer *t, Node *codegen, Node *key);

// ---- expression.c

typedef enum { V3_AS_EXPRESSION, V3_AS_PARAMETERS, V3_AS_STATEMENTS } V3Reading;

// Points each free identifier at the place where its value lives. Returns `exp` or a compound.
Node *v3_process_expression(V3Transformer *t, Node *exp, V3Reading reading);

// Processes an interpolation, or the directives of an element.
void v3_enter_expressions(V3Transformer *t, Node *node);

// The code of a processed expression.
Str v3_expression_text(Ctx *ctx, const Node *exp);
JsShape v3_expression_shape(V3Transformer *t, const Node *exp);

// ---- if.c

void v3_check_chain_length(Ctx *ctx, uint32_t branches);

// Makes the element a branch. `finish`, if any, then runs on the chain with the branch as its data.
void v3_process_if(V3Transformer *t, V3Element *element, V3Directive *directive, V3ExitStep *finish);
V3StructuralStep v3_transform_if;

// ---- for.c

// Wraps the element in a loop, with the aliases in scope. Returns NULL if the directive is broken.
V3For *v3_process_for(V3Transformer *t, V3Element *element, V3Directive *directive);
V3StructuralStep v3_transform_for;
void v3_process_loop(V3Transformer *t, V3Loop *loop);

// The parameters of a loop's callback. `fourth` may be NULL.
Node *v3_loop_params(Ctx *ctx, const V3Loop *loop, Node *fourth);

// ---- cached.c: v-once and v-memo

void v3_enter_once(V3Transformer *t, V3Element *element);
void v3_enter_memo(V3Transformer *t, V3Element *element);

// ---- slots.c

// Makes the function for one slot. `params` and `loop`, the slot's v-for, may be NULL.
typedef Node *V3SlotMaker(V3Transformer *, void *data, Node *params, V3Directive *loop, V3List *children,
                          V3Loc loc);

typedef struct {
  Node *slots;
  bool are_dynamic;
} V3Slots;

V3SlotMaker v3_make_vnode_slot;
V3Slots v3_build_slots(V3Transformer *t, V3Element *component, V3SlotMaker *make, void *data);
void v3_enter_slot_scope(V3Transformer *t, V3Element *element);
void v3_enter_slot_loop_scope(V3Transformer *t, V3Element *element);

// ---- outlet.c

typedef struct {
  Node *name, *props; // `props` may be NULL
} V3Outlet;

V3Outlet v3_process_outlet(V3Transformer *t, V3Element *element);
void v3_transform_outlet(V3Transformer *t, V3Element *element);

// ---- props.c

typedef struct {
  bool is_component, is_dynamic_component;
  bool ssr; // leaves out listeners and the analysis for patching
} V3PropsTarget;

typedef struct {
  Node *expression; // NULL if there are no props
  NodeList runtime_directives;
  Map dynamic_names; // only the keys matter
  int32_t patch_flag;
  bool wants_block, is_block_required, needs_patch;
} V3Props;

void v3_build_props(V3Transformer *t, V3Element *element, const V3List *props, V3PropsTarget target,
                    V3Props *out);

// ---- resolve.c

// A V3Symbol for a built-in, a call for a dynamic component, or else the code that names it. Without
// `uses_built_in`, a built-in is not imported.
Node *v3_resolve_component(V3Transformer *t, V3Element *element, bool uses_built_in);

// The items of a directive's entry in `withDirectives`.
V3List *v3_directive_arguments(V3Transformer *t, V3Directive *directive);

// ---- element.c, merge_text.c

V3ExitStep v3_exit_element;
V3ExitStep v3_exit_merge_text;

// From the first child to the last, of at least one.
V3Loc v3_loc_of_children(V3Unit *unit, const V3List *children);

// ---- bind.c, on.c, model.c

void v3_expand_bind_shorthands(V3Transformer *t, V3Element *element);
V3DirectiveStep v3_transform_bind;

// Adds code around a simple or compound expression, in place.
void v3_enclose(Ctx *ctx, Node *exp, Str before, Str after);

// Lets a platform rewrite a listener before it is cached.
typedef void V3ListenerStep(V3Transformer *, V3Directive *, V3Pair *listener);
void v3_build_listener(V3Transformer *t, V3Directive *directive, V3Element *element, V3ListenerStep *adjust,
                       V3Contribution *out);

V3DirectiveStep v3_transform_model;

// ---- constancy.c, cache_static.c

V3Constancy v3_composite_constancy(V3Transformer *t, Node *node);

static inline V3Constancy v3_constancy(V3Transformer *t, Node *node) {
  if (node->kind == V3_SIMPLE) return (V3Constancy)((V3Simple *)node)->constancy;
  if (node->kind == V3_COMPOUND && ((V3Compound *)node)->is_dynamic) return V3_NOT_CONSTANT;
  return v3_composite_constancy(t, node);
}

V3Constancy v3_props_constancy(V3Transformer *t, const V3VNode *vnode);
V3Element *v3_single_element_root(const V3Root *root);
void v3_cache_static(V3Transformer *t);

// ---- ../dom

// The steps that make vnodes, in two parts: between them, a client drops <script> and <style>.
void v3_enter_vnode_steps(V3Transformer *t, Node *node);
void v3_enter_dom_steps(V3Transformer *t, V3Element *element);

// Turns `style="…"` into a binding of a constant object.
void v3_transform_style(V3Transformer *t, V3Element *element);
void v3_enter_transition(V3Transformer *t, V3Element *element);
void v3_check_nesting(V3Transformer *t, const V3Element *element);
V3DirectiveStep v3_dom_on, v3_dom_model, v3_dom_show, v3_dom_html, v3_dom_text, v3_ignore_directive;

// Replaces each long run of cached children with one string of HTML.
void v3_stringify_static(V3Transformer *t, V3Parent *parent);

#endif
