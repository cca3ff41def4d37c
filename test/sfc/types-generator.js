// Random projects whose components take their props, models and events from types in one another's files.
'use strict'
const { Random, words } = require('../support/generator/random')

const KEYS = words('a b c d value')
const ODD_KEYS = ["'x-y'", '0', '1e1', "''", '[`t`]', "['q']", '[key]', 'é', '[`p${"a" | "b"}`]']
const LEAVES = words(`string number boolean object null undefined symbol any unknown never void bigint 1 -1 2n true 'a'
  \`t\` Date Function Object Error RegExp String Missing string[] [1] (()=>void) (new()=>1)`)
const WRAPPERS = words(`Array ReadonlyArray Set Map WeakSet WeakMap ReadonlyMap ReadonlySet Promise Partial Required
  Readonly Record Pick Omit InstanceType Uppercase Parameters NonNullable Extract Exclude OmitThisParameter ArrayLike Ref
  ComputedRef MaybeRef MaybeRefOrGetter ReturnType`)
const OPTIONS = words(`StringConstructor NumberConstructor BooleanConstructor DateConstructor ArrayConstructor
  RegExpConstructor`)

/** Writes one file. It uses only names that come before, so its types are seldom circular. */
class Writer {
  constructor(project) {
    this.project = project
    this.random = project.random
    /** Each has a `name`, a `sort` ('object', 'keys', 'value', 'function' or 'variable') and an `arity`. */
    this.known = [...project.globals]
    this.exported = []
    this.parameters = []
    this.lines = []
  }

  ignore() {
    return this.random.chance(0.02) ? '/* @vue-ignore */ ' : ''
  }

  arguments(arity, depth) {
    const { random } = this
    const count = random.chance(0.85) ? arity : random.below(arity + 1)
    const sorts = [() => this.object(depth - 1), () => this.keys(depth - 1)]
    const one = (_, index) => (random.chance(0.75) ? sorts[index]() : this.value(depth - 1))
    return count ? `<${Array.from({ length: count }, one).join(', ')}>` : ''
  }

  /** A reference to something of a sort, or undefined if there is nothing. */
  named(sort, depth) {
    const { random } = this
    const parameter = this.parameters[sort === 'keys' ? 1 : 0]
    if (parameter && ['object', 'keys', 'value'].includes(sort) && random.chance(0.5)) return parameter
    const file = random.chance(0.08) && random.pick([undefined, ...this.project.modules])
    const fits = one => one.sort === sort || (sort === 'value' && one.sort !== 'function' && one.sort !== 'variable')
    const choices = (file ? file.exported : this.known).filter(fits)
    if (!choices.length) return undefined
    const { name, arity } = random.pick(choices)
    return `${file ? `import('${file.specifier}').` : ''}${name}${this.arguments(arity, depth)}`
  }

  keys(depth) {
    const { random } = this
    const literal = () => `'${random.pick(KEYS)}'`
    if (depth <= 0) return literal()
    const inner = () => this.keys(depth - 1)
    return random.weighted([
      [6, literal],
      [8, () => `${inner()} | ${inner()}`],
      [8, () => this.named('keys', depth) ?? literal()],
      [2, () => `\`${random.pick(['', 'on-', '\\n', 'a\r\n'])}\${${inner()}}${random.pick(['', `\${${inner()}}`])}\``],
      [2, () => `${random.pick(words('Uppercase Lowercase Capitalize Uncapitalize'))}<${inner()}>`],
      [2, () => `${random.pick(['Extract', 'Exclude'])}<${inner()}, ${inner()}>`],
      [random.below(2), () => random.pick(['string', '1', 'keyof Date', "'É'", "'2'", 'A.B', 'Missing'])],
    ])
  }

  member(depth) {
    const { random } = this
    const key = `${this.ignore()}${random.pick(random.chance(0.03) ? ODD_KEYS : KEYS)}${random.pick(['', '?'])}`
    return random.weighted([
      [30, () => `${key}: ${this.value(depth - 1)}`],
      [2, () => `${key}(): ${this.value(depth - 1)}`],
      [1, () => key],
      [1, () => `[key: ${random.pick(['string', 'symbol', this.value(depth - 1)])}]: 1`],
      [1, () => random.pick([`(event: ${this.keys(depth)}): void`, 'new (): 1'])],
    ])
  }

