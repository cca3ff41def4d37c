// The jobs that vuec_run can do. lib/native.js numbers them the same way.
#ifndef VUEC_WIRE_JOBS_H
#define VUEC_WIRE_JOBS_H

#include "base/message.h"

typedef struct {
  uint32_t flags;
  Str source;
  Reader settings;
} Job;

// Each returns its result message.
typedef Str JobFunction(Ctx *ctx, Job *job);

JobFunction wire_vue2_compile, wire_vue2_stage, wire_vue2_component, wire_vue2_template, wire_vue2_schema;
JobFunction wire_vue3_compile, wire_vue3_parse, wire_vue3_ssr, wire_vue3_template, wire_vue3_schema;

enum JobNumber {
  JOB_VUE2_COMPILE,
  JOB_VUE2_STAGE,
  JOB_VUE2_COMPONENT,
  JOB_VUE2_TEMPLATE,
  JOB_VUE2_SCHEMA,
  JOB_VUE3_COMPILE,
  JOB_VUE3_PARSE,
  JOB_VUE3_SSR,
  JOB_VUE3_TEMPLATE,
  JOB_VUE3_SCHEMA,
  JOB_JS_PROBE,
  JOB_COUNT,
};

JobFunction wire_js_probe;

#endif
