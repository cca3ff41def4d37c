// `compileScript`, feature by feature. Each case agrees with Vue under every set of options, and shows what it is for.
'use strict'
const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { assertSame, setup, typed } = require('./script-compare')

const VARIANTS = [
  { genDefaultAs: '_sfc_main' },
  { isProd: true, inlineTemplate: true },
  { inlineTemplate: true, templateOptions: { ssr: true } },
  { isProd: true, hoistStatic: false, propsDestructure: false, customElement: true, sourceMap: false },
]

const template = html => `<template>${html}</template>`
const STYLE = '<style>a { b: v-bind(a) }</style>'

/** Each has a file, a part of its code, and perhaps options. */
const FEATURES = {
  'imports and constants are hoisted': [
    setup("f()\nimport a from 'a' // c\nconst b = 1"),
    "from 'a' // c\nconst b = 1\n",
  ],
  'an import that both scripts have is kept once': [
    setup("import { a, b } from 'a'", "<script>import { a } from 'a'</script>"),
    "import { b } from 'a'",
  ],
  'TypeScript returns only the imports that the template uses': [
    typed("import { A, b, vC, d, e } from 'a'", template('<a-b/><A v-c :b>{{ d => d }}</A>')),
    '{ get A() { return A }, get b() { return b }, get vC() { return vC } }',
  ],
  'a variable is returned as accessors': [setup('let v'), 'set v(_v) { v = _v }'],
  'types leave setup': [typed('f()\ninterface A {}\nexport type B = 1'), 'interface A {}\nexport type B = 1\n'],
  'a later <script> goes first': [setup('f()', '<script>export default {}</script>'), 'Object.assign(__default__, {'],
  'a default export from elsewhere': [setup('f()', "<script>export { default } from 'a'</script>"), 'as __default__ }'],
  'a variable named `__proto__` is no binding': [
    setup('let __proto__', template('{{ __proto__.a + 1 }}')),
    '_ctx.__proto__.a',
    { inlineTemplate: true },
  ],
  'and so is not returned as accessors': [setup('let __proto__'), '{ __proto__ }'],
  'the aliases of props are no binding': [
    setup(
      "const { a: b } = defineProps(['a'])",
      template('{{ b + __propsAliases }}') + '<style>a { b: v-bind(__propsAliases) }</style>',
    ),
    '__props.a + _ctx.__propsAliases',
    { inlineTemplate: true },
  ],
  'a variable may displace the aliases of props': [
    setup("const { a: b } = defineProps(['a']); let __propsAliases", template('{{ b }}')),
    '__props.undefined',
    { inlineTemplate: true },
  ],
  defineProps: [setup("const p = defineProps(['a'])"), 'const p = __props'],
  'defineProps with a type': [
    typed('defineProps<{ "a-b"?: string | 1 }>()'),
    '"a-b": { type: [String, Number], required: false }',
  ],
  withDefaults: [typed('withDefaults(defineProps<{ a: [] }>(), { a(p) { return [] } })'), 'default(p) { return [] }'],
  'withDefaults with a spread': [typed('withDefaults(defineProps<{ a: 1 }>(), { ...b })'), '_mergeDefaults({'],
  'destructured props': [
    setup("const { a, 'b-c': b = [] } = defineProps({})\nf({ a }, b, a => a)"),
    '{ a: __props.a }, __props["b-c"], a => a',
  ],
  'the rest of destructured props': [
    setup('const { a, ...b } = defineProps({})'),
    'b = _createPropsRestProxy(__props, ["a"])',
  ],
  defineEmits: [typed("const e = defineEmits<{ (e: 'a' | 'b'): void }>()"), 'emits: ["a", "b"]'],
  defineModel: [
    typed("const a = defineModel<string>('a', { default: '', set: f })"),
    "_useModel<string>(__props, 'a', { set: f })",
  ],
  'models beside props': [setup("defineProps(['a']); defineModel()"), "_mergeModels(['a'], {"],
  defineSlots: [typed('const s = defineSlots<{}>()'), 'const s = _useSlots()'],
  defineOptions: [typed("defineOptions({ name: 'A' })"), "...{ name: 'A' },"],
  defineExpose: [setup('defineExpose({})'), '__expose({})'],
  await: [setup('f()\nawait g(await h)'), ';(\n  ([__temp,__restore] = _withAsyncContext(async () => g('],
  'v-model on a reactive constant': [
    setup("import { reactive } from 'vue'\nconst a = reactive({})", template('<b v-model="a" is="vue:b"/>')),
    'let a = reactive',
  ],
  'CSS variables': [setup('let a', STYLE), '"7ba5bd90-a": (_unref(a))'],
  'CSS variables beside an inlined unref': [
    setup('let a', template('{{ a }}') + STYLE),
    'useCssVars as _useCssVars } from',
    { inlineTemplate: true },
  ],
  'CSS variables without setup': [`<script>export default {}</script>${STYLE}`, '__default__.setup = __setup__'],
  'a render option in place of the template': [
    setup('let a', '<script>export default { render() {} }</script>'),
    'return { get a()',
    { inlineTemplate: true },
  ],
  'a class component': [
    '<script lang="ts">@A export default class B {}</script>',
    'const c = B',
    { genDefaultAs: 'c' },
  ],
  'another language is left alone': ['<script setup lang="coffee">a -> b</script>', 'a -> b'],
  JSX: ['<script setup lang="tsx">const a = <b c={d as 1} /></script>', '{ a }'],
  "a plug-in's syntax": [
    setup('class A { @b accessor c }'),
    '{ A }',
    { babelParserPlugins: ['decorators', 'decoratorAutoAccessors'] },
  ],
  'a byte order mark, CRLF and any script': [
    `\ufeff${setup("import é from '😀'\r\nlet 名\r\n", template('{{ 名 }}\r\n'))}`,
    'get 名()',
  ],
  'segments of an inlined template that share a place': [
    setup('let a', template('<B v-bind="$attrs" :c="a"/>')),
    '_mergeProps',
    { inlineTemplate: true },
  ],
  'a Windows path': [setup('let a', template('{{ a }}')), "__name: 'A'", { filename: 'C:\\app\\A.vue' }],
}

