// Every job that has an official counterpart: where the two compilers are, and what of the result must be identical.
'use strict'

const pick = (object, ...keys) => Object.fromEntries(keys.map(key => [key, object[key]]))

const renderCode = result => pick(result, 'render', 'staticRenderFns', 'errors', 'tips')
const diagnostic = error => (typeof error === 'string' ? error : pick(error, 'name', 'code', 'message', 'loc'))
const sourceMap = map => map && pick(map, 'version', 'sources', 'sourcesContent', 'names', 'mappings')

/** Wraps a Vue 3 call so that its result lists what it reported. */
function reporting(call) {
  return (compiler, template, options) => {
    const errors = []
    const warnings = []
    const onError = error => errors.push(diagnostic(error))
    const onWarn = warning => warnings.push(diagnostic(warning))
    const result = call(compiler, template, { onError, onWarn, ...options })
    return { errors, warnings, ...result }
  }
}

const compileVue3 = reporting((compiler, template, options) => {
  const { code, preamble, map } = compiler.compile(template, options)
  return { code, preamble, map: sourceMap(map) }
})

/** Compiles the tree of either parser, as the template's length decides. */
const compileParsed = reporting((compiler, template, options) => {
  const parser = template.length % 2 ? compiler : require('@vue/compiler-dom')
  const tree = parser.parse(template, {
    ...options,
    prefixIdentifiers: options.prefixIdentifiers && template.length % 3 > 0,
  })
  const { code, preamble, map, ast } = compiler.compile(tree, options)
  return { code, preamble, map: sourceMap(map), isSameTree: ast === tree }
})

function compileVue3Template(compiler, source, options) {
  const { code, preamble, map, errors, tips } = compiler.compileTemplate({
    source,
    filename: 'App.vue',
    id: '7ba5bd90',
    ...options,
  })
  return { errors: errors.map(diagnostic), tips, code, preamble, map: sourceMap(map) }
}

/** As a loader does it: the official `parse` splits the file, and its template block is compiled. */
function compileVue3File(compiler, file, { withoutAst, ...options }) {
  const sfc = require('@vue/compiler-sfc')
  // The official transform changes the descriptor's tree, so each side parses its own.
  sfc.parseCache.clear()
  const { descriptor, errors } = sfc.parse(file, { filename: 'App.vue' })
  if (!descriptor.template) return undefined
  const { content, ast, map } = descriptor.template
  // Loaders never pass on the tree of a template that did not parse. Only such errors have a code.
  if (!withoutAst && !errors.some(error => 'code' in error))
    return compileVue3Template(compiler, content, { ast, inMap: map, ...options })
  // The reference moves a position once for each error that shares it. With copies it moves each once, as we do.
  const onError = error => (error.loc = structuredClone(error.loc))
  return compileVue3Template(compiler, content, {
    inMap: map,
    ...options,
    compilerOptions: { ...options.compilerOptions, onError },
  })
}

function compileVue2Template(compiler, source, options) {
  const compilerOptions = { ...options.compilerOptions }
  const result = compiler.compileTemplate({ source, filename: 'App.vue', prettify: false, ...options, compilerOptions })
  return pick(result, 'code', 'source', 'errors', 'tips')
}

/** Code that is laid out must keep its syntax tree. Only our side lays it out. */
function compileVue2Readably(compiler, source, options) {
  const { code } = compileVue2Template(compiler, source, { ...options, prettify: compiler === require('vuec-native') })
  try {
    const plugins = options.isTS ? ['typescript'] : []
    const { program } = require('@babel/parser').parse(code, { plugins, attachComment: false, errorRecovery: true })
    return JSON.stringify(program, (key, value) =>
      /^(start|end|loc|parenStart|trailingComma)$/.test(key) ? undefined : value,
    )
  } catch (error) {
    // Vue writes invalid code for `({ a = b } = c)`. The layout moves the mistake.
    throw new SyntaxError(error.message.replace(/ \(\d+:\d+\)$/, ''), { cause: error })
  }
}

const vue2 = { dialect: 'vue2', official: 'vue-template-compiler/build.js', ours: 'vuec-native' }
// An expression's `ast` is Babel's tree, which we do not build.
const vue3 = { dialect: 'vue3', official: '@vue/compiler-dom', ours: 'vuec-native/vue3', omit: ['ast'] }

/** `takesFile` marks the jobs whose input is a whole .vue file. */
const JOBS = {
  vue2: { ...vue2, run: (compiler, template, options) => renderCode(compiler.compile(template, options)) },
  'vue2-ast': { ...vue2, run: (compiler, template, options) => compiler.compile(template, options).ast },
  'vue2-sfc': { ...vue2, takesFile: true, run: (compiler, file, options) => compiler.parseComponent(file, options) },
  'vue2-ssr': { ...vue2, run: (compiler, template, options) => renderCode(compiler.ssrCompile(template, options)) },
  'vue2-ssr-ast': { ...vue2, run: (compiler, template, options) => compiler.ssrCompile(template, options).ast },
  'vue2-layout': { ...vue2, official: 'vue2/compiler-sfc', run: compileVue2Readably },
  'vue2-template': { ...vue2, official: 'vue2/compiler-sfc', run: compileVue2Template },
  vue3: { ...vue3, run: compileVue3 },
  'vue3-ast': {
    ...vue3,
    run: reporting((compiler, template, options) => ({ root: compiler.parse(template, options) })),
  },
  'vue3-tree': {
    ...vue3,
    run: reporting((compiler, template, options) => ({ root: compiler.compile(template, options).ast })),
  },
  'vue3-parsed': { ...vue3, run: compileParsed },
  'vue3-ssr': { ...vue3, official: '@vue/compiler-ssr', ours: 'vuec-native/vue3/ssr', run: compileVue3 },
  'vue3-template': { ...vue3, official: '@vue/compiler-sfc', run: compileVue3Template },
  'vue3-file': { ...vue3, official: '@vue/compiler-sfc', takesFile: true, run: compileVue3File },
}
// The same calls, under the names by which the corpus test and the fuzzer give them plug-ins.
JOBS['vue2-hooks'] = JOBS.vue2
JOBS['vue3-hooks'] = JOBS.vue3
// And this one gets the templates and options that src/vue3/direct is for.
JOBS['vue3-direct'] = JOBS['vue3-template']

module.exports = { JOBS }
