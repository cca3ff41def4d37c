'use strict'
// `compileTemplate`, the counterpart of @vue/compiler-sfc's. src/jobs/vue3_template.c is the other end.
const { checkHeap } = require('../shared/heap')
const { Job, packString, packStrings, packUint } = require('../native')
const { ComponentFeature, V3TemplateFlag: TemplateFlag } = require('../native/protocol_generated')
const { preprocess, unknownLanguage } = require('../shared/preprocess')
const { unsupported } = require('../shared/unsupported')
const { targetOf } = require('../versions')
const { Call, addHelpers } = require('./call')
const { compile, compileForServer } = require('./compile')
const { cssVarsObject } = require('./css-vars')
const { locatorFor, packInMap, withSourcesOf } = require('./in-map')
const { PackedOptions, Flag, Setting, own, refuse } = require('./options')
const { readOptions } = require('./template-options')

/** @typedef {Record<string, any>} Options */

const HEAP_BYTES_PER_ERROR = 1000

/** @type {Set<string>} */
const advised = new Set()

/** @param {string} advice */
function adviseOnce(advice) {
  if (advised.has(advice) || process.env.NODE_ENV === 'production') return
  advised.add(advice)
  console.warn(`[vuec-native] ${advice}`)
}

/** The part of the settings that only this job has. */
class TemplateSettings {
  flags = 0
  values = ''

  /** @type {(flag: number, value?: string) => void} */
  add(flag, value = '') {
    this.flags |= flag
    this.values += value
  }

  /** @param {unknown} given `transformAssetUrls` */
  addAssets(given) {
    if (given !== false) this.add(TemplateFlag.ASSETS)
    if (!given || typeof given !== 'object') return
    const assets = Object.values(given).some(Array.isArray) ? { tags: given } : given
    const [base, tags] = [own(assets, 'base'), own(assets, 'tags')]
    if (own(assets, 'includeAbsolute')) this.add(TemplateFlag.ABSOLUTE_ASSETS)
    if (base)
      this.add(
        TemplateFlag.ASSET_BASE,
        packString(typeof base === 'string' ? base : refuse('transformAssetUrls.base', 'a string')),
      )
    if (!tags) return
    const lists = Object.entries(tags).map(
      ([tag, names]) => packString(tag) + packStrings([names].flat().filter(name => typeof name === 'string')),
    )
    this.add(TemplateFlag.ASSET_TAGS, packUint(lists.length) + lists.join(''))
  }
}

/**
 * The options that Vue would give to `compile`.
 * @type {(options: Options, errors: Error[], warnings: Error[]) => Options}
 */
function compilerOptionsFor(options, errors, warnings) {
  const given = options.compilerOptions
  const { ssr, ssrCssVars: cssVars } = options
  const isProd = Boolean(options.isProd)
  let id = options.id || ''
  if (typeof id !== 'string') refuse('id', 'a string')
  if (cssVars && !Array.isArray(cssVars)) refuse('ssrCssVars', 'an array of strings')
  if (ssr && !cssVars)
    adviseOnce('compileTemplate has `ssr` without `ssrCssVars`, so `v-bind()` in CSS will not be rendered.')
  if (!id) adviseOnce('compileTemplate needs the `id` option.')
  if (id.startsWith('data-v-')) id = id.slice('data-v-'.length)
  const vueVersion = options.vueVersion ?? own(given, 'vueVersion')
  const features = targetOf(3, vueVersion).component
  if (features & ComponentFeature.VAPOR && options.vapor && !ssr) throw unsupported('Vapor')
  const listeners = features & ComponentFeature.FORWARDED_DIAGNOSTICS ? given : undefined
  /** @type {Options} */
  const merged = {
    mode: 'module',
    prefixIdentifiers: true,
    hoistStatic: true,
    cacheHandlers: true,
    ssrCssVars: ssr && cssVars?.length ? cssVarsObject(cssVars, id, isProd) : '',
    scopeId: options.scoped ? `data-v-${id}` : undefined,
    slotted: options.slotted,
    sourceMap: true,
  }
  // After a spread, V8 would add each further property slowly.
  Object.assign(merged, given)
  merged.vueVersion = vueVersion
  merged.hmr = !isProd
  merged.filename = options.filename
  merged.onError = (/** @type {Error} */ error) => {
    checkHeap(errors.push(error) * HEAP_BYTES_PER_ERROR, 'The errors')
    own(listeners, 'onError')?.(error)
  }
  merged.onWarn = (/** @type {Error} */ warning) => {
    checkHeap(warnings.push(warning) * HEAP_BYTES_PER_ERROR, 'The warnings')
    own(listeners, 'onWarn')?.(warning)
  }
  return merged
}

