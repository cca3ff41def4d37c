'use strict'
// A mirror is what a hook gets for a native node: a Proxy, whose handler is one of the classes here. Reads go to the
// addon, and writes wait until the hook returns. After the compile, a mirror shows its node in the result's tree.
const { indexOfKey } = require('./snapshot')
const { define, emptyObject } = require('./decoder')
const { malformed, packObject, retypedKind } = require('./encoder')
const { WireForm: Form, WireRead } = require('../native/protocol_generated')
const { ABSENT } = require('./schema')

/**
 * @typedef {import('./schema').Kind} Kind
 * @typedef {import('./session').Session} Session
 * @typedef {string | symbol} Key
 */

/** Reading this from a mirror gives its handler. */
const MIRROR = Symbol('mirror')

// util.inspect skips a Proxy's traps and prints its target, but it calls the target's custom printer with the Proxy.
/** @this {any} */
function inspectMirror() {
  /** @type {Mirror} */
  const mirror = this[MIRROR]
  if (mirror.session.hasFailed) return '[a node of a failed compile]'
  // One copy for each mirror, so that cycles show as such.
  const copy = (mirror.printed ??= emptyObject(mirror.kind))
  for (const key of Object.keys(copy)) delete copy[key]
  return Object.assign(copy, this, Array.isArray(copy) && { length: this.length })
}
class ObjectTarget {}
class ListTarget extends Array {}
for (const { prototype } of [ObjectTarget, ListTarget]) {
  Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), { value: inspectMirror })
}

// No trap touches its target, so these serve every mirror.
const OBJECT_TARGET = new ObjectTarget()
const LIST_TARGET = new ListTarget()

/** @type {(object: any, key: Key) => unknown} */
const ownOf = (object, key) => (Object.hasOwn(object, key) ? object[key] : ABSENT)

/** @type {(object: any, key: Key, value: unknown) => void} */
function writeTo(object, key, value) {
  if (value === ABSENT) delete object[key]
  else define(object, key, value)
}

/** The traps, in terms of three methods that each kind of mirror defines: `own`, `write` and `flush`. */
class Mirror {
  /** @param {Session} session @param {number} id @param {Kind} kind @param {number} role */
  constructor(session, id, kind, role) {
    // V8 searches for a trap without a cache, so the busiest is the handler's first property.
    this.get = new.target.prototype.get
    this.session = session
    this.id = id
    this.kind = kind
    this.role = role
    this.isDirty = false
    /** @type {any} */
    this.printed = undefined
    /** @type {any} */
    this.object = new Proxy(kind.form === Form.LIST ? LIST_TARGET : OBJECT_TARGET, this)
  }

  /** Has `flush` called when the hook returns. */
  touch() {
    if (!this.isDirty) this.session.dirty.push(this)
    this.isDirty = true
  }

  /** The own property, or ABSENT. @type {(key: Key) => unknown} */
  own() {
    return ABSENT
  }

  /** Stores a property, or deletes it if `value` is ABSENT. @type {(key: Key, value: unknown) => void} */
  write() {}

  /** The record of what was written, which is then forgotten. */
  flush() {
    return ''
  }

  getPrototypeOf() {
    return this.kind.form === Form.LIST ? Array.prototype : Object.prototype
  }

  /** @type {(target: object, key: Key, receiver: unknown) => unknown} */
  get(_, key, receiver) {
    if (key === MIRROR) return receiver === this.object ? this : undefined
    const value = this.own(key)
    return value === ABSENT ? Reflect.get(this.getPrototypeOf(), key, receiver) : value
  }

  /** @type {(target: object, key: Key) => boolean} */
  has(_, key) {
    return this.own(key) !== ABSENT || key in this.getPrototypeOf()
  }

  /** @type {(target: object, key: Key) => PropertyDescriptor | undefined} */
  getOwnPropertyDescriptor(target, key) {
    const value = this.own(key)
    const isOrdinary = !(key === 'length' && Array.isArray(target))
    return value === ABSENT ? undefined : { value, writable: true, enumerable: isOrdinary, configurable: isOrdinary }
  }

  /** @type {(target: object, key: Key, value: unknown, receiver: any) => boolean} */
  set(_, key, value, receiver) {
    if (receiver === this.object) this.write(key, value)
    else Reflect.defineProperty(receiver, key, { value, writable: true, enumerable: true, configurable: true })
    return true
  }

  /** @type {(target: object, key: Key, descriptor: PropertyDescriptor) => boolean} */
  defineProperty(_, key, descriptor) {
    if (!('value' in descriptor)) throw malformed(`a node cannot have an accessor, such as \`${String(key)}\``)
    this.write(key, descriptor.value)
    return true
  }

  /** @type {(target: object, key: Key) => boolean} */
  deleteProperty(_, key) {
    this.write(key, ABSENT)
    return true
  }

  /** @returns {never} */
  preventExtensions() {
    throw malformed('a node cannot be frozen or sealed')
  }

