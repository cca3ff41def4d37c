'use strict'
// A descriptor's blocks: their attributes, their padding and their source maps.
const { Job, run } = require('../native')
const { packSfcBlockOrigin } = require('../native/protocol_generated')
const { lazyProperty } = require('../shared/lazy-property')

/** @typedef {Record<string, any>} Block */

const addLazyMappings = lazyProperty('mappings')

/**
 * @param {import('./parse-elements').Element} element
 * @param {string} content
 * @returns {Block}
 */
function blockOf({ tag, innerLoc, attributes }, content) {
  /** @type {Block} */
  const block = { type: tag, content, loc: innerLoc, attrs: {} }
  for (const { name, value } of attributes) {
    // The usual names are spelled out, because V8 has to look a new string up before it can be a key.
    if (name === 'lang') {
      block.attrs.lang = value || true
      block.lang = value
    } else if (name === 'setup' && tag === 'script') {
      block.setup = block.attrs.setup = value || true
    } else if (name === 'scoped' && tag === 'style') {
      block.attrs.scoped = value || true
      block.scoped = true
    } else {
      block.attrs[name] = value || true
      if (name === 'src') block.src = value
      if (name === 'module' && tag === 'style') block.module = value || true
    }
  }
  return block
}

/**
 * Makes the text that puts a block's content where it is in the file. Blocks must be given in their order.
 * @type {(source: string, pad: unknown) => (element: import('./parse-elements').Element) => string}
 */
function padderFor(source, pad) {
  if (pad === 'space') {
    const blank = source.replace(/.+/g, line => ' '.repeat(line.length))
    return ({ innerLoc }) => blank.slice(0, innerLoc.start.offset)
  }
  let lines = 0
  let nextBreak = source.indexOf('\n')
  return ({ tag, innerLoc }) => {
    for (; nextBreak >= 0 && nextBreak < innerLoc.start.offset; lines++) nextBreak = source.indexOf('\n', nextBreak + 1)
    return (tag === 'script' ? '//\n' : '\n').repeat(lines)
  }
}

/**
 * Takes off the indentation that all lines share, which Pug would read as nesting.
 * @param {Block} block
 * @returns {number} its width
 */
function outdent(block) {
  const lines = /** @type {string} */ (block.content).split('\n')
  let width = Infinity
  for (const line of lines) {
    const indent = line.search(/\S/)
    if (indent >= 0 && indent < width) width = indent
  }
  block.content = lines.map(line => line.slice(width)).join('\n')
  return width === Infinity ? 0 : width
}

/**
 * Build tools pass every block's map along and seldom read it, so its mappings are made on first use.
 * @param {string} content
 * @param {{ line: number, column: number }} origin
 * @param {{ filename: string, source: string, sourceRoot: string }} file
 */
function mapOf(content, origin, { filename, source, sourceRoot }) {
  /** @type {Record<string, any>} */
  const map = { version: 3, sources: [filename], names: [] }
  addLazyMappings(map, () => run(Job.SFC_BLOCK_MAP, 0, content, packSfcBlockOrigin(origin)))
  map.file = filename.replaceAll('\\', '/')
  map.sourceRoot = sourceRoot.replaceAll('\\', '/')
  map.sourcesContent = [source]
  return map
}

module.exports = { blockOf, mapOf, outdent, padderFor }
