'use strict'
// Checks CompilerOptions and packs them for src/jobs/vue3_options.c.
const { optionsFor } = require('../host/babel-plugins')
const { packString, packUint } = require('../native')
const {
  NEWEST_SERVER_FEATURES,
  NEWEST_TEMPLATE_FEATURES,
  V3BindingType,
  V3BindingTypeNames,
  V3Flag: Flag,
  V3Setting,
  V3TagQuestion,
  V3TagQuestionNames: TAG_OPTIONS,
} = require('../native/protocol_generated')
const { unsupported } = require('../shared/unsupported')
const { kindsFor, onlyCollectsWarnings } = require('./guards')
const { targetOf } = require('../versions')

// Vue 3 chooses its build when it is loaded.
const IS_PRODUCTION = process.env.NODE_ENV === 'production'

/** Each V3Setting, already packed. */
const Setting = /** @type {Record<keyof typeof V3Setting, string>} */ (
  Object.fromEntries(Object.entries(V3Setting).map(([name, number]) => [name, packUint(number)]))
)

/** @type {(name: string, expected: string) => never} */
function refuse(name, expected) {
  throw new TypeError(`The \`${name}\` option must be ${expected}`)
}

/** @type {(name: string, value: any) => any} */
const checkFunction = (name, value) => (typeof value === 'function' ? value : refuse(name, 'a function'))

/** @type {(name: string, value: any) => any} */
const checkObject = (name, value) =>
  typeof value === 'object' && !Array.isArray(value) ? value : refuse(name, 'an object')

/** @type {(object: any, key: string) => any} */
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined)

const BINDING_TYPES = new Map(V3BindingTypeNames.map((name, number) => [name, number]))

/** @param {Record<string, any>} bindings */
function listBindings(bindings) {
  let list = ''
  for (const name of Object.keys(bindings)) {
    const type = bindings[name]
    if (!type || typeof type !== 'string') continue
    const number = BINDING_TYPES.get(type) ?? V3BindingType.OTHER_BINDING
    list += packString(name) + packUint(number)
    if (type === 'props-aliased') list += packString(String(own(own(bindings, '__propsAliases'), name)))
    else if (number === V3BindingType.OTHER_BINDING) list += packString(type)
  }
  return list + packString(undefined)
}

/** @type {(bindings: Record<string, any>, list?: string) => string} */
const packBindings = (bindings, list = listBindings(bindings)) =>
  Setting.BINDINGS + packUint(+(own(bindings, '__isScriptSetup') === false)) + list

const NO_OPTIONS = Object.freeze({})

/** One call's options: a snapshot, so that the lazy `ast` does not see later changes to the user's object. */
class PackedOptions {
  flags = IS_PRODUCTION ? Flag.PRODUCTION : Flag.COMMENTS
  settings = ''
  /** The options as given, for transforms to read during the call. @type {Record<string, any>} */
  given = NO_OPTIONS
  isForServer = false
  filename = 'template.vue.html'
  /** @type {((error: Error) => void) | undefined} */
  onError = undefined
  /** @type {((warning: Error) => void) | undefined} */
  onWarn = undefined
  /** @type {any[] | undefined} */
  expressionPlugins = undefined
  /** The options that are functions of a tag, by V3TagQuestion. @type {Function[] | undefined} */
  tagFunctions = undefined
  /** @type {Function[] | undefined} */
  nodeTransforms = undefined
  /** Whether that is one transform, which the addon need not know of. */
  hasWarningCollector = false
  /** @type {Map<string, Function | undefined> | undefined} */
  directiveTransforms = undefined

  /**
   * @param {Record<string, any> | null | undefined} options
   * @param {boolean} [onlyParses]
   */
  constructor(options, onlyParses = false) {
    this.onlyParses = onlyParses
    /** The release of Vue that the code is for. */
    this.target = targetOf(3, own(options, 'vueVersion'))
    const { template, server } = this.target
    if (template !== NEWEST_TEMPLATE_FEATURES || server !== NEWEST_SERVER_FEATURES)
      this.settings = Setting.FEATURES + packUint(template) + packUint(server)
    if (options === undefined || options === null) return
    if (typeof options !== 'object') throw new TypeError('The options must be an object')
    this.given = options
    // V8 makes this loop, and the test in it, much quicker than one over Object.keys.
    for (const name in options) {
      if (!Object.prototype.hasOwnProperty.call(options, name)) continue
      const value = options[name]
      if (value) this.add(name, value, onlyParses)
      else this.addFalsy(name, value)
    }
    if (this.nodeTransforms) this.packNodeTransforms(this.nodeTransforms)
  }

