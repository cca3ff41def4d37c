// Calls that lib/ never makes. The core trusts no message, which is what lets the fuzzer send it any.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { Job, depth, read, run } = require('../../lib/native')
const { JsProbe, V3Flag } = require('../../lib/native/protocol_generated')

const MALFORMED = { name: 'TypeError', message: /malformed/i }

test('unknown jobs, settings and stages are refused', () => {
  for (const [job, settings] of [
    [99, ''],
    [Job.VUE3_COMPILE, '\x7f'],
    [Job.VUE2_STAGE, '\x7f\0'],
  ]) {
    assert.throws(() => run(job, 0, '<p/>', settings), MALFORMED)
  }
})

test('a node is read only from a running compile that has it', () => {
  assert.throws(() => read(1, 1, 0, 0), /after its compile had finished/)
  const nodeTransforms = [() => read(depth(), 999, 0, 0)]
  assert.throws(
    () => require('vuec-native/vue3').compile('<p/>', { nodeTransforms }),
    /does not belong to this compile/,
  )
})

test('a job that is promised a tree and gets none is refused', () => {
  const { TAKES_TREE } = V3Flag
  assert.throws(() => run(Job.VUE3_PARSE, TAKES_TREE, '<p>', ''), MALFORMED)
  const WHOLE_FILE = '\0\x02'
  assert.throws(() => run(Job.VUE3_TEMPLATE, TAKES_TREE, '<template>a</template>', WHOLE_FILE), MALFORMED)
})

test('a constant that holds a number without digits is printed as JSON prints NaN', () => {
  const { EVALUATE } = JsProbe
  const arrayOfEmptyNumber = '\x01\x07\x01\x01\x01\x03\x01\x01'
  assert.match(
    run(Job.JS_PROBE, EVALUATE, '[a]', '\0\0', () => arrayOfEmptyNumber),
    /\[\n {2}null\n\]$/,
  )
})

test('an identifier without a name is no global', () => {
  const namelessReference = '\0\0\x01\x01\0\0\x01'
  assert.match(
    run(Job.VUE3_COMPILE, V3Flag.PREFIX_IDENTIFIERS, '{{ # }}', '', () => namelessReference),
    /_toDisplayString\(_ctx\.#\)/,
  )
})