/** @param {Options} options */
function isForServer(options) {
  const compiler = options.compiler
  if (compiler && compiler.compile === compileForServer) return true
  if (compiler && compiler.compile !== compile)
    refuse('compiler', 'vuec-native/vue3 or vuec-native/vue3/ssr, or left out')
  return Boolean(options.ssr)
}

/**
 * Whether a root is a descriptor's, which has the file's text and no location. Parsing that text again takes far less
 * time than importing the tree.
 * @param {any} ast
 */
const isDescriptorRoot = ast =>
  typeof ast.source === 'string' && ast.source.includes('<template') && ast.loc?.end.offset === 0

/** @type {(warnings: any[], source: string) => string[]} */
function tipsFor(warnings, source) {
  if (warnings.length === 0) return []
  const frame = require('../shared/code-frame').vue3Framer(source)
  return warnings.map(({ message, loc }) => (loc ? `${message}\n${frame(loc.start.offset, loc.end.offset)}` : message))
}

/** A compile whose options have been checked and packed. */
class TemplateJob {
  /** @param {Options} options @param {string} source @param {any} [givenAst] @param {boolean} [mayDiffer] from its text */
  constructor(options, source, givenAst, mayDiffer) {
    if (givenAst && givenAst.type !== 0) refuse('ast', 'the root of a parsed template')
    this.source = source
    /** @type {any[]} */
    this.errors = []
    /** @type {Error[]} */
    this.warnings = []
    this.tree = givenAst && (mayDiffer ?? !isDescriptorRoot(givenAst)) ? givenAst : undefined
    this.inMap = givenAst ? undefined : options.inMap
    const packed = new PackedOptions(compilerOptionsFor(options, this.errors, this.warnings))
    this.addSettings(packed, options, givenAst)
    this.call = new Call(Job.VUE3_TEMPLATE, typeof givenAst?.source === 'string' ? givenAst.source : source, packed)
  }

  /** @type {(packed: PackedOptions, options: Options, givenAst: any) => void} */
  addSettings(packed, options, givenAst) {
    const settings = new TemplateSettings()
    if (isForServer(options)) {
      packed.forServer()
      settings.add(TemplateFlag.FOR_SERVER)
    }
    settings.addAssets(options.transformAssetUrls)
    if (this.inMap) settings.add(TemplateFlag.EARLIER_MAP, packInMap(this.inMap))
    if (givenAst?.laterFile && !(packed.target.component & ComponentFeature.OWN_BRANCH_LINES))
      settings.add(TemplateFlag.LATER_FILE, packString(givenAst.laterFile))
    if (this.tree) packed.set(Flag.TAKES_TREE)
    // The file's mistakes were reported with its descriptor. Vue repeats them if it has to parse a used tree again.
    else if (givenAst)
      settings.add(TemplateFlag.WHOLE_FILE | (givenAst.transformed ? TemplateFlag.REPORTS_FILE_MISTAKES : 0))
    packed.settings += Setting.END + packUint(settings.flags) + settings.values
  }

  /** @returns {any} */
  run() {
    const { call, source, errors, inMap } = this
    const { code, ast, preamble, map } = call.compile(this.tree)
    if (inMap && errors.length > 0) {
      const locate = locatorFor(source, inMap)
      for (const error of errors) if (error.loc) error.loc = locate(error.loc)
    }
    const tips = tipsFor(this.warnings, call.source || source)
    const result = { code, ast, preamble, source, errors, tips, map: map && inMap ? withSourcesOf(map, inMap) : map }
    return addHelpers(result, call.options)
  }
}

/** @param {any} options */
function compilePreprocessed(options) {
  const failure = { code: 'export default function render() {}', source: options.source }
  try {
    const html = preprocess({ __proto__: null, ...options })
    return html === undefined ? { ...failure, ...unknownLanguage(options) } : new TemplateJob(options, html).run()
  } catch (error) {
    return { ...failure, tips: [], errors: [error] }
  }
}

/**
 * @param {Options} options as `readOptions` gives them
 * @param {boolean} [mayDiffer] whether their `ast` may differ from its text, even if it is a descriptor's
 * @returns {any}
 */
function compileRead(options, mayDiffer) {
  if (options.preprocessLang) return compilePreprocessed(options)
  return new TemplateJob(options, options.source, options.ast, mayDiffer).run()
}

/** @type {(options: Options) => any} */
const compileTemplate = given => compileRead(readOptions(given))

module.exports = { TemplateJob, compileRead, compileTemplate }
