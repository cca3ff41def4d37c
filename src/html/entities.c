#include "html/entities.h"

typedef struct {
  uint16_t offset; // in ENTITY_NAMES, where names are sorted
  uint8_t len;
  bool is_legacy; // works without its semicolon
  Char value[2];  // the second unit may be 0
} Entity;

#include "html/entities_generated.h"

enum { MAX_LEGACY_NAME = 6, REPLACEMENT_CHARACTER = 0xFFFD, MAX_CODE_POINT = 0x10FFFF };

static int compare_name(Str name, const Entity *entity) {
  for (uint32_t i = 0; i < name.len && i < entity->len; i++) {
    int difference = name.data[i] - ENTITY_NAMES[entity->offset + i];
    if (difference) return difference;
  }
  return (name.len > entity->len) - (name.len < entity->len);
}

static const Entity *find_entity(Str name) {
  size_t low = 0, high = COUNT_OF(ENTITIES);
  while (low < high) {
    size_t middle = (low + high) / 2;
    int order = compare_name(name, &ENTITIES[middle]);
    if (!order) return &ENTITIES[middle];
    if (order < 0) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return NULL;
}

static uint32_t put_entity(Buf *out, const Entity *entity, uint32_t len) {
  buf_put_char(out, entity->value[0]);
  if (entity->value[1]) buf_put_char(out, entity->value[1]);
  return len;
}

// In an attribute, the standard leaves `&lt` alone if a letter or `=` follows. Vue's decoder forgets that
// after a whole longer name, and in the middle of these names once `known` letters have matched.
static bool decodes_in_attribute(Str name, Char next) {
  static const struct {
    Str name;
    uint32_t known;
  } UNCHECKED[] = {
      {STR_INIT("divideontimes"), 7}, {STR_INIT("gtlPar"), 3},  {STR_INIT("gtquest"), 3},
      {STR_INIT("gtreqless"), 6},     {STR_INIT("gtrless"), 4}, {STR_INIT("ltimes"), 3},
      {STR_INIT("ltlarr"), 3},        {STR_INIT("ltquest"), 3},
  };
  for (size_t i = 0; i < COUNT_OF(UNCHECKED); i++) {
    Str longer = UNCHECKED[i].name;
    if (str_starts_with(name, str_slice(longer, 0, UNCHECKED[i].known)) && !str_starts_with(name, longer))
      return true;
  }
  return next != '=' && find_entity(name);
}

static uint32_t decode_named(Buf *out, Str text, HtmlPlace place) {
  uint32_t end = 1;
  while (end < text.len && (char_is_letter(text.data[end]) || char_is_digit(text.data[end]))) end++;
  Char next = end < text.len ? text.data[end] : 0;
  const Entity *entity = next == ';' ? find_entity(str_slice(text, 1, end)) : NULL;
  if (entity) return put_entity(out, entity, end + 1);

  for (uint32_t stop = end <= MAX_LEGACY_NAME ? end : MAX_LEGACY_NAME + 1; stop > 2; stop--) {
    entity = find_entity(str_slice(text, 1, stop));
    if (!entity || !entity->is_legacy) continue;
    if (place == HTML_IN_ATTRIBUTE && !decodes_in_attribute(str_slice(text, 1, end), next)) return 0;
    return put_entity(out, entity, stop);
  }
  return 0;
}

static uint32_t sanitize_code_point(uint32_t value) {
  if (!value || value > MAX_CODE_POINT || (value >= 0xD800 && value <= 0xDFFF)) return REPLACEMENT_CHARACTER;
  return value >= 0x80 && value <= 0x9F ? WINDOWS_1252[value - 0x80] : value;
}

static uint32_t decode_numeric(Buf *out, Str text) {
  bool is_hex = text.len > 2 && char_to_lower(text.data[2]) == 'x';
  uint32_t first = 2 + is_hex, end = first, value = 0;
  int base = is_hex ? 16 : 10;
  for (int digit; end < text.len && (digit = char_hex_value(text.data[end])) >= 0 && digit < base; end++) {
    if (value <= MAX_CODE_POINT) value = value * (uint32_t)base + (uint32_t)digit;
  }
  if (end == first) return 0;
  buf_put_code_point(out, sanitize_code_point(value));
  return end + (end < text.len && text.data[end] == ';');
}

uint32_t html_decode_reference(Buf *out, Str text, HtmlPlace place) {
  return text.len > 1 && text.data[1] == '#' ? decode_numeric(out, text) : decode_named(out, text, place);
}

Str html_decode(Ctx *ctx, Str text, HtmlPlace place) {
  uint32_t ampersand = str_index_of(text, '&');
  if (ampersand == NOT_FOUND) return text;
  Buf out = buf_new(ctx, text.len);
  do {
    buf_put(&out, str_slice(text, 0, ampersand));
    uint32_t len = html_decode_reference(&out, str_from(text, ampersand), place);
    if (!len) buf_put_char(&out, '&');
    text = str_from(text, ampersand + (len ? len : 1));
  } while ((ampersand = str_index_of(text, '&')) != NOT_FOUND);
  buf_put(&out, text);
  return buf_finish(&out);
}
