// Small cases at conditions that the corpus and the generators seldom reach.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const ours = require('vuec-native/vue3/sfc')
const types = require('../sfc/types-support')
const { assertSame } = require('../support/compare')
const { projectOn } = require('../support/releases')

test('a block is not turned into HTML if a descendant would not survive that', () => {
  const block = attribute => `<div>{{ a }}<section><p><i ${attribute}="b"/></p>${'<br>'.repeat(20)}</section></div>`
  const isHtml = attribute => assertSame('vue3', block(attribute), { hoistStatic: true }).code.includes('StaticVNode')
  assert.deepEqual(['title', 'unknown'].map(isHtml), [true, false])
})

test("on Vue 2's server, v-text and v-html drop the children that would need vnodes", () => {
  for (const directive of ['v-text', 'v-html']) {
    assert.doesNotMatch(assertSame('vue2-ssr', `<div><p ${directive}="a"><my-part/></p></div>`).render, /my-part/)
  }
})

test('an asset URL may lead back to the root of its base, or past it', () => {
  for (const base of ['/', '/a', 'a', '.', 'https://example.com/a']) {
    for (const url of ['.', '..', './', '../', '../..']) {
      assert.ok(assertSame('vue3-template', `<img src="${url}">`, { transformAssetUrls: { base } }).code)
    }
  }
})

test('a model of a partly unknown type skips its check only in development', () => {
  const source = types.setup('defineModel<boolean | Missing>()')
  const skipsCheck = isProd => types.assertSame(source, '/app/A.vue', { isProd }).content.includes('skipCheck')
  assert.deepEqual([false, true].map(skipsCheck), [true, false])
})

test('a built-in type is known by its name when its import cannot be resolved', () => {
  const source = types.setup("import type { Ref } from './missing'\ndefineProps<{ a: Ref<1> }>()")
  assert.deepEqual(types.propsIn(types.assertSame(source)), ['a: Object'])
})

test('for an older Vue, a variable directly after a comment is found', () => {
  const vueVersion = '3.5.22'
  const source = '<template/><style>a { b: /* v-bind(c) */v-bind(d) url(//v-bind(e))\n}</style>'
  for (const sfc of [projectOn(vueVersion)('@vue/compiler-sfc'), ours]) {
    assert.deepEqual(sfc.parse(source, { vueVersion }).descriptor.cssVars, ['d'])
  }
})

test("an attribute's value may end, or have a reference, at any distance", () => {
  for (let length = 0; length <= 100; length++) {
    const text = 'a'.repeat(length)
    for (const job of ['vue2', 'vue3']) {
      assertSame(job, `<p b="${text}" c="${text}&lt;${text}" d='${text}"'>${text}</p>`)
      assertSame(job, `<p b="${text}"/>`)
    }
  }
})

test('names that look alike are told apart, however many there are', () => {
  for (const count of [1, 15, 16, 17, 62, 63, 64, 65, 66]) {
    const attributes = Array.from({ length: count }, (_, index) => `:a${100 + index}z="b"`).join(' ')
    const template = `<div><input :type="c" ${attributes} v-model="d" :a${99 + count}z="e"></div>`
    assert.match(assertSame('vue2', template).errors[0], /^duplicate attribute/)
    assertSame('vue3', template)
  }
})
