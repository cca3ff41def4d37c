'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const official = require('@vue/compiler-sfc')
const ours = require('vuec-native/vue3/sfc')
const { corpusFiles } = require('../../scripts/corpus')
const { canonical } = require('../support/canonical')
const { componentCases } = require('../support/components')
const { Markup } = require('../support/generator/markup')
const { mutate } = require('../support/generator/mutate')
const { Random } = require('../support/generator/random')
const { projectOn } = require('../support/releases')

const OPTIONS = [
  {},
  { pad: true, filename: 'C:\\app\\A.vue', sourceRoot: 'C:\\app', ignoreEmpty: false },
  { pad: 'space', sourceMap: false, templateParseOptions: { whitespace: 'preserve', delimiters: ['[[', ']]'] } },
]

/** All that `parse` returns, as text. Babel's trees of the template's expressions are left out. */
function parsed(sfc, source, options) {
  sfc.parseCache.clear()
  const { descriptor, errors } = sfc.parse(source, options)
  const { ast, ...template } = descriptor.template ?? {}
  return JSON.stringify({
    descriptor: canonical({ ...descriptor, template: descriptor.template && template }),
    keys: Object.keys(descriptor),
    ast: canonical(ast, ['ast']),
    errors: errors.map(({ name, message, code, loc }) => canonical({ name, message, code, loc })),
  })
}

function assertParsesAlike(source, options) {
  const [actual, expected] = [ours, official].map(sfc => parsed(sfc, source, options))
  if (actual !== expected) assert.deepEqual(JSON.parse(actual), JSON.parse(expected), JSON.stringify(source))
}

const FILES = {
  'every kind of block': `<template lang="html"><p>{{ a }}</p></template>
<script lang="ts">export default {}</script>
<script setup lang="ts" generic="T extends string">let a</script>
<style scoped module>a { b: v-bind(c) } :slotted(p) {}</style>
<style module="named" lang="scss" src="./a.scss"></style>
<i18n locale="fr" lang>{ "a": "<b>" }</i18n>`,
  'no block': 'text <!-- comment -->',
  'empty blocks': '<template></template><script> </script><style></style><docs/><script setup src="a"/>',
  duplicates: '<template>a</template><template>b</template><script>a</script><script>b</script>',
  'duplicate setups': '<script setup>a</script>\n<script setup>b</script>',
  'src beside setup': '<script src="a"></script><script setup>b</script><template src="c"/>',
  'what Vue 2 had': '<template functional><p/></template><style vars="{ a }">b {}</style>',
  'indented Pug': '<template lang="pug">\n    div\n\n      p a < b\n  </template>',
  'blank Pug': '<template lang="jade">\n  \n</template>',
  'bound attributes on blocks': '<template :a="b" #c><p/></template><script @d="e" setup>f</script>',
  'a BOM, CRLF and other scripts': '\ufeff<template>\r\n<p>é 𝒳</p>\r\n</template>\r\n<style>\r\n𝒳\u00a0{}\r\n</style>',
  'mistakes in the template': '<template><p a a><b>{{ a b }}</p></i></template><script>a',
  'bindings in CSS': `<template/><style>/* v-bind(a) */ a { b: v-bind('c.d') v-bind( e(f) ) v-bind(g } // v-bind(h)</style>`,
}

for (const [name, source] of Object.entries(FILES)) {
  test(`parses ${name} as Vue does`, () => OPTIONS.forEach(options => assertParsesAlike(source, options)))
}

test('parses the corpus and the reported cases as Vue does', () => {
  const files = [...corpusFiles('vue3').filter((_, index) => index % 5 === 0), ...componentCases('sfc')]
  assert.ok(files.length > 400)
  files.forEach(({ source }, index) => assertParsesAlike(source, OPTIONS[index % OPTIONS.length]))
})

test('parses damaged files as Vue does', () => {
  const sources = Object.values(FILES)
  let compared = 0
  for (let index = 0; index < 1500; index++) {
    const random = new Random(1, index)
    const source = mutate(random, new Markup(random, { dialect: 'vue3', breakage: 0 }), random.pick(sources))
    const options = random.pick(OPTIONS)
    try {
      official.parse(source, options)
    } catch (error) {
      assert.ok(error instanceof TypeError, 'only a crash of the reference is skipped')
      assert.ok(ours.parse(source, options).descriptor)
      continue
    }
    assertParsesAlike(source, options)
    compared++
  }
  assert.ok(compared > 1400, `${compared} comparisons`)
})

test('the same source and options give the same result, until the cache is cleared', () => {
  const [a, b] = ['<template>a</template>', '<template>b</template>']
  const first = ours.parse(a, { filename: 'A.vue' })
  assert.equal(ours.parse(b, { filename: 'A.vue' }).descriptor.template.content, 'b')
  assert.equal(ours.parse(a, { filename: 'A.vue' }), first)
  assert.notEqual(ours.parse(a, { filename: 'B.vue' }), first)
  ours.parseCache.clear()
  assert.notEqual(ours.parse(a, { filename: 'A.vue' }), first)
})

