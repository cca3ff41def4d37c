'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const official = require('@vue/compiler-dom')
const sfc = require('@vue/compiler-sfc')
const ours = require('vuec-native/vue3')
const { assertSame, outcome } = require('../support/compare')
const { vue3Directives, vue3Transforms } = require('../support/plugins')
const { BUILD } = require('./support')

const TEMPLATE = `<div title="a"><!-- b --><p>c<br></p><a/>d<img src="e.png"><input v-model="f" v-focus>
  <ul><li v-for="g in h" @click="i(g)" v-show="j"><span :id="g"/><q v-text="k"/></li></ul></div>`

const transformWith = (transform, template = '<p>a</p>') =>
  ours.compile(template, { ...BUILD, nodeTransforms: [transform] })

function assertSameWith(template, transform) {
  return assertSame('vue3', template, { ...BUILD, nodeTransforms: [transform] })
}

for (const [name, transform] of Object.entries(vue3Transforms)) {
  test(`the node transform ${name}`, () => {
    const { code } = assertSameWith(TEMPLATE, transform)
    assert.notEqual(code, outcome('ours', 'vue3', TEMPLATE, BUILD).value.code)
  })
}

test("directive transforms, Vue's own among them", () => {
  assert.match(
    assertSame('vue3', TEMPLATE, { ...BUILD, directiveTransforms: vue3Directives }).code,
    /"data-visible": _ctx\.j/,
  )
})

test('a directive transform replaces the built-in one, and undefined turns that off', () => {
  const html = ({ exp }) => ({
    props: [official.createObjectProperty('innerHTML', official.createCallExpression('clean', [exp]))],
  })
  assert.match(ours.compile('<p v-html="a"/>', { directiveTransforms: { html } }).code, /innerHTML: clean\(a\)/)
  assert.doesNotMatch(
    assertSame('vue3', '<p v-html="a"/>', { directiveTransforms: { html: undefined } }).code,
    /innerHTML/,
  )
})

test("transforms and their exits run in the reference's order, and see the same context", () => {
  const [actual, expected] = [ours, official].map(({ compile }) => {
    const log = []
    const recorder = name => (node, context) => {
      const record = step => {
        const {
          parent,
          childIndex,
          scopes,
          currentNode,
          root,
          identifiers,
          filename,
          selfName,
          inline,
          prefixIdentifiers,
        } = context
        log.push([
          name,
          step,
          node.type,
          parent?.type,
          childIndex,
          scopes.vFor,
          currentNode === node,
          root === node,
          identifiers.g,
          filename,
          selfName,
          inline,
          prefixIdentifiers,
        ])
      }
      record('enter')
      return [() => record('first exit'), () => record('second exit')]
    }
    compile(TEMPLATE, { ...BUILD, filename: 'my-list.vue', nodeTransforms: [recorder('a'), recorder('b')] })
    return log
  })
  assert.ok(expected.length > 50)
  assert.deepEqual(actual, expected)
})

test('a node is one object for the whole compile, and keeps what a transform adds', () => {
  const seen = new Set()
  const made = { type: official.NodeTypes.TEXT, content: 'b', loc: official.locStub }
  const { ast } = transformWith((node, { parent }) => {
    assert.ok(!parent || (seen.has(parent) && parent.children.includes(node)))
    seen.add(node)
    if (node.tag === 'p') Object.assign(node, { note: 'mine' }).children.push(made)
  })
  assert.ok(seen.has(made))
  assert.equal(ast.children[0].note, 'mine')
})

test('a transform sees what the compiler has done since it last looked', () => {
  const seen = []
  transformWith((node, { root }) => {
    const [first] = root.children
    seen.push([first.children?.length, first.codegenNode?.tag])
  }, '<p>a{{ b }}</p><i/>')
  assert.deepEqual(seen, [...Array(4).fill([2, undefined]), [1, '"p"']])
})

test('a list that is filtered, mapped or assigned reaches the compiler', () => {
  const edits = [
    node => (node.props = node.props.filter(() => true)),
    node => (node.props = node.props.map(prop => ({ ...prop, name: `${prop.name}-x` }))),
    node => (node.props = node.props.slice().reverse()),
    node => {
      const before = node.props
      node.props = before.filter(() => true)
      before.pop()
    },
    node => {
      const after = (node.props = node.props.filter(() => true))
      assert.equal(node.props, after)
      return () => after.pop()
    },
  ]
  for (const edit of edits) {
    assertSameWith('<p a b><i c d/></p>', node => {
      const exit = node.type === 1 && edit(node)
      return typeof exit === 'function' ? exit : undefined
    })
  }
})

