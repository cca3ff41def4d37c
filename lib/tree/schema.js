'use strict'
// A dialect's node kinds, as the addon describes them. src/wire/schema.h explains the terms.
const { Reader, run } = require('../native')
const { WireFieldType, WireForm } = require('../native/protocol_generated')

/** The value of a property that is not there at all. */
const ABSENT = Symbol('absent')

/**
 * The JavaScript half of a WireCodec.
 * @typedef {object} Codec
 * @property {(reader: Reader, decoder: import('./decoder').Decoder) => unknown} read
 * @property {(value: any, session: import('./session').Session) => string} write
 * @property {boolean} [writesNull] null is a value of its own, and not a missing one
 *
 * @typedef {object} Extensions what a dialect adds to the description
 * @property {Record<string, Codec>} [codecs]
 * @property {boolean} [allowsRetyping] the stages can cope with a node whose `type` a hook changes
 * @property {(number: number, decoder: import('./decoder').Decoder) => symbol} [readSymbol]
 * @property {(symbol: symbol, session: import('./session').Session) => number} [writeSymbol]
 *
 * @typedef {{ name: string, number: number, type: number, role: number, codec: Codec | undefined, place: string }} Field
 *
 * @typedef {object} Kind
 * @property {string} name
 * @property {number} number
 * @property {number} form
 * @property {number[]} types
 * @property {number | undefined} fixedType its `type`, unless it has none or keeps it in a field
 * @property {Field[]} fields
 * @property {string | undefined} headName that of the first field, whose value comes with a mirror
 * @property {Map<string | symbol, Field>} properties the fields that JavaScript sees
 * @property {Field | undefined} keysField
 * @property {string} itemPlace like a field's `place`, the words for messages about what it holds
 *
 * @typedef {object} Role
 * @property {Kind[]} kinds
 * @property {number} inner
 * @property {Kind | undefined} list the kind that an array becomes here
 * @property {Map<unknown, Kind>} byType the kind that an object becomes
 * @property {Kind | undefined} untyped or, if its `type` is none of those, this one
 *
 * @typedef {{ kinds: Kind[], roles: Role[] } & Extensions} Schema
 */

/** @param {Reader} reader */
const readSet = reader => Array.from({ length: reader.uint() }, () => reader.uint())

/** @type {(reader: Reader, number: number, codecs: Record<string, Codec>) => Kind} */
function readKind(reader, number, codecs) {
  const name = reader.string()
  const form = reader.uint()
  const types = readSet(reader)
  const fields = Array.from({ length: reader.uint() }, (_, index) => {
    const [property, type, role, codec] = [reader.string(), reader.uint(), reader.uint(), reader.string()]
    const place = `\`${property}\` of ${name}`
    return { name: property, number: index, type, role, codec: codec ? codecs[codec] : undefined, place }
  })
  const keysField = fields.find(field => field.type === WireFieldType.KEYS)
  const properties = new Map(fields.filter(field => field !== keysField).map(field => [field.name, field]))
  return {
    name,
    number,
    form,
    types,
    fixedType: types.length === 1 ? types[0] : undefined,
    fields,
    headName: fields[0]?.name,
    properties,
    keysField,
    itemPlace: `an item of ${name}`,
  }
}

/** @type {(reader: Reader, allKinds: Kind[]) => Role} */
function readRole(reader, allKinds) {
  const kinds = readSet(reader).map(number => allKinds[number])
  const objects = kinds.filter(({ form }) => form === WireForm.OBJECT || form === WireForm.TABLE)
  return {
    kinds,
    inner: reader.uint(),
    list: kinds.find(({ form }) => form === WireForm.LIST),
    byType: new Map(kinds.flatMap(kind => kind.types.map(type => [type, kind]))),
    // Where only one kind can stand, Vue does not look at `type` either.
    untyped: objects.length === 1 && kinds.length === 1 ? objects[0] : objects.find(({ types }) => types.length === 0),
  }
}

/**
 * @param {number} job the dialect's schema job
 * @param {Extensions} extensions
 * @returns {Schema}
 */
function loadSchema(job, extensions) {
  const reader = new Reader(run(job, 0, '', ''))
  const kinds = Array.from({ length: reader.uint() }, (_, number) => readKind(reader, number, extensions.codecs ?? {}))
  const roles = Array.from({ length: reader.uint() }, () => readRole(reader, kinds))
  return { ...extensions, kinds, roles }
}

module.exports = { loadSchema, ABSENT }
