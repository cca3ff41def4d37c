// The template's tree and the JavaScript tree that the transforms hang on it. Kinds have the numbers
// of Vue's NodeTypes, so that both trees can be shown to JavaScript in their official shape.
#ifndef VUEC_VUE3_AST_H
#define VUEC_VUE3_AST_H

#include "base/node.h"
#include "base/vec.h"
#include "js/js.h"
#include "protocol/plugins_generated.h"
#include "protocol/vue3_generated.h"
#include "vue3/directives_generated.h"
#include "vue3/helpers.h"
#include "vue3/location.h"
#include "vue3/tags_generated.h"

typedef enum {
  V3_ROOT,
  V3_ELEMENT,
  V3_TEXT,
  V3_COMMENT,
  V3_SIMPLE,
  V3_INTERPOLATION,
  V3_ATTRIBUTE,
  V3_DIRECTIVE,
  V3_COMPOUND,
  V3_IF,
  V3_BRANCH,
  V3_FOR,
  V3_TEXT_CALL,
  V3_VNODE,
  V3_CALL,
  V3_OBJECT,
  V3_PROPERTY,
  V3_ARRAY,
  V3_FUNCTION,
  V3_CONDITIONAL,
  V3_CACHE,
  V3_BLOCK,
  V3_TEMPLATE_LITERAL,
  V3_IF_STATEMENT,
  V3_ASSIGNMENT,
  V3_SEQUENCE,
  V3_RETURN,
  // Objects without a `type` or a location.
  V3_LOOP,
  V3_IMPORT,
  V3_WALK,
  // What JavaScript sees as a bare number, string, Symbol and array. A number is only ever a hook's argument.
  V3_NUMBER,
  V3_CODE,
  V3_SYMBOL,
  V3_LIST,
  V3_KIND_COUNT,
  V3_DEFERRED = V3_KIND_COUNT, // prints itself, and never reaches JavaScript
} V3Kind;

typedef enum { V3_HTML, V3_SVG, V3_MATHML } V3Namespace;
typedef enum { V3_PLAIN, V3_COMPONENT, V3_OUTLET, V3_TEMPLATE } V3TagType;

enum { V3_DIR_COUNT = V3_DIR_IS + 1 };

// How constant a node is, which decides what the compiler may do with it. Each level allows all that the
// lower ones do.
typedef enum { V3_NOT_CONSTANT, V3_CAN_SKIP_PATCH, V3_CAN_CACHE, V3_CAN_STRINGIFY } V3Constancy;

enum V3PatchFlag {
  V3_PATCH_BAIL = -2,
  V3_PATCH_CACHED = -1,
  V3_PATCH_TEXT = 1 << 0,
  V3_PATCH_CLASS = 1 << 1,
  V3_PATCH_STYLE = 1 << 2,
  V3_PATCH_PROPS = 1 << 3,
  V3_PATCH_FULL_PROPS = 1 << 4,
  V3_PATCH_NEED_HYDRATION = 1 << 5,
  V3_PATCH_STABLE_FRAGMENT = 1 << 6,
  V3_PATCH_KEYED_FRAGMENT = 1 << 7,
  V3_PATCH_UNKEYED_FRAGMENT = 1 << 8,
  V3_PATCH_NEED_PATCH = 1 << 9,
  V3_PATCH_DYNAMIC_SLOTS = 1 << 10,
  V3_PATCH_DEV_ROOT_FRAGMENT = 1 << 11,
};

// ---- Bare values

// Several nodes may point to one list. A vnode's children are the same list as its element's, so later edits
// show in both.
typedef ListNode V3List;
typedef StringNode V3Code;   // goes into the output as it is
typedef ScalarNode V3Symbol; // a V3Helper

// ---- The template

// The start of every node up to V3_RETURN.
typedef struct {
  Node node;
  V3Loc loc;
} V3Located;

// The start of the nodes that hold template children: root, element, branch and for.
typedef struct {
  Node node;
  V3Loc loc;
  V3List *children;
} V3Parent;

typedef struct {
  Node node;
  V3Loc loc;
  bool is_transformed;
  V3List *children;
  Node *codegen;
  V3List *helpers, *ssr_helpers;     // of V3Symbol
  V3List *components, *directives;   // of V3Code
  V3List *imports, *hoists, *cached; // `hoists` and `cached` may hold NULL
  V3List *filters;                   // always empty
  int32_t temps;
  Str source;
} V3Root;

