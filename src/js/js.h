// JavaScript inside templates: is it valid, which identifiers does it hold, what is its value.
//
// The C parser knows the syntax that people write in templates and answers only when it is certain.
// Anything else, every mistake included, goes to the host, so messages are in Babel's or V8's words.
#ifndef VUEC_JS_JS_H
#define VUEC_JS_JS_H

#include "base/buf.h"
#include "base/ctx.h"
#include "base/str.h"

// ---- Validity, for Vue 2's checks

typedef enum {
  JS_CHECK_RETURNED,   // new Function(`return ${source}`)
  JS_CHECK_VARIABLE,   // new Function(`var ${source}=_`)
  JS_CHECK_PARAMETERS, // new Function(source, '')
} JsCheck;

// True if V8 certainly accepts `source`. False means unsure, and the caller asks V8.
// Like the functions below, it keeps the counts in VuecStats.
bool js_certainly_valid(Ctx *ctx, Str source, JsCheck check);

// ---- Identifiers

// What `source` stands for, and the text that Babel would be given. Error messages count from there.
typedef enum {
  JS_EXPRESSION, // parseExpression(`(${source})`)
  JS_PARAMETERS, // parseExpression(`(${source})=>{}`)
  JS_STATEMENTS, // parse(` ${source} `)
  JS_PADDED,     // parseExpression(` ${source} `)
  JS_BARE,       // parseExpression(source)
} JsForm;

enum JsOption {
  JS_TYPESCRIPT = 1 << 0, // Babel's `typescript` plugin is on
  JS_MODULE = 1 << 1,     // sourceType is 'module'
  JS_HOST_ONLY = 1 << 2,  // the user's Babel settings may change what plain JavaScript means
  JS_VUE2 = 1 << 3,       // Vue 2.7's scopes; lists only `with` marks and free references, shorthand or not
};

// Apart from JS_ACCESSED and JS_ROOT_PARAMETER, the flags mean something only with JS_REFERENCE.
enum JsIdentifierFlag {
  // Vue takes it for a use of a variable. Property names, parameters and `arguments` are not.
  JS_REFERENCE = 1 << 0,
  // A function or block of the source itself declares the name here.
  JS_LOCAL = 1 << 1,
  // The `a` of `{ a }`, which needs its key spelled out once it is rewritten.
  JS_SHORTHAND = 1 << 2,
  // A direct part of a call, a `new` or a member access, none of them in an optional chain.
  JS_ACCESSED = 1 << 3,
  // A reference that only member accesses separate from a `new`, as its callee or an argument.
  JS_IN_NEW = 1 << 4,
  // The target of an assignment, `a += b`: see `operation`.
  JS_ASSIGNED = 1 << 5,
  // The operand of `++` or `--`: see `operation`.
  JS_UPDATED = 1 << 6,
  // A direct part of the pattern in `[a] = b` or `({ a } = b)`.
  JS_DESTRUCTURED = 1 << 7,
  // A parameter of the outermost function: the names that `v-slot` and `v-for` bring into scope.
  JS_ROOT_PARAMETER = 1 << 8,
  // JS_VUE2 only, and not identifiers: the `with(…){` and the `}` of a `with` statement.
  JS_WITH_OPEN = 1 << 9,
  JS_WITH_CLOSE = 1 << 10,
};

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

// The outermost expression, seen through parentheses and TypeScript's `as`, `satisfies` and `!`.
typedef enum {
  JS_SHAPE_OTHER,
  JS_SHAPE_MEMBER,   // a member access, or an identifier other than `undefined`; never statements
  JS_SHAPE_FUNCTION, // a function or an arrow; for JS_STATEMENTS, the first statement is one
} JsShape;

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

typedef enum {
  JS_UNDEFINED,
  JS_NULL,
  JS_BOOLEAN,
  JS_NUMBER,
  JS_BIGINT,
  JS_STRING,
  JS_REGEXP,
  JS_ARRAY,
  JS_OBJECT,
} JsType;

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
// objects are read in C; operators go to the host.
const JsValue *js_evaluate(Ctx *ctx, Str source);

// Appends String(value).
void js_append_string(Ctx *ctx, Buf *out, const JsValue *value);

// Appends what Vue's toDisplayString gives: nothing for null and undefined, and indented JSON for
// arrays and objects.
void js_append_display(Ctx *ctx, Buf *out, const JsValue *value);

#endif
