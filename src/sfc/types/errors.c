// The resolver's errors, and its limits on depth and work.
#include "protocol/types_generated.h"
#include "protocol/types_records_generated.h"
#include "sfc/types/resolver.h"

// Vue follows a circular type until its stack runs out, which is at about this depth.
enum { MAX_DEPTH = 2000 };

void *resolver_error(Resolver *r, Str text, const JsNode *node, const Scope *scope) {
  const Module *module = scope->module ? scope->module : r->module;
  inference_discard(r);
  r->error = (ResolverError){.is_set = true, .text = text, .node = node, .module = module};
  return NULL;
}

void *resolver_exception(Resolver *r, uint32_t exception) {
  if (!exception) ctx_fail(r->ctx, VUEC_MALFORMED, S("The host named no exception for a failure"));
  r->error = (ResolverError){.is_set = true, .exception = exception, .text = STR_EMPTY};
  return NULL;
}

void resolver_throw(Resolver *r) {
  const ResolverError *error = &r->error;
  TypeErrorReportRecord report = {
      .exception = error->exception, .text = error->text, .dependencies = resolver_dependencies(r)};
  if (!error->exception) {
    if (error->module != r->module) report.path = error->module->path;
    report.start = error->module->offset + error->node->start;
    report.end = error->module->offset + error->node->end;
  }
  Buf message = buf_new(r->ctx, 256);
  put_type_error_report(&message, report);
  host_ask(r->ctx, ASK_TYPE_ERROR, buf_finish(&message));
  ctx_fail(r->ctx, VUEC_REFUSED, error->text);
}

static _Noreturn void fail_at_limit(Resolver *r, const char *reason) {
  ctx_fail(r->ctx, VUEC_LIMIT, str_format(r->ctx, "The types of %s %a", r->component->filename, reason));
}

void resolver_spend(Resolver *r, size_t work) {
  if (work > r->work_left) fail_at_limit(r, "expand to more than the limit for one component");
  r->work_left -= work;
}

static bool is_repeated(const Step *step) {
  for (const Step *outer = step->outer; outer; outer = outer->outer) {
    if (outer->node == step->node) return true;
  }
  return false;
}

// The last step of a cycle may be a leaf beside it, so the steps before are tried too.
static bool is_in_cycle(Resolver *r, const Step *step) {
  for (; step; step = step->outer) {
    if (is_repeated(step)) return true;
    resolver_spend(r, step->depth / 16);
  }
  return false;
}

bool resolver_enter(Resolver *r, Step *step, const JsNode *node, const Scope *scope) {
  ctx_guard_stack(r->ctx);
  resolver_spend(r, 1);
  *step = (Step){r->step, node, r->step ? r->step->depth + 1 : 0};
  if (UNLIKELY(step->depth >= MAX_DEPTH)) {
    if (!is_in_cycle(r, step)) fail_at_limit(r, "are nested more than 2000 deep");
    resolver_error(r, S("The type refers to itself without end."), node, scope);
    return false;
  }
  r->step = step;
  return true;
}
