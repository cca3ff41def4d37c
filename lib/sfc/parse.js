'use strict'
// `parse`: a descriptor of a component's blocks. It is plain data, with no native memory behind it.
const { Job, Reader, packStrings, run } = require('../native')
const { ComponentFeature } = require('../native/protocol_generated')
const { targetOf } = require('../versions')
const templates = require('../vue3/compile')
const { own, refuse } = require('../vue3/options')
const { blockOf, mapOf, outdent, padderFor } = require('./parse-blocks')
const { parseOnce } = require('./parse-cache')
const { findNatively, findWith, markupOptionsFor } = require('./parse-elements')
const { usedInTemplate } = require('./script-usage')
const { lazyTemplateRoot, noteParsed, rootOf } = require('./template')

/**
 * @typedef {Record<string, any>} Options
 * @typedef {import('./parse-blocks').Block} Block
 * @typedef {import('./parse-elements').Element} Element
 * @typedef {Record<string, any> & { source: string, filename: string, styles: Block[], customBlocks: Block[] }} Descriptor
 */

const MISTAKES = {
  functional:
    '<template functional> is no longer supported in Vue 3, since functional components no longer have significant ' +
    'performance difference from stateful ones. Just use a normal <template> instead.',
  vars: '<style vars> has been replaced by a new proposal: https://github.com/vuejs/rfcs/pull/231',
  nothing: 'At least one <template> or <script> is required in a single file component.',
  setupSrc:
    '<script setup> cannot use the "src" attribute because its syntax will be ambiguous outside of the component.',
  scriptSrc:
    '<script> cannot use the "src" attribute when <script setup> is also present because they must be processed together.',
}

/** @type {(element: Element, name: string) => boolean} */
const hasAttribute = (element, name) => element.attributes.some(attribute => attribute.name === name)

/** @type {(options: Options, name: string, fallback: string) => string} */
function textOption(options, name, fallback) {
  const value = own(options, name) ?? fallback
  return typeof value === 'string' ? value : refuse(name, 'a string')
}

/**
 * Whether hot reload must run the script again: TypeScript's unused imports were dropped, and one is now used.
 * @type {(descriptor: Descriptor, previousImports: Record<string, any>) => boolean}
 */
function usesDroppedImport({ scriptSetup, template }, previousImports) {
  if (scriptSetup?.lang !== 'ts' && scriptSetup?.lang !== 'tsx') return false
  const dropped = Object.keys(previousImports ?? {}).filter(name => !previousImports[name].isUsedInTemplate)
  return dropped.length > 0 && Boolean(template?.ast) && usedInTemplate(template, dropped).includes(true)
}

class Parse {
  /** @type {(source: string, filename: string, options: Options) => { descriptor: Descriptor, errors: Error[] }} */
  static run = (source, filename, options) => new Parse(source, filename, options).finish()

  /** @param {string} source @param {string} filename @param {Options} options */
  constructor(source, filename, options) {
    const vueVersion = own(options, 'vueVersion')
    const compiler = own(options, 'compiler')
    const parseOptions = own(options, 'templateParseOptions')
    const markupOptions = markupOptionsFor(vueVersion, parseOptions)
    const pad = own(options, 'pad')
    this.options = options
    this.target = targetOf(3, vueVersion)
    this.parseOptions = parseOptions && { ...parseOptions }
    this.isNative = !compiler || compiler.parse === templates.parse
    this.markup = this.isNative ? findNatively(source, markupOptions) : findWith(source, markupOptions, compiler)
    noteParsed(source)
    this.paddingOf = pad ? padderFor(source, pad) : undefined
    this.knowsVapor = Boolean(this.target.component & ComponentFeature.VAPOR)

    /** @type {Descriptor} */
    const descriptor = {
      filename,
      source,
      template: null,
      script: null,
      scriptSetup: null,
      styles: [],
      customBlocks: [],
      cssVars: [],
      slotted: false,
    }
    if (this.knowsVapor) descriptor.vapor = false
    descriptor.shouldForceReload = (/** @type {Options} */ imports) => usesDroppedImport(descriptor, imports)
    this.descriptor = descriptor
  }

  /** @type {(message: string, loc?: object) => void} */
  report(message, loc) {
    this.markup.errors.push(Object.assign(new SyntaxError(message), loc && { loc }))
  }

  /** @type {(what: string, index: number) => void} */
  reportDuplicate(what, index) {
    this.report(`Single file component can contain only one <${what}> element`, this.markup.nodes()[index].loc)
  }

  /** @param {Element} element */
  paddedBlock(element) {
    return blockOf(element, (this.paddingOf?.(element) ?? '') + element.content)
  }