// Bits of an element's `may_have`. A clear bit proves that the element has no such prop, which spares most
// searches of its props.
#define V3_HAS(directive) (1U << (directive))
#define V3_ANY_DIRECTIVE (V3_HAS(V3_DIR_COUNT) - 1)
#define V3_IF_DIRECTIVES (V3_HAS(V3_DIR_IF) | V3_HAS(V3_DIR_ELSE_IF) | V3_HAS(V3_DIR_ELSE))
#define V3_HAS_KEY (1U << 28)
#define V3_HAS_IS (1U << 29)
#define V3_HAS_SHORTHAND_BIND (1U << 30)
#define V3_HAS_STATIC_STYLE (1U << 31)
#define V3_MAY_HAVE_ANYTHING UINT32_MAX

typedef struct {
  Node node;
  V3Loc loc;
  uint32_t may_have;
  V3List *children;
  Node *codegen;
  V3List *props;
  Str tag;
  uint16_t tag_id;  // V3_TAG_*
  uint8_t ns;       // V3Namespace
  uint8_t tag_type; // V3TagType
  bool is_self_closing;
  bool lacks_text; // known to have no text or interpolation among its children
  // Notes that the transforms keep.
  bool once_is_handled, memo_is_handled, key_is_processed;
  bool constancy_is_known;
  Maybe holds_outlet;
  uint8_t repeats;     // see v3_count_repeat
  uint8_t constancy;   // V3Constancy
  int32_t scope_level; // see scope.c; 0 until it is known
  V3Loc *inner_loc;    // only for the top-level blocks of a single-file component
  // On the server, in the place of `codegen`.
  Node *ssr_codegen;
  struct V3ServerNotes *ssr_notes;
} V3Element;

// Text and comments.
typedef struct {
  Node node;
  V3Loc loc;
  bool is_literal; // a plug-in gave a number or a boolean, which Vue prints without quotes
  Str content;
} V3Text;

typedef struct {
  Node node;
  V3Loc loc;
  bool is_static;
  bool is_handler_key;
  bool is_literal;   // as for a text
  uint8_t syntax;    // V3Syntax
  uint8_t constancy; // V3Constancy
  Str content;
  const JsParsed *parsed; // of valid syntax; NULL until needed, if the node came from JavaScript
  Node *hoisted;          // the value, if this is the name of a hoisted one
} V3Simple;

typedef struct {
  Node node;
  V3Loc loc;
  bool is_handler_key;
  bool is_dynamic; // known not to be constant
  uint8_t form;    // the JsForm of `origin`
  uint8_t shape;   // one more than the JsShape of what it was made from; 0 if that is not known
  V3List *children;
  // These are NULL unless it is an expression whose identifiers were rewritten.
  const JsParsed *parsed;
  const V3Simple *origin;
} V3Compound;

typedef struct {
  Node node;
  V3Loc loc;
  Node *content;
} V3Interpolation;

typedef struct {
  Node node;
  V3Loc loc;
  V3Loc name_loc;
  Str name;
  V3Text *value;
  Node *arg; // Vue leaves one on the attribute that `v-:name` turns into
} V3Attribute;

// The parts of `(value, key, index) in source`.
typedef struct {
  Node node;
  Node *source, *value, *key, *index;
  bool is_processed;
} V3Loop;

typedef struct {
  Node node;
  V3Loc loc;
  uint8_t name_id; // V3_DIR_*
  uint8_t runtime; // the V3Helper that applies it at run time, if it is built in
  Str name, raw_name;
  Node *exp, *arg;
  V3List *modifiers; // of V3Simple
  V3Loop *loop;
} V3Directive;

typedef struct {
  Node node;
  V3Loc loc;
  V3List *branches;
  Node *codegen;
  struct V3BranchKeys *keys; // see if.c
} V3If;

typedef struct {
  Node node;
  V3Loc loc;
  bool is_template;
  V3List *children;
  Node *condition; // NULL for v-else
  Node *user_key;  // the `key` attribute or binding
  uint32_t key;    // its number among all the branches of its parent
} V3Branch;

