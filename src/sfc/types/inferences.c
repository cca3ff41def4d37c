// Keeps what an imported prop is at run time. A library's components share a few props, with large types.
//
// Vue works it out each time, which adds to `deps` and to what it remembers. So an inference is kept only if
// doing it again would be the same: it followed no import, met no error and changed nothing in the notes.
#include "sfc/types/resolver.h"

const Inference *inference_recall(Resolver *r, const Type *type) {
  const Inference *known = type->inference;
  if (!known || known->revision != r->cache->revision || known->owner != type->owner) return NULL;
  if (r->component->has_global_files) return NULL;
  for (unsigned i = 0; i < known->source_count; i++) depend_on_scope(r, known->sources[i]);
  return known;
}

void inference_begin(Resolver *r, const Type *type) {
  r->inference = (Inference){.revision = r->cache->revision, .owner = type->owner};
  r->keeps_inference = type->is_kept && type->owner && !r->component->has_global_files;
}

void inference_add_source(Resolver *r, const Scope *source) {
  Inference *inference = &r->inference;
  for (unsigned i = 0; i < inference->source_count; i++) {
    if (inference->sources[i]->module == source->module) return;
  }
  if (inference->source_count == COUNT_OF(inference->sources)) {
    inference_discard(r);
  } else {
    inference->sources[inference->source_count++] = source;
  }
}

void inference_end(Resolver *r, Type *type, RuntimeTypes types) {
  if (!r->keeps_inference) return;
  Inference *kept = NEW(r->cache->notes, Inference);
  *kept = r->inference;
  kept->types = types;
  type->inference = kept;
  r->keeps_inference = false;
}

void inferences_outdate(Resolver *r) {
  inference_discard(r);
  r->cache->revision++;
}

void inferences_note_change(Resolver *r, const Type *type) {
  if (!type->is_kept) return;
  inference_discard(r);
  if (type->was_inferred) inferences_outdate(r);
}