  /** @param {Element} element */
  noteVapor(element) {
    const isVapor = this.knowsVapor && hasAttribute(element, 'vapor')
    if (isVapor) this.descriptor.vapor = true
    return isVapor
  }

  /** @type {(element: Element, index: number) => void} */
  addTemplate(element, index) {
    const { descriptor } = this
    if (descriptor.template) return this.reportDuplicate('template', index)
    const block = (descriptor.template = blockOf(element, element.content))
    const { nodes } = this.markup
    this.noteVapor(element)
    if (!hasAttribute(element, 'src')) {
      const children = () => nodes()[index].children
      block.ast = this.isNative
        ? lazyTemplateRoot(descriptor.source, this.parseOptions, children)
        : rootOf(descriptor.source, children())
    }
    if (hasAttribute(element, 'functional')) {
      const isFunctional = (/** @type {any} */ prop) => prop.nameLoc && prop.name === 'functional'
      this.report(MISTAKES.functional, nodes()[index].props.find(isFunctional).loc)
    }
  }

  /** @type {(element: Element, index: number) => void} */
  addScript(element, index) {
    const isSetup = this.noteVapor(element) || hasAttribute(element, 'setup')
    const key = isSetup ? 'scriptSetup' : 'script'
    if (this.descriptor[key]) this.reportDuplicate(isSetup ? 'script setup' : 'script', index)
    else this.descriptor[key] = this.paddedBlock(element)
  }

  addBlocks() {
    const { descriptor, options } = this
    const ignoresEmpty = own(options, 'ignoreEmpty') === undefined || options.ignoreEmpty
    this.markup.elements.forEach((element, index) => {
      if (element.tag === 'template') this.addTemplate(element, index)
      else if (ignoresEmpty && element.isBlank && !hasAttribute(element, 'src')) this.noteVapor(element)
      else if (element.tag === 'script') this.addScript(element, index)
      else if (element.tag !== 'style') descriptor.customBlocks.push(this.paddedBlock(element))
      else {
        if (hasAttribute(element, 'vars')) this.report(MISTAKES.vars)
        descriptor.styles.push(this.paddedBlock(element))
      }
    })
  }

  checkScripts() {
    const { descriptor } = this
    const { template, script, scriptSetup } = descriptor
    if (!template && !script && !scriptSetup) this.report(`${MISTAKES.nothing} ${descriptor.filename}`)
    if (scriptSetup?.src) {
      this.report(MISTAKES.setupSrc)
      descriptor.scriptSetup = null
    }
    if (scriptSetup && script?.src) {
      this.report(MISTAKES.scriptSrc)
      descriptor.script = null
    }
  }

  /** @param {number} templateIndent what was taken off each line of the template */
  addMaps(templateIndent) {
    const { filename, source, template, script, styles, customBlocks } = this.descriptor
    const file = { filename, source, sourceRoot: textOption(this.options, 'sourceRoot', '') }
    for (const block of [template, script, ...styles, ...customBlocks]) {
      if (!block || block.src) continue
      const line = this.paddingOf && block !== template ? 0 : block.loc.start.line - 1
      block.map = mapOf(block.content, { line, column: block === template ? templateIndent : 0 }, file)
    }
  }

  summarizeStyles() {
    const { descriptor } = this
    const { styles } = descriptor
    // Padding cannot hold a binding, and with it the texts of many blocks would add up.
    const texts = packStrings(styles.map(style => style.loc.source))
    descriptor.cssVars = new Reader(run(Job.SFC_CSS_VARS, this.target.style, '', texts)).strings()
    descriptor.slotted = styles.some(style => style.scoped && /:(:v-)?slotted\(/.test(style.loc.source))
  }

  finish() {
    const { descriptor, options } = this
    this.addBlocks()
    this.checkScripts()
    const lang = descriptor.template?.lang
    const templateIndent = lang === 'pug' || lang === 'jade' ? outdent(descriptor.template) : 0
    if (own(options, 'sourceMap') === undefined || options.sourceMap) this.addMaps(templateIndent)
    if (descriptor.styles.length > 0) this.summarizeStyles()
    return { descriptor, errors: this.markup.errors }
  }
}

/** @type {(source: string, options?: Options) => { descriptor: Descriptor, errors: Error[] }} */
function parse(source, options = {}) {
  if (typeof source !== 'string') throw new TypeError('The source must be a string')
  if (!options || typeof options !== 'object') throw new TypeError('The options must be an object')
  return parseOnce(source, textOption(options, 'filename', 'anonymous.vue'), options, Parse.run)
}

module.exports = { parse }
