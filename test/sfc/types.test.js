// What types come to, against Vue's compiler.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { componentCases } = require('../support/components')
const { generateProject } = require('./types-generator')
const { assertSame, officialCompiler, ours, outcome, propsIn, setup, ...projects } = require('./types-support')

const { virtualProject, writeProject } = projects

/** Vue's crashes on a `Pick` of a key that it cannot find, and on a circular type. */
const KNOWN_CRASH = /^Cannot read properties of undefined \(reading '(_ownerScope|key|optional)'\)$|^Maximum call stack/

test('gives the code and the `deps` of generated projects, or their errors', () => {
  const counts = { results: 0, withDeps: 0, errors: 0 }
  for (let index = 0; index < 250; index++) {
    const { files, globalFiles, components } = generateProject(1, index)
    const { root, fs } = virtualProject(files)
    const options = { fs, ...(globalFiles.length && { globalTypeFiles: globalFiles.map(name => `${root}/${name}`) }) }
    // What is remembered shows only in later rounds.
    for (const [number, source] of [...components, ...components, ...components].entries()) {
      const filename = `${root}/C${number}.vue`
      const expected = outcome(officialCompiler(), source, filename, options)
      if (expected.crash && KNOWN_CRASH.test(expected.error)) break
      assert.deepEqual(outcome(ours, source, filename, options), expected, `project ${index}, component ${number}`)
      counts[expected.error ? 'errors' : 'results']++
      if (expected.deps) counts.withDeps++
    }
  }
  assert.ok(counts.results > 1500 && counts.withDeps > 600 && counts.errors > 150, JSON.stringify(counts))
})

test('resolves the reported cases that have files', () => {
  const cases = componentCases('sfc').filter(item => item.files && !item.referenceBug)
  for (const { source, files, options } of cases) assertSame(source, `${writeProject(files)}/Case.vue`, options)
  assert.ok(cases.length >= 5)
})

/** Each is the code of a component, its other files, and its props or a pattern for its error. */
const EXAMPLES = {
  'integer keys come first': ['defineProps<{ b: 1; 0x10: 1; 2: 1 }>()', {}, ['2: Number', '16: Number', 'b: Number']],
  'an intersection of unknown types has none': ['defineProps<{ a: A & B }>()', {}, ['a: undefined']],
  'a key of no type leaves a gap': ['defineProps<{ a: keyof { [k: A & B]: 1; b: 1 } }>()', {}, ['a: [, String]']],
  'case is mapped outside ASCII': ["defineProps<{ [K in Uppercase<'éß'>]: 1 }>()", {}, ['ÉSS: Number']],
  'a namespace adds to an outer interface of the same name': [
    'interface A { a: 1 }\nnamespace N { export interface A { b: 1 } }\ndefineProps<N.A & A>()',
    {},
    ['b: Number', 'a: Number'],
  ],
  'a default export': [
    "import A from './a'\nimport B from './b'\ndefineProps<A & B & import('./a')>()",
    { 'a.ts': 'export default interface X { a: 1 }', 'b/index.d.ts': 'type Y = { b: 1 }\nexport default Y' },
    ['a: Number', 'b: Number'],
  ],
  'each extension of a module': [
    "import { A } from './a.mjs'\nimport { B } from './a.cjs'\nimport { C } from './a.jsx'\ndefineProps<A & B & C>()",
    {
      'a.d.mts': 'export type A = { a: 1 }\nexport const noValue: 1',
      'a.cts': 'export type B = { b: 1 }',
      'a.tsx': 'export type C = { c: 1 }\nconst p = <p />',
    },
    ['a: Number', 'b: Number', 'c: Number'],
  ],
  'the declarations of any other file': [
    "import { A } from './a.css'\nimport { B } from './B.vue'\ndefineProps<A & B>()",
    { 'a.css': '', 'a.d.css.ts': 'export type A = { a: 1 }', 'B.vue': '', 'B.d.vue.ts': 'export type B = { b: 1 }' },
    ['a: Number', 'b: Number'],
  ],
  'files with byte order marks and CRLF': [
    "import { A } from './a'\nimport { B } from './B.vue'\nimport { C } from './c'\ndefineProps<A & B & C>()",
    {
      'a.ts': '\uFEFF// a\r\nexport interface A {\r\n  a: 1\r\n}\r\n',
      'B.vue': `\uFEFF${setup('export type B = { ж: 1 }').replaceAll('\n', '\r\n')}`,
      'c.ts': Buffer.from('\uFEFFexport type C = { 名: 1 }', 'utf16le'),
    },
    ['a: Number', 'ж: Number', '名: Number'],
  ],
  'JavaScript has no types': [
    "import { A } from './a.js'\ndefineProps<{ a: A }>()",
    { 'a.js': 'export class A {}' },
    ['a: null'],
  ],
  'a broken file makes a type unknown': [
    "import { A } from './a'\ndefineProps<{ a: A; b: A | boolean }>()",
    { 'a.ts': 'export type A = (' },
    ['a: null', 'b: Boolean'],
  ],
  'a broken file that is needed': [
    "import { A } from './A.vue'\ndefineProps<A>()",
    { 'A.vue': setup('export type A = (') },
    /^Unexpected token \(3:0\)$/,
  ],
  'an error in another component': [
    "import { A } from './A.vue'\ndefineProps<A>()",
    { 'A.vue': `<template>\n<p/>\n</template>\n${setup('export type A = string[]')}` },
    /Unresolvable type: TSArrayType\n\n.*A\.vue\n[^]*string\[\]\n.*\^{8}/,
  ],
  'an error at the key of an imported mapped type': [
    "import { A } from './a'\ndefineProps<A>()",
    { 'a.ts': "type Keys = { [K in 'b']: K }\nexport type A = Keys['b']" },
    /Unresolvable type: TSLiteralType\n\n.*Case\.vue/,
  ],
  'a missing file': ["import { A } from './gone'\ndefineProps<A>()", {}, /resolve import source "\.\/gone"/],
  'a missing package': ["import { A } from 'gone'\ndefineProps<A>()", {}, /resolve import source "gone"/],
  'events of both kinds': ["defineEmits<{ a: []; (e: 'b'): void }>()", {}, /cannot mixed/],
  'a type that contains itself': ['type A = string | A\ndefineProps<{ a: A }>()', {}, ['a: null']],
  'bases in a ring': ['interface A extends B {}\ninterface B extends A {}\ndefineProps<A>()', {}, /extends base type/],
}

