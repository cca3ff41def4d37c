// What is kept of imported files from one component to the next, and what `invalidateTypeCache` drops.
'use strict'
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const { once } = require('node:events')
const { renameSync, writeFileSync } = require('node:fs')
const { test } = require('node:test')
const { Worker } = require('node:worker_threads')
const { assertSame, ours, outcome, propsIn, setup, virtualProject, writeProject } = require('./types-support')

const importing = specifier => setup(`import type { Props } from '${specifier}'\ndefineProps<Props>()`)
const propsOf = (specifier, root, options) => propsIn(outcome(ours, importing(specifier), `${root}/App.vue`, options))

const CHAIN = {
  'props.ts': "import type { Base } from './barrel'\nexport interface Props extends Base {}",
  'barrel.ts': "export * from './base'",
  'base.ts': 'export interface Base { before: string }',
}

test('reads each file once', () => {
  const { root, fs, reads } = virtualProject(CHAIN)
  for (let count = 0; count < 3; count++) assert.deepEqual(propsOf('./props', root, { fs }), ['before: String'])
  assert.deepEqual(reads, [`${root}/props.ts`, `${root}/barrel.ts`, `${root}/base.ts`])
})

test('sees an edit through the files that depend on it, and reads only the edited one again', () => {
  const { root, fs, reads, texts } = virtualProject(CHAIN)
  propsOf('./props', root, { fs })
  texts.set(`${root}/base.ts`, 'export interface Base { after: number }')
  assert.deepEqual(propsOf('./props', root, { fs }), ['before: String'])
  ours.invalidateTypeCache(`${root}/base.ts`)
  assert.deepEqual(propsOf('./props', root, { fs }), ['after: Number'])
  assert.deepEqual(reads.slice(3), [`${root}/base.ts`])
})

test('sees an edit to the declarations that stand for a file', () => {
  const { root, fs, texts } = virtualProject({ 'a.css': '', 'a.d.css.ts': 'export type Props = { before: 1 }' })
  propsOf('./a.css', root, { fs })
  texts.set(`${root}/a.d.css.ts`, 'export type Props = { after: 1 }')
  ours.invalidateTypeCache(`${root}/a.d.css.ts`)
  assert.deepEqual(propsOf('./a.css', root, { fs }), ['after: Number'])
})

test('does not keep a file that has a syntax error', () => {
  const { root, fs, texts } = virtualProject({ 'props.ts': 'export type Props = {' })
  assert.match(outcome(ours, importing('./props'), `${root}/App.vue`, { fs }).error, /Unexpected token/)
  texts.set(`${root}/props.ts`, 'export type Props = { mended: 1 }')
  assert.deepEqual(propsOf('./props', root, { fs }), ['mended: Number'])
})

test('sees an edited tsconfig, and a file that has moved', () => {
  const aliasTo = folder => ({ compilerOptions: { paths: { '~/*': [`./${folder}/*`] } } })
  const root = writeProject({
    'tsconfig.json': { extends: './base.json' },
    'base.json': aliasTo('one'),
    'props.ts': "export * from '~/props'",
    'one/props.ts': 'export type Props = { one: 1 }',
    'two/props.ts': 'export type Props = { two: 1 }',
  })
  assert.deepEqual(propsOf('./props', root), ['one: Number'])
  writeFileSync(`${root}/base.json`, JSON.stringify(aliasTo('two')))
  ours.invalidateTypeCache(`${root}/base.json`)
  assert.deepEqual(propsOf('./props', root), ['two: Number'])

  renameSync(`${root}/one/props.ts`, `${root}/two/props.tsx`)
  renameSync(`${root}/two/props.ts`, `${root}/two/old.ts`)
  ours.invalidateTypeCache(`${root}/two/props.ts`)
  assert.deepEqual(propsOf('./props', root), ['one: Number'])
})

test('lists in `deps` what Vue lists, as it remembers and forgets', () => {
  const others = Array.from({ length: 520 }, (_, index) => [`other${index}.ts`, 'export type Props = { a: 1 }'])
  const { root, fs, reads } = virtualProject({ ...CHAIN, ...Object.fromEntries(others) })
  const depsOf = specifier => assertSame(importing(specifier), `${root}/App.vue`, { fs }).deps.length
  assert.deepEqual([depsOf('./props'), depsOf('./props')], [3, 2])
  for (const [name] of others) depsOf(`./${name}`)
  assert.equal(depsOf('./props'), 3)
  // Vue has read it twice by now.
  assert.equal(reads.filter(file => file === `${root}/props.ts`).length, 3)
})

/** Compiles often enough that runtime types are kept and then used, and gives the last result. */
function settle(specifier, root, options) {
  return [1, 2, 3, 4].map(() => assertSame(importing(specifier), `${root}/App.vue`, options)).at(-1)
}

test('lists the files behind the runtime type of a prop, however often it is used', () => {
  const names = ['A', 'B', 'C', 'D', 'E', 'F']
  const imports = names.map(name => `import type { ${name} } from './${name}'\n`).join('')
  const { root, fs } = virtualProject({
    ...Object.fromEntries(names.map(name => [`${name}.ts`, `export type ${name} = string`])),
    'few.ts': `${imports}export type Props = { a: B | A }`,
    'many.ts': `${imports}export type Props = { a: ${names.join(' | ')} }`,
    'generic.ts': "import type { C } from './barrel'\ntype Or<T> = T | C\nexport type Props = { a: Or<1> }",
    'barrel.ts': "export * from './C'",
    'indexed.ts': "import type { Props as Few } from './few'\nexport type Props = { a: Few['a'] }",
  })
  const counts = ['./few', './many', './generic', './indexed'].map(name => settle(name, root, { fs }).deps.length)
  assert.deepEqual(counts, [3, 7, 3, 4])
})

