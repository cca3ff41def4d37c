'use strict'
// Vue 3's built-in directives. `is` comes last, and bounds the tables that are indexed by directive.

module.exports = {
  path: 'src/vue3/directives',
  prefix: 'v3_directive',
  constant: 'V3_DIR',
  ids: 'bind cloak else else-if for html if memo model on once pre show slot text is',
}
