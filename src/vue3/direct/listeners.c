// v-on with a fixed name, and v-model on a component.
#include "js/lex/words_generated.h"
#include "vue3/direct/props.h"
#include "vue3/dom/events.h"
#include "vue3/listeners_generated.h"
#include "vue3/transforms/on.h"

typedef struct {
  const Source *source;
  const JsParsed *parsed; // NULL for a plain name
  JsShape shape;
  bool has_semicolon, is_cached;
} Handler;

// False unless its shape is plain to see.
static bool read_handler(Direct *d, const Prop *prop, Handler *handler) {
  Str text = prop->value.text;
  if (text.len == 0) return false;
  bool has_semicolon = prop->kind == PROP_LISTENER && str_has(text, ';');
  const JsParsed *parsed = parse(d, text, has_semicolon ? JS_STATEMENTS : JS_EXPRESSION);
  *handler = (Handler){&prop->value, parsed, parsed ? parsed->shape : JS_SHAPE_MEMBER, has_semicolon,
                       d->options->cache_handlers && !direct_refers_to_scope(d, text, parsed)};
  if (parsed) return parsed->count > 0;
  return str_is_ascii(text) && !name_table_find(&JS_WORD_TABLE, text) && !v3_flags_of_global(text);
}

static void open_cache(Direct *d, const Handler *handler) {
  if (handler->is_cached) put_cache_opening(&d->text, v3_reserve_cache_slot(&d->t));
}

static void end_listener(Builder *b, Str name, const Handler *handler, bool is_simple) {
  if (handler->is_cached) put(b->d, S(")"));
  end_pair(b, (Written){V3_NOT_CONSTANT, is_simple && !handler->is_cached});
  note_dynamic_name(b, name, !handler->is_cached);
  bool may_be_native = b->item->kind != ITEM_COMPONENT || b->tag->flags & V3_TAG_IS_DYNAMIC_COMPONENT;
  if (may_be_native && !v3_lowercases_to(name, S("onclick")) && !str_equal(name, S("onUpdate:modelValue")))
    b->patch_flag |= V3_PATCH_NEED_HYDRATION;
}

// ---- v-on

static Written put_statements(Direct *d, const Handler *handler) {
  Scope outer = d->scope;
  direct_declare(d, S("$event"));
  put(d, handler->has_semicolon ? S("$event => {") : S("$event => ("));
  Written written = direct_put_parsed(d, handler->source, handler->parsed);
  put(d, handler->has_semicolon ? S("}") : S(")"));
  leave_scope(d, outer);
  return written;
}

// A cached listener must look its method up at each call.
static Written put_forwarder(Direct *d, const Handler *handler) {
  put(d, S("(...args) => ("));
  if (handler->parsed) {
    direct_put_parsed(d, handler->source, handler->parsed);
    put(d, S(" && "));
    direct_put_parsed(d, handler->source, handler->parsed);
    put(d, S("(...args)"));
  } else {
    uint32_t start = d->text.len;
    buf_put_between(&d->text, V3_CONTEXT_PREFIX, handler->source->text, S(" && "));
    buf_put_between(&d->text, V3_CONTEXT_PREFIX, handler->source->text, S("(...args)"));
    mark_leaf(d, start, handler->source->loc);
  }
  put(d, S(")"));
  return (Written){V3_NOT_CONSTANT, false};
}

static Written put_handler(Direct *d, const Handler *handler) {
  if (handler->shape == JS_SHAPE_OTHER) return put_statements(d, handler);
  if (handler->shape == JS_SHAPE_MEMBER && handler->is_cached) return put_forwarder(d, handler);
  return put_parsed(d, handler->source, handler->parsed);
}

