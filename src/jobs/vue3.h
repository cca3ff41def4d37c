// Vue 3's jobs, and the parts that they share. lib/vue3/ is the other end.
#ifndef VUEC_JOBS_VUE3_H
#define VUEC_JOBS_VUE3_H

#include "jobs/jobs.h"
#include "protocol/vue3_records_generated.h"
#include "vue3/generate.h"
#include "vue3/transform.h"
#include "wire/wire.h"

typedef struct {
  V3Unit unit; // first, so that a callback can get from the unit to its job
  Job *job;
  Wire *wire; // NULL until a tree crosses
  bool takes_tree, gives_tree;
  V3Plugins plugins;
  struct V3Walk *walk;        // the innermost that is under way
  uint32_t transformed_kinds; // a bit for each kind of node that the user's `nodeTransforms` may act on
  Map directive_transforms;   // by name; the value is NULL if the user has disabled the directive
} V3Job;

extern const WireSchema V3_SCHEMA;

// ---- vue3_options.c

// Reads the flags and the options at the start of the settings.
void v3_job_begin(Ctx *ctx, Job *job, V3Job *out);
void v3_job_read_bindings(Reader *in, V3Options *options);

// ---- vue3_jobs.c

Wire *v3_job_open(V3Job *job);

// Parses the source, or takes the tree that follows the options.
V3Root *v3_job_root(V3Job *job);

// That root, transformed for the DOM, or else a direct compile's.
V3Root *v3_job_transform(V3Job *job);

// Generates the code, and returns the result message. The map goes on to the sources of `earlier`, if any.
Str v3_job_generate(V3Job *job, V3Root *root, const EarlierMap *earlier);

void v3_job_put_diagnostic(V3Unit *unit, Buf *out, const V3Diagnostic *diagnostic);

// ---- vue3_template.c

typedef struct {
  V3Root *root;
  const EarlierMap *earlier; // NULL if there is none
} V3Template;

// Reads the rest of `compileTemplate`'s settings, and does all but generate the code.
V3Template v3_job_transform_template(V3Job *job);

// ---- vue3_plugins.c

uint32_t v3_job_ask_about_tag(V3Unit *unit, V3TagQuestion question, Str tag, V3Element *parent);

// Checks a helper's number, and learns its name if it is one of the user's own.
V3Helper v3_job_helper(V3Unit *unit, uint32_t number);

// ---- vue3_walk.c

void v3_job_enable_transforms(V3Job *job);

// ---- vue3_codecs.c

extern const WireCodec V3_LOC_CODEC, V3_INNER_LOC_CODEC, V3_SYNTAX_CODEC, V3_ORIGIN_CODEC,
    V3_PARAMETERS_CODEC, V3_NO_PARAMETERS_CODEC, V3_HELPER_SET_CODEC;

// Without its text.
void v3_job_put_positions(Buf *out, const V3SpelledLoc *loc);
void v3_job_put_helpers(Buf *out, const V3List *helpers);
void v3_job_put_keys(Buf *out, const Map *map);

#endif
