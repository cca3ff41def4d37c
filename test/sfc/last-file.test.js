// The tree that `parse` has just built serves the next compile of that file, and nothing shows it but the time.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { stats } = require('../../lib/native')
const { canonical } = require('../support/canonical')
const { official, ours, typed } = require('./script-compare')

const SOURCE = '<template>\n<p v-if="a.b"> <!-- c --> <d-e/> [[ f ]] </p><a v-else/>\n</template>'

function parsed(sfc, source, templateParseOptions) {
  sfc.parseCache.clear()
  return sfc.parse(source, { filename: 'A.vue', templateParseOptions }).descriptor
}

const compiled = (sfc, { template }, compilerOptions) =>
  sfc.compileTemplate({ source: template.content, ast: template.ast, filename: 'A.vue', id: 'a', compilerOptions })

const visible = ({ code, map, errors }) => ({ code, mappings: map.mappings, errors: errors.map(String) })

/** Asserts that `steps` gives the same in both compilers. */
const assertSame = steps => assert.deepEqual(steps(ours()), steps(official()))

function expressionsParsedBy(action) {
  const before = stats().expressions
  action()
  return stats().expressions - before
}

test("the last file's template is parsed only once, until a compile has used it up", () => {
  const descriptor = parsed(ours(), typed("import { a } from 'a'", SOURCE))
  const steps = [
    () => ours().compileScript(descriptor, { id: 'a' }),
    () => compiled(ours(), descriptor),
    () => compiled(ours(), descriptor),
  ]
  assert.deepEqual(steps.map(expressionsParsedBy), [0, 0, 1])
})

test('a second compile does not get the transformed tree', () => {
  assertSame(sfc => {
    const descriptor = parsed(sfc, SOURCE)
    return [compiled(sfc, descriptor), compiled(sfc, descriptor)].map(visible)
  })
})

test('another file of the same length is not taken for it', () => {
  assertSame(sfc => {
    const descriptors = [SOURCE, SOURCE.replace('a.b', 'a.c')].map(source => parsed(sfc, source))
    return descriptors.map(descriptor => visible(compiled(sfc, descriptor)))
  })
})

test('nor is the same text, parsed with other options', () => {
  const variants = [
    { comments: false },
    { whitespace: 'preserve' },
    { delimiters: ['[[', ']]'] },
    { isCustomElement: tag => tag === 'd-e' },
  ]
  const codes = new Set()
  for (const options of variants) {
    for (const [first, last] of [
      [options, { comments: true }],
      [{ comments: true }, options],
    ]) {
      assertSame(sfc => {
        const descriptor = parsed(sfc, SOURCE, first)
        parsed(sfc, SOURCE, last)
        const { code } = compiled(sfc, descriptor, first)
        codes.add(code)
        return code
      })
    }
  }
  assert.equal(codes.size, variants.length + 1)
})

test('a used tree that is parsed again repeats its mistakes', () => {
  assertSame(sfc => {
    const source = '<template><p a a/></template>'
    const descriptor = parsed(sfc, source)
    compiled(sfc, descriptor)
    parsed(sfc, source)
    return visible(compiled(sfc, descriptor))
  })
})

test("a result's lazy tree is right where the parse asked Babel", () => {
  const treeAfter = between => {
    const descriptor = parsed(ours(), '<template><p :a="class { b() {} }" @c="class { d }"/></template>')
    between()
    return canonical(compiled(ours(), descriptor, { expressionPlugins: ['typescript'] }).ast)
  }
  const before = stats().hostExpressions
  assert.deepEqual(
    treeAfter(() => {}),
    treeAfter(() => parsed(ours(), SOURCE)),
  )
  assert.ok(stats().hostExpressions > before)
})

test('files that are parsed for their types take its place, before the template is inlined', () => {
  const source = typed("import type { A } from './a'\ndefineProps<A>()", '<template><p>{{ a.b }}</p></template>')
  assertSame(sfc => {
    sfc.invalidateTypeCache('/a.ts')
    const fs = {
      fileExists: file => file === '/a.ts',
      readFile() {
        for (let i = 0; i < 3; i++) parsed(sfc, `<template>${'<b :c="d.e"/>'.repeat(50 + i)}</template>`)
        return 'export type A = { b: [] }'
      },
    }
    sfc.parseCache.clear()
    const { descriptor } = sfc.parse(source, { filename: '/A.vue' })
    return sfc.compileScript(descriptor, { id: 'a', inlineTemplate: true, sourceMap: false, fs }).content
  })
})

test('files that are parsed while the tree is in use leave it alone', t => {
  const source = '<template><p @é="a"/><b :c="d.e">f</b></template>'
  const expected = visible(compiled(official(), parsed(official(), source)))
  const descriptor = parsed(ours(), source)
  // The addon asks JavaScript for the capital of `é`, in the middle of its transform.
  const { toUpperCase } = String.prototype
  const { mock } = t.mock.method(String.prototype, 'toUpperCase', function () {
    for (let i = 0; i < 3; i++) parsed(ours(), `<template>${'<i :j="k.l"/>'.repeat(500 + i)}</template>`)
    return toUpperCase.call(this)
  })
  const actual = visible(compiled(ours(), descriptor))
  mock.restore()
  assert.deepEqual(actual, expected)
  assert.ok(mock.callCount() > 0)
})