// `written` is each modifier after its dot. False if one of them changes the listener's name.
static NEVER_INLINE bool read_modifiers(Direct *d, Str name, Str written, V3Modifiers *modifiers) {
  const V3Simple key = {V3_NODE(V3_SIMPLE), .is_static = true, .content = name};
  *modifiers = v3_no_modifiers(d->ctx);
  for (const Char *dot = written.data, *end = str_end(written), *next; dot < end; dot = next) {
    next = scan_for(dot + 1, end, '.');
    v3_sort_modifier(modifiers, str_between(dot + 1, next), &key.node);
  }
  if (!v3_may_be_keyboard_event(&key.node)) modifiers->keys.len = 0;
  return modifiers->options.len == 0 && !modifiers->has_right_button && !modifiers->has_middle_button;
}

static void close_guard(Direct *d, const Buf *array) {
  if (array->len > 0) buf_put_between(&d->text, S(", "), buf_since(array, 0), S("])"));
}

bool direct_add_listener(Builder *b, const Prop *prop) {
  Direct *d = b->d;
  const Char *end = str_end(prop->name),
             *dot = prop->is_plain ? end : scan_for2(prop->name.data, end, '.', '[');
  Str event = str_between(prop->name.data, dot);
  if (!char_is_letter(event.data[0]) || (dot < end && *dot == '[')) return false;
  if (str_starts_with(event, S("vnode")) || str_starts_with(event, S("vue:"))) return false;
  Str name = v3_listener_name(d->ctx, event, b->item->kind == ITEM_PLAIN);
  if (v3_listener_flags(v3_listener_find(name)) & V3_LISTENER_IS_VNODE_HOOK) return false;
  V3Modifiers modifiers = {0};
  Handler handler;
  if (dot < end && !read_modifiers(d, name, str_between(dot, end), &modifiers)) return false;
  if (!read_handler(d, prop, &handler) || !begin_pair(b, name, false, locate(d, event.data, dot)))
    return false;
  // A method that is passed to a component keeps its number of parameters.
  handler.is_cached &= handler.shape != JS_SHAPE_MEMBER || b->item->kind != ITEM_COMPONENT;
  open_cache(d, &handler);
  if (modifiers.guards.len > 0) v3_use(&d->t, V3_WITH_MODIFIERS);
  if (modifiers.keys.len > 0) buf_put_between(&d->text, v3_use_alias(&d->t, V3_WITH_KEYS), S("("), STR_EMPTY);
  if (modifiers.guards.len > 0) put(d, S("_withModifiers("));
  Written written = put_handler(d, &handler);
  close_guard(d, &modifiers.guards);
  close_guard(d, &modifiers.keys);
  end_listener(b, name, &handler, written.is_simple && modifiers.guards.len + modifiers.keys.len == 0);
  return handler.is_cached || !written.constancy;
}

// ---- v-model

bool direct_add_model(Builder *b, const Prop *prop) {
  Direct *d = b->d;
  Str suffix = str_from(prop->name, S("v-model").len);
  Str key = suffix.len > 0 ? str_from(suffix, 1) : STR_CONCAT(d->ctx, S("modelValue"));
  if (b->item->kind != ITEM_COMPONENT || key.len == 0 || v3_reserved_find(key) || v3_is_listener_name(key))
    return false;
  if (scan_for2(suffix.data, str_end(suffix), '.', '[') < str_end(suffix)) return false;
  Handler target;
  if (!read_handler(d, prop, &target) || target.shape != JS_SHAPE_MEMBER) return false;
  if (!target.parsed && direct_refers_to_scope(d, prop->value.text, NULL)) return false;

  if (!begin_pair(b, key, false, suffix.len > 0 ? locate(d, key.data, str_end(key)) : V3_NO_LOC))
    return false;
  Written value = put_parsed(d, target.source, target.parsed);
  end_pair(b, value);
  note_dynamic_name(b, key, true);

  Str name = STR_CONCAT(d->ctx, S("onUpdate:"), str_camelize(d->ctx, key));
  if (value.constancy || !begin_pair(b, name, false, V3_NO_LOC)) return false;
  open_cache(d, &target);
  put(d, S("$event => (("));
  put_parsed(d, target.source, target.parsed);
  put(d, S(") = $event)"));
  end_listener(b, name, &target, false);
  return true;
}
