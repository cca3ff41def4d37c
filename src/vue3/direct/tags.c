// Finds the names and values in a tag, and sets its structural directives apart.
#include "html/entities.h"
#include "vue3/direct/state.h"

// The end of a name that has more than letters and dashes, or no value.
static NEVER_INLINE const Char *finish_name(Direct *d, const Char *at) {
  for (; *at != '=' && *at != '>' && *at != '/' && !html_is_space(*at); at++)
    require(d, *at > ' ' && *at <= '~' && *at != '"' && *at != '\'' && *at != '<' && *at != '\\');
  return at;
}

// ---- Directives

// `v-bind:name` and `v-on:name` become the same as their shorthands.
static void shorten(Prop *prop, Str argument) {
  prop->kind = prop->directive == V3_DIR_BIND ? PROP_BINDING : PROP_LISTENER;
  prop->name = argument;
  prop->is_plain = scan_to(argument.data, v3_lanes_past_dashes) == str_end(argument);
}

static void set_slot(Direct *d, Tag *tag, Str name, const Prop *prop) {
  require(d, !tag->has_slot);
  tag->has_slot = true;
  tag->slot_name = name;
  tag->slot_params = prop->value;
}

// Returns whether it stays among the props. `suffix` is what follows the directive's own name.
static bool sort_directive(Direct *d, Tag *tag, Prop *prop, Str suffix) {
  bool has_argument = str_starts_with(suffix, S(":"));
  prop->kind = PROP_DIRECTIVE;
  switch (prop->directive) {
  case V3_DIR_IF:
  case V3_DIR_ELSE_IF:
  case V3_DIR_ELSE:
    require(d, !tag->branch && suffix.len == 0 && (prop->directive == V3_DIR_ELSE) == !prop->value.text.data);
    tag->branch = prop->directive;
    tag->condition = prop->value;
    return false;
  case V3_DIR_FOR:
    require(d, !tag->has_loop && suffix.len == 0 && prop->value.text.data);
    tag->has_loop = true;
    tag->loop = prop->value;
    tag->loop_loc = v3_loc((uint32_t)(prop->name.data - d->start), (uint32_t)prop->value.loc.end + 1);
    return false;
  case V3_DIR_SLOT:
    require(d, has_argument || suffix.len == 0);
    set_slot(d, tag, str_from(suffix, has_argument), prop);
    return false;
  case V3_DIR_BIND:
  case V3_DIR_ON:
    if (has_argument) shorten(prop, str_from(suffix, 1));
    if (suffix.len == 0 && prop->directive == V3_DIR_BIND) prop->kind = PROP_SPREAD;
    tag->has_spread |= prop->kind == PROP_SPREAD;
    return true;
  case V3_DIR_PRE:
  case V3_DIR_ONCE:
  case V3_DIR_MEMO:
  case V3_DIR_IS: direct_give_up(d);
  default:
    tag->has_show |= prop->directive == V3_DIR_SHOW;
    tag->has_custom_directive |= prop->directive == V3_DIR_UNKNOWN;
    return true;
  }
}

// Returns whether it stays among the props.
static NEVER_INLINE bool read_directive(Direct *d, Tag *tag, Prop *prop) {
  const Char *name = prop->name.data + 2, *end = str_end(prop->name);
  if (prop->name.data[0] == '#') {
    set_slot(d, tag, str_from(prop->name, 1), prop);
    return false;
  }
  const Char *name_end = prop->is_plain ? end : scan_for2(name, end, ':', '.');
  require(d, name_end > name);
  prop->directive = (uint8_t)v3_directive_find(str_between(name, name_end));
  return sort_directive(d, tag, prop, str_between(name_end, end));
}

// ---- Start tags

// For a value in single quotes, or with an entity. Returns its closing quote.
static NEVER_INLINE const Char *read_unusual_value(Direct *d, Source *value, const Char *quote) {
  require(d, *quote == '"' || *quote == '\'');
  const Char *close = scan_for(quote + 1, d->end, *quote);
  require(d, close < d->end);
  value->text = html_decode(d->ctx, str_between(quote + 1, close), HTML_IN_ATTRIBUTE);
  return close;
}

// `at` is the end of the name. Returns the end of the prop.
ALWAYS_INLINE const Char *read_value(Direct *d, Source *value, const Char *at) {
  if (UNLIKELY(*at != '=')) {
    value->text = STR_UNDEFINED;
    return at;
  }
  const Char *from = at + 2, *close = at[1] == '"' ? scan_far_for2(from, d->end, '"', '&') : at;
  value->text = str_between(from, close);
  if (UNLIKELY(*close != '"')) close = read_unusual_value(d, value, at + 1);
  value->loc = locate(d, from, close);
  return close + 1;
}