  /** @type {(name: string, value: any, onlyParses: boolean) => void} */
  add(name, value, onlyParses) {
    switch (name) {
      case 'mode':
        if (value === 'module' && !onlyParses) this.flags |= Flag.MODULE | Flag.PREFIX_IDENTIFIERS
        return
      case 'prefixIdentifiers':
        if (value === true || onlyParses) this.flags |= Flag.PREFIX_IDENTIFIERS
        return
      case 'hoistStatic':
        return this.set(Flag.HOIST_STATIC)
      case 'cacheHandlers':
        return this.set(Flag.CACHE_HANDLERS)
      case 'onError':
        this.onError = checkFunction(name, value)
        return
      case 'onWarn':
        this.onWarn = checkFunction(name, value)
        return
      case 'vueVersion':
      case 'hmr':
        return
      case 'sourceMap':
        return this.set(Flag.SOURCE_MAP)
      case 'filename':
        return this.addText(Setting.FILENAME, name, (this.filename = value))
      case 'scopeId':
        return this.addText(Setting.SCOPE_ID, name, value)
      case 'inline':
        return this.set(Flag.INLINE)
      case 'isTS':
        return this.set(Flag.IS_TS)
      case 'bindingMetadata':
        this.settings += packBindings(checkObject(name, value))
        return
      case 'nodeTransforms':
        return onlyParses ? undefined : this.addNodeTransforms(value)
      case 'directiveTransforms':
        return onlyParses ? undefined : this.addDirectiveTransforms(checkObject(name, value))
      default:
        return this.addRare(name, value)
    }
  }

  /** @type {(name: string, value: any) => void} */
  addRare(name, value) {
    switch (name) {
      case 'comments':
        return this.set(Flag.COMMENTS)
      case 'whitespace':
        return this.set(value === 'preserve' ? Flag.PRESERVE_WHITESPACE : 0)
      case 'optimizeImports':
        return this.set(Flag.OPTIMIZE_IMPORTS)
      case 'ssr':
        return this.set(Flag.SSR)
      case 'inSSR':
        return this.set(Flag.IN_SSR)
      case 'parseMode':
        return this.set(value === 'html' ? 0 : value === 'sfc' ? Flag.SFC_MODE : Flag.BASE_MODE)
      case 'ssrCssVars':
        return this.addText(Setting.SSR_CSS_VARS, name, value)
      case 'runtimeGlobalName':
        return this.addText(Setting.RUNTIME_GLOBAL, name, value)
      case 'runtimeModuleName':
        return this.addText(Setting.RUNTIME_MODULE, name, value)
      case 'ssrRuntimeModuleName':
        return this.addText(Setting.SSR_RUNTIME_MODULE, name, value)
      case 'delimiters':
        if (!Array.isArray(value) || typeof value[0] !== 'string' || typeof value[1] !== 'string')
          refuse(name, 'an array of two strings')
        this.settings += Setting.DELIMITERS + packString(value[0]) + packString(value[1])
        return
      case 'ns':
        this.settings += Setting.NAMESPACE + packUint(value === 1 || value === 2 ? value : refuse(name, '0, 1 or 2'))
        return
      case 'expressionPlugins':
        this.expressionPlugins = Array.isArray(value) ? [...value] : refuse(name, 'an array')
        if (value.length > 0) this.settings += Setting.JS_OPTIONS + packUint(optionsFor(value))
        return
      case 'decodeEntities':
        if (!IS_PRODUCTION)
          console.warn(
            '[@vue/compiler-core] decodeEntities option is passed but will be ignored in non-browser builds.',
          )
        return
      case 'compatConfig':
      case 'onContextCreated':
        throw unsupported(`the \`${name}\` option`)
      default:
        if (TAG_OPTIONS.includes(name)) this.addTagFunction(name, checkFunction(name, value))
    }
  }