test('the cache tells two functions with the same text apart, and is bounded', () => {
  const tagTypeWith = tag => {
    const templateParseOptions = { isCustomElement: other => other === tag }
    return ours.parse('<template><x-a/></template>', { templateParseOptions }).descriptor.template.ast.children[0]
      .tagType
  }
  assert.deepEqual([tagTypeWith('x-a'), tagTypeWith('x-b')], [0, 1])
  for (let index = 0; index < 600; index++) ours.parse('<template/>', { filename: `${index}.vue` })
  assert.equal(ours.parseCache.size, 500)
})

test('a full cache drops what was used longest ago', () => {
  const parse = index => ours.parse('<template/>', { filename: `${index}.vue` })
  const parseRange = (first, count) => Array.from({ length: count }, (_, index) => parse(first + index))
  for (let round = 0; round < 2; round++) {
    ours.parseCache.clear()
    const results = parseRange(0, 600)
    assert.equal(parse(110), results[110])
    parseRange(600, 100)
    assert.equal(parse(110), results[110])
    assert.equal(parse(599), results[599])
    assert.notEqual(parse(111), results[111])
  }
})

test("a block's map can be copied and edited", () => {
  const source = '<script>\nlet a</script>'
  const { map } = ours.parse(source, { filename: 'Copied.vue' }).descriptor.script
  assert.deepEqual(structuredClone(map), official.parse(source, { filename: 'Copied.vue' }).descriptor.script.map)
  map.mappings = ''
  assert.equal(map.mappings, '')
})

test("another parser for the markup is used, as Vue's `compiler` option asks", () => {
  const dom = require('@vue/compiler-dom')
  const compiler = { parse: (source, options) => dom.parse(source.replace('old', 'new'), options) }
  assertParsesAlike('<template><p>old</p></template><style> </style><docs a>b</docs>', { compiler })
})

function compiledWith(sfc, edit, parseOptions, compilerOptions) {
  sfc.parseCache.clear()
  const source = '<script>a</script>\n<template>\n<x-a>[[ a ]]  {{ b }}</x-a></template>'
  const { template } = sfc.parse(source, { templateParseOptions: parseOptions }).descriptor
  edit?.(template.ast)
  const options = { source: template.content, ast: template.ast, filename: 'A.vue', id: 'a', compilerOptions }
  return [1, 2].map(() => sfc.compileTemplate(options)).map(({ code, map }) => [code, map.mappings])
}

const USES = {
  'an untouched tree': [],
  'an edited tree': [ast => (ast.children[0].tag = 'x-b')],
  'a tree parsed with other options': [undefined, { delimiters: ['[[', ']]'], isCustomElement: () => true }],
  'a tree compiled with other options': [undefined, undefined, { whitespace: 'preserve' }],
}

for (const [name, use] of Object.entries(USES)) {
  test(`compileTemplate takes ${name}, twice, as Vue does`, () => {
    assert.deepEqual(compiledWith(ours, ...use), compiledWith(official, ...use))
  })
}

test('wrong arguments are named', () => {
  assert.throws(() => ours.parse(Buffer.from('a')), /source must be a string/)
  assert.throws(() => ours.parse('', null), /options must be an object/)
  assert.throws(() => ours.parse('', { filename: 1 }), /filename/)
  assert.throws(() => ours.parse('', { vueVersion: '2.7.16' }), /vueVersion/)
})

test('an older release counts the lines of a v-if in the file that was parsed last, and so do we', () => {
  const mappingsOf = (sfc, vueVersion) => {
    sfc.parseCache.clear()
    const source = '<template>\n<C>\n<b v-if="a"/></C></template>'
    const { content, ast } = sfc.parse(source, { vueVersion }).descriptor.template
    sfc.parse(`${'\n'.repeat(12)}<script>1</script>`, { vueVersion })
    return sfc.compileTemplate({ source: content, ast, filename: 'A.vue', id: 'a', vueVersion }).map.mappings
  }
  const [older, newest] = [mappingsOf(projectOn('3.5.22')('@vue/compiler-sfc')), mappingsOf(official)]
  assert.notEqual(older, newest)
  assert.deepEqual([mappingsOf(ours, '3.5.22'), mappingsOf(ours)], [older, newest])
})

test("`sourceRoot` names the sources, and keeps their text, in the maps that are made from a block's", () => {
  const source = '<template>\n<p>{{ a }}</p></template><style>a { b: c }</style>'
  const filenames = ['A.vue', 'src/A.vue', '../x/A.vue', '/app/src/A.vue', 'c:/app/A.vue', 'file:///app/A.vue']
  const roots = [
    '',
    '.',
    'src',
    './src',
    '../x',
    '/',
    '/app/',
    '/app/x/y',
    '/other',
    'c:/app',
    'file:///',
    'file:///app',
  ]
  const mapsOf = (compiler, filename, sourceRoot) => {
    const { template, styles } = compiler.parse(source, { filename, sourceRoot }).descriptor
    const optionsFor = block => ({ source: block.content, inMap: block.map, filename, id: 'x' })
    const results = [compiler.compileTemplate(optionsFor(template)), compiler.compileStyle(optionsFor(styles[0]))]
    return JSON.stringify(results.map(({ map }) => map))
  }
  for (const filename of filenames) {
    for (const root of roots) assert.equal(mapsOf(ours, filename, root), mapsOf(official, filename, root))
  }
})
