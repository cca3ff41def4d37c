// Which templates src/vue3/direct compiles, and which it leaves to the general compiler. The result is the same.
'use strict'
const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { compile } = require('vuec-native/vue3')
const { stats } = require('../../lib/native')
const { corpusTemplates } = require('../../scripts/corpus')
const { assertSame } = require('../support/compare')
const { generateCase } = require('../support/generator')
const { BUILD, inStaticBlock } = require('./support')

const QUIET = { ...BUILD, onError() {}, onWarn() {} }
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('')

function countDirect(action) {
  const before = stats().directTemplates
  action()
  return stats().directTemplates - before
}

/** Also asserts that the result is Vue's, with a map and without. */
function isDirect(template, options) {
  for (const sourceMap of [false, true]) assertSame('vue3', template, { ...BUILD, sourceMap, ...options })
  return countDirect(() => compile(template, { ...QUIET, ...options })) === 1
}

const DIRECT = {
  'text and whitespace': '<p>\r\n\t<b>a &lt; {{ b }} </b> <i\n/> c < d <!-- e --> { f }</p\n>',
  'classes and styles': '<Foo class=" a  b " :c="d" :class="e" :style="f" style="top: 0"/>',
  spreads: '<p v-for="a in b" v-bind="a" ref="c"><i v-if="a" v-bind="d"/><i v-else :key="e" v-bind="d"/></p>',
  listeners: '<Foo v-for="a in b" @c="d" v-on:e-f="g(a)" @keyup.enter.stop="h.i" @j="k(); l()" v-model:m="n"/>',
  'branches after comments': '<p><i v-if="a"/> <!-- b --><i v-else-if="c"/><!-- d --><template v-else>e</template></p>',
  'loops over constants': '<p><template v-for="a in 3" :key="a"><i ref="b"/></template></p>',
  slots: '<A v-for="a in b"><template #c="{ d }">{{ a }}</template><template v-if="e" #f/>g<template #h/></A>',
  'forwarded slots': '<A><template v-for="(_, a) in $slots" #[a]="b"><slot :name="a" v-bind="b"/></template></A>',
  outlets: '<slot v-if="a" name="b" c-d="e" :f-g h>i</slot>',
  'built-in components': '<Transition><KeepAlive v-show="a"><component :is="b"/></KeepAlive></Transition>',
  'constant and dynamic <svg>': '<p><svg style><path/></svg><svg style="top: 0"/><svg v-if="a"/></p>',
  'props that only the general transforms know': '<A v-for="a in b"><input v-model.trim="a.c" :[d]="e" v-f:g.h/></A>',
  'a listener beside v-model': '<Foo v-if="a" v-model="b" @update:model-value="c"/>',
}

const GENERAL = {
  'text alone': '{{ a }}',
  'a static string of HTML': inStaticBlock(''),
  '<pre>': '<pre>\n a</pre>',
  '<script> in capitals': '<p><scRIPT><i></scRIPT></p>',
  'v-once': '<p v-once/>',
  'a value without quotes': '<p a=b/>',
  'an `is` on an element': '<p is="vue:a"/>',
  'an expression for Babel': '<p :a="class {}"/>',
  'a blank that is not ASCII': '<p :a="\u00a0"/>',
  'an unclosed element': '<p><b></p>',
  'an attribute twice on an outlet': '<slot a-b="" a-b/>',
  'one key for two branches': '<p><i v-if="a" :key="b"/><i v-else :key="b"/></p>',
  'a warning': '<p><div/></p>',
}

/** Each makes a template of a size, and has the largest size that is compiled directly. */
const LIMITS = {
  depth: [64, count => `${'<b :a="c">'.repeat(count)}${'</b>'.repeat(count)}`],
  props: [64, count => `<A${each(count, index => ` v-model:a${index}="b"`)}/>`],
  'props of open tags': [8, count => `<A${each(64, index => ` a${index}`)}>`.repeat(count) + '</A>'.repeat(count)],
  variables: [32, count => `<A #default="{${each(count, index => `a${index},`)}}"><B>{{ a0 }}</B></A>`],
  branches: [64, count => `<p v-if="a"/>${'<p v-else-if="a"/>'.repeat(count - 1)}`],
  slots: [64, count => `<A>${each(count, index => `<template #a${index}/>`)}</A>`],
}

describe('a template is compiled directly with', () => {
  for (const [name, template] of Object.entries(DIRECT)) test(name, () => assert.ok(isDirect(template)))
})

describe('the general compiler takes over at', () => {
  for (const [name, template] of Object.entries(GENERAL)) test(name, () => assert.ok(!isDirect(template)))
  for (const [name, [limit, make]] of Object.entries(LIMITS)) {
    test(`the limit on ${name}`, () =>
      assert.deepEqual([isDirect(make(limit)), isDirect(make(limit + 1))], [true, false]))
  }
})

test('options that change the rules call for the general compiler', () => {
  const template = '<p :a="b" @c="d()"> <e-f/> </p>'
  const general = [
    { bindingMetadata: { b: 'props' } },
    { isTS: true },
    { inline: true },
    { whitespace: 'preserve' },
    { delimiters: ['[[', ']]'] },
    { isCustomElement: tag => tag === 'e-f' },
    { nodeTransforms: [() => {}] },
  ]
  for (const options of general) assert.ok(!isDirect(template, options), Object.keys(options)[0])
  for (const options of [{ hoistStatic: false }, { cacheHandlers: false }, { scopeId: 'a', slotted: false }])
    assert.ok(isDirect(template, options), Object.keys(options)[0])
})

test('a try that is given up leaves no import behind, and asks Babel nothing', () => {
  const before = stats().hostExpressions
  compile('<p :a="class {}"/>', QUIET)
  assert.equal(stats().hostExpressions - before, 1)
  const { code } = assertSame('vue3-template', '<p><img src="./a.png#b"><i v-once/><img src="./c.png"></p>')
  assert.equal(code.match(/^import _imports_/gm).length, 2)
})

test('the tree of a direct compile is the general one', () => {
  assert.ok(countDirect(() => assertSame('vue3-tree', DIRECT.slots, BUILD)) > 0)
})

test('most of the corpus, and of the templates generated for it, are compiled directly', () => {
  const share = templates => countDirect(() => templates.forEach(it => compile(it, QUIET))) / templates.length
  assert.ok(share(corpusTemplates('vue3').map(({ template }) => template)) > 0.95)
  assert.ok(share(Array.from({ length: 600 }, (_, index) => generateCase('vue3-direct', 1, index).input)) > 0.6)
})
