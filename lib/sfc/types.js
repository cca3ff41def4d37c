'use strict'
// Answers what src/sfc/types asks: where an import leads, and what a file holds.
const { disk, normalizePath, readFailures } = require('../host/files')
const { forgetFindings } = require('../host/findings')
const { realName, resolveRelative } = require('../host/relative-imports')
const { Job, Reader, packStrings, run } = require('../native')
const {
  Ask,
  InvalidationFlag,
  JsSyntax,
  TypeFeature,
  packTypeException,
  packTypeFileText,
  readTypeErrorReport,
  readTypeImport,
} = require('../native/protocol_generated')
const { isUnsupported, unsupported } = require('../shared/unsupported')
const { own, refuse } = require('../vue3/options')
const { scriptErrorAt } = require('./script-errors')
const { syntaxErrorIn, syntaxOf } = require('./script-syntax')
const { typeSourceOf } = require('./types-source')

/** Loaded for the first import that needs it. @type {typeof import('../host/module-imports') | undefined} */
let moduleImports

/** Files that gave no text. Vue takes them for empty, so they are named only beside an error. @type {Set<string>} */
const unreadable = new Set()

/** @type {(options: Record<string, any>) => import('../host/files').Files} */
function filesOf(options) {
  const files = own(options, 'fs') || disk
  const isWhole = typeof files.fileExists === 'function' && typeof files.readFile === 'function'
  return isWhole ? files : refuse('fs', 'an object with `fileExists` and `readFile`')
}

/** The host of one component's resolver. */
class TypeHost {
  /** Those that the resolver may do without. It knows them by their number, from 1. @type {unknown[]} */
  exceptions = []
  /** The number of the one that the last import gave, or 0. */
  importException = 0
  /** Of the file that was read last. @type {import('./types-source').TypeSource} */
  source = { code: '', offset: 0 }

  /** @param {import('./script-errors').File} component @param {Record<string, any>} options @param {number} features */
  constructor(component, options, features) {
    this.component = component
    this.options = options
    this.features = features
    this.files = filesOf(options)
    this.plugins = own(options, 'babelParserPlugins')
  }

  /** Undefined for a question that is not the resolver's. @type {import('../native').Host} */
  answer(question, message) {
    switch (question) {
      case Ask.TYPE_IMPORT:
        return this.answerImport(readTypeImport(new Reader(message)))
      case Ask.TYPE_IMPORT_FAILURE:
        return packTypeException({ exception: this.importException })
      case Ask.TYPE_FILE:
        return this.answerFile(message)
      case Ask.TYPE_SYNTAX:
        return packTypeException({ exception: this.keep(this.syntaxError()) })
      case Ask.TYPE_GLOBALS:
        return packStrings(this.globalFiles())
      case Ask.TYPE_ERROR:
        throw this.errorOf(readTypeErrorReport(new Reader(message)))
    }
  }

  /** @param {number} feature */
  has(feature) {
    return Boolean(this.features & feature)
  }

  /** What only we cannot do must not pass for a type that Vue cannot resolve. @param {unknown} exception */
  keep(exception) {
    if (isUnsupported(exception) || exception instanceof RangeError) throw exception
    return this.exceptions.push(exception)
  }

  /** @returns {string[]} */
  globalFiles() {
    const list = own(this.options, 'globalTypeFiles') || []
    const isList = Array.isArray(list) && list.every(file => typeof file === 'string')
    return isList ? list.map(normalizePath) : refuse('globalTypeFiles', 'an array of paths')
  }

  /** @param {{ importer?: string, specifier: string }} request */
  answerImport({ importer = this.component.filename, specifier }) {
    const { files } = this
    const isRelative = specifier.startsWith('.')
    this.importException = 0
    try {
      let path
      if (isRelative) path = resolveRelative(importer, specifier, files, this.has(TypeFeature.MODULE_EXTENSIONS))
      if (!path && (!isRelative || this.has(TypeFeature.RELATIVE_FALLBACK))) {
        moduleImports ??= loadModuleImports()
        path = moduleImports.resolveModule(importer, specifier, files, this.has(TypeFeature.OWN_CONFIG_BASES))
      }
      return path ?? ''
    } catch (error) {
      this.importException = this.keep(error)
      return ''
    }
  }

  /** @param {string} file */
  read(file) {
    const text = this.files.readFile(realName(file))
    unreadable[text === undefined ? 'add' : 'delete'](file)
    return String(text || '')
  }

  /** @param {string} file */
  answerFile(file) {
    try {
      this.source = typeSourceOf(file, this.read(file), this.files, this.has(TypeFeature.MODULE_EXTENSIONS))
    } catch (error) {
      return packTypeFileText({ exception: this.keep(error), syntax: 0, offset: 0, code: '' })
    }
    const { code, offset, lang, isAmbient } = this.source
    const syntax = syntaxOf(lang, this.plugins) | (isAmbient ? JsSyntax.AMBIENT : 0)
    return packTypeFileText({ exception: 0, syntax, offset, code })
  }

  syntaxError() {
    const { code, offset, lang, isAmbient } = this.source
    return syntaxErrorIn(' '.repeat(offset) + code, lang, this.plugins, isAmbient)
  }

  /** @param {ReturnType<typeof readTypeErrorReport>} report */
  errorOf({ exception, text, path, start, end, dependencies }) {
    if (exception) return this.exceptions[exception - 1]
    const file = path === undefined ? this.component : { filename: path, source: this.read(path) }
    // A node that the resolver made has no place in the file, and so no frame.
    const error = start === end ? scriptErrorAt(text, file, NaN, NaN) : scriptErrorAt(text, file, start, end)
    for (const lost of new Set([...dependencies, ...this.globalFiles()])) {
      const reason = readFailures.has(lost) ? ` (${readFailures.get(lost)})` : ''
      if (unreadable.has(lost)) error.message += `\n\n${lost} could not be read${reason}.`
    }
    return error
  }
}

/** Without its resolver we would call every imported type unknown, so this failure is not one to go on from. */
function loadModuleImports() {
  try {
    return require('../host/module-imports')
  } catch (cause) {
    throw Object.assign(unsupported('importing types from packages where oxc-resolver does not load'), { cause })
  }
}

/** @param {string} filename */
function invalidateTypeCache(filename) {
  if (typeof filename !== 'string') throw new TypeError('invalidateTypeCache takes the path of a file')
  const file = normalizePath(filename)
  forgetFindings()
  run(Job.SFC_TYPES_INVALIDATE, file.endsWith('.json') ? InvalidationFlag.IMPORTS : 0, file, '')
  // `a.d.css.ts` may have been read in place of `a.css`.
  const described = file.replace(/\.d(\.[^./]+)\.ts$/, '$1')
  if (described !== file) run(Job.SFC_TYPES_INVALIDATE, 0, described, '')
}

/** Vue needs TypeScript to find files. We do not. */
function registerTS() {}

module.exports = { TypeHost, invalidateTypeCache, registerTS }