  /** @type {(name: string, value: any) => void} */
  addFalsy(name, value) {
    switch (name) {
      case 'slotted':
        return this.set(value === undefined ? 0 : Flag.UNSLOTTED)
      case 'comments':
        if (value !== undefined && value !== null) this.flags &= ~Flag.COMMENTS
        return
      case 'filename':
      case 'runtimeGlobalName':
      case 'runtimeModuleName':
      case 'ssrRuntimeModuleName':
        return value === '' ? this.add(name, value, false) : undefined
      // Even as undefined, the rest displace the DOM's settings and leave those of Vue's core.
      case 'parseMode':
        return this.set(Flag.BASE_MODE)
      case 'isNativeTag':
        return this.addTagFunction(name, () => true)
      case 'isVoidTag':
      case 'isPreTag':
      case 'isIgnoreNewlineTag':
      case 'isBuiltInComponent':
      case 'getNamespace':
        return this.addTagFunction(name, () => 0)
    }
  }

  /**
   * For `compileScript`, which learns its bindings late, and has them as a ready list.
   * @type {(bindings: Record<string, any>, list: string) => void}
   */
  addBindings(bindings, list) {
    this.given.bindingMetadata = bindings
    this.settings = packBindings(bindings, list) + this.settings
  }

  /** Overrides what the server's compiler leaves no choice in. */
  forServer() {
    this.isForServer = true
    this.flags =
      (this.flags & ~(Flag.HOIST_STATIC | Flag.CACHE_HANDLERS)) | Flag.SSR | Flag.IN_SSR | Flag.PREFIX_IDENTIFIERS
    if (own(this.given, 'mode') === 'function') this.addText(Setting.SCOPE_ID, 'scopeId', '')
    return this
  }

  /** Whether a function of the user's is given nodes. */
  passesNodes() {
    const walks = this.nodeTransforms && !this.hasWarningCollector
    return Boolean(walks || this.directiveTransforms || this.tagFunctions?.[V3TagQuestion.GET_NAMESPACE])
  }

  /** @param {number} flag */
  set(flag) {
    this.flags |= flag
  }

  /** @type {(setting: string, name: string, value: unknown) => void} */
  addText(setting, name, value) {
    this.settings += setting + packString(typeof value === 'string' ? value : refuse(name, 'a string'))
  }

  /** @type {(name: string, answer: Function) => void} */
  addTagFunction(name, answer) {
    const question = TAG_OPTIONS.indexOf(name)
    this.tagFunctions ??= []
    this.tagFunctions[question] = answer
    this.settings += Setting.TAG_QUESTION + packUint(question)
  }

  /** @param {unknown} transforms */
  addNodeTransforms(transforms) {
    if (!Array.isArray(transforms) || !transforms.every(item => typeof item === 'function'))
      refuse('nodeTransforms', 'an array of functions')
    if (transforms.length > 0) this.nodeTransforms = [...transforms]
  }

  /** @param {Function[]} transforms */
  packNodeTransforms(transforms) {
    // A directive's transform would see the collector's `context`.
    this.hasWarningCollector =
      !this.directiveTransforms && transforms.length === 1 && onlyCollectsWarnings(transforms[0])
    if (!this.hasWarningCollector) this.settings += Setting.NODE_TRANSFORMS + packUint(kindsFor(transforms))
  }

  /** @param {Record<string, any>} transforms */
  addDirectiveTransforms(transforms) {
    for (const [name, transform] of Object.entries(transforms)) {
      this.directiveTransforms ??= new Map()
      this.directiveTransforms.set(name, transform && checkFunction(`directiveTransforms.${name}`, transform))
      this.settings += Setting.DIRECTIVE_TRANSFORM + packString(name) + packUint(transform ? 1 : 0)
    }
  }
}

module.exports = { PackedOptions, packBindings, Flag, Setting, IS_PRODUCTION, own, refuse }
