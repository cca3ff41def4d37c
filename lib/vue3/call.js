'use strict'
// One call of a Vue 3 job: the host that answers it, and the result that src/jobs/vue3_jobs.c writes.
const plainHost = require('../host').answer
const native = require('../native')
const { Reader, packUint } = require('../native')
const {
  Ask,
  ComponentFeature,
  V3TagQuestion,
  V3_WARNING,
  readV3Diagnostic,
  readV3Output,
} = require('../native/protocol_generated')
const { lazyProperty } = require('../shared/lazy-property')
const { LazyRoot } = require('../tree/lazy')
const { runWarningCollector } = require('./guards')
const { readPosition } = require('./location')
const { Flag, Setting, IS_PRODUCTION } = require('./options')
const { restoreRepeats } = require('./repeats')

/** @typedef {import('./options').PackedOptions} PackedOptions */

const addLazyHelpers = lazyProperty('helpers')

// Most compiles need neither of these, and `plugins` brings in all of lib/tree. Even a cached `require` takes a microsecond.
/** @type {typeof import('./helpers') | undefined} */
let helpersModule
/** @type {typeof import('./plugins') | undefined} */
let pluginsModule
const helpers = () => (helpersModule ??= require('./helpers'))
const plugins = () => (pluginsModule ??= require('./plugins'))

/** @param {Error} error */
function throwError(error) {
  throw error
}

/** @param {Error} warning */
function printWarning(warning) {
  if (!IS_PRODUCTION) console.warn(`[Vue warn] ${warning.message}`)
}

class Call {
  /** The helpers of the user's own that have crossed, in the order of their numbers. @type {symbol[] | undefined} */
  foreignHelpers = undefined
  /** Only where nodes cross during the job. @type {import('./plugins').PluginSession | undefined} */
  session = undefined
  /** What the user's functions answered, for running the job again without them. @type {(string | undefined)[] | undefined} */
  answers = undefined
  /** The result, read as far as its summary of the root. @type {Reader | undefined} */
  reader = undefined
  /** @type {{ helpers: Set<symbol>, components: string[], directives: string[] } | undefined} */
  summary = undefined
  /** The job's result, if it has already run on another thread. @type {string | undefined} */
  message = undefined
  /** What a collector has put in the place of `onWarn`, by walk. @type {((warning: Error) => void)[] | undefined} */
  warningHandlers = undefined
  hasSearchedForVue = false

  /**
   * @param {number} job
   * @param {string} source
   * @param {PackedOptions} options
   */
  constructor(job, source, options) {
    this.job = job
    this.source = source
    this.options = options
    this.onError = options.onError ?? throwError
    this.onWarn = options.onWarn ?? printWarning
  }

  /**
   * Runs a transform that only collects warnings, if there is one, for each walk that it has yet to see.
   * @param {number} [slotWalks] how many the server made, besides the template's own
   */
  runCollector(slotWalks = 0) {
    const { hasWarningCollector, nodeTransforms } = this.options
    if (!hasWarningCollector || !nodeTransforms) return
    const handlers = (this.warningHandlers ??= [])
    while (handlers.length <= slotWalks)
      handlers.push(runWarningCollector(nodeTransforms[0], handlers.length === 0 ? this.source : '', this.onWarn))
  }

  get isForServer() {
    return this.options.isForServer
  }

  /** @type {import('../native').Host} */
  answer(question, message) {
    if (question < Ask.V3_REPORT) return plainHost(question, message, { plugins: this.options.expressionPlugins })
    if (question === Ask.V3_HELPER_NAME)
      return helpers().nameOf(/** @type {symbol[]} */ (this.foreignHelpers)[Number(message)])
    const ask = /** @type {Function[]} */ (this.options.tagFunctions)[question - Ask.V3_TAG]
    const reply = ask(message)
    // The parser only asks whether a tag is built in, so there any Symbol will do, registered or not.
    const isHelper = question - Ask.V3_TAG === V3TagQuestion.GET_BUILT_IN_COMPONENT && !this.options.onlyParses
    if (!reply || !isHelper) return packUint(reply ? 1 : 0)
    return packUint(helpers().numberOf(reply, this))
  }

  /** @param {Reader} reader */
  readDiagnostic(reader, { code, message, hasLoc } = readV3Diagnostic(reader)) {
    const error = new SyntaxError(message)
    let loc
    if (hasLoc) {
      const start = readPosition(reader)
      const end = readPosition(reader)
      loc = { start, end, source: reader.optionalString() ?? this.source.slice(start.offset, end.offset) }
    }
    return Object.assign(error, code === V3_WARNING ? { loc } : { code, loc })
  }

