'use strict'
// A plain object that stands for a native node. Nothing reports writes to it, so they are found by comparing it with a
// snapshot of what the addon last saw.
const { define } = require('./decoder')
const { packObject, packContainer, packCopy, checkLength, retypedKind } = require('./encoder')
const { WireForm: Form } = require('../native/protocol_generated')
const { ABSENT } = require('./schema')
const { changesBetween, flatten, hasItems, hasProperties, indexOfKey, mapOf } = require('./snapshot')

class Adopted {
  /** @param {any} object @param {number} id @param {import('./schema').Kind} kind @param {number} role */
  constructor(object, id, kind, role) {
    this.object = object
    this.id = id
    this.kind = kind
    this.role = role
    /** The snapshot; undefined until its record has crossed. @type {any[] | undefined} */
    this.agreed = undefined
    this.watchedInCall = -1
  }

  agree() {
    return (this.agreed = this.kind.form === Form.LIST ? [...checkLength(this.object)] : flatten(this.object))
  }

  hasChanged() {
    const { object, agreed } = this
    if (!agreed) return true
    return !(this.kind.form === Form.LIST ? hasItems(object, agreed) : hasProperties(object, agreed))
  }

  /**
   * The record of what has changed, if anything has.
   * @param {import('./session').Session} session
   */
  flush(session) {
    if (!this.hasChanged()) return ''
    const before = this.agreed
    const now = this.agree()
    if (session.swept?.isCopiedBy(this)) return packCopy(session, this, session.swept)
    if (this.kind.form !== Form.OBJECT) return packContainer(session, this, now)
    if (!before) return packObject(session, this, now)
    const changes = changesBetween(before, now)
    const { types } = this.kind
    const isRetyped = indexOfKey(changes, 'type') >= 0 && types.length > 0 && !types.includes(this.object.type)
    if (isRetyped) this.kind = retypedKind(session, this.kind, this.object.type)
    return packObject(session, this, isRetyped ? now : changes)
  }

  /**
   * Reads a record of what the addon has changed. The object is the user's, and may be frozen.
   * @param {import('../native').Reader} reader
   * @param {import('./session').Session} session
   */
  update(reader, session) {
    const { object, kind } = this
    // Edits that have not been sent must still show as differences afterwards.
    const agrees = !session.isFinishing && !this.hasChanged()
    const changed = kind.form === Form.LIST ? [] : {}
    session.fill(reader, kind, changed)
    if (Array.isArray(changed)) Reflect.set(object, 'length', changed.length)
    if (kind.form === Form.TABLE) for (const key of Object.keys(object)) Reflect.deleteProperty(object, key)
    for (const [key, value] of Object.entries(changed)) {
      if (value === ABSENT) Reflect.deleteProperty(object, key)
      else define(object, key, value)
    }
    if (agrees) this.agree()
  }

  /** The names of all the properties that JavaScript has given it. */
  assignedKeys() {
    return [...mapOf(this.agreed ?? []).keys()]
  }

  /** Properties that the compiler does not know. */
  get extras() {
    if (this.kind.form !== Form.OBJECT) return undefined
    return new Map([...mapOf(this.agreed ?? [])].filter(([key]) => !this.kind.properties.has(key)))
  }
}

module.exports = { Adopted }
