// Integers, and patch flags with the names that development code gives them.
#include "vue3/generate/printer.h"

static void print_flag_names(V3Printer *p, int32_t flag) {
  static const Str NAMES[] = {
      STR_INIT("TEXT"),
      STR_INIT("CLASS"),
      STR_INIT("STYLE"),
      STR_INIT("PROPS"),
      STR_INIT("FULL_PROPS"),
      STR_INIT("NEED_HYDRATION"),
      STR_INIT("STABLE_FRAGMENT"),
      STR_INIT("KEYED_FRAGMENT"),
      STR_INIT("UNKEYED_FRAGMENT"),
      STR_INIT("NEED_PATCH"),
      STR_INIT("DYNAMIC_SLOTS"),
      STR_INIT("DEV_ROOT_FRAGMENT"),
  };
  if (flag < 0) {
    v3_put(p, flag == V3_PATCH_CACHED ? S("CACHED") : flag == V3_PATCH_BAIL ? S("BAIL") : S("undefined"));
    return;
  }
  for (uint32_t bits = (uint32_t)flag & ((1U << COUNT_OF(NAMES)) - 1); bits;) {
    v3_put(p, NAMES[trailing_zeros(bits)]);
    bits &= bits - 1;
    if (bits) v3_put(p, S(", "));
  }
}

void v3_print_integer(V3Printer *p, int32_t value) {
  if (value < 0) v3_put(p, S("-"));
  buf_put_uint(&p->out, value < 0 ? 0 - (uint32_t)value : (uint32_t)value);
}

void v3_print_patch_flag(V3Printer *p, int32_t flag) {
  v3_put(p, S(", "));
  if (flag == 0) {
    v3_put(p, S("null"));
    return;
  }
  v3_print_integer(p, flag);
  if (p->unit->options.is_production) return;
  v3_put(p, S(" /* "));
  print_flag_names(p, flag);
  v3_put(p, S(" */"));
}
