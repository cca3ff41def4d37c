// Without a source map, the script's own job compiles the template that it inlines, unless JavaScript is needed.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { stats } = require('../../lib/native')
const { assertSame, descriptorOf, official, ours, outcomeOfSource, setup } = require('./script-compare')

const BUILD = { inlineTemplate: true, sourceMap: false }
const withTemplate = (template, rest = '') => setup('let a = f()', `<template>${template}</template>${rest}`)
const building = (compilerOptions, more) => ({ ...BUILD, templateOptions: { compilerOptions, ...more } })

function jobsFor(source, options) {
  const descriptor = descriptorOf(ours(), source)
  const before = stats().jobs
  ours().compileScript(descriptor, { id: 'a', ...options })
  return stats().jobs - before
}

test('a usual component takes one job, and one with a map or hooks takes two', () => {
  const source = withTemplate('<img src="./a.png" :alt="a"><b-c/>')
  const cases = [
    [1, BUILD],
    [1, building({}, { ssr: true })],
    [2, { inlineTemplate: true }],
    [2, building({ nodeTransforms: [() => {}] })],
  ]
  for (const [jobs, options] of cases) {
    assert.match(assertSame(source, options).content, /_imports_0/)
    assert.equal(jobsFor(source, options), jobs)
  }
})

test("the template's options may be functions", () => {
  const [actual, expected] = [ours(), official()].map(sfc => {
    const options = { isCustomElement: tag => tag === 'b-c' }
    const { descriptor } = sfc.parse(withTemplate('<b-c/>'), { templateParseOptions: options })
    return sfc.compileScript(descriptor, { id: 'a', ...building(options) }).content
  })
  assert.equal(actual, expected)
  assert.match(actual, /_createElementBlock\("b-c"/)
})

test("the template's errors are thrown", () => {
  assert.match(assertSame(withTemplate('<p v-else/>'), BUILD).error, /v-else/)
})

test('`unref` is imported once, for the template or for the styles', () => {
  for (const template of ['{{ a }}', 'a']) {
    const { content } = assertSame(withTemplate(template, '<style>p { top: v-bind(a) }</style>'), BUILD)
    assert.equal(content.match(/unref as _unref/g).length, 1)
  }
})

test("Babel gets the template's plug-ins", () => {
  const source = withTemplate('<p :b="<c d={a}/>"/>')
  const [actual, expected] = [ours(), official()].map(sfc => {
    const options = { expressionPlugins: ['jsx'] }
    const { descriptor } = sfc.parse(source, { templateParseOptions: options })
    return sfc.compileScript(descriptor, { id: 'a', ...building(options) }).content
  })
  assert.equal(actual, expected)
  assert.match(actual, /<c d={_unref\(a\)}/)
})

test('a collector of warnings runs as often as in Vue, and gets them', () => {
  for (const template of ['<p/>', '<p><div/></p>', '<b-c><p/></b-c>', '<b-c><p><div/></p></b-c>']) {
    for (const ssr of [false, true]) {
      const [actual, expected] = [ours(), official()].map(sfc => {
        const log = []
        const collect = (node, context) => {
          if (node !== context.root) return
          const source = context.root.source
          log.push(source)
          context.onWarn = ({ message }) => {
            log.push([source, message])
          }
        }
        return [outcomeOfSource(sfc, withTemplate(template), building({ nodeTransforms: [collect] }, { ssr })), log]
      })
      assert.deepEqual(actual, expected)
      assert.ok(actual[1].length > 0)
    }
  }
})

test("the template sees the script's bindings as Vue's object holds them, in one job or in two", () => {
  const cases = [
    ["const { 'a-b': c } = defineProps(['a-b'])", /__props\["a-b"\]/],
    ["const { b: c } = defineProps(['b'])\nconst __propsAliases = {}", /__props\.undefined/],
    ['let __proto__ = 1, c = 2', /_ctx\.__proto__/],
  ]
  const rest = '<template>{{ c }} {{ __proto__ }}</template><style>p { top: v-bind(__proto__) }</style>'
  for (const [script, code] of cases) {
    for (const options of [BUILD, { inlineTemplate: true }, building({ bindingMetadata: { c: 'data' } })])
      assert.match(assertSame(setup(script, rest), options).content, code)
    assertSame(setup(script, rest))
  }
})

test('a transform gets the bindings that the result has', () => {
  let seen
  const options = building({ nodeTransforms: [(_, context) => void (seen = context.bindingMetadata.a)] })
  const { bindings } = assertSame(withTemplate('{{ a }}'), options)
  assert.deepEqual(bindings, [['a', seen]])
})
