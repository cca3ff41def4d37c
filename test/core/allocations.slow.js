'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { TARGET_NAMES, seedsOf } = require('./seeds')
const { build } = require('./build')
const { play } = require('./play')

for (const target of TARGET_NAMES) {
  test(`${target} survives the failure of each allocation`, t => {
    const calls = seedsOf(target, 60).filter(({ bytes }) => bytes.length < 1500)
    const counts = play([build('sanitized', 'allocations')], calls)
    assert.equal(counts.length, calls.length)
    for (const [blocks, allocations] of counts) assert.ok(blocks >= 2 && allocations >= 2, 'nothing was made to fail')
    t.diagnostic(`${counts.flat().reduce((a, b) => a + b)} failures in ${calls.length} calls`)
  })
}
