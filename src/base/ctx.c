#include "base/stack.h"
#include "base/str.h"

// Apple's setjmp saves the signal mask, which costs a system call.
#ifdef __APPLE__
#define setjmp _setjmp
#define longjmp _longjmp
#endif

void ctx_fail(Ctx *ctx, VuecStatus status, Str message) {
  if (!ctx->exit) ctx = ctx->borrower;
  ctx->status = status;
  ctx->failure = message;
  longjmp(*ctx->exit, 1);
}

VuecStatus ctx_protect(Ctx *ctx, void (*work)(Ctx *, void *), void *data) {
  jmp_buf exit;
  jmp_buf *outer = ctx->exit;
  ctx->exit = &exit;
  if (setjmp(exit)) {
    ctx->exit = outer;
    return ctx->status;
  }
  work(ctx, data);
  ctx->exit = outer;
  return VUEC_OK;
}

void ctx_check_stack(Ctx *ctx) {
  if (!ctx->knows_stack) {
    ctx->knows_stack = true;
    uintptr_t end = stack_end();
    if (end) ctx->stack_limit = end + STACK_RESERVE;
    if (STACK_POSITION() >= ctx->stack_limit) return;
  }
  ctx_fail(ctx, VUEC_LIMIT, S("The source is nested too deeply for the stack that this thread has left"));
}

Str host_ask(Ctx *ctx, uint32_t question, Str message) {
  if (!ctx->host) ctx_fail(ctx, VUEC_NEEDS_HOST, S("The template needs JavaScript to compile"));
  ctx->has_asked_host = true;
  Str reply = STR_EMPTY;
  if (!ctx->host->ask(ctx->host->data, ctx, question, message, &reply)) {
    ctx_fail(ctx, VUEC_HOST_THREW, S("JavaScript failed during the compile"));
  }
  return reply;
}
