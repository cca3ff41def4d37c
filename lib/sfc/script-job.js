'use strict'
// What compiling `<script>` and `<script setup>` have in common. src/jobs/sfc_script.c is the other end.
const { answer } = require('../host')
const { Reader } = require('../native')
const {
  Ask,
  ScriptFlag,
  V3BindingType,
  V3BindingTypeNames,
  packScriptSettings,
  readScriptCssError,
} = require('../native/protocol_generated')
const { checkHeap } = require('../shared/heap')
const { lazyProperty } = require('../shared/lazy-property')
const { own, refuse } = require('../vue3/options')
const { babelStatements, syntaxOf } = require('./script-syntax')

/**
 * @typedef {Record<string, any>} Options
 * @typedef {Record<string, any>} Block
 * @typedef {Record<string, any> & { filename: string, source: string }} Descriptor
 */

const HEAP_BYTES_PER_BINDING = 200
const ADD_LAZY = { scriptAst: lazyProperty('scriptAst'), scriptSetupAst: lazyProperty('scriptSetupAst') }

/** @type {(options: Options, name: string) => string} empty if it is not given */
function textOption(options, name) {
  const value = own(options, name) || ''
  return typeof value === 'string' ? value : refuse(name, 'a string')
}

/** A mistake in an expression of `v-bind()` in CSS. @param {string} message */
function cssError(message) {
  const { message: text, code } = readScriptCssError(new Reader(message))
  const start = { line: 1, column: 1, offset: 0 }
  return Object.assign(new SyntaxError(text), { code, loc: { start, end: { ...start }, source: '' } })
}

class ScriptJob {
  /** @param {Descriptor} descriptor @param {Options} options @param {import('../versions').Target} target */
  constructor(descriptor, options, target) {
    this.descriptor = descriptor
    this.options = options
    this.target = target
    /** @type {string | undefined} */
    this.lang = (descriptor.script ?? descriptor.scriptSetup).lang || undefined
    /** @type {import('./script-syntax').BabelPlugin[] | undefined} */
    this.plugins = own(options, 'babelParserPlugins')
    /** @type {Options | undefined} */
    this.templateOptions = own(options, 'templateOptions')
    const id = textOption(options, 'id')
    this.id = id.startsWith('data-v-') ? id.slice('data-v-'.length) : id
  }

  /** @returns {number} a set of ScriptFlag */
  flags() {
    return (
      (own(this.options, 'isProd') ? ScriptFlag.IS_PRODUCTION : 0) |
      (own(this.templateOptions, 'ssr') ? ScriptFlag.IS_FOR_SERVER : 0)
    )
  }

  settings() {
    return packScriptSettings({
      syntax: syntaxOf(this.lang, this.plugins),
      features: this.target.script,
      typeFeatures: this.target.types,
      templateFeatures: this.target.template,
      id: this.id,
      defaultName: textOption(this.options, 'genDefaultAs'),
      cssVars: this.descriptor.cssVars ?? [],
    })
  }

  /** @type {(question: number, message: string, babelOptions?: { plugins?: any[] }) => string | undefined} */
  answer(question, message, babelOptions) {
    if (question === Ask.SCRIPT_CSS_ERROR) throw cssError(message)
    return answer(question, message, babelOptions)
  }

  /**
   * Gives `result` the Babel tree of `block`, which is made when it is first read.
   * @type {(result: Block, key: keyof typeof ADD_LAZY, block: Block) => void}
   */
  addTree(result, key, block) {
    const { lang, plugins } = this
    const { content } = block
    ADD_LAZY[key](result, () => babelStatements(content, lang, plugins))
  }
}

/**
 * The bindings as Vue's object, and as the list that a template's settings have.
 * @type {(reader: Reader) => { bindings: Record<string, any>, list: string }}
 */
function readBindings(reader) {
  // V8 keeps this as a hash table. With `{}` it would make a hidden class for each name, at three times the cost.
  const bindings = Object.setPrototypeOf(Object.create(null), Object.prototype)
  checkHeap(reader.uint() * HEAP_BYTES_PER_BINDING, "The script's bindings")
  const start = reader.at
  for (let name; (name = reader.optionalString()) !== undefined;) {
    const type = reader.uint()
    const detail = type > V3BindingType.PROP ? reader.string() : undefined
    bindings[name] = V3BindingTypeNames[type] ?? detail
  }
  const list = reader.message.slice(start, reader.at)
  const aliases = readAliases(reader)
  // The list holds its place among the names, without a type.
  if (Object.hasOwn(bindings, '__propsAliases')) bindings.__propsAliases ??= aliases
  return { bindings, list }
}

/** @param {Reader} reader */
function readAliases(reader) {
  /** @type {Record<string, string>} */
  const aliases = {}
  for (let count = reader.uint(); count > 0; count--) aliases[reader.string()] = reader.string()
  return aliases
}

module.exports = { ScriptJob, readBindings, textOption }