test('looks again for the type of a prop that was unknown', () => {
  const { root, fs, texts } = virtualProject({
    'props.ts': "import type { Late } from './late'\nexport type Props = { late: Late; global: Global }",
    'globals.d.ts': 'declare type Global = number',
  })
  const withGlobals = { fs, globalTypeFiles: [`${root}/globals.d.ts`] }
  assertSame(setup('defineProps<{ a: Global }>()'), `${root}/Other.vue`, withGlobals)
  assert.deepEqual(propsIn(settle('./props', root, { fs })), ['late: null', 'global: null'])
  texts.set(`${root}/late.ts`, 'export type Late = string')
  assert.deepEqual(propsIn(settle('./props', root, { fs })), ['late: String', 'global: null'])
  for (const options of [withGlobals, { fs }])
    assert.deepEqual(propsIn(settle('./props', root, options)), ['late: String', 'global: Number'])
})

test('lets the host compile and invalidate while it answers', () => {
  const { root, fs } = virtualProject(CHAIN)
  const inner = []
  const meddling = {
    ...fs,
    readFile(file) {
      inner.push(...propsOf('./props', root, { fs }))
      for (const name of Object.keys(CHAIN)) ours.invalidateTypeCache(`${root}/${name}`)
      return fs.readFile(file)
    },
  }
  assert.deepEqual(propsOf('./props', root, { fs: meddling }), ['before: String'])
  assert.deepEqual(inner, ['before: String'])
  assert.deepEqual(propsOf('./props', root, { fs }), ['before: String'])
})

test('works on after a job has passed a limit', () => {
  const { root, fs } = virtualProject({ ...CHAIN, 'bomb.ts': 'type A = A | A\nexport type Props = { a: A }' })
  assert.match(outcome(ours, importing('./bomb'), `${root}/App.vue`, { fs }).error, /more than the limit/)
  assert.deepEqual(propsOf('./props', root, { fs }), ['before: String'])
})

test('starts afresh when it holds too much', () => {
  const large = `export type Props = { a: 1 } /*${' '.repeat(1 << 23)}*/`
  const reads = []
  const fs = { fileExists: () => true, readFile: file => (reads.push(file), large) }
  const names = Array.from({ length: 20 }, (_, index) => `./${index}.ts`)
  for (const name of [...names, names[0]]) assert.deepEqual(propsOf(name, '/large', { fs }), ['a: Number'])
  assert.equal(reads.filter(file => file === '/large/0.ts').length, 2)
})

test('gives each thread its own', async () => {
  const root = writeProject(CHAIN)
  propsOf('./props', root)
  writeFileSync(`${root}/base.ts`, 'export interface Base { after: number }')
  const code = `
    const { parentPort, workerData: [support, ...input] } = require('node:worker_threads')
    const { ours, outcome } = require(support)
    parentPort.postMessage(outcome(ours, ...input))`
  const workerData = [require.resolve('./types-support'), importing('./props'), `${root}/App.vue`]
  const [result] = await once(new Worker(code, { eval: true, workerData }), 'message')
  assert.deepEqual([propsIn(result), propsOf('./props', root)], [['after: Number'], ['before: String']])
})

/** Runs `body` in a new process, with `support` in reach, and gives what it returns. */
function inNewProcess(body) {
  const support = `const support = require(${JSON.stringify(require.resolve('./types-support'))})`
  const code = `${support}\nconsole.log(JSON.stringify((${body})()))`
  return JSON.parse(execFileSync(process.execPath, ['-e', code], { encoding: 'utf8' }))
}

test('loads oxc-resolver only for an import that is not relative, and TypeScript never', () => {
  const loaded = inNewProcess(
    `() => {
      const { ours, outcome, setup, writeProject } = support
      const root = writeProject({ 'a.ts': 'export type A = {}', 'node_modules/b/index.d.ts': 'export type A = {}' })
      ours.registerTS(() => require('typescript'))
      return ['./a', 'b'].map(specifier => {
        const { deps } = outcome(ours, setup(\`defineProps<import('\${specifier}').A>()\`), root + '/A.vue')
        return [deps.length, ...['oxc-resolver', 'typescript', '@babel'].filter(name => Object.keys(require.cache).join().includes(name))]
      })
    }`,
  )
  assert.deepEqual(loaded, [[1], [1, 'oxc-resolver']])
})

test('spells Windows paths as Vue does', () => {
  // Both compilers see Windows' rules for paths once they have loaded.
  const results = inNewProcess(
    `() => {
      const { officialCompiler, ours, outcome, setup, virtualProject } = support
      const compilers = [officialCompiler(), ours]
      Object.assign(require('node:path'), { dirname: require('node:path').win32.dirname })
      const source = setup("import { A } from './near'\\ndefineProps<A>()")
      const { fs, texts } = virtualProject({}, 'C:/app')
      return compilers.map(compiler => ['before', 'after'].map(name => {
        texts.set('C:/app/src/near/index.ts', 'export type A = { ' + name + ': 1 }')
        compiler.invalidateTypeCache('C:\\\\app\\\\src\\\\near\\\\index.ts')
        return outcome(compiler, source, 'C:\\\\app\\\\src\\\\App.vue', { fs })
      }))
    }`,
  )
  assert.deepEqual(results[1], results[0])
  assert.deepEqual(results[1].map(propsIn), [['before: Number'], ['after: Number']])
  assert.deepEqual(results[1][0].deps, ['C:/app/src/near/index.ts'])
})
