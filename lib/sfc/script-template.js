'use strict'
// The template that `compileScript` inlines. src/jobs/sfc_inline.c is the other end.
const { packInlinedTemplate, packTemplateJob } = require('../native/protocol_generated')
const { warnOnce } = require('../shared/warn')
const { Flag, own } = require('../vue3/options')
const { readOptions } = require('../vue3/template-options')
const { templateError } = require('./script-errors')
const { jointMap } = require('./script-map')
const { compileAsGiven, jobOfUntouched } = require('./template')

/**
 * @typedef {import('./script-setup').SetupJob} SetupJob
 * @typedef {ReturnType<typeof import('./script-job').readBindings>} Bindings
 */

/** @param {{ helpers: Set<symbol> } | undefined} root of a compiled template */
function importsUnref(root) {
  const { nameOf } = require('../vue3/helpers')
  return [...(root?.helpers ?? [])].some(helper => nameOf(helper) === 'unref')
}

/** Those of `compileTemplate`, but for the bindings. @type {(script: SetupJob) => Record<string, any>} */
function optionsFor(script) {
  const { descriptor, templateOptions } = script
  const { template } = descriptor
  const compilerOptions = Object.assign({}, own(templateOptions, 'compilerOptions'))
  compilerOptions.inline = true
  compilerOptions.isTS = script.isTS
  compilerOptions.bindingMetadata = undefined
  if (!script.makesMap) compilerOptions.sourceMap = false
  const defaults = { filename: descriptor.filename, ast: template.ast, source: template.content, inMap: template.map }
  const options = readOptions(Object(templateOptions), defaults)
  options.id = script.id
  options.scoped = descriptor.styles.some((/** @type {any} */ style) => style.scoped)
  options.isProd = own(script.options, 'isProd')
  options.ssrCssVars = descriptor.cssVars
  options.vueVersion = script.target.version
  options.compilerOptions = compilerOptions
  return options
}

class InlinedTemplate {
  /** @param {SetupJob} script */
  constructor(script) {
    this.script = script
    this.options = optionsFor(script)
    this.job = jobOfUntouched(this.options)
    /** The script's map, if the template has one too. @type {{ mappings: string } | undefined} */
    this.jointMap = undefined
  }

  /** Undefined if the addon did the job by itself. A transform may have edited them. */
  get bindings() {
    return this.options.compilerOptions.bindingMetadata
  }

  /** For the expressions that the addon leaves to Babel. */
  get babelOptions() {
    return { plugins: this.job?.call.options.expressionPlugins }
  }

  /** The job, if the addon can do it by itself on the file that it has. */
  packJob() {
    const call = this.job?.call
    if (call?.source !== this.script.descriptor.source) return undefined
    const { options } = call
    if (options.flags & Flag.SOURCE_MAP || options.tagFunctions || options.passesNodes()) return undefined
    // It would have to run for each slot.
    if (options.hasWarningCollector && options.isForServer) return undefined
    call.runCollector()
    return packTemplateJob(options) + options.settings
  }

  /** @param {Bindings} found */
  packCode({ bindings, list }) {
    this.options.compilerOptions.bindingMetadata = bindings
    this.job?.call.options.addBindings(bindings, list)
    const { descriptor, makesMap } = this.script
    const { code, ast, preamble = '', map, tips, errors } = this.job?.run() ?? compileAsGiven(this.options)
    for (const tip of tips) warnOnce(tip)
    if (errors.length > 0) throw templateError(errors[0], descriptor)
    const joint = map && makesMap ? jointMap(descriptor, map) : undefined
    this.jointMap = joint?.map
    return packInlinedTemplate({
      code,
      preamble,
      importsUnref: descriptor.cssVars?.length > 0 && importsUnref(ast),
      mappings: joint && map.mappings,
      names: joint ? map.names : [],
      firstSource: joint?.firstSource ?? 0,
    })
  }
}

module.exports = { InlinedTemplate }
