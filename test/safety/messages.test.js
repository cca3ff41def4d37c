// Calls that lib/ never makes, on which the fuzzer once crashed the core.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { Job, plainHost, run } = require('../../lib/native')

const MALFORMED = { name: 'TypeError', message: /malformed/i }

test('a job that is promised a tree and gets none is refused', () => {
  const TAKES_TREE = 1 << 17
  assert.throws(() => run(Job.VUE3_PARSE, TAKES_TREE, '<p>', '', plainHost), MALFORMED)
  const WHOLE_FILE = '\0\x02'
  assert.throws(() => run(Job.VUE3_TEMPLATE, TAKES_TREE, '<template>a</template>', WHOLE_FILE, plainHost), MALFORMED)
})

test('a constant that holds a number without digits is printed as JSON prints NaN', () => {
  const EVALUATE = 3
  const arrayOfEmptyNumber = '\x01\x07\x01\x01\x01\x03\x01\x01'
  assert.match(run(Job.JS_PROBE, EVALUATE, '[a]', '\0\0', () => arrayOfEmptyNumber), /\[\n {2}null\n\]$/)
})