test('a copy of a list holds what the list held when it was made', () => {
  const manyProps = Array.from({ length: 70 }, (_, index) => `a${index}`).join(' ')
  const edits = [
    node => (node.props = node.props.filter((_, index, props) => index > 0 || props.pop())),
    node => node.props.reverse() && (node.props = node.props.map(prop => prop)),
    node => node.props.push(node.props[0]) && (node.props = node.props.filter(() => true)),
    node => (node.children = node.children.filter(() => true)),
    (node, { parent }) => parent.props && (node.props = parent.props.filter(() => true)),
  ]
  for (const edit of edits) {
    const template = `<p ${manyProps}><i c d/> {{ e }} <b v-if="f" g h/> <b v-else i j/></p>`
    assertSameWith(template, (node, context) => void (node.type === 1 && edit(node, context)))
  }
})

test('a helper that a plug-in registers is imported', () => {
  const TRANSLATE = Symbol('translate')
  const { code } = assertSameWith('<p>a</p>', (node, context) => {
    const { registerRuntimeHelpers, createCompoundExpression } = require('@vue/compiler-dom')
    registerRuntimeHelpers({ [TRANSLATE]: 'translate' })
    if (node.type === 2) context.replaceNode(createCompoundExpression([context.helper(TRANSLATE), '(', node, ')']))
  })
  assert.match(code, /translate as _translate.*_translate\("a"\)/s)
  assert.throws(() => transformWith((node, { helper }) => void helper(Symbol('unknown'))), /not a runtime helper/)
})

test('a transform may report errors, and take over onError and onWarn', () => {
  const heard = []
  transformWith((node, context) => {
    if (node.type === 0) context.onError = context.onWarn = ({ message }) => heard.push(message.slice(0, 9))
    if (node.tag === 'div') context.onError(new Error('mine'))
  }, '<p><div v-show/></p>')
  assert.deepEqual(heard, ['<div> can', 'mine', 'v-show is'])
})

test("Vue's asset transforms work as ordinary plug-ins", () => {
  const source = '<img src="./a.png#b" srcset="./c.png 2x, ~d/e.png 3x"><video poster="@/f.png"/><img src="./a.png">'
  const [actual, expected] = [ours, undefined].map(compiler =>
    sfc.compileTemplate({ source, filename: 'App.vue', id: 'a', compiler }),
  )
  assert.match(actual.code, /import _imports_3 from '@\/f\.png'/)
  assert.deepEqual([actual.code, actual.map.mappings], [expected.code, expected.map.mappings])
})

test('what cannot be honoured throws an error that names it', () => {
  const refusals = [
    [(node, context) => void (context.helper = null), /assign to `context\.helper`/],
    [node => void (node.type = 99), /`type` of .* cannot change/],
    [node => void (node.children = 1), /`children` of .* cannot be/],
    [node => void Object.freeze(node), /cannot be frozen/],
    [node => void Object.defineProperty(node, 'tag', { get: () => 1 }), /accessor/],
  ]
  for (const [transform, message] of refusals) assert.throws(() => transformWith(transform), message)
  assert.throws(() => ours.compile('<p v-a/>', { directiveTransforms: { a() {} } }), /v-a must return an object/)
})

test("a node that is kept shows the result's tree once its compile is over", () => {
  const kept = []
  const { ast } = transformWith(node => void kept.push(node), '<p id="a">b</p>')
  const [, element, text] = kept
  assert.deepEqual([element.tag, element.props[0].name, element.codegenNode.tag, text.content], ['p', 'id', '"p"', 'b'])
  element.tag = 'i'
  assert.equal(ast.children[0].tag, 'i')
})

test('a transform may compile, with transforms', () => {
  const { code } = transformWith(outer => {
    if (outer.type === 2) transformWith(inner => void (inner.tag && (outer.content += inner.tag)), '<b><i/></b>')
  })
  assert.match(code, /"abi"/)
})
