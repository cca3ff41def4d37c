#include "vue2/stages.h"

Code v2_compile(Unit *unit, Element **root) {
  *root = v2_parse(unit);
  if (!v2_has_flag(unit, V2_SKIP_OPTIMIZE)) v2_optimize(unit, *root);
  Code code = v2_generate(unit, *root);
  if (v2_is_development(unit)) v2_check_expressions(unit, *root);
  return code;
}
