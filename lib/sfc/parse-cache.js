'use strict'
// `parseCache`. Tools rely on getting the same descriptor for the same source and options.
const { packUint } = require('../native')
const { keyOf } = require('../shared/cache')

const MAX_ENTRIES = 500

/** In order of last use. @type {Map<string, any>} */
const parseCache = new Map()

/**
 * Kept while every call drops an entry, because a new iterator has to skip all the deleted ones. An idle one would
 * keep the Map's past alive.
 * @type {Iterator<string> | undefined}
 */
let oldestKeys

/** @type {(key: string, result: unknown) => void} */
function storeAsNewest(key, result) {
  parseCache.delete(key)
  parseCache.set(key, result)
}

/** Of all but the file's name. @param {Record<string, any>} options */
function keyOfOptions(options) {
  let key = ''
  for (const name of Object.keys(options)) {
    const value = name === 'compiler' ? options.compiler?.parse : options[name]
    if (value === undefined || name === 'filename') continue
    key += `\0${name}=${typeof value === 'object' || typeof value === 'function' ? keyOf(value) : String(value)}`
  }
  return key
}

/**
 * @template {{ descriptor: { source: string, filename: string } }} Result
 * @param {string} source
 * @param {string} filename
 * @param {Record<string, any>} options
 * @param {(source: string, filename: string, options: Record<string, any>) => Result} parse
 * @returns {Result}
 */
function parseOnce(source, filename, options, parse) {
  // Hashing a source takes about as long as parsing it, so the texts join the key only if their lengths do not suffice.
  const shortKey = packUint(source.length) + packUint(filename.length) + keyOfOptions(options)
  const first = parseCache.get(shortKey)
  const isTaken = first && (first.descriptor.source !== source || first.descriptor.filename !== filename)
  const key = isTaken ? `${shortKey}\0${filename}${source}` : shortKey
  const known = isTaken ? parseCache.get(key) : first
  const result = known ?? parse(source, filename, options)
  if (known) storeAsNewest(key, result)
  else parseCache.set(key, result)
  // Without the first, the others could not be found.
  if (isTaken) storeAsNewest(shortKey, first)
  oldestKeys = parseCache.size > MAX_ENTRIES ? (oldestKeys ?? parseCache.keys()) : undefined
  if (oldestKeys) parseCache.delete(oldestKeys.next().value)
  return result
}

module.exports = { parseCache, parseOnce }
