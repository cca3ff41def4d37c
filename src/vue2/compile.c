#include "vue2/ssr/server.h"
#include "vue2/stages.h"

static Code generate_for_client(Unit *unit, Element *root) {
  if (!v2_has_flag(unit, V2_SKIP_OPTIMIZE)) v2_optimize(unit, root);
  return v2_generate(unit, root);
}

static Code generate_for_server(Unit *unit, Element *root) {
  v2_ssr_optimize(unit, root);
  return v2_generate_with(unit, root, v2_ssr_gen_element);
}

Code v2_compile(Unit *unit, Element **root) {
  *root = v2_parse(unit);
  Code code = v2_has_flag(unit, V2_SSR) ? generate_for_server(unit, *root) : generate_for_client(unit, *root);
  if (v2_is_development(unit)) v2_check_expressions(unit, *root);
  return code;
}