describe('features', () => {
  for (const [name, [source, part, options]] of Object.entries(FEATURES)) {
    test(name, () => {
      const { content, error } = assertSame(source, options)
      assert.ok(content?.includes(part), content ?? error)
      for (const variant of VARIANTS) assert.equal(assertSame(source, { ...variant, ...options }).error, undefined)
    })
  }
})

/** By a part of the message. */
const MISTAKES = {
  'no <script> tags': [template('')],
  'same language type': [typed('a', '<script>b</script>')],
  'Unexpected token (2:4)': [setup('a + ;')],
  'Unterminated string': [setup('a', '<script>"</script>')],
  'cannot contain ES module exports': [setup('export const a = 1')],
  'cannot be aliased': [setup("import { defineProps as a } from 'vue'")],
  'different imports aliased': [setup("import a from 'a'", "<script>import a from 'b'</script>")],
  'duplicate defineProps()': [setup('defineProps(); defineProps()')],
  'duplicate defineExpose()': [setup('defineExpose(); defineExpose()')],
  'duplicate model name "modelValue"': [setup("defineModel(); defineModel('modelValue')")],
  'defineProps() cannot accept both': [typed('defineProps<{}>({})')],
  'defineEmits() cannot accept both': [typed('defineEmits<{}>({})')],
  'cannot mixed call signature': [typed("defineEmits<{ (e: 'a'): void; b: [] }>()")],
  'cannot accept arguments': [setup('defineSlots({})')],
  'cannot accept type arguments': [typed('defineOptions<{}>()')],
  'Use defineEmits() instead': [setup('defineOptions({ emits: [] })')],
  'no returning value': [setup('const a = defineOptions({})')],
  'cannot reference locally declared': [setup('let a; defineProps({ b: { default: a } })')],
  'first argument must be': [setup('withDefaults(a)')],
  'only be used with type-based': [setup('withDefaults(defineProps({}), {})')],
  '2nd argument': [typed('withDefaults(defineProps<{}>())')],
  'computed key': [setup('const { [a]: b } = defineProps({})')],
  'nested patterns': [setup('const { a: [b] } = defineProps({})')],
  'prohibited via config': [setup('const { a } = defineProps({})'), { propsDestructure: 'error' }],
  'as they are readonly': [setup('let { a } = defineProps({}); a++')],
  'Pass a getter': [setup('const { a } = defineProps({}); watch(a)')],
  'props => props.a': [setup('const { a } = defineProps({}); defineModel({ default: a })')],
  'does not match declared type': [typed('const { a = 1 } = defineProps<{ a: string }>()')],
  'Unresolvable type reference': [typed('defineProps<A>()')],
  'Error parsing JavaScript expression': [setup('a', '<style>a { b: v-bind("a +") }</style>')],
  'v-else/v-else-if has no adjacent': [setup('a', template('<p/><p v-else/>')), { inlineTemplate: true }],
}

describe('mistakes', () => {
  for (const [part, [source, options]] of Object.entries(MISTAKES)) {
    test(part, () => {
      const { error } = assertSame(source, options)
      assert.ok(error?.includes(part), error)
    })
  }

  test('withDefaults with destructuring is a warning', () => {
    const { warnings } = assertSame(typed('const { a } = withDefaults(defineProps<{ a: 1 }>(), {})'))
    assert.match(warnings[0], /withDefaults\(\) is unnecessary[^]*\^{12}/)
  })

  test('a bad CSS variable leaves a plain script as it is', () => {
    const source = '<script>export default {}</script><style>a { b: v-bind("a +") }</style>'
    assert.equal(assertSame(source).content, 'export default {}')
  })
})