  members(depth) {
    return `{ ${this.random.many(0, 4, () => this.member(depth)).join('; ')} }`
  }

  propOptions(depth) {
    const { random } = this
    const type = () => random.pick([random.pick(OPTIONS), `PropType<${this.value(depth - 1)}>`, 'null'])
    const options = () => `{ type: ${type()}${random.pick(['', '; required: true', '; required: false'])} }`
    const one = key => `${key}: ${random.pick([type(), options(), `Final<${random.pick([options(), type()])}, 1>`])}`
    return `{ ${KEYS.slice(0, 1 + random.below(3)).map(one)} }`
  }

  mapped(depth) {
    const { random } = this
    const renamed = random.chance(0.2) ? ' as `x${Capitalize<K>}`' : ''
    const value = random.pick(['K', `(${this.object(depth - 1)})[K]`, this.value(depth - 1)])
    return `{ [K in ${this.keys(depth - 1)}${renamed}]${random.pick(['', '?', '-?'])}: ${value} }`
  }

  object(depth) {
    const { random } = this
    if (depth <= 0) return this.members(0)
    const inner = () => this.object(depth - 1)
    const extractor = () => random.pick(['ExtractPropTypes', "import('vue').ExtractPropTypes"])
    const shape = random.weighted([
      [8, () => this.members(depth)],
      [20, () => this.named('object', depth) ?? this.members(depth)],
      [6, () => `${inner()} ${random.pick(['&', '|'])} ${inner()}`],
      [1, () => `(${inner()})`],
      [3, () => `${random.pick(words('Partial Required Readonly'))}<${inner()}>`],
      [3, () => `${random.pick(words('Pick Omit Omit'))}<${inner()}, ${this.keys(depth - 1)}>`],
      [3, () => this.mapped(depth)],
      [1, () => `{ a: ${inner()}; b: ${inner()} }[${random.pick(["'a'", 'string', this.keys(depth - 1)])}]`],
      [1, () => `${random.pick([`(${inner()})[]`, `[${inner()}, b: ${inner()}]`, `Array<${inner()}>`])}[number]`],
      [1, () => `typeof ${this.named('variable', depth) ?? 'missing'}`],
      [1, () => `ReturnType<${random.pick([`typeof ${this.named('function', depth)}`, `() => ${inner()}`])}>`],
      [1, () => `${extractor()}<${this.propOptions(depth)}>`],
    ])
    return this.ignore() + shape
  }

  value(depth) {
    const { random } = this
    if (depth <= 0) return random.pick([...LEAVES, ...this.parameters])
    const inner = () => this.value(depth - 1)
    return random.weighted([
      [6, () => random.pick(LEAVES)],
      [12, () => this.ignore() + (this.named('value', depth) ?? 'string')],
      [5, () => `${inner()} ${random.pick(['|', '|', '&'])} ${inner()}`],
      [2, () => this.object(depth - 1)],
      [3, () => `${random.pick(WRAPPERS)}<${random.many(1, 2, inner)}>`],
      [2, () => `keyof ${random.pick([inner(), `(${inner()})`])}`],
      [4, () => `${this.named('object', depth) ?? 'Missing'}[${this.keys(depth - 1)}]`],
      [1, () => `${this.named('value', depth) ?? 'Missing'}[${random.pick(['number', 'string'])}]`],
      [1, () => random.pick([`readonly (${inner()})[]`, `(${inner()} extends 1 ? 2 : 3)`, '{ [K in keyof T]: T[K] }'])],
      [1, () => `typeof ${this.named('variable', depth) ?? 'missing'}`],
    ])
  }

  calls() {
    const call = () => `(event: ${this.keys(2)}, id: number): void`
    return `{ ${this.random.many(1, 3, call).join('; ')} }`
  }

