'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const vuec = require('vuec-native')
const official = require('vue-template-compiler/build.js')
const { assertSame } = require('../support/compare')
const { vue2Directives, vue2Modules } = require('../support/plugins')

const PAGE = `<div title="a" :class="b">
  <ul><li v-for="c in d" :key="c"><b v-html="c"/><span v-focus:e.f>g</span></li></ul>
  <p v-if="h"><img src="./i.png"><input :type="j" v-model="k" v-show="l"><input></p>
  <svg v-else><x-y #m="n"><pre>{{ n }}</pre></x-y></svg>
</div>`

function assertSameWith(template, options) {
  assertSame('vue2-ast', template, options)
  return assertSame('vue2', template, options)
}

for (const [name, module] of Object.entries(vue2Modules)) {
  test(`the module ${name}`, () => {
    assert.notEqual(
      assertSameWith(PAGE, { modules: [module], outputSourceRange: true }).render,
      vuec.compile(PAGE).render,
    )
  })
}

test('directives, which override the built-in ones', () => {
  const { render, errors } = assertSameWith(PAGE, { directives: vue2Directives })
  assert.match(render, /"innerHTML":clean\(c\)/)
  assert.doesNotMatch(render, /name:"show"/)
  assert.deepEqual(errors, ['v-focus on <span> takes no argument'])
})

test('hooks are called in the order of the reference, once each, and see what they would there', () => {
  const trace = compiler => {
    const calls = []
    const note = (name, result) => (el, second) => {
      calls.push([
        name,
        el.tag,
        el.parent?.tag,
        el.children.length,
        el.attrsList.map(attr => attr.name),
        el.plain,
        el.static,
        el.for,
      ])
      return name === 'transformCode' ? second : result
    }
    const module = label => ({
      preTransformNode: note(`pre ${label}`),
      transformNode: note(`transform ${label}`),
      postTransformNode: note(`post ${label}`),
      genData: note(`data ${label}`, ''),
      transformCode: note('transformCode'),
    })
    const { ast } = compiler.compile(PAGE, {
      modules: [module(1), module(2)],
      directives: { focus: note('focus', true) },
    })
    return [ast.tag, calls]
  }
  assert.deepEqual(trace(vuec), trace(official))
})

const PLATFORMS = {
  isUnaryTag: [tag => tag === 'x', '<p :a="b"><x><br></br></p>'],
  isReservedTag: [tag => tag !== 'p', '<div :a="b"><x-y><i/></x-y><p/></div>'],
  mustUseProp: [(tag, type, name) => `${tag} ${type} ${name}` === 'p a b', '<p type="a" :b="c"/>'],
  isPreTag: [tag => tag === 'code', '<code :a="b"> <i/> </code>'],
  canBeLeftOpenTag: [tag => tag === 'i', '<p :a="b"><i>c<i>d</i></p>'],
  getTagNamespace: [tag => (tag === 'p' ? 'x' : undefined), '<div :a="b"><p><i/></p></div>'],
}

for (const [name, [answer, template]] of Object.entries(PLATFORMS)) {
  test(name, () => {
    assert.notEqual(assertSameWith(template, { [name]: answer }).render, vuec.compile(template).render)
  })
}

test('a property that a hook adds stops hoisting, and is in the tree', () => {
  const mark = { any: 'value' }
  const options = { modules: [{ transformNode: el => void (el.mark = mark) }] }
  assert.deepEqual(assertSame('vue2', '<p><b>a</b></p>', options).staticRenderFns, [])
  assert.equal(vuec.compile('<p><b>a</b></p>', options).ast.children[0].mark, mark)
})

test('a node keeps its identity from hook to hook, even one that a hook made', () => {
  const seen = new Set()
  const made = { type: 1, tag: 'u', attrsList: [], attrsMap: {}, children: [] }
  const module = {
    preTransformNode: el => void seen.add(el),
    postTransformNode: el => void (el.tag === 'p' && el.children.push(made)),
    transformCode: (el, code) => `${el === made ? 'made' : seen.has(el)}(${code})`,
  }
  assert.match(
    vuec.compile('<p :a="b"><i/></p>', { modules: [module] }).render,
    /return true\(.*true\(_c\('i'\)\),made\(/,
  )
})

test("a module's warnings take their place among the compiler's", () => {
  const modules = [{ transformNode: (el, { warn }) => void warn(`about ${el.tag}`, el, el.tag === 'i') }]
  const { errors, tips } = assertSame('vue2', ' <p a="1" a="2"><i v-else/></p>', { modules, outputSourceRange: true })
  assert.deepEqual([errors.length, errors[2].msg, tips], [3, 'about p', [{ msg: 'about i', start: 16, end: 27 }]])
})

test('an exception reaches the caller unchanged', () => {
  const thrown = { not: 'an Error' }
  const fail = () => {
    throw thrown
  }
  const modules = ['preTransformNode', 'transformNode', 'postTransformNode', 'genData', 'transformCode'].map(key => ({
    modules: [{ [key]: fail }],
  }))
  for (const options of [...modules, { directives: { html: fail } }, { isUnaryTag: fail }]) {
    assert.throws(
      () => vuec.compile(PAGE, options),
      error => error === thrown,
    )
  }
})

test('a hook may compile', () => {
  const inner = { modules: [{ genData: el => `inner:"${el.tag}",` }] }
  const genData = el => `a:${JSON.stringify(vuec.compile(`<${el.tag} b/>`, inner).render)},tag:"${el.tag}",`
  assert.match(vuec.compile('<p :c="d"/>', { modules: [{ genData }] }).render, /inner:\\"p\\".*,tag:"p"/)
})

test("a number or a boolean stays one in an attribute's value and in a text", () => {
  for (const value of [5, true, false]) {
    const preTransformNode = el => {
      el.attrsList.push({ name: 'made', value })
      if (el.tag === 'p') el.attrsMap.key = value
    }
    const postTransformNode = el => void (el.tag === 'p' && el.children.push({ type: 3, text: value }))
    const { render } = assertSameWith('<div><p/><i v-pre/></div>', {
      modules: [{ preTransformNode, postTransformNode }],
    })
    assert.equal(render.match(new RegExp(`("made":|key:|_v\\()${value}`, 'g')).length, 5, render)
  }
})

test("a write through forEach's third argument is seen, whatever the callback declares", () => {
  const preTransformNode = el => el.attrsList.forEach((...args) => (args[2][args[1]] = { name: 'b', value: 'c' }))
  assert.match(assertSameWith('<p a/>', { modules: [{ preTransformNode }] }).render, /"b":"c"/)
})

test("a text's expression is checked after a hook has rewritten it", () => {
  const postTransformNode = el => void (el.children[0].expression += '+')
  assert.equal(assertSameWith('<p>{{ a }}</p>', { modules: [{ postTransformNode }] }).errors.length, 1)
})
