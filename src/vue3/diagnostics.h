// Vue's error codes and their texts. Mistakes in a template are data: the compile goes on.
#ifndef VUEC_VUE3_DIAGNOSTICS_H
#define VUEC_VUE3_DIAGNOSTICS_H

#include "vue3/location.h"

// clang-format off
#define V3_ERRORS(X) \
  X(CDATA_IN_HTML, 1, "CDATA section is allowed only in XML context.") \
  X(DUPLICATE_ATTRIBUTE, 2, "Duplicate attribute.") \
  X(EOF_BEFORE_TAG_NAME, 5, "Unexpected EOF in tag.") \
  X(EOF_IN_CDATA, 6, "Unexpected EOF in CDATA section.") \
  X(EOF_IN_COMMENT, 7, "Unexpected EOF in comment.") \
  X(EOF_IN_TAG, 9, "Unexpected EOF in tag.") \
  X(NO_ATTRIBUTE_VALUE, 13, "Attribute value was expected.") \
  X(NO_END_TAG_NAME, 14, "End tag name was expected.") \
  X(BAD_NAME_CHARACTER, 17, \
    "Attribute name cannot contain U+0022 (\"), U+0027 ('), and U+003C (<).") \
  X(BAD_UNQUOTED_CHARACTER, 18, \
    "Unquoted attribute value cannot contain U+0022 (\"), U+0027 ('), U+003C (<), U+003D (=), " \
    "and U+0060 (`).") \
  X(EQUALS_BEFORE_NAME, 19, "Attribute name cannot start with '='.") \
  X(INSTRUCTION_IN_HTML, 21, "'<?' is allowed only in XML context.") \
  X(SLASH_IN_TAG, 22, "Illegal '/' in tags.") \
  X(STRAY_END_TAG, 23, "Invalid end tag.") \
  X(NO_END_TAG, 24, "Element is missing end tag.") \
  X(NO_INTERPOLATION_END, 25, "Interpolation end sign was not found.") \
  X(NO_DIRECTIVE_NAME, 26, "Legal directive name was expected.") \
  X(NO_ARGUMENT_END, 27, \
    "End bracket for dynamic directive argument was not found. Note that dynamic directive " \
    "argument cannot contain spaces.") \
  X(IF_NO_EXPRESSION, 28, "v-if/v-else-if is missing expression.") \
  X(IF_SAME_KEY, 29, "v-if/else branches must use unique keys.") \
  X(ELSE_WITHOUT_IF, 30, "v-else/v-else-if has no adjacent v-if or v-else-if.") \
  X(FOR_NO_EXPRESSION, 31, "v-for is missing expression.") \
  X(FOR_MALFORMED, 32, "v-for has invalid expression.") \
  X(FOR_KEY_PLACEMENT, 33, "<template v-for> key should be placed on the <template> tag.") \
  X(BIND_NO_EXPRESSION, 34, "v-bind is missing expression.") \
  X(ON_NO_EXPRESSION, 35, "v-on is missing expression.") \
  X(DIRECTIVE_ON_OUTLET, 36, "Unexpected custom directive on <slot> outlet.") \
  X(SLOT_MIXED, 37, \
    "Mixed v-slot usage on both the component and nested <template>. When there are multiple " \
    "named slots, all slots should use <template> syntax to avoid scope ambiguity.") \
  X(SLOT_DUPLICATE, 38, "Duplicate slot names found. ") \
  X(SLOT_EXTRA_CHILDREN, 39, \
    "Extraneous children found when component already has explicitly named default slot. These " \
    "children will be ignored.") \
  X(SLOT_MISPLACED, 40, "v-slot can only be used on components or <template> tags.") \
  X(MODEL_NO_EXPRESSION, 41, "v-model is missing expression.") \
  X(MODEL_MALFORMED, 42, "v-model value must be a valid JavaScript member expression.") \
  X(MODEL_ON_SCOPE_VARIABLE, 43, \
    "v-model cannot be used on v-for or v-slot scope variables because they are not writable.") \
  X(MODEL_ON_PROP, 44, \
    "v-model cannot be used on a prop, because local prop bindings are not writable.\n" \
    "Use a v-bind binding combined with a v-on listener that emits update:x event instead.") \
  X(MODEL_ON_CONST, 45, "v-model cannot be used on a const binding because it is not writable.") \
  X(BAD_EXPRESSION, 46, "Error parsing JavaScript expression: ") \
  X(KEEP_ALIVE_CHILDREN, 47, "<KeepAlive> expects exactly one child component.") \
  X(CACHE_WITHOUT_PREFIX, 50, \
    "\"cacheHandlers\" option is only supported when the \"prefixIdentifiers\" option is " \
    "enabled.") \
  X(SCOPE_ID_WITHOUT_MODULE, 51, "\"scopeId\" option is only supported in module mode.") \
  X(VNODE_HOOKS, 52, \
    "@vnode-* hooks in templates are no longer supported. Use the vue: prefix instead. For " \
    "example, @vnode-mounted should be changed to @vue:mounted. @vnode-* hooks support has been " \
    "removed in 3.4.") \
  X(BIND_DYNAMIC_SHORTHAND, 53, "v-bind with same-name shorthand only allows static argument.") \
  X(HTML_NO_EXPRESSION, 54, "v-html is missing expression.") \
  X(HTML_WITH_CHILDREN, 55, "v-html will override element children.") \
  X(TEXT_NO_EXPRESSION, 56, "v-text is missing expression.") \
  X(TEXT_WITH_CHILDREN, 57, "v-text will override element children.") \
  X(MODEL_ON_BAD_ELEMENT, 58, \
    "v-model can only be used on <input>, <textarea> and <select> elements.") \
  X(MODEL_ARGUMENT_ON_ELEMENT, 59, "v-model argument is not supported on plain elements.") \
  X(MODEL_ON_FILE_INPUT, 60, \
    "v-model cannot be used on file inputs since they are read-only. Use a v-on:change listener " \
    "instead.") \
  X(MODEL_WITH_VALUE, 61, \
    "Unnecessary value binding used alongside v-model. It will interfere with v-model's " \
    "behavior.") \
  X(SHOW_NO_EXPRESSION, 62, "v-show is missing expression.") \
  X(TRANSITION_CHILDREN, 63, "<Transition> expects exactly one child element or component.") \
  X(SIDE_EFFECT_TAG, 64, \
    "Tags with side effect (<script> and <style>) are ignored in client component templates.") \
  X(SSR_UNSAFE_ATTRIBUTE, 65, "Unsafe attribute name for SSR.") \
  X(SSR_NO_TELEPORT_TARGET, 66, "Missing the 'to' prop on teleport element.") \
  X(SSR_INVALID_NODE, 67, "Invalid AST node during SSR transform.")
// clang-format on

typedef enum {
#define X(id, code, text) V3_E_##id = (code),
  V3_ERRORS(X)
#undef X
} V3ErrorCode;

typedef struct {
  V3ErrorCode code;
  bool has_loc;
  V3Loc loc;
  Str message;
  uint32_t walk; // in which it was found
} V3Diagnostic;

void v3_error(V3Unit *unit, V3ErrorCode code, V3Loc loc);
void v3_error_without_loc(V3Unit *unit, V3ErrorCode code);
void v3_expression_error(V3Unit *unit, V3Loc loc, Str explanation);
void v3_warning(V3Unit *unit, V3Loc loc, Str message);

// Reports the options that a client compile cannot honour together.
void v3_check_options(V3Unit *unit);

#endif
