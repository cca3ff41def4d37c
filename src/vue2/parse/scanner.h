// Cuts a template into tags, text and comments, and supplies the end tags that it lacks. Both the parser
// and parseComponent listen to it.
#ifndef VUEC_VUE2_PARSE_SCANNER_H
#define VUEC_VUE2_PARSE_SCANNER_H

#include "vue2/unit.h"

typedef struct {
  Tag tag;
  NodeList attrs; // the listener may keep these
  Range range;
  bool is_unary; // no `close` will follow
  bool has_dynamic_argument;
} StartTag;

// All but `open` and `close` are optional. `gap` takes the text that is known to be blank, and `text` any
// other. A range's offsets may be INT_UNDEFINED.
typedef struct Listener Listener;
struct Listener {
  void (*open)(Listener *listener, const StartTag *start);
  void (*close)(Listener *listener, Range end_tag);
  void (*text)(Listener *listener, Str text, Range range);
  void (*gap)(Listener *listener, Str blanks, Range range);
  void (*comment)(Listener *listener, Str text, Range range);
};

void v2_scan(Unit *unit, Listener *listener);

#endif
