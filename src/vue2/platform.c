#include "vue2/platform.h"

#include "vue2/build.h"

static const Hook WEB_PRE_TRANSFORMS[] = {HOOK_INPUT_TYPES};
static const Hook WEB_MODULES[] = {HOOK_CLASS, HOOK_STYLE};
static const Str WEB_STATIC_KEYS[] = {STR_INIT("staticClass"), STR_INIT("staticStyle")};

const Platform V2_WEB = {
    .answers = {HOOK_WEB, HOOK_WEB, HOOK_WEB, HOOK_WEB, HOOK_WEB, HOOK_WEB},
    .steps =
        {
            [PHASE_PRE_TRANSFORM] = {WEB_PRE_TRANSFORMS, COUNT_OF(WEB_PRE_TRANSFORMS)},
            [PHASE_TRANSFORM] = {WEB_MODULES, COUNT_OF(WEB_MODULES)},
            [PHASE_DATA] = {WEB_MODULES, COUNT_OF(WEB_MODULES)},
        },
    .static_keys = {.items = (Str *)WEB_STATIC_KEYS, .len = COUNT_OF(WEB_STATIC_KEYS)},
};

enum {
  CASELESS_FLAGS =
      TAG_IS_SVG | TAG_IS_FOREIGN_OBJECT | TAG_IS_BUILT_IN | TAG_HOLDS_RAW_TEXT | TAG_SKIPS_NEWLINE,
  LONGEST_CASELESS_TAG = 13,
};

ALWAYS_INLINE Hits is_foldable(Lanes text) {
  return hits_or(lanes_between(text, 'A', 'Z'), lanes_equal(text, KELVIN_SIGN));
}

uint16_t v2_caseless_flags(Str name) {
  if (name.len > LONGEST_CASELESS_TAG || scan_until(name.data, str_end(name), is_foldable) == str_end(name))
    return 0;
  Char lower[LONGEST_CASELESS_TAG + STR_PADDING] = {0};
  for (uint32_t i = 0; i < name.len; i++)
    lower[i] = name.data[i] == KELVIN_SIGN ? 'k' : char_to_lower(name.data[i]);
  return v2_tag_flags(v2_tag_find((Str){lower, name.len})) & CASELESS_FLAGS;
}

static Node *ask_host(Unit *unit, Hook hook, const Str *texts, uint32_t count, unsigned role) {
  if (hook == HOOK_NONE) return NULL;
  StringNode strings[3];
  Node *args[3];
  for (uint32_t i = 0; i < count; i++) {
    strings[i] = (StringNode){{.kind = V2_STRING}, texts[i]};
    args[i] = texts[i].data ? &strings[i].node : NULL;
  }
  return unit->call(unit, hook, args, count, role);
}

bool v2_ask_host_about_tag(Unit *unit, Hook hook, Str tag) {
  return v2_is_on(ask_host(unit, hook, &tag, 1, ROLE_BOOLEAN));
}

Str v2_tag_namespace(Unit *unit, const Tag *tag) {
  Hook hook = unit->platform->answers[GET_TAG_NAMESPACE];
  if (hook == HOOK_WEB)
    return v2_is_svg_tag(unit, tag) ? S("svg") : tag->id == TAG_MATH ? S("math") : STR_UNDEFINED;
  const StringNode *ns = (StringNode *)ask_host(unit, hook, &tag->name, 1, ROLE_STRING);
  return ns && ns->text.len ? ns->text : STR_UNDEFINED;
}

bool v2_must_use_prop(Unit *unit, const Tag *tag, Str type, Str name) {
  Hook hook = unit->platform->answers[MUST_USE_PROP];
  if (hook != HOOK_WEB)
    return v2_is_on(ask_host(unit, hook, (Str[]){tag->name, type, name}, 3, ROLE_BOOLEAN));
  if (tag->flags & TAG_HAS_VALUE && str_equal(name, S("value"))) return !str_equal(type, S("button"));
  switch (tag->id) {
  case TAG_OPTION: return str_equal(name, S("selected"));
  case TAG_INPUT: return str_equal(name, S("checked"));
  case TAG_VIDEO: return str_equal(name, S("muted"));
  default: return false;
  }
}