// Returns the `>` or `/>`.
ALWAYS_INLINE const Char *read_props(Direct *d, Tag *tag, const Char *at) {
  Prop *prop = tag->props = d->props + d->prop_count;
  for (const Prop *limit = prop + MAX_PROPS;;) {
    at = skip_blanks(d, at);
    Char first = *at;
    if (first == '>' || first == '/') break;
    unsigned kind = (first == ':') * PROP_BINDING + (first == '@') * PROP_LISTENER;
    bool is_directive = first == '#' || (first == 'v' && at[1] == '-');
    require(d, (prop < limit) & (char_is_letter(first) | (kind != PROP_ATTRIBUTE) | is_directive));
    const Char *plain_end = scan_far_to(d, at + 1, v3_lanes_past_dashes);
    const Char *name_end = UNLIKELY(*plain_end != '=') ? finish_name(d, plain_end) : plain_end;
    prop->name = str_between(at + (kind != PROP_ATTRIBUTE), name_end);
    prop->kind = (uint8_t)kind;
    prop->is_plain = plain_end == name_end;
    at = read_value(d, &prop->value, name_end);
    prop += !is_directive || read_directive(d, tag, prop);
  }
  tag->prop_count = (uint32_t)(prop - tag->props);
  d->prop_count += tag->prop_count;
  return at;
}

// Whether whitespace or markup has another meaning in the element. Vue ignores the case of most such tags.
static bool has_special_content(Str name) {
  static const Str NAMES[] = {STR_INIT("pre"), STR_INIT("script"), STR_INIT("style"), STR_INIT("textarea"),
                              STR_INIT("title")};
  for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
    if (name.len == NAMES[i].len && str_starts_with_folded(name, NAMES[i])) return true;
  }
  return false;
}

// Of such elements, only an empty <textarea> is usual.
ALWAYS_INLINE void check_content(Direct *d, const Tag *tag) {
  const uint64_t special = 1ULL << V3_TAG_PRE | 1ULL << V3_TAG_SCRIPT | 1ULL << V3_TAG_STYLE |
                           1ULL << V3_TAG_TEXTAREA | 1ULL << V3_TAG_TITLE;
  bool is_suspect =
      tag->id ? tag->id < 64 && special >> tag->id & 1 : (unsigned)(tag->name.data[0] - 's') < 2;
  if (!UNLIKELY(is_suspect) || !has_special_content(tag->name)) return;
  require(d, tag->id == V3_TAG_TEXTAREA &&
                 (!tag->has_content || str_starts_with(str_between(d->at, d->end), S("</"))));
}

void direct_read_tag(Direct *d, Tag *tag) {
  const Char *name = d->at + 1, *at = scan_to(name, v3_lanes_past_dashes);
  if (UNLIKELY(*at > ' ' && *at != '>')) at = finish_name(d, at);
  require(d, d->prop_count <= MAX_OPEN_PROPS - MAX_PROPS);
  tag->name = str_between(name, at);
  tag->start = (uint32_t)(d->at - d->start);
  tag->id = name_table_find(&V3_TAG_TABLE, tag->name);
  tag->flags = v3_tag_flags(tag->id);
  tag->branch = 0;
  tag->has_loop = tag->has_slot = tag->has_spread = tag->has_show = tag->has_custom_directive = false;
  at = read_props(d, tag, at);
  bool closes_itself = *at == '/';
  at += closes_itself;
  require(d, *at == '>');
  tag->has_content = !closes_itself & !(tag->flags & V3_TAG_IS_VOID);
  d->at = at + 1;
  check_content(d, tag);
}

const Prop *direct_find_prop(Direct *d, const Tag *tag, Str name) {
  const Prop *found = NULL;
  for (const Prop *prop = tag->props; prop < tag->props + tag->prop_count; prop++) {
    if (prop->kind > PROP_BINDING || !str_starts_with(prop->name, name)) continue;
    if (prop->name.len > name.len && prop->name.data[name.len] != '.') continue;
    require(d, !found && prop->name.len == name.len && prop->value.text.data);
    found = prop;
  }
  return found;
}

// ---- End tags

V3Loc direct_read_end_tag(Direct *d, const Tag *tag) {
  require(d, d->end - d->at > (ptrdiff_t)tag->name.len + 2 &&
                 chars_equal(d->at + 2, tag->name.data, tag->name.len));
  const Char *name_end = d->at + 2 + tag->name.len;
  const Char *close = UNLIKELY(*name_end != '>') ? skip_blanks(d, name_end) : name_end;
  require(d, *close == '>');
  d->at = close + 1;
  V3Loc loc = v3_loc(tag->start, (uint32_t)(d->at - d->start));
  if (close == name_end || !d->lines) return loc;
  return v3_loc_looking_ahead(d->t.unit, loc, (uint32_t)(name_end - d->start));
}
