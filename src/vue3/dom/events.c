#include "vue3/dom/events.h"

#include "vue3/listeners_generated.h"
#include "vue3/text.h"
#include "vue3/transforms/on.h"

bool v3_may_be_keyboard_event(const Node *key) {
  const V3Simple *name = v3_as_static(key);
  return !name || v3_lowercases_to(name->content, S("onkeyup")) ||
         v3_lowercases_to(name->content, S("onkeydown")) || v3_lowercases_to(name->content, S("onkeypress"));
}

static void add_to_array(Buf *array, Str item) {
  buf_put_char(array, array->len == 0 ? '[' : ',');
  buf_put_json(array, item);
}

// `.left` and `.right` are keys or buttons, according to the event; both if that is not known.
void v3_sort_modifier(V3Modifiers *sorted, Str name, const Node *key) {
  unsigned id = v3_listener_find(name);
  uint32_t flags = v3_listener_flags(id);
  if (flags & V3_LISTENER_IS_OPTION) {
    buf_put(&sorted->options, str_capitalize(sorted->options.ctx, name));
    return;
  }
  bool is_either = flags & V3_LISTENER_IS_KEY_OR_BUTTON;
  bool is_key = is_either ? v3_may_be_keyboard_event(key) : !(flags & V3_LISTENER_IS_GUARD);
  if (is_key) add_to_array(&sorted->keys, name);
  if (is_key && !(is_either && !v3_as_static(key))) return;
  add_to_array(&sorted->guards, name);
  sorted->has_right_button |= id == V3_LISTENER_RIGHT;
  sorted->has_middle_button |= id == V3_LISTENER_MIDDLE;
}

// Browsers send no click for these buttons.
static Node *replace_click(Ctx *ctx, Node *key, Str listener) {
  const V3Simple *name = v3_as_static(key);
  if (name && v3_lowercases_to(name->content, S("onclick"))) return v3_static(ctx, listener, V3_NO_LOC);
  if (key->kind == V3_SIMPLE) return key;
  Node *choice = v3_code(ctx, STR_CONCAT(ctx, S(") === \"onClick\" ? \""), listener, S("\" : (")));
  return v3_compound(ctx, V3_LIST_OF(ctx, v3_code(ctx, S("(")), key, choice, key, v3_code(ctx, S(")"))),
                     V3_NO_LOC);
}

static Node *guard(V3Transformer *t, V3Helper helper, Node *handler, Buf *array) {
  if (array->len == 0) return handler;
  buf_put_char(array, ']');
  return v3_call_helper(t, helper, V3_LIST_OF(t->ctx, handler, v3_code(t->ctx, buf_finish(array))),
                        V3_NO_LOC);
}

static Node *append_options(Ctx *ctx, Node *key, Str options) {
  const V3Simple *name = v3_as_static(key);
  if (name) return v3_static(ctx, STR_CONCAT(ctx, name->content, options), V3_NO_LOC);
  return v3_surround(ctx, S("("), key, STR_CONCAT(ctx, S(") + \""), options, S("\"")));
}

static void apply_modifiers(V3Transformer *t, V3Directive *directive, V3Pair *listener) {
  Ctx *ctx = t->ctx;
  V3Modifiers sorted = v3_no_modifiers(ctx);
  V3_EACH (item, directive->modifiers) {
    const V3Simple *modifier = (V3Simple *)item;
    if (v3_has(t->unit, TEMPLATE_HAS_DELEGATE_WARNING) && str_equal(modifier->content, S("delegate"))) {
      v3_warning(t->unit, modifier->loc, S(".delegate modifier is only supported in Vapor components."));
    } else {
      v3_sort_modifier(&sorted, modifier->content, listener->key);
    }
  }
  if (sorted.has_right_button) listener->key = replace_click(ctx, listener->key, S("onContextmenu"));
  if (sorted.has_middle_button) listener->key = replace_click(ctx, listener->key, S("onMouseup"));
  listener->value = guard(t, V3_WITH_MODIFIERS, listener->value, &sorted.guards);
  if (v3_may_be_keyboard_event(listener->key))
    listener->value = guard(t, V3_WITH_KEYS, listener->value, &sorted.keys);
  if (sorted.options.len > 0) listener->key = append_options(ctx, listener->key, buf_finish(&sorted.options));
}

void v3_dom_on(V3Transformer *t, V3Directive *directive, V3Element *element, V3Contribution *out) {
  v3_build_listener(t, directive, element, directive->modifiers->len > 0 ? apply_modifiers : NULL, out);
}
