// The functions and components that generated code imports from Vue's runtime.
#ifndef VUEC_VUE3_HELPERS_H
#define VUEC_VUE3_HELPERS_H

#include "base/str.h"

// clang-format off
#define V3_HELPERS(X) \
  X(FRAGMENT, "Fragment") \
  X(TELEPORT, "Teleport") \
  X(SUSPENSE, "Suspense") \
  X(KEEP_ALIVE, "KeepAlive") \
  X(BASE_TRANSITION, "BaseTransition") \
  X(TRANSITION, "Transition") \
  X(TRANSITION_GROUP, "TransitionGroup") \
  X(OPEN_BLOCK, "openBlock") \
  X(CREATE_BLOCK, "createBlock") \
  X(CREATE_ELEMENT_BLOCK, "createElementBlock") \
  X(CREATE_VNODE, "createVNode") \
  X(CREATE_ELEMENT_VNODE, "createElementVNode") \
  X(CREATE_COMMENT, "createCommentVNode") \
  X(CREATE_TEXT, "createTextVNode") \
  X(CREATE_STATIC, "createStaticVNode") \
  X(CREATE_SLOTS, "createSlots") \
  X(RESOLVE_COMPONENT, "resolveComponent") \
  X(RESOLVE_DYNAMIC_COMPONENT, "resolveDynamicComponent") \
  X(RESOLVE_DIRECTIVE, "resolveDirective") \
  X(RENDER_LIST, "renderList") \
  X(RENDER_SLOT, "renderSlot") \
  X(TO_DISPLAY_STRING, "toDisplayString") \
  X(MERGE_PROPS, "mergeProps") \
  X(NORMALIZE_CLASS, "normalizeClass") \
  X(NORMALIZE_STYLE, "normalizeStyle") \
  X(NORMALIZE_PROPS, "normalizeProps") \
  X(GUARD_REACTIVE_PROPS, "guardReactiveProps") \
  X(TO_HANDLERS, "toHandlers") \
  X(TO_HANDLER_KEY, "toHandlerKey") \
  X(CAMELIZE, "camelize") \
  X(SET_BLOCK_TRACKING, "setBlockTracking") \
  X(UNREF, "unref") \
  X(IS_REF, "isRef") \
  X(IS_MEMO_SAME, "isMemoSame") \
  X(WITH_CTX, "withCtx") \
  X(WITH_DIRECTIVES, "withDirectives") \
  X(WITH_KEYS, "withKeys") \
  X(WITH_MEMO, "withMemo") \
  X(WITH_MODIFIERS, "withModifiers") \
  X(MODEL_CHECKBOX, "vModelCheckbox") \
  X(MODEL_DYNAMIC, "vModelDynamic") \
  X(MODEL_RADIO, "vModelRadio") \
  X(MODEL_SELECT, "vModelSelect") \
  X(MODEL_TEXT, "vModelText") \
  X(SHOW, "vShow") \
  X(SSR_INTERPOLATE, "ssrInterpolate") \
  X(SSR_RENDER_VNODE, "ssrRenderVNode") \
  X(SSR_RENDER_COMPONENT, "ssrRenderComponent") \
  X(SSR_RENDER_SLOT, "ssrRenderSlot") \
  X(SSR_RENDER_SLOT_INNER, "ssrRenderSlotInner") \
  X(SSR_RENDER_CLASS, "ssrRenderClass") \
  X(SSR_RENDER_STYLE, "ssrRenderStyle") \
  X(SSR_RENDER_ATTRS, "ssrRenderAttrs") \
  X(SSR_RENDER_ATTR, "ssrRenderAttr") \
  X(SSR_RENDER_DYNAMIC_ATTR, "ssrRenderDynamicAttr") \
  X(SSR_RENDER_LIST, "ssrRenderList") \
  X(SSR_INCLUDE_BOOLEAN_ATTR, "ssrIncludeBooleanAttr") \
  X(SSR_LOOSE_EQUAL, "ssrLooseEqual") \
  X(SSR_LOOSE_CONTAIN, "ssrLooseContain") \
  X(SSR_RENDER_DYNAMIC_MODEL, "ssrRenderDynamicModel") \
  X(SSR_GET_DYNAMIC_MODEL_PROPS, "ssrGetDynamicModelProps") \
  X(SSR_RENDER_TELEPORT, "ssrRenderTeleport") \
  X(SSR_RENDER_SUSPENSE, "ssrRenderSuspense") \
  X(SSR_GET_DIRECTIVE_PROPS, "ssrGetDirectiveProps")
// clang-format on

typedef enum {
  V3_NO_HELPER,
#define X(id, name) V3_##id,
  V3_HELPERS(X)
#undef X
  // Helpers that plug-ins register are numbered from here.
  V3_FIRST_FOREIGN_HELPER,
  V3_HELPER_LIMIT = 128,
} V3Helper;

// The helpers in use. Imports are listed in the order in which their counts last left zero.
typedef struct {
  uint32_t counts[V3_HELPER_LIMIT];
  uint8_t order[V3_HELPER_LIMIT];
  uint32_t len;
} V3HelperSet;

typedef struct V3Unit V3Unit;

static inline V3Helper v3_helpers_add(V3HelperSet *set, V3Helper helper) {
  // Whether this is its first use cannot be predicted, so it is always stored, and then counted or not.
  set->order[set->len] = (uint8_t)helper;
  set->len += (set->counts[helper]++ - 1) >> 31;
  return helper;
}

void v3_helpers_remove(V3HelperSet *set, V3Helper helper);

// The local name of a helper: its exported name behind an underscore.
Str v3_helper_alias(const V3Unit *unit, V3Helper helper);
Str v3_helper_name(const V3Unit *unit, V3Helper helper);

static inline V3Helper v3_vnode_helper(bool is_block, bool needs_full_vnode) {
  if (is_block) return needs_full_vnode ? V3_CREATE_BLOCK : V3_CREATE_ELEMENT_BLOCK;
  return needs_full_vnode ? V3_CREATE_VNODE : V3_CREATE_ELEMENT_VNODE;
}

#endif