  /** Gives the `text` of a declaration, and the names that it adds. */
  declaration(isAmbient, depth = 3) {
    const { random } = this
    const name = this.project.newName()
    const arity = random.pick([0, 0, 0, 1, 2])
    const fallback = make => (random.chance(0.3) ? ` = ${make()}` : '')
    const list = [`T${fallback(() => this.object(1))}`, `U${fallback(() => this.keys(1))}`].slice(0, arity)
    const head = arity ? `${name}<${list}>` : name
    const declare = isAmbient ? '' : 'declare '
    const generic = (sort, write) => () => {
      this.parameters = ['T', 'U'].slice(0, arity)
      const texts = [write()].flat()
      this.parameters = []
      return { texts, names: [{ name, sort, arity }] }
    }
    const plain = (sort, write) => () => ({ texts: [write()].flat(), names: [{ name, sort, arity: 0 }] })
    const bases = () =>
      random.many(0, 2, () => this.named('object', 2)).filter(base => /^(?!import)\w/.test(base ?? ''))
    const anInterface = (list = bases().map(base => this.ignore() + base)) =>
      `interface ${head}${list.length ? ` extends ${list}` : ''} ${this.members(depth)}`
    return random.weighted([
      [8, generic('object', () => random.many(1, 1 + random.chance(0.2), () => anInterface()))],
      [6, generic('object', () => `type ${head} = ${this.object(depth)}`)],
      [1, plain('object', () => `type ${name} = ${this.calls()}`)],
      [4, generic('value', () => `type ${head} = ${this.value(depth)}`)],
      [3, generic('keys', () => `type ${head} = ${this.keys(depth)}`)],
      [1, plain('value', () => [`enum ${name} { A${random.pick(['', '=1', '="a"'])} }`, `enum ${name} { B = 2 }`])],
      [1, plain('value', () => `class ${name} {}`)],
      [1, plain('variable', () => `${declare}let ${name}: ${this.object(depth)}`)],
      [1, plain('function', () => `${declare}function ${name}(): ${this.object(depth)}`)],
      [depth > 1 ? 2 : 0, () => this.namespace(name, isAmbient, depth - 1)],
    ])
  }

  namespace(name, isAmbient, depth) {
    const { random } = this
    const path = random.chance(0.2) ? `${name}.Inner` : name
    const declare = !isAmbient && random.chance(0.5) ? 'declare ' : ''
    const outside = this.known.length
    const block = () => {
      const statements = random.many(1, 2, () => {
        const { texts, names } = this.declaration(isAmbient || Boolean(declare), depth)
        const prefix = random.chance(0.9) ? 'export ' : ''
        this.known.push(...names)
        return texts.map(text => prefix + text).join('\n')
      })
      return `${declare}namespace ${path} {\n${statements.join('\n')}\n}`
    }
    const texts = random.many(1, 2, block)
    if (random.chance(0.2)) texts.splice(random.below(3), 0, `interface ${name} { a: 1 }`)
    return { texts, names: this.known.splice(outside).map(one => ({ ...one, name: `${path}.${one.name}` })) }
  }

  declareSome(exportChance, isAmbient = false) {
    const { random } = this
    for (let count = 1 + random.below(4); count > 0; count--) {
      const { texts, names } = this.declaration(isAmbient)
      const isExported = random.chance(exportChance)
      const isInline = isExported && random.chance(0.8)
      this.lines.push(...texts.map(text => (isInline ? 'export ' : this.ignore()) + text))
      if (isExported && !isInline) this.lines.push(`export { ${names[0].name.split('.')[0]} }`)
      this.known.push(...names)
      if (isExported) this.exported.push(...names)
    }
  }

  /** Some of a module's names, perhaps under new ones: the list between braces, and what it brings. */
  specifiersFor({ exported }) {
    const { random } = this
    const roots = [...new Set(exported.map(({ name }) => name.split('.')[0]))].filter(() => random.chance(0.8))
    const isTaken = root => [...this.known, ...this.exported].some(({ name }) => name.split('.')[0] === root)
    const pairs = roots.map(root => [root, isTaken(root) || random.chance(0.2) ? this.project.newName() : root])
    const names = pairs.flatMap(([root, local]) =>
      exported
        .filter(one => one.name.split('.')[0] === root)
        .map(one => ({ ...one, name: one.name.replace(root, local) })),
    )
    return { list: pairs.map(([root, local]) => `${root} as ${local}`).join(', '), names }
  }