for (const [name, [code, files, expected]] of Object.entries(EXAMPLES)) {
  test(name, () => {
    const result = assertSame(setup(code), `${writeProject(files)}/Case.vue`)
    if (Array.isArray(expected)) assert.deepEqual(propsIn(result), expected)
    else assert.match(result.error, expected)
  })
}

test('takes the types of a global file that is no module', () => {
  const root = writeProject({
    'g.d.ts': 'declare interface A { a: B; c: C }\ndeclare type B = string\ntype C = number',
  })
  const result = assertSame(setup('defineProps<A>()'), `${root}/Case.vue`, { globalTypeFiles: [`${root}/g.d.ts`] })
  assert.deepEqual([propsIn(result), result.deps], [['a: String', 'c: null'], [`${root}/g.d.ts`]])
})

test("parses imported files with the user's Babel plug-ins", () => {
  const files = { 'a.ts': 'export v from "v"\nexport type A = { a: 1 }' }
  const source = setup("import { A } from './a'\ndefineProps<A>()")
  assert.match(assertSame(source, `${writeProject(files)}/Case.vue`).error, /exportDefaultFrom/)
  const options = { babelParserPlugins: ['exportDefaultFrom'] }
  assert.deepEqual(propsIn(assertSame(source, `${writeProject(files)}/Case.vue`, options)), ['a: Number'])
})

test("throws the `fs` option's own exception, unless the type may be unknown", () => {
  const failure = new Error('no access')
  const fs = { fileExists: () => true, readFile: () => assert.fail(failure) }
  const using = type => setup(`import { A } from './locked.ts'\ndefineProps<${type}>()`)
  assert.throws(() => projects.compile(ours, using('A'), '/app/Case.vue', { fs }), failure)
  assert.deepEqual(propsIn(assertSame(using('{ a: A }'), '/app/Case.vue', { fs })), ['a: null'])
})

