'use strict'
// The options of `compileTemplate` are copied into an object that has every name. So none is inherited, and all are quick
// to read, although V8 gives each object that a loader makes with a spread a hidden class of its own.
const { refuse } = require('./options')

/** @typedef {Record<string, any>} Options */

/** @returns {Options} */
const blankOptions = () => ({
  source: undefined,
  ast: undefined,
  inMap: undefined,
  filename: undefined,
  id: undefined,
  scoped: undefined,
  slotted: undefined,
  isProd: undefined,
  ssr: undefined,
  ssrCssVars: undefined,
  vapor: undefined,
  vueVersion: undefined,
  compiler: undefined,
  compilerOptions: undefined,
  transformAssetUrls: undefined,
  preprocessLang: undefined,
})

/** @type {(given: Options, defaults?: Options) => Options} */
function readOptions(given, defaults) {
  if (!given || typeof given !== 'object') throw new TypeError('The options must be an object')
  const options = Object.assign(blankOptions(), defaults, given)
  return typeof options.source === 'string' ? options : refuse('source', 'a string')
}

module.exports = { readOptions }
