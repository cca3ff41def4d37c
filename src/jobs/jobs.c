#include "jobs/jobs.h"

#include <stdlib.h>

#include "sfc/types/types.h"

#define FUNCTION(number, function) [number] = (function),
static JobFunction *const JOBS[JOB_COUNT] = {VUEC_JOBS(FUNCTION)};

typedef struct {
  uint32_t number;
  Job job;
  Str result;
} Run;

static void run_job(Ctx *ctx, void *data) {
  Run *run = data;
  if (run->number >= JOB_COUNT) message_fail(&run->job.settings);
  if (run->job.source.len > VUEC_MAX_SOURCE) {
    ctx_fail(ctx, VUEC_LIMIT,
             str_format(ctx, "The source has %u characters, and the limit is %u", run->job.source.len,
                        VUEC_MAX_SOURCE));
  }
  ctx->engine->stats.jobs++;
  run->result = JOBS[run->number](ctx, &run->job);
}

VuecStatus vuec_run(VuecCall *call, uint32_t job, uint32_t flags, VuecText source, VuecText settings,
                    VuecText *result) {
  Run run = {job, {flags, str_or(source, STR_EMPTY), message_reader(call, settings)}, STR_EMPTY};
  VuecStatus status = ctx_protect(call, run_job, &run);
  *result = status == VUEC_OK ? run.result : call->failure;
  return status;
}

void vuec_release(VuecEngine *engine) {
  type_cache_release(engine);
  free(engine->spare_block);
  engine->spare_block = NULL;
  if (engine->last_left) arena_free(engine->last_left);
  engine->last_left = NULL;
}
