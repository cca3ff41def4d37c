// JavaScript inside templates: is it valid, which identifiers does it hold, what is its value.
//
// The C parser knows the syntax that people write in templates and answers only when it is certain.
// Anything else, every mistake included, goes to the host, so messages are in Babel's or V8's words.
#ifndef VUEC_JS_JS_H
#define VUEC_JS_JS_H

#include "base/buf.h"
#include "base/ctx.h"
#include "base/str.h"
#include "protocol/js_generated.h"

// ---- Validity, for Vue 2's checks

// Whether `source` has only the commonest syntax, and so is valid wherever an expression is.
bool js_is_plain(Ctx *ctx, Str source);

// True if V8 certainly accepts `source`. False means unsure, and the caller asks V8.
// Like the functions below, it keeps the counts in VuecStats.
bool js_certainly_valid(Ctx *ctx, Str source, JsCheck check);

// ---- Identifiers

typedef struct {
  Str sign;            // "=", "+=", "++", …
  uint32_t start, end; // an assignment's right side, without its parentheses; or the whole update
  bool is_prefix;      // `++a`
} JsOperation;

// Offsets count from the start of `source`, whatever the form.
typedef struct {
  Str name;                     // escapes decoded
  uint32_t start, end;          // `end` takes in a parameter's type annotation, as in Babel's tree
  uint32_t flags;               // JsIdentifierFlag
  const JsOperation *operation; // with JS_ASSIGNED or JS_UPDATED
} JsIdentifier;

typedef struct {
  Str error; // Babel's message, or undefined. With JS_VUE2, the host keeps the exception itself.
  JsShape shape;
  // In source order. Keys that are not computed, and names inside types, are left out.
  uint32_t count;
  const JsIdentifier *identifiers;
} JsParsed;

// Never NULL; the result lives in the arena. `options` is a set of JsOption. May ask the host.
const JsParsed *js_parse(Ctx *ctx, Str source, JsForm form, unsigned options);

// The shape of `source` as JS_BARE, or JS_SHAPE_OTHER if it is not one valid expression. It spares
// the host the handlers that are plainly statements.
JsShape js_shape(Ctx *ctx, Str source, unsigned options);

// ---- Constants

typedef struct JsValue {
  JsType type;
  bool is_truthy;
  Str text;              // String(value), unless it is an array or an object
  Str key;               // its name in the object that holds it
  struct JsValue *first; // an array's items or an object's properties, in JavaScript's order
  struct JsValue *next;
} JsValue;

// The value of an expression made of literals, operators, `undefined`, `NaN` and `Infinity`. NULL for
// any other, which could run code or take long, and for one that throws. Plain literals, arrays and
// objects are read in C; operators go to the host (lib/host/constants.js).
const JsValue *js_evaluate(Ctx *ctx, Str source);

// Appends String(value).
void js_append_string(Ctx *ctx, Buf *out, const JsValue *value);

// Appends what Vue's toDisplayString gives: nothing for null and undefined, and indented JSON for
// arrays and objects.
void js_append_display(Ctx *ctx, Buf *out, const JsValue *value);

#endif
