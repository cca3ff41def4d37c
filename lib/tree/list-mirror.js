'use strict'
// The mirrors of lists and tables. Unlike a node's fields, their items are copied, once in each turn.
const { flatten, hasItems } = require('./snapshot')
const { packContainer, packPatch } = require('./encoder')
const { WireRead } = require('../native/protocol_generated')
const { MIRROR, Mirror, ownOf, writeTo } = require('./mirror')
const { ABSENT } = require('./schema')

/** @typedef {import('./mirror').Key} Key */

class TableMirror extends Mirror {
  /** @type {any} */
  copy
  copiedInTurn = -1

  /** @type {() => any} */
  whole() {
    const { session } = this
    if (session.isClosed) return session.survivor(this.id)
    if (this.copiedInTurn !== session.turn) this.copy = this.readWhole()
    this.copiedInTurn = session.turn
    return this.copy
  }

  readWhole() {
    return this.session.readRecord(this.id, WireRead.RECORD, this.kind)
  }

  /** @param {Key} key */
  own(key) {
    return ownOf(this.whole(), key)
  }

  /** @type {(key: Key, value: unknown) => void} */
  write(key, value) {
    writeTo(this.whole(), key, value)
    this.touch()
  }

  ownKeys() {
    return Reflect.ownKeys(this.whole())
  }

  flush() {
    return packContainer(this.session, this, flatten(this.copy))
  }
}

/**
 * Array methods that do without a trap for each item.
 * @type {Map<Key, Function>}
 */
const SHORTCUTS = new Map()

for (const name of /** @type {const} */ (['filter', 'map', 'forEach'])) {
  const method = /** @type {Function} */ (Array.prototype[name])
  /** Runs over the mirror's copy. Writes to the mirror land in that copy, so the sweep sees them. @this {any} @param {Function} visit @param {unknown} self */
  function sweep(visit, self) {
    /** @type {ListMirror | undefined} */
    const mirror = this[MIRROR]
    if (!mirror || typeof visit !== 'function') return method.call(this, visit, self)
    mirror.session.swept = mirror
    return method.call(mirror.whole(), (/** @type {unknown} */ item, /** @type {number} */ index) => {
      const result = visit.call(self, item, index, this)
      mirror.whole() // the callback may have had a built-in transform edit the list
      return result
    })
  }
  SHORTCUTS.set(name, sweep)
}

/** Appending one item needs no copy, which a list that grows in every hook would make quadratic. @this {any} @param {unknown[]} items */
function push(...items) {
  /** @type {ListMirror | undefined} */
  const mirror = this[MIRROR]
  if (!mirror || items.length !== 1) return Array.prototype.push.apply(this, items)
  const { length } = this
  mirror.replaceItem(length, items)
  return length + 1
}
SHORTCUTS.set('push', push)

/** Until it is written to, a list is read a page at a time, so that looking at one sibling stays cheap. */
class ListMirror extends TableMirror {
  /** @type {unknown[] | undefined} */
  page
  pageStart = 0
  pagedInTurn = -1
  length = 0
  /** An edit that needed no copy. @type {{ index: number, items: unknown[] } | undefined} */
  patch

  /** @type {(target: object, key: Key, receiver: unknown) => unknown} */
  get(target, key, receiver) {
    return SHORTCUTS.get(key) ?? super.get(target, key, receiver)
  }

  get needsCopy() {
    return this.patch !== undefined || this.copiedInTurn === this.session.turn || this.session.isClosed
  }

  whole() {
    const copy = super.whole()
    if (this.patch) copy.splice(this.patch.index, 1, ...this.patch.items)
    this.patch = undefined
    return copy
  }

  /** Whether an adopted list has just the items that the addon has for this one. @param {import('./adopted').Adopted} other */
  isCopiedBy({ kind, role, object }) {
    const isAlike = kind === this.kind && role === this.role
    return isAlike && this.copiedInTurn === this.session.turn && hasItems(object, this.copy)
  }

  /** Always into the same array, which a sweep may be running over. */
  readWhole() {
    const first =
      this.page && this.pagedInTurn === this.session.turn && this.pageStart === 0 ? this.page : this.turnTo(0)
    const items = this.copy ?? first
    if (items !== first) items.splice(0, Infinity, ...first)
    while (items.length < this.length) items.push(...this.turnTo(items.length))
    return items
  }

  /**
   * `splice(index, 1, ...items)` for an index that exists, or is the length. A hook's first such edit reads nothing.
   * @type {(index: number, items: unknown[]) => void}
   */
  replaceItem(index, items) {
    this.touch()
    if (this.needsCopy) this.whole().splice(index, 1, ...items)
    else this.patch = { index, items }
  }

  flush() {
    const { patch } = this
    this.patch = undefined
    return patch ? packPatch(this.session, this, patch) : packContainer(this.session, this, this.copy)
  }

  /** @param {number} start */
  turnTo(start) {
    return this.takePage(start, this.session.read(this.id, WireRead.ITEMS, start))
  }

  /** Reads the list's length and a page of its items. @type {(start: number, reader: import('../native').Reader) => unknown[]} */
  takePage(start, reader) {
    const { session } = this
    this.length = reader.uint()
    const page = (this.page = /** @type {unknown[]} */ ([]))
    while (!reader.done) page.push(session.value(reader))
    this.pageStart = start
    this.pagedInTurn = session.turn
    return page
  }

  /** @param {Key} key */
  own(key) {
    if (this.needsCopy) return super.own(key)
    const index = key === 'length' ? -1 : typeof key === 'string' && key.charCodeAt(0) <= 57 ? Number(key) : NaN
    if (!Number.isInteger(index)) return ABSENT
    const page = this.page && this.pagedInTurn === this.session.turn ? this.page : this.turnTo(Math.max(0, index))
    if (key === 'length') return this.length
    if (index < 0 || index >= this.length) return ABSENT
    const isOnPage = index >= this.pageStart && index < this.pageStart + page.length
    return isOnPage ? page[index - this.pageStart] : this.turnTo(index)[0]
  }
}

/**
 * Replaces or removes one item of a list, which may be a mirror, in time that does not depend on its length.
 * @type {(list: any, index: number, ...replacement: unknown[]) => void}
 */
function replaceItem(list, index, ...replacement) {
  const mirror = list[MIRROR]
  if (mirror && index in list) mirror.replaceItem(index, replacement)
  else list.splice(index, 1, ...replacement)
}

module.exports = { ListMirror, TableMirror, replaceItem }
