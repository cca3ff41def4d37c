// What the files of the template scanner share.
//
// It builds no tree: it lists identifiers as it meets them, and each grammar rule returns a
// small summary from which the enclosing rule marks them. It accepts a subset that is valid in sloppy
// and in strict code, and gives up on the rest. Giving up turns the current token into TOKEN_UNSURE,
// which no rule accepts and js_next never leaves, so the rules unwind without checking for errors.
#ifndef VUEC_JS_PARSER_H
#define VUEC_JS_PARSER_H

#include "base/vec.h"
#include "js/js.h"
#include "js/lex/lexer.h"

#define NO_INDEX UINT32_MAX

// An option beside JsOption: the question is whether V8, not Babel, accepts the source.
enum { FOR_V8 = 1 << 15 };

typedef enum {
  OPERAND_OTHER,
  OPERAND_IDENTIFIER,
  OPERAND_MEMBER,
  OPERAND_OPTIONAL_MEMBER,
  OPERAND_FUNCTION,
  OPERAND_COLLECTION, // an array or object literal, which `=` would turn into a pattern
} OperandKind;

typedef struct {
  uint8_t kind; // OperandKind
  bool is_parenthesized;
  bool is_cast;   // inside `as`, `satisfies` or `!`
  uint32_t index; // the identifier, the one that a member chain starts from, or a function's scope
} Operand;

// The identifiers from `first` up to `end` see what is declared in a scope.
typedef struct {
  uint32_t first, end;
  uint32_t last_binding;
} Scope;

typedef struct {
  uint32_t identifier;
  uint32_t previous; // in the same scope
} Binding;

typedef struct {
  Lexer lexer;
  Ctx *ctx;
  const Char *source;
  unsigned options;

  VEC(JsIdentifier) identifiers;
  VEC(Scope) scopes;
  VEC(Binding) bindings;
  VEC(uint32_t) declared; // the identifiers that the open functions declare, innermost last

  size_t rewind_budget;                // characters that may still be read again
  const Char *inner_start, *inner_end; // what the last closed parentheses held
  const Char *last_angle, *last_arrow; // the source's last `>` and `=>`; NULL until js_find_closers has run
  uint32_t type_count;
  uint32_t new_depth, consequent_depth;
  bool in_function, in_async;
  bool reads_ancestors; // there is a `new` or a destructuring assignment
} Parser;

// A place to come back to when a guess about what follows was wrong.
typedef struct {
  Token token;
  uint32_t identifiers, scopes, bindings, declared, type_count;
} Checkpoint;

static inline bool at(const Parser *p, TokenKind kind) { return p->lexer.token.kind == kind; }
static inline bool at_word(const Parser *p, unsigned word) { return p->lexer.token.word == word; }
static inline bool after_newline(const Parser *p) { return p->lexer.token.after_newline; }
static inline void advance(Parser *p) { js_next(&p->lexer); }
static inline void give_up(Parser *p) { js_give_up(&p->lexer); }
static inline bool has_option(const Parser *p, unsigned option) { return p->options & option; }

static inline bool at_closer(const Parser *p) {
  return p->lexer.token.kind >= TOKEN_END && p->lexer.token.kind <= TOKEN_SEMICOLON;
}

static inline bool accept(Parser *p, TokenKind kind) {
  if (!at(p, kind)) return false;
  advance(p);
  return true;
}

static inline bool accept_word(Parser *p, unsigned word) {
  if (!at_word(p, word)) return false;
  advance(p);
  return true;
}

static inline void expect(Parser *p, TokenKind kind) {
  if (!accept(p, kind)) give_up(p);
}

static inline Str token_text(const Parser *p) {
  return str_between(p->lexer.token.start, p->lexer.token.end);
}

static inline uint32_t offset_of(const Parser *p, const Char *place) { return (uint32_t)(place - p->source); }

static inline Operand operand_of(OperandKind kind, uint32_t index) {
  return (Operand){.kind = (uint8_t)kind, .index = index};
}

static inline Operand other_operand(void) { return operand_of(OPERAND_OTHER, NO_INDEX); }

static inline bool is_identifier(Operand operand) {
  return operand.kind == OPERAND_IDENTIFIER && !operand.is_cast;
}

static inline JsIdentifier *identifier_at(Parser *p, uint32_t index) { return &p->identifiers.items[index]; }

COLD void js_grow_identifiers(Parser *p);

// Lists a piece of the source, and returns its index.
ALWAYS_INLINE uint32_t list_text(Parser *p, Str text, uint32_t flags) {
  uint32_t start = offset_of(p, text.data);
  if (UNLIKELY(p->identifiers.len == p->identifiers.cap)) js_grow_identifiers(p);
  p->identifiers.items[p->identifiers.len] = (JsIdentifier){text, start, start + text.len, flags, NULL};
  return p->identifiers.len++;
}

ALWAYS_INLINE uint32_t list_token(Parser *p, uint32_t flags) { return list_text(p, token_text(p), flags); }

static inline Checkpoint checkpoint(const Parser *p) {
  return (Checkpoint){p->lexer.token,  p->identifiers.len, p->scopes.len,
                      p->bindings.len, p->declared.len,    p->type_count};
}

// parser.c
bool js_rewind(Parser *p, const Checkpoint *to);
void js_find_closers(Parser *p);

// plain.c: NULL unless the source is of its simple kind
const JsParsed *js_parse_plain(Ctx *ctx, Str source);

// operators.c
Operand js_expression(Parser *p);
Operand js_assignment(Parser *p);
void js_require_target(Parser *p, Operand operand);

// operands.c
Operand js_subscripts(Parser *p);
uint32_t js_reference(Parser *p);
bool js_property_key(Parser *p);
void js_isolated_assignment(Parser *p);

// compact.c
ALWAYS_INLINE bool js_is_helper_call(const Parser *p, const Char *place) {
  return p->lexer.limit - place > 2 && place[0] == '_' && place[2] == '(' && char_is_lower(place[1]);
}

// At such a call, parses it if it is compact. Otherwise nothing is consumed.
bool js_try_helper_call(Parser *p);

// functions.c
Operand js_function(Parser *p, bool is_async);
void js_method(Parser *p);
Operand js_arrow_after_name(Parser *p, uint32_t parameter, bool is_async);
bool js_try_arrow(Parser *p, bool is_async, Operand *arrow);
Operand js_bare_parameters(Parser *p);

// patterns.c
void js_binding_target(Parser *p, uint32_t scope);
void js_annotated_target(Parser *p, uint32_t scope);
void js_binding_name(Parser *p, uint32_t identifier, uint32_t flags);
void js_parameter(Parser *p, uint32_t scope);
void js_assignment_pattern(Parser *p);

// statements.c
Operand js_statements(Parser *p, uint32_t scope);
void js_block(Parser *p);
void js_return_tail(Parser *p);

// types.c
void js_type(Parser *p);
void js_cast_type(Parser *p);
bool js_type_annotation(Parser *p);
bool js_try_call_type_arguments(Parser *p);

// scopes.c
uint32_t js_open_scope(Parser *p);
void js_close_scope(Parser *p, uint32_t scope);
void js_declare(Parser *p, uint32_t scope, uint32_t identifier);
void js_end_declarations(Parser *p, uint32_t first);
void js_mark_root_function(Parser *p, uint32_t scope);
void js_mark_locals(Parser *p);

#endif
