'use strict'
// A descriptor's `template.ast`, and `compileTemplate`, which gets that tree back.
//
// Build tools only pass the tree along. So it is a lazy root, and while nobody has looked into it the template is
// parsed again from the file's text, which takes far less time than exporting and importing nodes.
const { LazyRoot } = require('../tree/lazy')
const { own } = require('../vue3/options')
const { TemplateJob, compileRead } = require('../vue3/template')
const { readOptions } = require('../vue3/template-options')

/**
 * @typedef {Record<string, any>} Options
 * @typedef {object} Origin what an untouched tree would be parsed from
 * @property {string} source the whole file
 * @property {Options | undefined} options its `templateParseOptions`
 * @property {boolean} transformed whether it has been compiled. Vue then parses again, with the compile's options.
 * @property {() => any[]} children makes the nodes
 */

/** The options that the parser reads, besides `delimiters` and `expressionPlugins`. */
const PARSE_OPTIONS = new Set([
  'whitespace',
  'comments',
  'ns',
  'isCustomElement',
  'isNativeTag',
  'isVoidTag',
  'isPreTag',
  'isIgnoreNewlineTag',
  'isBuiltInComponent',
  'getNamespace',
])

const ORIGIN = Symbol('origin')

/** The text of the file that was parsed last, in which older releases count the lines of a v-if. */
let lastParsed = ''

/** @param {string} source */
const noteParsed = source => void (lastParsed = source)

const emptyLocation = () => ({
  start: { line: 1, column: 1, offset: 0 },
  end: { line: 1, column: 1, offset: 0 },
  source: '',
})

/** @type {(source: string, children: any[]) => object} */
const rootOf = (source, children) => ({
  type: 0,
  source,
  children,
  helpers: new Set(),
  components: [],
  directives: [],
  hoists: [],
  imports: [],
  cached: [],
  temps: 0,
  codegenNode: undefined,
  loc: emptyLocation(),
})

/** @type {(root: object, origin: Origin) => void} */
function fill(root, { source, children }) {
  Object.assign(root, rootOf(source, children()))
}

/** Tells its origin until it is filled. A WeakMap of all roots would slow down every garbage collection. */
class TemplateRoot extends LazyRoot {
  /** @type {(target: object, key: string | symbol, receiver: unknown) => unknown} */
  get(target, key, receiver) {
    if (key === ORIGIN) return receiver === this.root ? this.data : undefined
    return /** @type {any} */ (LazyRoot.prototype).get.call(this, target, key, receiver)
  }
}

/** @type {(source: string, options: Options | undefined, children: () => any[]) => object} */
function lazyTemplateRoot(source, options, children) {
  return new TemplateRoot(fill, { source, options, transformed: false, children }).root
}

/**
 * Undefined for any tree but a descriptor's that nobody has looked into.
 * @param {any} ast
 */
const templateOrigin = ast => ast?.[ORIGIN]

/** The parser always adds TypeScript. @param {unknown} plugin */
const addsSyntax = plugin => plugin !== 'typescript'

/** @param {Options | undefined} options */
function syntaxOf(options) {
  const [delimiters, plugins] = [own(options, 'delimiters'), own(options, 'expressionPlugins')]
  return delimiters || plugins?.some(addsSyntax) ? JSON.stringify([delimiters, plugins?.filter(addsSyntax) ?? []]) : ''
}

/** @type {(a: Options | undefined, b: Options | undefined) => boolean} */
const differsFrom = (a, b) =>
  Boolean(a && Object.keys(a).some(name => PARSE_OPTIONS.has(name) && a[name] !== b?.[name]))

/** @type {(a: Options | undefined, b: Options | undefined) => boolean} */
function parseAlike(a, b) {
  return !differsFrom(a, b) && !differsFrom(b, a) && a?.prefixIdentifiers !== false && syntaxOf(a) === syntaxOf(b)
}

/**
 * The job that compiles a template from its file's text, unless the options call for anything else.
 * @param {Options} options as `readOptions` gives them
 */
function jobOfUntouched(options) {
  const origin = options.preprocessLang ? undefined : templateOrigin(options.ast)
  if (!origin) return undefined
  const { source, transformed } = origin
  if (!transformed && !parseAlike(origin.options, options.compilerOptions)) return undefined
  origin.transformed = true
  if (transformed) noteParsed(source)
  const laterFile = lastParsed === source ? undefined : lastParsed
  return new TemplateJob(options, options.source, { type: 0, source, transformed, laterFile }, false)
}

/** For the options that have no such job. @type {(options: Options) => any} */
function compileAsGiven(options) {
  const { ast } = options
  return compileRead(options, ast && (templateOrigin(ast) || !ast.transformed) ? true : undefined)
}

/** @type {(options: Options) => any} */
function compileTemplate(given) {
  const options = readOptions(given)
  return jobOfUntouched(options)?.run() ?? compileAsGiven(options)
}

module.exports = {
  compileAsGiven,
  compileTemplate,
  jobOfUntouched,
  lazyTemplateRoot,
  noteParsed,
  rootOf,
  templateOrigin,
}
