// A transform is not called for the nodes that its first statement would turn away.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { record } = require('../core/record')
const { compile } = require('vuec-native/vue3')
const { kindsFor, onlyCollectsWarnings } = require('../../lib/vue3/guards')
const { assertSame, outcome } = require('../support/compare')
const { BUILD } = require('./support')

const [ANY, ROOT, ELEMENT] = [0xffffffff, 1 << 0, 1 << 1]
const kindsOf = (...texts) => kindsFor(texts.map(text => new Function(`return ${text}`)()))

test('the guards that are understood', () => {
  assert.equal(kindsOf('(n, c) => {\n\tif (n !== c.root) return;\n\tgo() }'), ROOT)
  assert.equal(kindsOf('function named(n){if(n.type!==1)return\ngo()}'), ELEMENT)
  assert.equal(kindsOf('(n) => { if (n.type === 1 /* ELEMENT */) { if (a) go(); else stop() } }'), ELEMENT)
  assert.equal(kindsOf('(n, c) => { if (n === c.root) go() // all\n}'), ROOT)
  assert.equal(kindsOf('function (n, c) { if (n.type !== 1) { return } go() }'), ELEMENT)
  assert.equal(kindsOf('(n) => { if (n.type !== 0) return; }', '(n) => { if (n.type !== 1) return; }'), ROOT | ELEMENT)
})

test('any other beginning proves nothing', () => {
  const texts = [
    '(n, c) => { count++; if (n !== c.root) return; }',
    '(n, c) => { if (n !== c.root) return go() }',
    '(n, c) => { if (n !== c.root) returned = 1 }',
    '(n, c) => { if (n !== c.root && go()) return; }',
    '(n, c) => { if (n !== other.root) return; }',
    '(n) => { if (n !== undefined.root) return; }',
    '(n, c = go()) => { if (n.type !== 1) return; }',
    '(n) => { if (n.type !== ELEMENT) return; }',
    '(n) => { if (n.type !== 011) return; }',
    '(n) => { if (m.type !== 1) return; }',
    '(n) => { if (n.type === 1) go(); else stop() }',
    '(n) => { if (n.type === 1) go()\nstop() }',
    '(n) => { if (n.type === 1) { go() } while (stop()); }',
    '(n) => { if (n.type === 1 || go()) stop() }',
    'async (n) => { if (n.type !== 1) return; }',
    'function (n) { if (n.type !== 1) return; function n() {} }',
    'function (n) { if (n.type !== 1) return; function /**/ n() {} }',
    'function (n, n) { if (n.type !== 1) return; }',
    '((n) => { if (n.type !== 1) return; }).bind()',
  ]
  for (const text of texts) assert.equal(kindsOf(text), ANY, text)
})

const collector = warnings => (node, context) => {
  if (node !== context.root) return
  const source = context.root.source || 'a slot'
  context.onWarn = ({ message }) => {
    warnings.push([source, message])
  }
}

test('a transform that only collects warnings gets those of Vue, and the addon never hears of it', () => {
  const template = '<my-card><p><div/></p></my-card>'
  for (const job of ['vue3', 'vue3-parsed', 'vue3-ssr', 'vue3-template']) {
    const [actual, expected] = ['ours', 'official'].map(side => {
      const warnings = []
      const options = { nodeTransforms: [collector(warnings)] }
      return [outcome(side, job, template, job === 'vue3-template' ? { compilerOptions: options } : options), warnings]
    })
    assert.deepEqual(actual, expected)
    assert.equal(expected[1].length, 1)
  }
  for (const { compile } of [require('vuec-native/vue3'), require('vuec-native/vue3/ssr')]) {
    const bytesWith = options => record(() => compile(template, { onWarn() {}, ...options })).at(-1).bytes
    assert.deepEqual(bytesWith({ nodeTransforms: [collector([])] }), bytesWith({}))
  }
})

test("on the server, each slot's warnings go to the handler that was made for that slot", () => {
  const template = '<a-b><template #c><p><div/></p></template><d-e><p><ul/></p></d-e></a-b><a-b>f</a-b>'
  for (const directiveTransforms of [undefined, { g: () => ({ props: [] }) }]) {
    const [actual, expected] = ['ours', 'official'].map(side => {
      const lists = []
      const collect = (node, context) => {
        if (node !== context.root) return
        const list = []
        lists.push(list)
        context.onWarn = ({ message }) => {
          list.push(message)
        }
      }
      assert.ok(onlyCollectsWarnings(collect))
      return [outcome(side, 'vue3-ssr', template, { nodeTransforms: [collect], directiveTransforms }), lists]
    })
    assert.deepEqual(actual, expected)
    assert.ok(expected[1].length > 3 && expected[1].flat().length > 1)
  }
})

test('a transform that may do more than collect warnings is given its root', () => {
  const collects = body =>
    onlyCollectsWarnings(new Function(`return (n, $c) => { if (n !== $c.root) return; ${body} }`)())
  assert.ok(collects('const s = $c.root.source; $c.onWarn = w => { list.push(w, s) }'))
  const bodies = [
    'go(n)',
    'go($c)',
    'go($c.root)',
    '$c.onWarn == 1',
    '$c.onError = go',
    'const s = $c.root.source ||= 1',
    'return go',
    'eval(text)',
    'go(\\u006e)',
  ]
  for (const body of bodies) assert.equal(collects(body), false, body)
})

test('a transform of the root costs the same for a template of any size', () => {
  const transform = (node, context) => {
    if (node !== context.root) return
    context.hoist('1')
  }
  const [small, large] = [1, 100].map(count => {
    const template = '<p>{{ a }}</p>'.repeat(count)
    return record(() => compile(template, { nodeTransforms: [transform] })).at(-1).bytes.length - template.length
  })
  assert.equal(large, small)
})

test('a transform of the root may still edit anything, and bring in others', () => {
  const template = '<div><my-card><p/></my-card><b>{{ a.b }}</b></div>'
  const edit = (node, context) => {
    if (node !== context.root) return
    const [card, bold] = node.children[0].children
    Object.assign(card.children[0], { tag: 'slot', tagType: 2 })
    bold.props.push({ type: 7, name: 'once', modifiers: [], loc: bold.loc })
  }
  const invite = (node, context) => {
    if (node !== context.root) return
    context.nodeTransforms.push(other => void (other.tag === 'b' && (other.tag = 'i')))
  }
  assert.match(assertSame('vue3', template, { ...BUILD, nodeTransforms: [edit] }).code, /_setBlockTracking/)
  assertSame('vue3-tree', template, { ...BUILD, nodeTransforms: [edit] })
  assert.match(assertSame('vue3', template, { ...BUILD, nodeTransforms: [invite] }).code, /"i"/)
})
