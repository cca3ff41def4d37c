// The template that `compileScript` inlines. lib/sfc/script-template.js is the other end.
#ifndef VUEC_JOBS_SFC_INLINE_H
#define VUEC_JOBS_SFC_INLINE_H

#include "sfc/script/script.h"

TemplateInliner inline_template;

#endif
