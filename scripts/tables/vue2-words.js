'use strict'
// The event modifiers that Vue 2 turns into code, and the keywords that its error messages point out.

module.exports = {
  path: 'src/vue2/words',
  prefix: 'v2_word',
  constant: 'V2_WORD',
  ids: 'stop prevent self ctrl shift alt meta middle left right esc tab enter space up down delete exact typeof void',
  flags: {
    IS_KEYWORD: `arguments await break case catch class const continue debugger default delete do else export extends
      finally for function if import let new return super switch throw try var while with yield`,
  },
}