typedef struct {
  Node node;
  V3Loc loc;
  V3List *children;
  Node *codegen;
  V3Loop *loop;
  Node *source, *value, *key, *index; // as in `loop`
} V3For;

typedef struct {
  Node node;
  V3Loc loc;
  Node *content;
  Node *codegen;
} V3TextCall;

// ---- JavaScript

typedef struct {
  Node node;
  V3Loc loc;
  int32_t patch_flag;
  Node *tag, *props, *children, *dynamic_props, *directives;
  bool is_block, disable_tracking, is_component;
  bool needs_patch;       // if it stops being a block
  bool is_block_required; // even in a stable v-for
} V3VNode;

typedef struct {
  Node node;
  V3Loc loc;
  Maybe is_block; // unused, but Vue's v-for sets it on any item, and trees show it
  Node *callee;   // V3Code or V3Symbol
  V3List *arguments;
} V3Call;

// Objects, arrays, blocks, template literals and sequences.
typedef struct {
  Node node;
  V3Loc loc;
  V3List *items;
} V3Group;

// Properties, and assignments of `value` to `key`.
typedef struct {
  Node node;
  V3Loc loc;
  Node *key, *value;
} V3Pair;

typedef struct {
  Node node;
  V3Loc loc;
  bool has_newline, is_slot;
  Node *params, *returns, *body;
} V3Function;

// Conditional expressions and if statements.
typedef struct {
  Node node;
  V3Loc loc;
  bool has_newline;
  Node *test, *consequent, *alternate;
} V3Conditional;

typedef struct {
  Node node;
  V3Loc loc;
  int32_t index;
  Node *value;
  bool pauses_tracking, in_once, needs_spread;
  Maybe is_block; // unused, as in V3Call
} V3Cache;

typedef struct {
  Node node;
  V3Loc loc;
  Node *value;
} V3Return;

typedef struct {
  Node node;
  Node *exp;
  Str path;
} V3Import;

// ---- Checked casts: each gives NULL for NULL and for a node of another kind

#define V3_DEFINE_CAST(name, Type, wanted)                                                                   \
  static inline Type *v3_as_##name(const Node *node) {                                                       \
    return node && node->kind == (wanted) ? (Type *)node : NULL;                                             \
  }
V3_DEFINE_CAST(element, V3Element, V3_ELEMENT)
V3_DEFINE_CAST(text, V3Text, V3_TEXT)
V3_DEFINE_CAST(simple, V3Simple, V3_SIMPLE)
V3_DEFINE_CAST(attribute, V3Attribute, V3_ATTRIBUTE)
V3_DEFINE_CAST(directive, V3Directive, V3_DIRECTIVE)
V3_DEFINE_CAST(compound, V3Compound, V3_COMPOUND)
V3_DEFINE_CAST(if, V3If, V3_IF)
V3_DEFINE_CAST(branch, V3Branch, V3_BRANCH)
V3_DEFINE_CAST(vnode, V3VNode, V3_VNODE)
V3_DEFINE_CAST(call, V3Call, V3_CALL)
V3_DEFINE_CAST(object, V3Group, V3_OBJECT)
V3_DEFINE_CAST(array, V3Group, V3_ARRAY)
V3_DEFINE_CAST(function, V3Function, V3_FUNCTION)
V3_DEFINE_CAST(conditional, V3Conditional, V3_CONDITIONAL)
V3_DEFINE_CAST(cache, V3Cache, V3_CACHE)
V3_DEFINE_CAST(code, V3Code, V3_CODE)
V3_DEFINE_CAST(list, V3List, V3_LIST)
#undef V3_DEFINE_CAST

static inline bool v3_is(const Node *node, V3Kind kind) { return node && node->kind == kind; }

static inline V3Loc v3_loc_of(const Node *node) {
  return node->kind <= V3_RETURN ? ((const V3Located *)node)->loc : V3_NO_LOC;
}

// Visits the items of a V3List that does not change meanwhile.
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is the name that it declares
#define V3_EACH(item, list)                                                                                  \
  for (Node **item##_at = (list)->items, **item##_end = (list)->len ? item##_at + (list)->len : item##_at,   \
            *item;                                                                                           \
       item##_at != item##_end && ((item = *item##_at), true); item##_at++)
// NOLINTEND(bugprone-macro-parentheses)

#endif
