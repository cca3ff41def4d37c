'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { TELEPORT } = require('@vue/compiler-dom')
const { compile, parse } = require('vuec-native/vue3')
const { assertSame, outcome } = require('../support/compare')

const MODULE = { mode: 'module' }

/** An option, a template that shows it, and the options beside which it matters. */
const OPTIONS = [
  [MODULE, '{{ a }}'],
  [{ prefixIdentifiers: true }, '{{ a }}'],
  [{ hoistStatic: true }, '<p><i/></p>'],
  [{ cacheHandlers: true }, '<p @a="b"/>', MODULE],
  [{ inline: true }, '<p/>', MODULE],
  [{ isTS: true }, '<Foo @a="b()"/>', MODULE],
  [{ scopeId: 'data-v-1' }, `<p>${'<i/>'.repeat(20)}</p>`, { ...MODULE, hoistStatic: true }],
  [{ slotted: false }, '<slot/>', { ...MODULE, scopeId: 'data-v-1' }],
  [{ filename: 'src/tree-item.vue?type=template' }, '<TreeItem/>'],
  [{ optimizeImports: true }, '<p/>', MODULE],
  [{ runtimeModuleName: 'other' }, '<p/>', MODULE],
  [{ runtimeGlobalName: 'Other' }, '<p/>'],
  [{ inSSR: true }, '<p :class="a" v-once/>'],
  [{ comments: false }, '<p><!-- a --></p>'],
  [{ whitespace: 'preserve' }, '<p>a  b</p>'],
  [{ delimiters: ['${', '}'] }, '${ a } {{ b }}'],
  [{ parseMode: 'base' }, '<textarea><b/></textarea>'],
  [{ parseMode: 'sfc' }, '<docs><b/></docs>'],
  [{ ns: 1 }, '<![CDATA[a]]>'],
  [{ expressionPlugins: [['pipelineOperator', { proposal: 'minimal' }]] }, '{{ a |> b }}', MODULE],
  [{ isCustomElement: tag => tag.startsWith('x-') }, '<x-a/><y-a/>'],
  [{ isNativeTag: tag => tag === 'box' }, '<box/><p/>'],
  [{ isVoidTag: tag => tag === 'p' }, '<p><p>'],
  [{ isPreTag: tag => tag === 'p' }, '<p>a  b</p>'],
  [{ isIgnoreNewlineTag: tag => tag === 'p' }, '<pre>\na</pre>'],
  [{ getNamespace: (tag, parent) => (parent?.tag === 'p' ? 1 : 0) }, '<p><i><![CDATA[a]]></i></p>'],
]

for (const [option, template, others] of OPTIONS) {
  test(`the ${Object.keys(option)} option has the reference's effect on ${template.slice(0, 30).trim()}`, () => {
    assert.notDeepEqual(
      assertSame('vue3', template, { ...others, ...option }),
      outcome('ours', 'vue3', template, others).value,
    )
  })
}

test('a <template> that getNamespace has seen is still an element, unless it has a structural directive', () => {
  const template = '<p><template><b/></template><template v-if="a"><b/></template></p>'
  assert.match(assertSame('vue3', template, { getNamespace: () => 0 }).code, /"template"/)
})

test('isBuiltInComponent names a helper', () => {
  const isBuiltInComponent = tag => (tag === 'portal' ? TELEPORT : undefined)
  assert.match(compile('<portal/>', { isBuiltInComponent }).code, /_createBlock\(_Teleport\)/)
})

const BINDINGS = {
  'setup-const': ['$setup.a', 'a'],
  'setup-reactive-const': ['$setup.a', 'a'],
  'literal-const': ['$setup.a', 'a'],
  'setup-ref': ['$setup.a', 'a.value'],
  'setup-maybe-ref': ['$setup.a', '_unref(a)'],
  'setup-let': ['$setup.a', '_unref(a)'],
  props: ['$props.a', '__props.a'],
  'props-aliased': ["$props['b-c']", '__props["b-c"]'],
  data: ['$data.a', '_ctx.a'],
  options: ['$options.a', '_ctx.a'],
}

for (const [type, accesses] of Object.entries(BINDINGS)) {
  test(`a binding of type ${type}`, () => {
    const template = '{{ a }}<A ref="a" v-model="a" @b="a = 1; a++; ({ a } = c); new a()" v-a/>'
    const bindingMetadata = { a: type, A: type, vA: type, __propsAliases: { a: 'b-c' } }
    for (const inline of [false, true]) {
      const { code } = assertSame('vue3', template, { ...MODULE, inline, bindingMetadata })
      assert.ok(code.includes(`_toDisplayString(${accesses[+inline]})`), code)
    }
  })
}

test('__isScriptSetup counts though it is not enumerable', () => {
  const bindingMetadata = Object.defineProperty({ Foo: 'setup-const' }, '__isScriptSetup', { value: false })
  assert.match(assertSame('vue3', '<Foo/>', { ...MODULE, bindingMetadata }).code, /_resolveComponent\("Foo"\)/)
})

test('with inline, the imports and hoisted values are in the preamble', () => {
  const { code, preamble } = assertSame('vue3', '<p id="a">{{ b }}</p>', { ...MODULE, inline: true, hoistStatic: true })
  assert.match(preamble, /^import .*const _hoisted_1/s)
  assert.match(code, /^\(_ctx, _cache\) => \{/)
})

test('function options are called unbound, and may compile', () => {
  const calls = []
  function isCustomElement(tag) {
    calls.push([this, tag])
    return compile(`<${tag}/>`).code.includes('_resolveComponent')
  }
  assert.match(compile('<x-a/>', { isCustomElement }).code, /_createElementBlock\("x-a"\)/)
  assert.deepEqual(calls, [[undefined, 'x-a']])
})

test('an option of the wrong type is refused by name', () => {
  const wrong = {
    filename: 1,
    delimiters: '{}',
    onError: 'log',
    nodeTransforms: [1],
    bindingMetadata: [],
    ns: 7,
    isCustomElement: /x/,
  }
  for (const [name, value] of Object.entries(wrong)) {
    assert.throws(() => compile('<p/>', { [name]: value }), {
      name: 'TypeError',
      message: new RegExp(`\`${name}\` option must be`),
    })
  }
  assert.throws(() => compile('<p/>', 'module'), /options must be an object/)
  for (const entry of [compile, parse]) assert.throws(() => entry(null), /template must be a string/)
})

test('compatConfig and onContextCreated are refused', () => {
  assert.throws(() => compile('<p/>', { compatConfig: { MODE: 2 } }), /does not support the `compatConfig` option/)
  assert.throws(() => compile('<p/>', { onContextCreated() {} }), /does not support the `onContextCreated` option/)
})