  /** @returns {never} */
  setPrototypeOf() {
    throw malformed("a node's prototype cannot change")
  }
}

class ObjectMirror extends Mirror {
  /** The fields that the running hook wrote: names and values, in turn. @type {any[] | undefined} */
  pending
  /** Structured values that it read and may edit in place, each with its first encoding. @type {Map<string, { value: unknown, packed: string }> | undefined} */
  lent
  /** Properties that the compiler does not know. @type {Map<Key, unknown> | undefined} */
  extras
  /** Every key that a hook has assigned, if the kind wants to know. @type {Set<string> | undefined} */
  assigned
  /** The value of the first field, which came with the node in the turn `headTurn`. @type {unknown} */
  head
  headTurn = -1
  /** Whether `pending` holds the whole node, because its `type` has changed and the addon has yet to hear. */
  isRetyped = false

  /** @type {(target: object, key: Key, receiver: unknown) => unknown} */
  get(target, key, receiver) {
    // Most hooks read nothing else of most nodes.
    if (key === 'type' && this.kind.fixedType !== undefined) return this.kind.fixedType
    if (key === this.kind.headName && this.headTurn === this.session.turn && !this.pending) return this.head
    return super.get(target, key, receiver)
  }

  /** @param {Key} key */
  own(key) {
    const { session, kind, pending } = this
    if (session.isClosed) return ownOf(session.survivor(this.id), key)
    const field = kind.properties.get(key)
    if (!field) {
      if (key === 'type' && kind.fixedType !== undefined) return kind.fixedType
      return this.extras?.has(key) ? this.extras.get(key) : ABSENT
    }
    const at = indexOfKey(pending, key)
    if (pending && at >= 0) return pending[at + 1]
    if (this.isRetyped) return ABSENT
    if (field.number === 0 && this.headTurn === session.turn) return this.head
    if (this.lent?.has(field.name)) return this.lent.get(field.name)?.value
    const value = session.readField(this.id, field)
    if (field.codec && typeof value === 'object' && value) {
      this.touch()
      this.lent ??= new Map()
      this.lent.set(field.name, { value, packed: field.codec.write(value, session) })
    }
    return value
  }

  /** @type {(key: Key, value: unknown) => void} */
  write(key, value) {
    const { kind, session } = this
    if (session.isClosed) return writeTo(session.survivor(this.id), key, value)
    if (key === 'type' && kind.types.length > 0 && !kind.types.includes(/** @type {number} */ (value))) {
      return this.retype(retypedKind(session, kind, value))
    }
    if (kind.keysField && typeof key === 'string') this.noteAssignment(key, value)
    if (kind.properties.has(key)) this.writeField(key, value)
    else if (value === ABSENT) this.extras?.delete(key)
    else if (key !== 'type' || kind.fixedType === undefined) (this.extras ??= new Map()).set(key, value)
  }

  /** @type {(key: Key, value: unknown) => void} */
  writeField(key, value) {
    this.touch()
    const at = indexOfKey(this.pending, key)
    if (!this.pending) this.pending = [key, value]
    else if (at < 0) this.pending.push(key, value)
    else this.pending[at + 1] = value
  }

  /** @type {(key: string, value: unknown) => void} */
  noteAssignment(key, value) {
    this.touch()
    this.pending ??= []
    if (value === ABSENT) this.assigned?.delete(key)
    else (this.assigned ??= new Set()).add(key)
  }

  /** @param {Kind} kind */
  retype(kind) {
    const properties = { ...this.object }
    Object.assign(this, { kind, pending: [], lent: undefined, extras: undefined, headTurn: -1, isRetyped: true })
    this.touch()
    for (const key of Reflect.ownKeys(properties)) if (key !== 'type') this.write(key, properties[key])
  }

  ownKeys() {
    const { session, pending = [] } = this
    if (session.isClosed) return Reflect.ownKeys(session.survivor(this.id))
    const stored = this.isRetyped ? emptyObject(this.kind) : session.readRecord(this.id, WireRead.RECORD, this.kind)
    const keys = new Set([...Object.keys(stored), ...(this.extras?.keys() ?? [])])
    for (let at = 0; at < pending.length; at += 2) {
      if (pending[at + 1] === ABSENT) keys.delete(pending[at])
      else keys.add(pending[at])
    }
    return [...keys]
  }

  flush() {
    let changes = this.pending
    if (this.lent) {
      for (const [key, { value, packed }] of this.lent) {
        const isEdited = this.kind.properties.get(key)?.codec?.write(value, this.session) !== packed
        if (isEdited && indexOfKey(changes, key) < 0) (changes ??= []).push(key, value)
      }
    }
    this.pending = this.lent = undefined
    this.isRetyped = false
    return changes ? packObject(this.session, this, changes) : ''
  }

  assignedKeys() {
    return [...(this.assigned ?? [])]
  }
}

module.exports = { Mirror, ObjectMirror, MIRROR, ownOf, writeTo }
