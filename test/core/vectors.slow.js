// base/vectors.h has three implementations. Each must give the results of the addon, which uses this machine's.
'use strict'
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const path = require('node:path')
const { test } = require('node:test')
const { record } = require('./record')
const { zig } = require('../../scripts/conda')
const { targetNamed } = require('../../scripts/cross/targets')
const { C_FLAGS } = require('../../scripts/flags')
const { sources } = require('../../scripts/sources')
const { muslLoader } = require('../platforms/debian')
const { outcome } = require('../support/compare')
const { ROOT } = require('./build')
const { play } = require('./play')
const { TARGET_NAMES, seedsOf } = require('./seeds')

// Those that the scanners look for, their neighbours, and those that share a low byte or a sign bit with them.
const UNITS = [
  ...Array.from({ length: 0x82 }, (_, unit) => unit),
  ...[
    0xa0, 0xff, 0x100, 0x122, 0x13c, 0x2027, 0x2028, 0x2029, 0x202a, 0x3c00, 0x7fff, 0x8000, 0x803c, 0xd7ff, 0xd800,
    0xdfff, 0xe000, 0xff80, 0xffbc, 0xffff,
  ],
]

/** Puts each unit at the edges of both vectors, in each place that is scanned. */
function everyLane() {
  const template = text =>
    `<p a="${text}" :b="'${text}'" class="${text}" style="c:${text}" @d${text}="e" f${text}>${text}{{ ${text} }}<!--${text}--></p>`
  return record(() => {
    for (const unit of UNITS) {
      for (const lane of [0, 1, 2, 3, 6, 7, 8, 9, 14, 15, 16]) {
        const input = template('x'.repeat(lane) + String.fromCharCode(unit) + 'y'.repeat(unit % 11))
        for (const job of ['vue2', 'vue2-ssr', 'vue3', 'vue3-ssr'])
          outcome('ours', job, input, { prefixIdentifiers: true, sourceMap: true })
      }
    }
  })
}

function digestOf(text) {
  let digest = 2166136261
  for (let i = 0; i < text.length; i++) digest = Math.imul(digest ^ text.charCodeAt(i), 16777619)
  return digest >>> 0
}

/** These builds use musl, so the core runs there too. */
function crossCompiled(arch, ...flags) {
  const target = targetNamed(`linux-${arch}-musl`)
  const program = path.join(ROOT, '.cache', `replay-${arch}`)
  const files = [...sources().filter(file => file.endsWith('.c')), 'test/core/recording.c', 'test/core/replay.c']
  const args = ['-target', target.triple, '-dynamic', '-O1', '-g0', ...C_FLAGS, ...flags, '-o', program]
  execFileSync(zig(), ['cc', ...args, ...files], { cwd: ROOT })
  return [...muslLoader(target), program]
}

const calls = [...everyLane(), ...TARGET_NAMES.flatMap(target => seedsOf(target, 500))].filter(
  ({ result }) => result !== undefined,
)

function assertSameResults(command) {
  assert.ok(calls.length > 10000)
  const results = play(command, calls)
  calls.forEach(({ result, bytes }, index) =>
    assert.deepEqual(results[index], [0, digestOf(result)], JSON.stringify(bytes.toString('latin1'))),
  )
}

test('plain loops give the same results', () => assertSameResults(crossCompiled(process.arch, '-DVUEC_SCALAR')))

const [name, arch] = process.arch === 'arm64' ? ['SSE2', 'x64'] : ['NEON', 'arm64']
test(`${name} gives the same results`, () => assertSameResults(crossCompiled(arch)))
