// The entry points: run the C parser, and turn to the host when it is unsure.
#include "js/scan/parser.h"

#include "js/babel.h"

// V8 limits the number of arguments and parameters, which a shorter source cannot reach.
enum { LONGEST_FOR_V8 = 65535 };

// The lists start here, on the stack, so that most sources allocate nothing but their result.
typedef struct {
  JsIdentifier identifiers[64];
  Scope scopes[16];
  Binding bindings[16];
  uint32_t declared[16];
} Storage;

#define LEND(list, array) ((list).items = (array), (list).len = 0, (list).cap = COUNT_OF(array))

static inline void start(Parser *p, Storage *storage, Ctx *ctx, Str source, unsigned options) {
  p->ctx = ctx;
  source = str_or(source, STR_EMPTY);
  p->source = source.data;
  p->options = options;
  LEND(p->identifiers, storage->identifiers);
  LEND(p->scopes, storage->scopes);
  LEND(p->bindings, storage->bindings);
  LEND(p->declared, storage->declared);
  p->rewind_budget = 3 * (size_t)source.len + 64;
  p->inner_start = p->inner_end = source.data;
  p->last_angle = p->last_arrow = NULL;
  p->type_count = p->new_depth = p->consequent_depth = 0;
  p->in_function = p->in_async = p->reads_ancestors = false;
  js_start(&p->lexer, source, options & JS_MODULE);
}

void js_grow_identifiers(Parser *p) { VEC_MAKE_ROOM(p->ctx, &p->identifiers); }

// Guesses can nest, and each level would read the inner ones again. The budget keeps that linear.
bool js_rewind(Parser *p, const Checkpoint *to) {
  size_t distance = (size_t)(p->lexer.token.end - to->token.start);
  if (distance > p->rewind_budget) {
    p->rewind_budget = 0;
    give_up(p);
    return false;
  }
  p->rewind_budget -= distance;
  p->lexer.token = to->token;
  p->identifiers.len = to->identifiers;
  p->scopes.len = to->scopes;
  p->bindings.len = to->bindings;
  p->declared.len = to->declared;
  p->type_count = to->type_count;
  return true;
}

// Finds the last `>` and `=>` of the source, which rule out guesses cheaply.
// With no `>` ahead, a `<` compares; with no `=>` ahead, a `:` starts no return type.
void js_find_closers(Parser *p) {
  if (p->last_angle) return;
  p->last_angle = p->last_arrow = p->source;
  for (const Char *place = p->source; (place = scan_for(place + 1, p->lexer.limit, '>')) < p->lexer.limit;) {
    p->last_angle = place;
    if (place[-1] == '=') p->last_arrow = place;
  }
}

static inline bool is_certain(Parser *p) {
  if (p->declared.len) js_end_declarations(p, 0);
  // A type can change what Vue makes of a later `new` or destructuring: see js_isolated_assignment.
  return at(p, TOKEN_END) && !(p->type_count && p->reads_ancestors);
}

static NEVER_INLINE bool check_in_c(Ctx *ctx, Str source, JsCheck check) {
  if (source.len > LONGEST_FOR_V8) return false;
  Parser p;
  Storage storage;
  start(&p, &storage, ctx, source, FOR_V8);
  p.in_function = true;
  if (check == JS_CHECK_RETURNED) {
    js_return_tail(&p);
    if (!at(&p, TOKEN_END)) js_statements(&p, NO_INDEX);
  } else if (check == JS_CHECK_VARIABLE) {
    js_binding_target(&p, NO_INDEX);
  } else {
    js_bare_parameters(&p);
  }
  return is_certain(&p);
}

// The characters that end a path such as `a.b`: all but those of words, and dots that come before a letter.
ALWAYS_INLINE Hits ends_path(Lanes text, Lanes following) {
  Hits not_step = hits_or(hits_not(lanes_equal(text, '.')), hits_not(lanes_letter(following)));
  return hits_not(hits_or(lanes_name_char(text), hits_not(not_step)));
}

// Most of Vue 2's expressions are `a` or `a.b.c`, which need no parser.
static bool is_path(Str source) {
  const Char *end = str_end(source);
  if (scan_finds_pair(source.data, end, ends_path)) return false;
  Str head = str_between(source.data, scan_for(source.data, end, '.'));
  if (!head.len || char_is_digit(head.data[0]) || end[-1] == '.') return false;
  return !(js_word_flags(name_table_find(&JS_WORD_TABLE, head)) & WORD_IS_RESERVED);
}

