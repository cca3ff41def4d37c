// The syntax inside a tag.
#ifndef VUEC_VUE2_PARSE_START_TAG_H
#define VUEC_VUE2_PARSE_START_TAG_H

#include "vue2/parse/scanner.h"

typedef struct {
  Unit *unit;
  const Char *at, *end;
  const Char *bracket_stop; // the last `]` or `=` found, so that unclosed brackets do not each search
} Cursor;

static inline int32_t v2_offset(const Cursor *cursor, const Char *at) {
  return (int32_t)(at - cursor->unit->source.data);
}

static inline bool v2_starts_name(const Char *at, const Char *end) {
  return at < end && (char_is_letter(*at) || *at == '_');
}

// The end of the tag name that starts at `at`.
const Char *v2_skip_tag_name(const Char *at, const Char *end);

// The cursor is at a `<` before a name. A tag that never closes gives false, and what was read of it is lost.
bool v2_read_start_tag(Cursor *cursor, StartTag *start);

#endif
