#include "sfc/parse.h"

#include "vue3/query.h"

bool sfc_block_is_blank(const V3Element *block) {
  V3_EACH (child, block->children) {
    if (child->kind != V3_TEXT || str_trim(((const V3Text *)child)->content).len > 0) return false;
  }
  return true;
}

// Every character but a space gets a mapping. A line of only `//` is padding, and gets none.
static void map_line(SourceMap *map, Str text, int32_t line, SourcePoint origin) {
  if (str_starts_with(text, S("//")) && str_trim(text).len == 2) return;
  const Char *end = str_end(text);
  for (const Char *word = scan_past_indent(text.data, end), *space; word < end;
       word = scan_past_space(space, end)) {
    space = scan_for_space(word, end);
    int32_t column = (int32_t)(word - text.data);
    sourcemap_add_run(map, (SourcePoint){line, column},
                      (SourcePoint){origin.line + line, origin.column + column}, (uint32_t)(space - word));
  }
}

Str sfc_block_mappings(Ctx *ctx, Str content, SourcePoint origin) {
  SourceMap map = sourcemap_new(ctx, (size_t)content.len * 5 + 128);
  const Char *start = content.data, *end = str_end(content);
  for (int32_t line = 0; start < end; line++) {
    const Char *line_end = scan_for(start, end, '\n');
    map_line(&map, str_between(start, line_end), line, origin);
    start = line_end + 1;
  }
  return buf_finish(&map.mappings);
}
