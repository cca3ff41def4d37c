// Whatever the C parser is certain of, V8 and Babel agree with. VUEC_FUZZ_SCALE multiplies the number of
// sources, and VUEC_FUZZ_SEED picks others.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { corpusTemplates } = require('../../scripts/corpus')
const { Random } = require('../support/generator/random')
const { assertCertainAnswersHold } = require('./probe')
const { generatedSource, mutatedSource } = require('./sources')

const COUNT = 3000 * Number(process.env.VUEC_FUZZ_SCALE ?? 1)
const SEED = Number(process.env.VUEC_FUZZ_SEED ?? 1)

function assertAgreement(nextSource) {
  let answers = 0
  for (let i = 0; i < COUNT; i++) answers += assertCertainAnswersHold(nextSource())
  assert.ok(answers > COUNT, 'the C parser answered too rarely for this to show anything')
}

test('certain answers hold on generated sources', () => {
  const random = new Random(SEED)
  assertAgreement(() => generatedSource(random))
})

test("certain answers hold on mutations of the corpus's expressions", () => {
  const random = new Random(SEED)
  const values = corpusTemplates('vue3').flatMap(({ template }) => [
    ...template.matchAll(/\s[:@#][\w.:-]+="([^"]*[^\w"][^"]*)"/g),
  ])
  assertAgreement(() => mutatedSource(random, random.pick(values)[1]))
})

test('certain answers hold on every short text that is nearly a path or a call', () => {
  const pieces = ['a', '$', '1', 'new', '.', '!', '(', ')', ', ', "'", '\\']
  const extend = texts => texts.flatMap(text => pieces.map(piece => text + piece))
  const short = ['', ...pieces, ...extend(pieces), ...extend(extend(pieces))]
  const sources = [...short, ...short.map(text => `a.b(${text})`), `a${'.b'.repeat(20)}`]
  assert.ok(sources.reduce((answers, source) => answers + assertCertainAnswersHold(source), 0) > 100)
})

test('certain answers hold on random rows of the commonest tokens', () => {
  const random = new Random(SEED)
  const operands = ['a', 'a', '_b', 'type', 'async', 'this', 'undefined', '0', '01', "'c'", "'__proto__'", '__proto__']
  const signs = [
    ...'..()()[]{},,::?!-',
    '?.',
    '...',
    '\n',
    ' ',
    ...'? : && || ?? == !== >= < + - / ** ='.split(' ').map(sign => ` ${sign} `),
  ]
  const row = () =>
    random.many(1, 4, () => random.pick(['', ...signs]) + random.pick(['', ...operands, ...operands])).join('')
  const frames = [
    text => text,
    text => `a(${text})`,
    text => `{ ${text} }`,
    text => `[${text}]`,
    text => `a ? ${text} : a`,
  ]
  let answers = 0
  for (let i = 0; i < COUNT * 3; i++) answers += assertCertainAnswersHold(random.pick(frames)(row()))
  assert.ok(answers > COUNT, 'the C parser answered too rarely for this to show anything')
})
