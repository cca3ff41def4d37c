'use strict'
// The props whose names mean something to the compiler.

module.exports = {
  path: 'src/vue3/reserved',
  prefix: 'v3_reserved',
  constant: 'V3_RESERVED',
  ids: 'class is key name ref style',
  flags: {},
}
