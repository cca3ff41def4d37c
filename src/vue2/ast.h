// Vue 2's tree. jobs/vue2_schema.c gives the members their JavaScript names.
//
// A Str member whose `data` is NULL, and a NULL pointer, are missing properties. Hooks may replace any
// member, so code reads it again after a call to one.
#ifndef VUEC_VUE2_AST_H
#define VUEC_VUE2_AST_H

#include "base/node.h"
#include "protocol/vue2_generated.h"

enum V2Kind {
  V2_ELEMENT,
  V2_TEXT,
  V2_ATTR,
  V2_DIRECTIVE,
  V2_HANDLER,
  V2_CONDITION,
  V2_MODEL,
  V2_BINDING,
  V2_ATTR_MAP,
  V2_LIST,
  V2_TABLE,
  V2_STRING,
  V2_LITERAL, // a number or a boolean that a hook has put in `attrsMap`, as a StringNode
  V2_BOOLEAN,
  V2_KIND_COUNT,
};

// Offsets in the trimmed template. Nodes have them only under `outputSourceRange`.
typedef struct {
  int32_t start, end;
} Range;

#define NO_RANGE ((Range){INT_ABSENT, INT_ABSENT})

typedef struct {
  Str name;
  uint16_t id;    // TAG_DIV and so on, for this exact spelling
  uint16_t flags; // TAG_IS_HTML and so on
} Tag;

// In `attrs_list` the value is the template's text. In an element's other lists it is code.
typedef struct {
  Node node;
  Str name, value;
  Range range;
  Maybe is_dynamic; // the name is code too
  bool is_literal;  // a hook gave a number or a boolean, which goes into the code without quotes
  uint8_t id;       // of the name, while the element's AttrMap `is_pristine`
} Attr;

// Names to StringNodes.
typedef struct {
  TableNode table;
  uint64_t known;   // bit n is set if the name numbered n in attribute_names_generated.h is a key
  bool is_pristine; // each Attr on the list is the only one of its name, and has the value that is here
  bool may_have_v_slot;
} AttrMap;

typedef struct {
  Node node;
  Str name, raw_name, value, arg;
  TableNode *modifiers;
  Range range;
  Maybe has_dynamic_arg;
} Directive;

typedef struct {
  Node node;
  Str value;
  TableNode *modifiers;
  Range range;
  Maybe is_dynamic;
} Handler;

typedef struct {
  Node node;
  Str value, expression, callback;
} Model;

// An interpolation among a text's tokens.
typedef struct {
  Node node;
  Str expression;
} Binding;

typedef struct Element Element;

enum TextType { TEXT_INTERPOLATED = 2, TEXT_PLAIN = 3 };

typedef struct {
  Node node;
  Str text;
  Str expression;   // if interpolated
  ListNode *tokens; // made only when JavaScript looks
  Element *parent;  // only under a component's own v-slot
  Range range;
  int32_t ssr_optimizability;
  uint8_t type; // TextType
  bool is_comment;
  bool is_plain_code; // the parser saw that `expression` is valid
  bool is_literal;    // as for an attribute
  Maybe is_static;
} Text;

// What v-bind or v-on without an argument puts around an element's data.
typedef struct {
  Str before, after;
  uint32_t hook; // or a function of the host's
} Wrapper;

typedef struct {
  Node node;
  Str test; // missing for v-else
  Element *block;
} Condition;

// What lies above an element. See ancestry.h.
typedef struct {
  Element *loop;         // the nearest ancestor with a v-for
  uint32_t epoch;        // when this was worked out
  bool in_any_loop;      // even one whose source is empty
  bool in_slot_scope;    // a scoped slot that has parameters
  bool in_condition;     // a v-if
  bool in_template_loop; // only <template> tags lie between it and a <template v-for>
} Ancestry;

struct Element {
  Node node;
  Tag tag;
  Element *parent;
  ListNode *children;
  ListNode *attrs_list; // loses each attribute that a step claims
  AttrMap *attrs_map;   // keeps them all
  TableNode *raw_attrs; // names to Attrs, for their ranges; NULL is as good as empty
  Range range;
  int32_t ssr_optimizability;

  Maybe is_plain, is_pre, is_ref_in_loop, has_dynamic_slot_target;
  Maybe is_static, is_static_root, is_static_in_loop;
  bool is_forbidden, is_processed, is_else, is_once, is_inline_template, has_bindings;
  bool lists_slot_scope, lists_slot_name;                     // as keys, even without a value
  bool is_static_done, is_once_done, is_for_done, is_if_done; // by the generator

  Str ns, key, ref, component;
  Str loop_source, alias, iterator1, iterator2;
  Str if_test, else_if_test;
  Str slot_name, slot_target, slot_scope;
  Str static_class, class_binding, static_style, style_binding;
  ListNode *conditions, *attrs, *dynamic_attrs, *props, *directives;
  TableNode *events, *native_events, *scoped_slots;
  Model *model;
  Wrapper *data_wrapper, *listeners_wrapper;

  StrList assigned_keys; // by JavaScript
  Ancestry ancestry;
  uint32_t visit; // see shape.h
};

// The slot scope of a v-slot that has no value.
#define EMPTY_SLOT_SCOPE S("_empty_")

static inline Element *as_element(Node *node) { return node->kind == V2_ELEMENT ? (Element *)node : NULL; }

static inline Condition *condition_at(const ListNode *conditions, uint32_t index) {
  return (Condition *)conditions->items[index];
}

// How JavaScript pastes a missing string into code.
static inline Str or_undefined(Str s) { return s.data ? s : S("undefined"); }

#endif
