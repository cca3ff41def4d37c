'use strict'
// Compiles a component with `<script setup>`, and answers what src/sfc/script asks on the way.
const { Job, Reader, run } = require('../native')
const {
  Ask,
  ImportFlag,
  ScriptFeature,
  ScriptFlag,
  ScriptOutcome,
  packScriptBlock,
  packSetupSettings,
  readScriptImport,
  readScriptMessage,
} = require('../native/protocol_generated')
const { checkHeap } = require('../shared/heap')
const { lazyProperty } = require('../shared/lazy-property')
const { warn, warnOnce } = require('../shared/warn')
const { own } = require('../vue3/options')
const { describeAt, invalidBlock, scriptErrorAt } = require('./script-errors')
const { ScriptJob, readBindings, textOption } = require('./script-job')
const { SourceMap } = require('./script-map')
const { InlinedTemplate } = require('./script-template')
const { mayContain, usesInTemplate } = require('./script-usage')
const { TypeHost } = require('./types')

/** @typedef {import('./script-job').Block} Block */

const HEAP_BYTES_PER_IMPORT = 300

// Only hot reload reads them.
const addLazyImports = lazyProperty('imports')

const V_MODEL = /v-model/
// An entity could spell any name.
const BUILT_IN = /\$(?:props|emit|attrs|slots)|&\w*[#;]/

/** @type {(block: Block, source: string) => string} */
function packBlock({ loc, content }, source) {
  const [start, end] = [loc.start.offset, loc.end.offset]
  return packScriptBlock({ start, end, content: content === source.slice(start, end) ? undefined : content })
}

/** @param {Reader} reader */
function readImports(reader) {
  const imports = Object.create(null)
  let source
  const count = reader.uint()
  checkHeap(count * HEAP_BYTES_PER_IMPORT, "The script's imports")
  for (let index = 0; index < count; index++) {
    const { flags, local, imported = local, source: newSource } = readScriptImport(reader)
    source = newSource ?? source
    imports[local] = {
      isType: Boolean(flags & ImportFlag.IS_TYPE),
      imported,
      local,
      source,
      isFromSetup: Boolean(flags & ImportFlag.IS_FROM_SETUP),
      isUsedInTemplate: Boolean(flags & ImportFlag.IS_USED_IN_TEMPLATE),
    }
  }
  return imports
}

class SetupJob extends ScriptJob {
  isTS = this.lang === 'ts' || this.lang === 'tsx'
  makesMap = own(this.options, 'sourceMap') !== false
  /** @type {InlinedTemplate | undefined} */
  inlined = undefined
  /** @type {TypeHost | undefined} */
  types = undefined

  optionFlags() {
    const { options, descriptor } = this
    const customElement = own(options, 'customElement')
    const destructuring = own(options, 'propsDestructure')
    let flags = 0
    if (typeof customElement === 'function' ? customElement(descriptor.filename) : customElement)
      flags |= ScriptFlag.IS_CUSTOM_ELEMENT
    if (own(options, 'hoistStatic') !== false && !descriptor.script) flags |= ScriptFlag.HOISTS_CONSTANTS
    if (own(options, 'inlineTemplate')) flags |= ScriptFlag.INLINES_TEMPLATE
    if (destructuring === false) flags |= ScriptFlag.IGNORES_DESTRUCTURING
    if (destructuring === 'error') flags |= ScriptFlag.FORBIDS_DESTRUCTURING
    if (own(options, 'globalTypeFiles')) flags |= ScriptFlag.WITH_GLOBAL_TYPES
    if (this.makesMap) flags |= ScriptFlag.MAKES_MAP
    return flags
  }

  templateFlags() {
    const { template } = this.descriptor
    if (!template) return 0
    if (template.src) return ScriptFlag.WITH_TEMPLATE
    const isInlined = own(this.options, 'inlineTemplate')
    let flags = ScriptFlag.WITH_TEMPLATE | ScriptFlag.WITH_OWN_TEMPLATE
    if (this.isTS && !isInlined && !template.lang) flags |= ScriptFlag.CHECKS_IMPORT_USE
    if (!template.ast) return flags
    if (this.target.script & ScriptFeature.DEMOTED_MODELS && mayContain(template, V_MODEL))
      flags |= ScriptFlag.MAY_HAVE_V_MODEL
    if (this.target.script & ScriptFeature.INLINE_BUILT_INS && isInlined && mayContain(template, BUILT_IN))
      flags |= ScriptFlag.MAY_USE_BUILT_INS
    return flags
  }

  flags() {
    const blockFlags = (this.isTS ? ScriptFlag.IS_TS : 0) | (this.descriptor.script ? ScriptFlag.WITH_PLAIN_SCRIPT : 0)
    return super.flags() | blockFlags | this.optionFlags() | this.templateFlags()
  }

  settings() {
    const { filename, source, script, scriptSetup } = this.descriptor
    const runtimeModule = textOption(own(this.templateOptions, 'compilerOptions'), 'runtimeModuleName')
    return (
      super.settings() +
      packSetupSettings({ filename, runtimeModule }) +
      packBlock(scriptSetup, source) +
      (script ? packBlock(script, source) : '')
    )
  }

  /**
   * @template T
   * @param {(text: string, file: import('./script-errors').File, start: number, end: number) => T} describe
   * @param {string} message a ScriptMessage
   */
  placed(describe, message) {
    const { text, start, end } = readScriptMessage(new Reader(message))
    return describe(text, this.descriptor, start, end)
  }

  /** @type {import('../native').Host} */
  answer(question, message) {
    switch (question) {
      case Ask.SCRIPT_USAGE:
        return usesInTemplate(this.descriptor.template, message, this.templateOptions)
      case Ask.SCRIPT_TEMPLATE:
        this.inlined = new InlinedTemplate(this)
        return this.inlined.packJob()
      case Ask.SCRIPT_TEMPLATE_CODE:
        return this.inlined?.packCode(readBindings(new Reader(message)))
      case Ask.SCRIPT_ERROR:
        throw this.placed(scriptErrorAt, message)
      case Ask.SCRIPT_WARNING:
        return void warn(this.placed(describeAt, message))
      case Ask.SCRIPT_ADVICE:
        return void warnOnce(message)
      default:
        this.types ??= new TypeHost(this.descriptor, this.options, this.target.types)
        return this.types.answer(question, message) ?? super.answer(question, message, this.inlined?.babelOptions)
    }
  }

  /** @param {string | undefined} mappings */
  mapOf(mappings) {
    if (mappings === undefined) return undefined
    const jointMap = this.inlined?.jointMap
    return jointMap ? Object.assign(jointMap, { mappings }) : new SourceMap(this.descriptor, mappings)
  }

  compile() {
    const { descriptor } = this
    const { script, scriptSetup } = descriptor
    const host = this.answer.bind(this)
    const reader = new Reader(run(Job.SFC_SCRIPT_SETUP, this.flags(), descriptor.source, this.settings(), host))
    const outcome = reader.uint()
    if (outcome !== ScriptOutcome.COMPILED)
      throw invalidBlock(outcome === ScriptOutcome.INVALID_SCRIPT ? script : scriptSetup, descriptor, this.plugins)

    const content = reader.string()
    const map = this.mapOf(reader.optionalString())
    const imports = reader.string()
    const deps = reader.strings()
    const result = Object.assign({}, scriptSetup)
    result.bindings = this.inlined?.bindings ?? readBindings(reader).bindings
    addLazyImports(result, () => readImports(new Reader(imports)))
    result.content = content
    result.map = map
    if (script) this.addTree(result, 'scriptAst', script)
    else result.scriptAst = undefined
    this.addTree(result, 'scriptSetupAst', scriptSetup)
    result.deps = deps.length > 0 ? deps : undefined
    return result
  }
}

module.exports = { SetupJob }