  /** @param {Reader} reader */
  reportAll(reader) {
    for (let count = reader.uint(); count > 0; count--) {
      const head = readV3Diagnostic(reader)
      const handle = head.code === V3_WARNING ? (this.warningHandlers?.[head.walk] ?? this.onWarn) : this.onError
      handle(this.readDiagnostic(reader, head))
    }
  }

  /**
   * Runs the job, and returns its result.
   * @param {object} [tree] a parsed template, to compile in place of the source
   */
  run(tree) {
    const { options } = this
    this.runCollector()
    if (tree || options.passesNodes()) return plugins().runInSession(this, tree)
    return new Reader(this.message ?? native.run(this.job, options.flags, this.source, options.settings, this.host()))
  }

  /** @returns {import('../native').Host} */
  host() {
    if (!this.options.tagFunctions && !this.options.expressionPlugins) return plainHost
    const answers = (this.answers = /** @type {(string | undefined)[]} */ ([]))
    return (question, message) => {
      const answer = this.answer(question, message)
      answers.push(answer)
      return answer
    }
  }

  /**
   * Runs the job again, to get its tree this time. The user's functions are not called twice.
   * @returns {Reader} at the tree
   */
  replay() {
    const { answers, session, options } = this
    let next = 0
    /** @type {import('../native').Host} */
    const host = session?.replayer() ?? (answers ? () => answers[next++] : plainHost)
    const flags = options.flags | Flag.GIVES_TREE
    const reader = new Reader(native.run(this.job, flags, this.source, options.settings, host))
    this.readOutput(reader)
    for (let count = reader.uint(); count > 0; count--) this.readDiagnostic(reader)
    this.readSummary(reader)
    return reader
  }

  /** @param {Reader} reader */
  readOutput(reader) {
    const { code: written, preamble, mappings, slotWalks, repeats } = readV3Output(reader)
    this.runCollector(slotWalks)
    const code = repeats > 0 ? restoreRepeats(written, repeats, reader) : written
    const map =
      mappings === undefined
        ? undefined
        : {
            version: 3,
            sources: [this.options.filename],
            names: reader.strings(),
            mappings,
            sourcesContent: [this.source],
          }
    return { ast: /** @type {any} */ (undefined), code, preamble, map }
  }

  /** @param {Reader} reader */
  readSummary(reader) {
    return {
      helpers: helpers().readSet(reader, this),
      components: reader.strings(),
      directives: reader.strings(),
    }
  }

  /**
   * @param {Reader} reader at what wire_put_tree wrote
   * @param {object} [root] an empty object to use for the root
   */
  readTree(reader, root) {
    return this.session ? this.session.plainTree(reader, root) : require('./schema').decoderFor(this).tree(reader, root)
  }

  /**
   * Runs a job that generates code.
   * @param {object} [tree]
   */
  compile(tree) {
    const reader = this.run(tree)
    const result = this.readOutput(reader)
    this.reportAll(reader)
    if (tree) {
      this.readSummary(reader)
      result.ast = this.session?.unpack(reader)
    } else {
      this.reader = reader
      result.ast = new SummarizedRoot(fillRoot, this).root
    }
    this.session?.keep(result.ast)
    return addHelpers(result, this.options)
  }
}

/**
 * Gives a result the `helpers` of its root, for the releases whose results have them.
 * @type {<Result extends { ast: any }>(result: Result, options: PackedOptions) => Result}
 */
const addHelpers = (result, { target }) =>
  target.component & ComponentFeature.LISTED_HELPERS ? addLazyHelpers(result, () => result.ast.helpers) : result

/** A lazy root that knows, without the tree, what loaders read of every result. */
class SummarizedRoot extends LazyRoot {
  /** @type {(target: object, key: string | symbol, receiver: unknown) => unknown} */
  get(target, key, receiver) {
    if (key !== 'helpers' && key !== 'components' && key !== 'directives') {
      return /** @type {any} */ (LazyRoot.prototype).get.call(this, target, key, receiver)
    }
    const call = /** @type {Call} */ (this.data)
    call.summary ??= call.readSummary(/** @type {Reader} */ (call.reader))
    return call.summary[key]
  }
}

/** @type {(root: object, call: Call) => void} */
function fillRoot(root, call) {
  Object.assign(call.readTree(call.replay(), root), call.summary)
}

/**
 * Compiles a template, or the tree that `parse` gave for one.
 * @type {(job: number, template: any, options: PackedOptions) => ReturnType<Call['compile']>}
 */
function compileWith(job, template, options) {
  if (typeof template === 'string') return new Call(job, template, options).compile()
  if (template?.type !== 0) throw new TypeError('The template must be a string, or the root of a parsed template')
  options.flags |= Flag.TAKES_TREE
  options.settings += Setting.END
  return new Call(job, typeof template.source === 'string' ? template.source : '', options).compile(template)
}

module.exports = { Call, addHelpers, compileWith }
