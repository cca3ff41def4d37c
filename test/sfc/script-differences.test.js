// Where `compileScript` differs from Vue's on purpose (docs/compatibility.md), and its limits.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { inWorker } = require('../safety/support')
const { SCRIPTS } = require('../safety/worst-cases')
const { official, ours, outcomeOfSource, setup, typed } = require('./script-compare')

const compile = (source, options) => outcomeOfSource(ours(), source, options)

test('what crashes Vue is compiled, or named', () => {
  const cases = [
    [setup('const { a } = defineProps({}); watch()'), /watch\(\)/],
    [setup('const e = defineEmits([]), { a } = defineProps({})'), /const e = __emit\n/],
    [typed('a', '<script lang="ts">export declare const b: 1</script>'), /__returned__ = { {2}}/],
    [typed("import a from 'a'", '<template><p v-for="b" v-bind>{{ a }}</p></template>'), /get a\(\)/],
    [typed('namespace export'), /This script has a syntax error[^]*Case.vue/],
    [setup('a', "<script>export * as default from 'b'</script>"), /the default export must be/],
  ]
  for (const [source, expected] of cases) {
    assert.match(outcomeOfSource(official(), source).error, /^TypeError/)
    const { content, error } = compile(source)
    assert.match(content ?? error, expected)
  }
})

test('an export list on which Vue never returns is rewritten', () => {
  const rewrite = code => ours().rewriteDefault(code, 'main')
  assert.equal(rewrite('let a; export { a as default /* b */, a }'), 'let a; export {  a }\nconst main = a')
  assert.match(
    rewrite("export { default as default } from 'a'"),
    /export { {2}} from 'a'\nconst main = __VUE_DEFAULT__/,
  )
})

test('a prop may have a name from Object.prototype', () => {
  assert.deepEqual(compile(setup("defineProps(['valueOf'])")).bindings, [['valueOf', 'props']])
})

test('a quote in the name of a file or a module stays in its string', () => {
  assert.match(compile(setup('a'), { filename: "/it's\n.vue" }).content, /__name: 'it\\'s\\n',/)
  const reexport = `export { default } from "it's"`
  assert.match(compile(setup('a', `<script>${reexport}</script>`)).content, /from 'it\\'s'/)
  assert.match(ours().rewriteDefault(reexport, 'main'), /from 'it\\'s'/)
})

test('a template that is never closed is searched for the imports that it uses', () => {
  const returned = compiler =>
    ['A', 'B'].map(name => {
      const { content } = outcomeOfSource(compiler, `${typed("import { A, B } from 'a'")}<template><${name}>`)
      return /get (\w)/.exec(content)[1]
    })
  assert.deepEqual(returned(official()), ['A', 'A'])
  assert.deepEqual(returned(ours()), ['A', 'B'])
})

test('nesting past the stack is a RangeError, in a worker too', async () => {
  const sources = Object.keys(SCRIPTS)
    .filter(name => name.startsWith('nested'))
    .map(name => SCRIPTS[name](100_000))
  sources.push(setup(`const { a } = defineProps({}); ${'a + '.repeat(500_000)}a`))
  const errors = await inWorker((require, sources) => {
    const { ours, outcomeOfSource } = require('../sfc/script-compare')
    return sources.map(source => outcomeOfSource(ours(), source).error)
  }, sources)
  assert.equal(errors.length, 8)
  for (const error of errors) assert.match(error, /^RangeError: .*too deeply/)
})

test('bindings and imports that would fill the heap are refused', async () => {
  const compileMany = require => {
    const { ours, outcomeOfSource, typed } = require('../sfc/script-compare')
    const names = Array.from({ length: 300_000 }, (_, index) => `a${index}`).join()
    return [`let ${names}`, `import type { ${names} } from 'a'`].map(
      code => outcomeOfSource(ours(), typed(code), { sourceMap: false, inlineTemplate: true }).error,
    )
  }
  const [bindings, imports] = await inWorker(compileMany, null, { resourceLimits: { maxOldGenerationSizeMb: 64 } })
  assert.match(bindings, /^RangeError: The script's bindings would pass/)
  assert.match(imports, /^RangeError: The script's imports would pass/)
})
