// How Vue reads the value of a v-on. It goes by the look of the text, not by JavaScript's grammar.
#ifndef VUEC_VUE2_GENERATE_HANDLER_FORM_H
#define VUEC_VUE2_GENERATE_HANDLER_FORM_H

#include "base/str.h"

typedef enum {
  HANDLER_PATH,      // a.b['c']
  HANDLER_FUNCTION,  // (a) => …, function (a) …
  HANDLER_CALL,      // a.b(c)
  HANDLER_STATEMENT, // anything else
} HandlerForm;

HandlerForm v2_handler_form(Str code);

#endif
