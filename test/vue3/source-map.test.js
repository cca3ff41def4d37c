'use strict'
const assert = require('node:assert/strict')
const { SourceMap } = require('node:module')
const { test } = require('node:test')
const sfc = require('@vue/compiler-sfc')
const { compile, compileTemplate } = require('vuec-native/vue3')
const { assertSame } = require('../support/compare')

const MAPPED = { mode: 'module', sourceMap: true, filename: 'App.vue' }

/** The line and column, from 0, that the first `text` in the code maps to. */
function origin({ code, map }, text) {
  const lines = code.slice(0, code.indexOf(text)).split('\n')
  const { originalLine, originalColumn } = new SourceMap(map).findEntry(lines.length - 1, lines.at(-1).length)
  return [originalLine, originalColumn]
}

test('each identifier maps to its place, under the name that it had', () => {
  const template = '<div>\r\n  <p :title="first + second">\n😀{{ third }}</p>\n</div>'
  const result = assertSame('vue3', template, MAPPED)
  assert.deepEqual(result.map.names, ['first', 'second', 'third'])
  assert.deepEqual(
    result.map.names.map(name => origin(result, `_ctx.${name}`)),
    [
      [1, 13],
      [1, 21],
      [2, 5],
    ],
  )
  assert.deepEqual([result.map.sources, result.map.sourcesContent], [['App.vue'], [template]])
})

test('there is no map unless one is asked for', () => {
  assert.equal(compile('<p/>').map, undefined)
})

test('long lines, many lines, many names, entities and line breaks in expressions', () => {
  const names = Array.from({ length: 100 }, (_, index) => `{{ name${index} }}`)
  for (const template of [
    `${' '.repeat(40000)}${names.join('')}`,
    names.join('\n'.repeat(40)),
    '<p :a="b &amp;&amp; c">{{ d &lt; e }}{{ f +\n g }}</p>',
  ]) {
    for (const job of ['vue3', 'vue3-ssr']) assertSame(job, template, MAPPED)
  }
})

test("with a descriptor's ast or map, compileTemplate maps into the .vue file", () => {
  const file = '<script>\nexport default {}\n</script>\n<template>\n  <p>{{ total }}</p>\n</template>'
  const { content: source, ast, map: inMap } = sfc.parse(file, { filename: 'App.vue' }).descriptor.template
  for (const position of [{ ast }, { inMap }]) {
    const result = compileTemplate({ source, filename: 'App.vue', id: 'a', ...position })
    assert.deepEqual(origin(result, '_ctx.total'), [4, 8])
    assert.deepEqual(result.map.sourcesContent, [file])
  }
  for (const withoutAst of [false, true]) assertSame('vue3-file', file, { withoutAst })
})

test('a corrupt inMap is refused', () => {
  const compileWith = inMap => () => compileTemplate({ source: '{{ a }}', filename: 'App.vue', id: 'a', inMap })
  assert.throws(compileWith({ sources: [] }), /`inMap` option must be/)
  assert.throws(compileWith({ sources: ['a'], mappings: 'A!AA' }), /map/)
})

test('mappings may lie any number of lines or names apart', () => {
  for (let lines = 0; lines <= 12; lines++) assertSame('vue3', `{{ [a,${' 1,\n'.repeat(lines)} b] }}`, MAPPED)
  const names = Array.from({ length: 600 }, (_, index) => `a${index}`)
  assert.deepEqual(assertSame('vue3', `{{ [${names}, a0, a599, a88, a599, a87] }}`, MAPPED).map.names, names)
})
