'use strict'
// Writes JavaScript values (src/wire/format.h) as the field or list that receives them needs.
const { checkHeap } = require('../shared/heap')
const { packUint, packString, packStrings } = require('../native')
const { ListEdit, ValueTag: Tag, WireFieldType: FieldType, WireForm: Form } = require('../native/protocol_generated')
const { unsupported } = require('../shared/unsupported')
const { ABSENT } = require('./schema')

/**
 * @typedef {import('./schema').Kind} Kind
 * @typedef {import('./schema').Field} Field
 * @typedef {import('./session').Session} Session
 */

const HEAP_BYTES_PER_ITEM = 64

/** @type {(value: unknown) => string} */
function describe(value) {
  if (Array.isArray(value)) return 'an array'
  if (typeof value !== 'object' || value === null) return `a value of type ${typeof value}`
  const { type } = /** @type {{ type?: unknown }} */ (value)
  return typeof type === 'number' ? `a node of type ${type}` : 'an object that is not a node'
}

/**
 * Vue checks no tree, and may make something of one that we refuse. So the error also asks for a hand-over.
 * @param {Error} error
 */
const markMalformed = error =>
  Object.assign(error, { ...unsupported('plug-ins that make nodes of an unexpected shape') })

/** @param {string} problem */
const malformed = problem => markMalformed(new TypeError(`Malformed tree: ${problem}`))

/** @type {(value: unknown, place: string) => never} */
function refuse(value, place) {
  throw malformed(`${place} cannot be ${describe(value)}`)
}

/**
 * The kind that a node becomes when it is given another `type`.
 * @type {(session: Session, kind: Kind, type: any) => Kind}
 */
function retypedKind({ schema }, kind, type) {
  const other = schema.allowsRetyping && schema.kinds.find(({ types }) => types.includes(type))
  if (other) return other
  throw malformed(`the \`type\` of ${kind.name} cannot change to ${String(type)}; replace the node instead`)
}

/** Refuses an array too long to copy, such as a sparse one with a huge `length`. @param {unknown[]} items */
function checkLength(items) {
  checkHeap(items.length * HEAP_BYTES_PER_ITEM, 'An array in the tree')
  return items
}

/** @type {(value: unknown) => string} */
const packMissing = value => packUint(value === ABSENT ? Tag.ABSENT : value === null ? Tag.NULL : Tag.UNDEFINED)
/** @type {(value: unknown) => string} */
const packBoolean = value => packUint(value ? Tag.TRUE : Tag.FALSE)
/** @type {(value: unknown) => string} */
const packText = value => packUint(Tag.STRING) + packString(String(value))
/** @type {(value: unknown) => string} */
const packLiteral = value => packUint(Tag.LITERAL) + packString(String(value))
/** @type {(value: unknown) => boolean} */
const isLiteral = value => typeof value === 'number' || typeof value === 'boolean'
/** @type {(value: unknown) => value is number} */
const isInteger = value => typeof value === 'number' && (value | 0) === value
/** @type {(value: unknown) => boolean} */
const isMissing = value => value === ABSENT || value === undefined || value === null

/** @type {(value: any, role: import('./schema').Role) => Kind | undefined} */
const kindFor = (value, role) => (Array.isArray(value) ? role.list : (role.byType.get(value.type) ?? role.untyped))

/** @type {(session: Session, value: any, kinds: Kind[], place: string) => string} */
function packPrimitive(session, value, kinds, place) {
  const takes = (/** @type {number} */ form) => kinds.some(kind => kind.form === form)
  if (typeof value === 'symbol' && session.schema.writeSymbol && takes(Form.SYMBOL)) {
    return packUint(Tag.SYMBOL) + packUint(session.schema.writeSymbol(value, session))
  }
  if (isLiteral(value) && takes(Form.LITERAL)) return packLiteral(value)
  if (typeof value === 'boolean' && takes(Form.BOOLEAN)) return packBoolean(value)
  if (isInteger(value) && takes(Form.NUMBER)) return packUint(Tag.INT) + packUint(value >>> 0)
  // The official compilers paste values into code, so a number does as well as its digits.
  if (typeof value !== 'symbol' && typeof value !== 'function' && value !== false && takes(Form.STRING))
    return packText(value)
  if (takes(Form.BOOLEAN)) return packBoolean(value)
  return value ? refuse(value, place) : packMissing(undefined)
}