bool js_is_plain(Ctx *ctx, Str source) {
  return source.len && source.len <= LONGEST_FOR_V8 && (is_path(source) || js_parse_plain(ctx, source));
}

bool js_certainly_valid(Ctx *ctx, Str source, JsCheck check) {
  bool is_valid = (check == JS_CHECK_RETURNED && js_is_plain(ctx, source)) || check_in_c(ctx, source, check);
  ctx->engine->stats.expressions++;
  ctx->engine->stats.host_expressions += !is_valid;
  return is_valid;
}

static JsShape shape_of(Parser *p, Operand root) {
  switch (root.kind) {
  case OPERAND_FUNCTION: return JS_SHAPE_FUNCTION;
  case OPERAND_MEMBER:
  case OPERAND_OPTIONAL_MEMBER: return JS_SHAPE_MEMBER;
  case OPERAND_IDENTIFIER:
    return str_equal(identifier_at(p, root.index)->name, S("undefined")) ? JS_SHAPE_OTHER : JS_SHAPE_MEMBER;
  default: return JS_SHAPE_OTHER;
  }
}

static bool is_free(const JsIdentifier *identifier) {
  return (identifier->flags & (JS_REFERENCE | JS_LOCAL)) == JS_REFERENCE ||
         identifier->flags & (JS_WITH_OPEN | JS_WITH_CLOSE);
}

static void keep_only_free(Parser *p) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < p->identifiers.len; i++) {
    JsIdentifier identifier = p->identifiers.items[i];
    if (!is_free(&identifier)) continue;
    identifier.flags &= JS_REFERENCE | JS_SHORTHAND | JS_WITH_OPEN | JS_WITH_CLOSE;
    p->identifiers.items[kept++] = identifier;
  }
  p->identifiers.len = kept;
}

static void resolve(Parser *p, Operand root, JsForm form) {
  if (root.kind == OPERAND_FUNCTION && !root.is_cast) js_mark_root_function(p, root.index);
  // Vue takes an expression that is one name for a reference, even if the name is `arguments`.
  if (is_identifier(root) && form != JS_STATEMENTS) identifier_at(p, 0)->flags = JS_REFERENCE;
  if (p->bindings.len) js_mark_locals(p);
  if (has_option(p, JS_VUE2)) keep_only_free(p);
}

static const JsParsed *parse_in_c(Ctx *ctx, Str source, JsForm form, unsigned options) {
  Parser p;
  Storage storage;
  start(&p, &storage, ctx, source, options);
  Operand root = form == JS_PARAMETERS   ? js_bare_parameters(&p)
                 : form == JS_STATEMENTS ? js_statements(&p, NO_INDEX)
                                         : js_expression(&p);
  if (!is_certain(&p)) return NULL;

  JsShape shape = shape_of(&p, root);
  if (form == JS_STATEMENTS && shape == JS_SHAPE_MEMBER) shape = JS_SHAPE_OTHER;
  resolve(&p, root, form);
  JsIdentifier *identifiers = p.identifiers.items;
  if (identifiers == storage.identifiers) {
    size_t size = p.identifiers.len * sizeof *identifiers;
    identifiers = memcpy(arena_alloc(ctx, size), identifiers, size);
  }
  JsParsed *parsed = arena_alloc(ctx, sizeof *parsed);
  *parsed = (JsParsed){.shape = shape, .count = p.identifiers.len, .identifiers = identifiers};
  return parsed;
}

const JsParsed *js_parse(Ctx *ctx, Str source, JsForm form, unsigned options) {
  ctx->engine->stats.expressions++;
  bool may_be_plain = form == JS_EXPRESSION && !(options & (JS_HOST_ONLY | JS_VUE2));
  const JsParsed *parsed = may_be_plain ? js_parse_plain(ctx, source) : NULL;
  if (!parsed && !(options & JS_HOST_ONLY)) parsed = parse_in_c(ctx, source, form, options);
  return parsed ? parsed : js_ask_babel(ctx, source, form, options);
}

JsShape js_shape(Ctx *ctx, Str source, unsigned options) {
  ctx->engine->stats.expressions++;
  if (!(options & JS_HOST_ONLY)) {
    Parser p;
    Storage storage;
    start(&p, &storage, ctx, source, options);
    if (at_word(&p, WORD_IF)) return JS_SHAPE_OTHER;
    Operand root = js_expression(&p);
    if (at(&p, TOKEN_SEMICOLON)) return JS_SHAPE_OTHER;
    if (at(&p, TOKEN_END)) return shape_of(&p, root);
  }
  return js_ask_babel(ctx, source, JS_BARE, options)->shape;
}