test('refuses options of the wrong shape', () => {
  const source = setup("defineProps<{ a: A, b: import('./b') }>()")
  assert.match(outcome(ours, source, 'A.vue', { fs: {} }).error, /`fs`.*`fileExists` and `readFile`/)
  assert.match(outcome(ours, source, 'A.vue', { globalTypeFiles: 'a.ts' }).error, /`globalTypeFiles`.*array of paths/)
  assert.throws(() => ours.invalidateTypeCache(), /takes the path of a file/)
})

// ---- Other versions

/** Each has a component's code, the last release with the first props, and the props of all later ones. */
const CHANGES = [
  ['defineProps<{ a: { 1: string }["1"] }>()', '3.5.22', 'a: null', 'a: String'],
  ['declare global { type A = string }\ndefineProps<{ a: A }>()', '3.5.26', 'a: null', 'a: String'],
  ["interface A extends B { a: 1 }\ndefineProps<{ a: A['a'] }>()", '3.5.26', 'a: null', 'a: Number'],
  ["import { Held } from './a'\ndefineProps<{ a: Held['a'] }>()", '3.5.26', 'a: null', 'a: String'],
  ["import { A } from './m.mjs'\ndefineProps<{ a: A }>()", '3.5.27', 'a: null', 'a: String'],
  ['defineProps<{ a: MaybeRef<1> }>()', '3.5.33', 'a: null', 'a: [Object, Number]'],
  ["import { A } from './folder'\ndefineProps<{ a: A }>()", '3.5.33', 'a: null', 'a: String'],
  ['defineProps</* @vue-ignore */ A & { a: 1 }>()', '3.5.35', undefined, 'a: Number'],
  ['type A<T = 1> = T\ndefineProps<{ a: A }>()', '3.5.45', 'a: null', 'a: Number'],
  ['type A<T> = B<T>\ntype B<T> = T\ndefineProps<{ a: A<1> }>()', '3.5.45', 'a: null', 'a: Number'],
  ["import { Renamed } from './all'\ndefineProps<{ a: Renamed }>()", '3.5.46', 'a: null', 'a: String'],
]

test('resolves as each version does', () => {
  const root = writeProject({
    'a.ts': "type Own = string\nexport interface Held { a: Own }\nexport { A as Renamed } from './folder/main'",
    'all.ts': "export * from './a'",
    'm.mts': 'export type A = string',
    'folder/package.json': { types: 'main.d.ts' },
    'folder/main.d.ts': 'export type A = string',
  })
  for (const [code, last, before, after] of CHANGES) {
    const next = last.replace(/\d+$/, patch => Number(patch) + 1)
    const propsFor = vueVersion => propsIn(outcome(ours, setup(code), `${root}/Case.vue`, { vueVersion }))[0]
    assert.deepEqual([propsFor(last), propsFor(next)], [before, after], code)
  }
})

// ---- Where Vue crashes

test('explains what makes Vue crash', () => {
  const root = writeProject({
    'Late.vue': `${setup('let a')}<script lang="ts">export type A = {}</script>`,
    'ring.ts': "export * from './round'",
    'round.ts': "export * from './ring'",
  })
  const CRASHES = {
    'type A = B\ntype B = A\ndefineProps<A>()': /refers to itself without end\.\n\n.*Case\.vue/,
    'type A<T> = T & A<T[]>\ndefineProps<A<{}>>()': /Unresolvable type: TSArrayType|refers to itself/,
    "type K = 'a' | K\ndefineEmits<(event: K) => void>()": /refers to itself/,
    "import { A } from './ring'\ndefineProps<A>()": /exports itself through `export \*`\.\n\n.*ring\.ts/,
    "import { A } from './Late.vue'\ndefineProps<A>()": /Late\.vue, because its <script> follows/,
    "defineProps<Pick<{}, 'a'>>()": /Pick names the property "a", which Vue cannot find/,
    'defineProps<Partial>()': /Partial needs more type arguments/,
    'defineEmits<() => void>()': /must take the name of its event/,
    "defineProps<import('vue').ExtractPropTypes<{ a }>>()": /options of the prop "a" have no type/,
    "defineProps<{ [K in Uncapitalize<''>]: 1 }>()": /cannot take an empty string/,
    'declare module A;\ndefineProps<A.B>()': /without a body|Unexpected token/,
  }
  for (const [code, message] of Object.entries(CRASHES)) {
    const { error, crash } = outcome(ours, setup(code), `${root}/Case.vue`)
    assert.match(error, message)
    assert.equal(crash, false)
  }
})