/**
 * A value for a place with the given role. A plain object is adopted, and its record follows later.
 * @type {(session: Session, value: any, role: number, place: string) => string}
 */
function packValue(session, value, role, place) {
  if (isMissing(value)) return packMissing(value)
  const allowed = session.schema.roles[role]
  if (typeof value !== 'object') return packPrimitive(session, value, allowed.kinds, place)
  const entry =
    session.entryOf(value) ?? session.adopt(value, kindFor(value, allowed) ?? refuse(value, place), allowed.inner)
  return packUint(Tag.NODE) + packUint(entry.id) + packUint(entry.kind.number)
}

/** @type {(session: Session, field: Field, value: any) => string} */
function packFieldValue(session, field, value) {
  if (isMissing(value) && !(value === null && field.codec?.writesNull)) return packMissing(value)
  const { place } = field
  switch (field.type) {
    case FieldType.STRING:
      if (typeof value === 'string') return packText(value)
      return isLiteral(value) ? packLiteral(value) : refuse(value, place)
    case FieldType.BYTE:
    case FieldType.INT:
      return isInteger(value) || typeof value === 'boolean'
        ? packUint(Tag.INT) + packUint(Number(value) >>> 0)
        : refuse(value, place)
    case FieldType.NODE:
      return packValue(session, value, field.role, place)
    case FieldType.CUSTOM:
      return packUint(Tag.CUSTOM) + field.codec?.write(value, session)
    default:
      return packBoolean(value)
  }
}

/**
 * The record of an object, with some of its properties.
 * @param {Session} session
 * @param {{ id: number, kind: Kind, assignedKeys: () => string[] }} entry
 * @param {any[]} changes keys and values, in turn
 */
function packObject(session, entry, changes) {
  const { id, kind } = entry
  let record = packUint(id) + packUint(kind.number)
  for (let at = 0; at < changes.length; at += 2) {
    const key = changes[at]
    const value = changes[at + 1]
    const field = kind.properties.get(key)
    if (field) record += packUint(field.number + 1) + packFieldValue(session, field, value)
  }
  if (kind.keysField)
    record += packUint(kind.keysField.number + 1) + packUint(Tag.CUSTOM) + packStrings(entry.assignedKeys())
  return record + packUint(0)
}

/**
 * The record of a list or a table, with all that it holds. A table's `items` are its keys and values, in turn.
 * @type {(session: Session, entry: { id: number, kind: Kind, role: number }, items: any) => string}
 */
function packContainer(session, { id, kind, role }, items) {
  const place = kind.itemPlace
  let record = packUint(id) + packUint(kind.number)
  if (kind.form === Form.LIST) {
    record += packUint(checkLength(items).length)
    for (const item of items) record += packValue(session, item, role, place)
  } else {
    record += packUint(items.length / 2)
    for (let at = 0; at < items.length; at += 2) {
      record += packString(items[at]) + packValue(session, items[at + 1], role, place)
    }
  }
  return record
}

/**
 * A record that removes one item of a list, or puts another in its place.
 * @type {(session: Session, entry: { id: number, kind: Kind, role: number }, patch: { index: number, items: unknown[] }) => string}
 */
function packPatch(session, { id, kind, role }, { index, items }) {
  const item = items.length > 0 ? packValue(session, items[0], role, kind.itemPlace) : ''
  const edit = items.length > 0 ? ListEdit.REPLACE_ITEM : ListEdit.REMOVE_ITEM
  return packUint(id) + packUint(session.schema.kinds.length + edit) + packUint(index) + item
}

/**
 * A record that gives a list the items of another.
 * @type {(session: Session, entry: { id: number }, other: { id: number }) => string}
 */
const packCopy = (session, { id }, other) =>
  packUint(id) + packUint(session.schema.kinds.length + ListEdit.COPY_ITEMS) + packUint(other.id)

module.exports = {
  packCopy,
  packValue,
  packObject,
  packContainer,
  packPatch,
  checkLength,
  malformed,
  markMalformed,
  retypedKind,
}