  importSome(mayExport) {
    const { random } = this
    if (random.chance(0.9)) this.lines.push("import type { ExtractPropTypes } from 'vue'")
    for (const file of this.project.modules.filter(() => random.chance(0.7))) {
      const { list, names } = this.specifiersFor(file)
      const from = `from '${random.chance(0.02) ? './missing' : file.specifier}'`
      const form = mayExport ? random.pick(['import', 'import', 'export', 'all']) : 'import'
      this.lines.push(form === 'all' ? `export * ${from}` : `${form} { ${list} } ${from}`)
      if (form === 'import') this.known.push(...names)
      else this.exported.push(...(form === 'all' ? file.exported : names))
    }
  }

  macros() {
    const { random } = this
    const props = random.chance(0.9) ? `defineProps<${this.object(3)}>()` : ''
    const model = random.chance(0.5) ? `defineModel<${this.value(3)}>()` : ''
    const events = random.pick([this.calls(), this.object(2), `(event: ${this.keys(2)}) => void`])
    return `${props}\n${model}\n${random.chance(0.3) ? `defineEmits<${events}>()` : ''}`
  }

  take() {
    return this.lines.splice(0).join('\n')
  }
}

const block = (attributes, code) => `<script ${attributes}lang="ts">\n${code}\n</script>\n`

class Project {
  modules = []
  globals = []
  files = {}
  globalFiles = []
  names = 0

  constructor(random) {
    this.random = random
  }

  newName() {
    return `N${this.names++}`
  }

  addModule(stem) {
    const writer = new Writer(this)
    const [name, specifier] = this.random.pick([
      [`${stem}.ts`, stem],
      [`${stem}.ts`, `${stem}.js`],
      [`${stem}.tsx`, stem],
      [`${stem}.mts`, `${stem}.mjs`],
      [`${stem}.vue`, `${stem}.vue`],
    ])
    writer.importSome(true)
    writer.declareSome(0.85)
    const code = writer.take()
    this.files[name] = name.endsWith('.vue') ? `<template/>${block('', code)}${block('setup ', 'let a')}` : code
    this.modules.push({ specifier: `./${specifier}`, exported: writer.exported })
  }

  addGlobals() {
    const writer = new Writer(this)
    writer.importSome(false)
    const imports = writer.take()
    const file = this.random.pick([undefined, ...this.modules])
    if (file) writer.lines.push(`export * from '${file.specifier}'`)
    const known = writer.known.length
    writer.declareSome(0.3, true)
    this.files['globals.d.ts'] = `${imports}\nexport {}\ndeclare global {\n${writer.take()}\n}`
    this.globalFiles.push('globals.d.ts')
    this.globals.push(...writer.known.slice(known), ...(file?.exported ?? []))
  }

  component() {
    const writer = new Writer(this)
    writer.importSome(false)
    const hasTwoScripts = this.random.chance(0.3)
    if (hasTwoScripts) writer.declareSome(0.5)
    const first = hasTwoScripts ? block('', writer.take()) : ''
    writer.declareSome(0)
    return first + block('setup ', `${writer.take()}\n${writer.macros()}`)
  }

  /** A component whose props are an imported type of any sort, so that all the work is done in other files. */
  importer() {
    const { random } = this
    const file = random.pick([undefined, ...this.modules.filter(({ exported }) => exported.length)])
    if (!file) return this.component()
    const { name } = random.pick(file.exported)
    const props = random.pick([name, name, `Partial<${name}>`, `${name}<{ a: 1 }, 'a'>`])
    return block('setup ', `import { ${name.split('.')[0]} } from '${file.specifier}'\ndefineProps<${props}>()`)
  }
}

/** `files` by name, the names of `globalFiles`, and the sources of `components` to compile one after the other. */
function generateProject(seed, index) {
  const random = new Random(seed, index)
  const project = new Project(random)
  for (let count = random.below(5); count > 0; count--) project.addModule(`m${count}`)
  if (random.chance(0.2)) project.addGlobals()
  const { files, globalFiles } = project
  const components = random.many(3, 6, () => (random.chance(0.5) ? project.component() : project.importer()))
  return { files, globalFiles, components }
}

module.exports = { generateProject }
