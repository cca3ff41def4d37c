// Prints an outline's vnodes, as generate/nodes.c prints those of the general tree.
#include "vue3/direct/outline.h"
#include "vue3/text.h"

typedef struct {
  V3Deferred deferred;
  ItemPrinter *print;
  const Item *item;
} DeferredItem;

static void print_deferred(V3Printer *p, const V3Deferred *node) {
  const DeferredItem *deferred = (const DeferredItem *)node;
  deferred->print(p, deferred->item);
}

Node *direct_defer(Ctx *ctx, ItemPrinter *print, const Item *item) {
  return &V3_NEW(ctx, DeferredItem, {V3_NODE(V3_DEFERRED), print_deferred}, print, item)->deferred.node;
}

static void open_cache(V3Printer *p, uint32_t number) {
  put_cache_opening(&p->out, v3_number_text(p->out.ctx, number - 1));
}

// ---- Children

void direct_print_children(V3Printer *p, const Item *item) {
  if (item->children_cache) {
    v3_put(p, S("[...("));
    open_cache(p, item->children_cache);
  }
  Char separator = '[';
  p->indent++;
  for (const Item *child = item->children; child; child = child->next) {
    if (UNLIKELY(item->has_templates) && (child->kind == ITEM_SLOT || child->kind == ITEM_COMMENT)) continue;
    buf_put_char(&p->out, separator);
    separator = ',';
    v3_newline(p);
    direct_print_item(p, child);
  }
  p->indent--;
  if (item->children) {
    v3_newline(p);
  } else {
    buf_put_char(&p->out, '[');
  }
  v3_put(p, item->children_cache ? S("]))]") : S("]"));
}

void direct_print_function(V3Printer *p, const Item *item, const Code *params, V3Loc loc) {
  v3_put_mapped(p, &(V3Located){.loc = loc}, S("("), STR_EMPTY);
  if (params) direct_print_code(p, params);
  v3_put(p, S(") => "));
  direct_print_children(p, item);
}

ALWAYS_INLINE void print_content(V3Printer *p, const Item *item) {
  if (item->has_lone_text) {
    direct_print_code(p, &item->children->code);
  } else if (item->slot_stability) {
    direct_print_slots(p, item);
  } else {
    direct_print_children(p, item);
  }
}

// ---- Elements

ALWAYS_INLINE void print_tag(V3Printer *p, const Item *item) {
  if (item->kind == ITEM_PLAIN) {
    buf_put_between(&p->out, S("\""), code_text(&item->code), S("\""));
  } else {
    direct_print_code(p, &item->code);
  }
}

static void print_hoisted(V3Printer *p, uint32_t number, const Item *mapped) {
  v3_put(p, S(", _hoisted_"));
  uint32_t start = p->out.len - S("_hoisted_").len;
  buf_put_uint(&p->out, number);
  if (mapped) v3_map_leaf(p, mapped, start);
}

static NEVER_INLINE void print_directives(V3Printer *p, const Details *details) {
  v3_put(p, S(", "));
  p->indent++;
  for (uint32_t i = 0; i < details->directive_count; i++) {
    buf_put_char(&p->out, i == 0 ? '[' : ',');
    v3_newline(p);
    direct_print_code(p, &details->directives[i]);
  }
  v3_outdent(p);
  v3_put(p, S("])"));
}

static void print_element(V3Printer *p, const Item *item) {
  if (UNLIKELY(item->has_directives)) v3_put(p, S("_withDirectives("));
  // Whether it is a block cannot be predicted, so this is always stored, and then counted or not.
  v3_put(p, S("(_openBlock(), "));
  p->out.len -= !item->is_block * S("(_openBlock(), ").len;
  V3Helper create = v3_vnode_helper(item->is_block, item->kind == ITEM_COMPONENT);
  v3_put_mapped(p, item, v3_helper_alias(p->unit, create), S("("));
  print_tag(p, item);
  if (item->hoisted_props) {
    print_hoisted(p, item->hoisted_props, item->prop_count > 0 ? item : NULL);
  } else if (item->prop_count > 0 || item_key(item)) {
    v3_put(p, S(", "));
    direct_print_props(p, item);
  } else if (item->patch_flag || item->children) {
    v3_put(p, S(", null"));
  }
  if (item->children) {
    v3_put(p, S(", "));
    print_content(p, item);
  } else if (item->patch_flag) {
    v3_put(p, S(", null"));
  }
  if (item->patch_flag) v3_print_patch_flag(p, item->patch_flag);
  if (item->hoisted_names) {
    print_hoisted(p, item->hoisted_names, NULL);
  } else if (item->dynamic_names.data) {
    buf_put_between(&p->out, S(", "), item->dynamic_names, STR_EMPTY);
  }
  v3_put(p, S("))"));
  p->out.len -= !item->is_block;
  if (UNLIKELY(item->has_directives)) print_directives(p, item->details);
}

static void print_tag_later(V3Printer *p, const Item *item) { print_tag(p, item); }
static void print_content_later(V3Printer *p, const Item *item) { print_content(p, item); }

