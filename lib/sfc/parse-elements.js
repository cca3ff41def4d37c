'use strict'
// Finds the elements at the top of a component's file, and the mistakes in its markup.
const { Job } = require('../native')
const { readSfcAttribute, readSfcElement, readV3Position } = require('../native/protocol_generated')
const { checkHeap } = require('../shared/heap')
const { Call } = require('../vue3/call')
const { parse } = require('../vue3/compile')
const { PackedOptions } = require('../vue3/options')

/**
 * @typedef {Record<string, any>} Options
 * @typedef {{ offset: number, line: number, column: number }} Position
 * @typedef {{ start: Position, end: Position, source: string }} Location
 *
 * @typedef {object} Element
 * @property {string} tag
 * @property {boolean} isBlank
 * @property {string} content
 * @property {Location} innerLoc
 * @property {{ name: string, value: string | undefined }[]} attributes
 *
 * @typedef {object} Markup
 * @property {Element[]} elements
 * @property {Error[]} errors
 * @property {() => any[]} nodes the same elements as nodes of the template AST, which are slow to make
 */

const HEAP_BYTES_PER_ITEM = 1000
const [ELEMENT, TEXT, ATTRIBUTE] = [1, 2, 6]

const ignore = () => {}

/** @param {any} root */
const elementsOf = root => root.children.filter((/** @type {any} */ node) => node.type === ELEMENT)

/** How to parse a file's markup. */
class MarkupOptions {
  /** @type {PackedOptions | undefined} */
  #packed

  /** @param {unknown} vueVersion @param {Options} [given] `templateParseOptions` */
  constructor(vueVersion, given) {
    this.values = Object.assign({ prefixIdentifiers: true, vueVersion }, given, { parseMode: 'sfc' })
  }

  get packed() {
    return (this.#packed ??= new PackedOptions(this.values, true))
  }
}

/** The last that had only a version, as nearly all have. */
let usualOptions = new MarkupOptions(undefined)

/** @type {(vueVersion: unknown, given: Options | undefined) => MarkupOptions} */
function markupOptionsFor(vueVersion, given) {
  if (given) return new MarkupOptions(vueVersion, given)
  if (usualOptions.values.vueVersion !== vueVersion) usualOptions = new MarkupOptions(vueVersion)
  return usualOptions
}

/** @type {(source: string, options: MarkupOptions) => Markup} */
function findNatively(source, options) {
  /** @type {Error[]} */
  const errors = []
  const call = new Call(Job.SFC_PARSE, source, options.packed)
  call.onError = error => checkHeap(errors.push(error) * HEAP_BYTES_PER_ITEM, 'The errors')
  const reader = call.run()
  call.reportAll(reader)

  const elements = []
  for (let items = 0; !reader.done;) {
    const { tag, isBlank, attributeCount } = readSfcElement(reader)
    checkHeap((items += 1 + attributeCount) * HEAP_BYTES_PER_ITEM, 'The blocks')
    const start = readV3Position(reader)
    const end = readV3Position(reader)
    const attributes = []
    while (attributes.length < attributeCount) attributes.push(readSfcAttribute(reader))
    const content = source.slice(start.offset, end.offset)
    elements.push({ tag, isBlank, content, innerLoc: { start, end, source: content }, attributes })
  }

  /** @type {any[] | undefined} */
  let nodes
  const parseAgain = () => elementsOf(parse(source, { ...options.values, onError: ignore, onWarn: ignore }))
  return { elements, errors, nodes: () => (nodes ??= parseAgain()) }
}

/** @type {(source: string, options: MarkupOptions, compiler: any) => Markup} */
function findWith(source, options, compiler) {
  /** @type {Error[]} */
  const errors = []
  const nodes = elementsOf(compiler.parse(source, { ...options.values, onError: errors.push.bind(errors) }))
  const elements = nodes.map(
    (/** @type {{ tag: string, innerLoc: Location, children: any[], props: any[] }} */ node) => ({
      tag: node.tag,
      isBlank: node.children.every(child => child.type === TEXT && !child.content.trim()),
      content: source.slice(node.innerLoc.start.offset, node.innerLoc.end.offset),
      innerLoc: node.innerLoc,
      attributes: node.props
        .filter(prop => prop.type === ATTRIBUTE)
        .map(({ name, value }) => ({ name, value: value?.content })),
    }),
  )
  return { elements, errors, nodes: () => nodes }
}

module.exports = { findNatively, findWith, markupOptionsFor }
