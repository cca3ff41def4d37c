// The jobs of lib/sfc/parse.js, which makes a descriptor from their results.
#include "jobs/vue3.h"
#include "protocol/sfc_records_generated.h"
#include "sfc/parse.h"
#include "sfc/style/css_vars.h"
#include "vue3/parse.h"
#include "vue3/query.h"

static uint32_t count_attributes(const V3Element *element) {
  uint32_t count = 0;
  V3_EACH (prop, element->props) count += prop->kind == V3_ATTRIBUTE;
  return count;
}

// A file has few blocks, so counting the lines up to each is faster than an index of them all.
static V3Position advance(Str source, V3Position from, int32_t offset) {
  int32_t feeds = 0, line_start = offset;
  for (int32_t i = from.offset; i < offset;) {
    uint16_t some = 0; // as narrow as the units, so that one vector step counts eight
    for (int32_t stop = LESSER(offset, i + UINT16_MAX); i < stop; i++) some += source.data[i] == '\n';
    feeds += some;
  }
  if (feeds == 0) return (V3Position){offset, from.line, from.column + offset - from.offset};
  while (source.data[line_start - 1] != '\n') line_start--;
  return (V3Position){offset, from.line + feeds, offset - line_start + 1};
}

// `reached` is the end of the content before.
static V3SpelledLoc spell_content(V3Unit *unit, V3Loc loc, V3Position *reached) {
  if (!v3_loc_is_ordinary(loc, unit->source) || loc.start < reached->offset) return v3_loc_spell(unit, loc);
  V3Position start = advance(unit->source, *reached, loc.start);
  *reached = advance(unit->source, start, loc.end);
  return (V3SpelledLoc){.start = start, .end = *reached};
}

static void put_element(V3Unit *unit, Buf *out, const V3Element *element, V3Position *reached) {
  put_sfc_element(out, (SfcElementRecord){.tag = element->tag,
                                          .is_blank = sfc_block_is_blank(element),
                                          .attribute_count = count_attributes(element)});
  V3SpelledLoc content = spell_content(unit, *element->inner_loc, reached);
  v3_job_put_positions(out, &content);
  V3_EACH (prop, element->props) {
    const V3Attribute *attribute = v3_as_attribute(prop);
    if (!attribute) continue;
    Str value = attribute->value ? str_or(attribute->value->content, STR_EMPTY) : STR_UNDEFINED;
    put_sfc_attribute(out, (SfcAttributeRecord){.name = attribute->name, .value = value});
  }
}

// The settings are those of Vue 3's `parse`. The result is the diagnostics, and then the top-level elements.
Str job_sfc_parse(Ctx *ctx, Job *request) {
  V3Job job;
  v3_job_begin(ctx, request, &job);
  const V3Root *file = v3_parse_file(&job.unit);
  Buf out = buf_new(ctx, 256);
  message_put_uint(&out, job.unit.diagnostics.len);
  for (uint32_t i = 0; i < job.unit.diagnostics.len; i++)
    v3_job_put_diagnostic(&job.unit, &out, &job.unit.diagnostics.items[i]);
  V3Position reached = {0, 1, 1};
  V3_EACH (child, file->children) {
    const V3Element *element = v3_as_element(child);
    if (element && element->inner_loc) put_element(&job.unit, &out, element, &reached);
  }
  return buf_finish(&out);
}

// The flags are StyleFeature bits, and the settings are the texts of the <style> blocks.
Str job_sfc_css_vars(Ctx *ctx, Job *job) {
  StrList blocks = message_texts(&job->settings);
  Map expressions = {0};
  for (uint32_t i = 0; i < blocks.len; i++) css_vars_collect(ctx, blocks.items[i], job->flags, &expressions);
  Buf out = buf_new(ctx, 64);
  v3_job_put_keys(&out, &expressions);
  return buf_finish(&out);
}

// The result is the bare text of the mappings.
Str job_sfc_block_map(Ctx *ctx, Job *job) {
  SfcBlockOriginRecord origin = read_sfc_block_origin(&job->settings);
  if (origin.line > VUEC_MAX_SOURCE || origin.column > VUEC_MAX_SOURCE) message_fail(&job->settings);
  return sfc_block_mappings(ctx, job->source, (SourcePoint){(int32_t)origin.line, (int32_t)origin.column});
}