static NEVER_INLINE void print_general_element(V3Printer *p, const Item *item) {
  V3VNode *vnode = item->general;
  vnode->tag = direct_defer(p->out.ctx, print_tag_later, item);
  vnode->children = item->children ? direct_defer(p->out.ctx, print_content_later, item) : NULL;
  vnode->is_block = item->is_block;
  vnode->patch_flag = item->patch_flag;
  v3_print(p, &vnode->node);
}

// ---- Outlets

// renderSlot(slots, name, props, fallback, noSlotted, key), without the defaults at the end.
static void print_outlet(V3Printer *p, const Item *item) {
  const V3Options *options = &p->unit->options;
  bool is_unslotted = options->scope_id.len > 0 && !options->slotted;
  const Code *key = item_key(item);
  v3_put_mapped(p, item, S("_renderSlot"), S("("));
  v3_put(p, S("_ctx.$slots, "));
  direct_print_code(p, &item->code);
  if (item->prop_count > 0) {
    v3_put(p, S(", "));
    direct_print_props(p, item);
  } else if (item->children || is_unslotted || key) {
    v3_put(p, S(", {}"));
  }
  if (item->children) {
    v3_put(p, S(", "));
    direct_print_function(p, item, NULL, item->loc);
  } else if (is_unslotted || key) {
    v3_put(p, S(", undefined"));
  }
  if (is_unslotted || key) v3_put(p, is_unslotted ? S(", true") : S(", undefined"));
  if (key) {
    v3_put(p, S(", "));
    direct_print_code(p, key);
  }
  v3_put(p, S(")"));
}

// ---- v-if and v-for

uint32_t direct_print_test(V3Printer *p, const Code *condition) {
  bool is_bare = v3_is_simple_identifier(code_text(condition));
  if (!is_bare) v3_put(p, S("("));
  direct_print_code(p, condition);
  if (!is_bare) v3_put(p, S(")"));
  uint32_t level = p->indent + 1;
  v3_break_line(p, level);
  v3_put(p, S("? "));
  p->indent = level + 1;
  return level;
}

static void print_chain(V3Printer *p, const Item *chain) {
  uint32_t outer = p->indent;
  const Item *branch = chain->children;
  for (; branch && branch->details->condition.data; branch = branch->next) {
    uint32_t level = direct_print_test(p, &branch->details->condition);
    direct_print_item(p, branch);
    v3_break_line(p, level);
    v3_put(p, S(": "));
    p->indent = level;
  }
  p->indent++;
  if (branch) {
    direct_print_item(p, branch);
  } else {
    v3_put(p, p->unit->options.is_production ? S("_createCommentVNode(\"\", true)")
                                             : S("_createCommentVNode(\"v-if\", true)"));
  }
  p->indent = outer;
}

void direct_print_loop(V3Printer *p, const Details *details, ItemPrinter *print, const Item *item) {
  v3_put(p, S("_renderList("));
  direct_print_code(p, &details->source);
  v3_put(p, S(", ("));
  direct_print_code(p, &details->params);
  v3_put(p, S(") => {"));
  v3_indent(p);
  v3_put(p, S("return "));
  print(p, item);
  v3_outdent(p);
  v3_put(p, S("})"));
}

static void print_fragment(V3Printer *p, const Item *item) {
  bool tracks = item->patch_flag & V3_PATCH_STABLE_FRAGMENT;
  v3_put(p, tracks ? S("(_openBlock(), ") : S("(_openBlock(true), "));
  v3_put_mapped(p, item, S("_createElementBlock"), S("("));
  v3_put(p, item_key(item) ? S("_Fragment, ") : S("_Fragment, null"));
  if (item_key(item)) direct_print_props(p, item);
  v3_put(p, S(", "));
  if (item->kind == ITEM_LOOP) {
    direct_print_loop(p, item->details, direct_print_item, item->children);
  } else {
    direct_print_children(p, item);
  }
  v3_print_patch_flag(p, item->patch_flag);
  v3_put(p, S("))"));
}

// ---- Any item

static void print_text(V3Printer *p, const Item *text) {
  int32_t flag = text->constancy ? text->patch_flag : V3_PATCH_TEXT;
  v3_put(p, S("_createTextVNode("));
  // One space is the default argument.
  if (!text->is_space || flag) direct_print_code(p, &text->code);
  if (flag) v3_print_patch_flag(p, flag);
  v3_put(p, S(")"));
}

void direct_print_item(V3Printer *p, const Item *item) {
  ctx_guard_stack(p->out.ctx);
  if (item->cache) open_cache(p, item->cache);
  if (is_element(item)) {
    if (UNLIKELY(item->general)) {
      print_general_element(p, item);
    } else {
      print_element(p, item);
    }
  } else if (item->kind == ITEM_CHAIN) {
    print_chain(p, item);
  } else if (item->kind == ITEM_OUTLET) {
    print_outlet(p, item);
  } else if (item->kind == ITEM_TEXT) {
    print_text(p, item);
  } else if (item->kind == ITEM_COMMENT) {
    v3_print(p, &(V3Text){V3_NODE(V3_COMMENT), item->loc, .content = code_text(&item->code)}.node);
  } else {
    print_fragment(p, item);
  }
  if (item->cache) v3_put(p, S(")"));
}