test('looks into a namespace that is declared twice inside one that is', () => {
  const inner = 'export namespace B {}\nexport namespace B { export interface C { b: 1 } }'
  const root = writeProject({ 'a.ts': `export namespace A {}\nexport namespace A { ${inner} }` })
  const source = setup("import { A } from './a'\ndefineProps<{ a: A.B.C }>()")
  const props = [officialCompiler(), ours].map(compiler => propsIn(outcome(compiler, source, `${root}/A.vue`)))
  assert.deepEqual(props, [['a: null'], ['a: Object']])
})

test('takes `__proto__` for a name like any other', () => {
  const { content } = outcome(ours, setup('defineEmits<{ __proto__: []; constructor: [] }>()'), 'A.vue')
  assert.match(content, /emits: \["__proto__", "constructor"\]/)
})

test('keeps no answer that came from one component for the next', () => {
  const root = writeProject({ 'a.ts': 'export interface Events { (event: Name): void }' })
  for (const name of ['first', 'second']) {
    const source = setup(`import { Events } from './a'\ntype Name = '${name}'\ndefineEmits<Events>()`)
    assert.ok(outcome(ours, source, `${root}/${name}.vue`).content.includes(`emits: ["${name}"]`))
  }
})

test('names a file that cannot be read, beside the error that follows from that', () => {
  const root = writeProject({})
  const options = { globalTypeFiles: [`${root}/gone.d.ts`] }
  assert.deepEqual(propsIn(assertSame(setup('defineProps<Partial<{ a: 1 }>>()'), 'A.vue', options)), ['a?: Number'])
  const { error } = outcome(ours, setup('defineProps<A>()'), 'A.vue', options)
  assert.ok(error.endsWith(`\n\n${root}/gone.d.ts could not be read (ENOENT).`), error)

  const fs = { fileExists: () => true, readFile: () => undefined }
  const source = setup("import { A } from './shut.ts'\ndefineProps<A>()")
  assert.match(outcome(ours, source, '/app/A.vue', { fs }).error, /\n\n\/app\/shut\.ts could not be read\.$/)
})

// ---- Limits

const lines = (count, make) => Array.from({ length: count }, (_, index) => make(index, index + 1)).join('\n')

test('refuses types that double without end, or are too deep', () => {
  const PAST_LIMITS = [
    [`type A0 = 1\n${lines(60, (a, b) => `type A${b} = A${a} | A${a}`)}\ndefineProps<{ a: A60 }>()`, /expand/],
    [`type A0<T> = {}\n${lines(60, (a, b) => `type A${b}<T> = A${a}<T> & A${a}<T>`)}\ndefineProps<A60<1>>()`, /expand/],
    [`type A0 = () => 1\n${lines(60, (a, b) => `type A${b} = A${a} & A${a}`)}\ndefineProps<A60>()`, /expand/],
    [
      `type A0 = 'a'\n${lines(60, (a, b) => `type A${b} = \`\${A${a}}\${A${a}}\``)}\ndefineProps<{ [K in A60]: 1 }>()`,
      /expand/,
    ],
    [`type K = 'a' | 'b'\ndefineProps<{ [P in \`${'${K}'.repeat(40)}\`]: 1 }>()`, /expand/],
    ['type A = A | A\ndefineProps<{ a: A }>()', /expand/],
    [`type A0 = 1\n${lines(5000, (a, b) => `type A${b} = A${a}`)}\ndefineProps<{ a: A5000 }>()`, /nested/],
  ]
  for (const [code, reason] of PAST_LIMITS) {
    const compile = () => projects.compile(ours, setup(code), 'Worst.vue')
    assert.throws(compile, error => error instanceof RangeError && reason.test(error.message))
  }
})

test('resolves what is merely long or wide', () => {
  const chain = `type A0 = { a: 1 }\n${lines(900, (a, b) => `type A${b} = A${a}`)}\ndefineProps<A900>()`
  assert.deepEqual(propsIn(assertSame(setup(chain))), ['a: Number'])
  const wide = `interface A { ${lines(50000, index => `p${index}: string | 1`)} }\ndefineProps<Partial<Omit<A, 'p0'>>>()`
  assert.equal(propsIn(outcome(ours, setup(wide), 'A.vue')).length, 49999)
})
