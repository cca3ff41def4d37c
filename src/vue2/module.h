// The code of compileTemplate: render functions that need no `with`, and so can live in a module.
#ifndef VUEC_VUE2_MODULE_H
#define VUEC_VUE2_MODULE_H

#include "vue2/stages.h"

typedef struct {
  bool is_functional;
  bool is_production;
  bool prettifies;
  const Map *setup_names; // read from `_setup`; NULL without <script setup>
  unsigned js_options;    // a set of JsOption
} ModuleOptions;

// Empty if a function is not valid JavaScript, and the host then knows why.
Str v2_module(Ctx *ctx, const Code *code, const ModuleOptions *options);

#endif
