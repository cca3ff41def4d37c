'use strict'
// The JavaScript end of a tree that is open to hooks (src/wire/wire.h). One session serves one job.
const native = require('../native')
const { Reader, packUint } = require('../native')
const { Ask, WireForm: Form, WireRead, WireWatch } = require('../native/protocol_generated')
const { unsupported } = require('../shared/unsupported')
const { Adopted } = require('./adopted')
const { Decoder, define, emptyObject } = require('./decoder')
const { markMalformed, packValue } = require('./encoder')
const { ListMirror, TableMirror } = require('./list-mirror')
const { MIRROR, ObjectMirror } = require('./mirror')

/**
 * @typedef {import('./schema').Kind} Kind
 * @typedef {import('./mirror').Mirror} Mirror
 */

/** With WireWatch.NEARBY, how many adopted objects are watched around each one that a hook meets. */
const NEIGHBOURHOOD = 100

/** How the addon's messages begin when it cannot work with what hooks have made. */
const REFUSED_TREE = /^(Malformed tree|A transform left)/

/** @type {(session: Session, id: number, kind: Kind, role: number) => Mirror} */
function newMirror(session, id, kind, role) {
  if (kind.form === Form.OBJECT) return new ObjectMirror(session, id, kind, role)
  return kind.form === Form.LIST ? new ListMirror(session, id, kind, role) : new TableMirror(session, id, kind, role)
}

class Session extends Decoder {
  /** What wire_call can call, by number. @type {Function[]} */
  functions = []
  /** By id. @type {(Mirror | Adopted)[]} */
  entries = []
  /** @type {Map<object, Adopted>} */
  adopted = new Map()
  /** The same entries, because an array is quicker to run through. @type {Adopted[]} */
  everAdopted = []
  /** Mirrors that the running hook wrote to. @type {Mirror[]} */
  dirty = []
  /** Adopted objects to compare when it returns. @type {Adopted[]} */
  watched = []
  /** The list that the running hook ran over last. `filter` mostly makes a copy of it, which need not be spelled out. @type {ListMirror | undefined} */
  swept = undefined
  /** Whether adopted objects are watched only near those that a hook meets. */
  watchesNearby = false
  /** Of hooks, so far. */
  calls = 0
  /** Grows whenever the addon has run, and so may have changed any node. */
  turn = 0
  lastId = 0
  /** How many jobs are running, this one included. The addon finds the job by it. */
  depth = 0
  /** Whether the tree came from JavaScript, so that every node is a plain object. */
  isPlain = false
  /** Whether the last records are being read, after which nothing will be compared. */
  isFinishing = false
  isClosed = false
  hasFailed = false
  /** The result's `ast`. If that is lazy, filling it calls `plainTree`. @type {object | undefined} */
  compiledRoot = undefined
  /** What `plainTree` has made of each node, by id. @type {any[] | undefined} */
  survivors = undefined

  /**
   * @param {Function} hook gets the arguments of wire_call
   * @returns {number}
   */
  register(hook) {
    return this.functions.push(hook) - 1
  }

  /**
   * Runs a job with this session as its host, then lets `finish` read the result.
   * @template T
   * @param {{ job: number, flags: number, source: string, settings: string, host: import('../native').Host }} request
   * @param {(reader: Reader) => T} finish
   */
  run({ job, flags, source, settings, host }, finish) {
    try {
      const result = native.run(job, flags, source, settings, (question, message) =>
        this.answer(question, message, host),
      )
      this.checkNothingMissed()
      return finish(new Reader(result))
    } catch (/** @type {any} */ error) {
      this.hasFailed = true
      throw REFUSED_TREE.test(error?.message) ? markMalformed(error) : error
    } finally {
      this.isClosed = true
      this.turn++
    }
  }

  /**
   * A plain tree, for wire_take_tree.
   * @type {(root: unknown, role: number, place: string) => string}
   */
  pack(root, role, place) {
    this.isPlain = true
    return packValue(this, root, role, place) + this.packEdits() + packUint(0)
  }

  /**
   * Reads what wire_put_changes wrote, and updates the tree that was packed.
   * @param {Reader} reader
   */
  unpack(reader) {
    this.watchesNearby = false
    this.isFinishing = true
    return this.tree(reader)
  }

  /**
   * Reads what wire_put_tree wrote into new plain objects, with the properties that hooks added.
   * @param {Reader} reader
   * @param {object} [root]
   */
  plainTree(reader, root) {
    const decoder = new Decoder(this.schema, this.source, this.dialect)
    const tree = decoder.tree(reader, root)
    this.entries.forEach((entry, id) => {
      for (const [key, value] of /** @type {Adopted} */ (entry).extras ?? []) {
        const other = typeof value === 'object' && value ? this.entryOf(value) : undefined
        define(decoder.objects[id], key, other ? decoder.objects[other.id] : value)
      }
    })
    this.survivors = decoder.objects
    return tree
  }

  /** @param {object | undefined} root the result's `ast`, for what hooks have kept and use after the job */
  keep(root) {
    this.compiledRoot = root
  }

  /**
   * The plain object that has taken a mirror's place, now that the job is over.
   * @param {number} id
   */
  survivor(id) {
    if (!this.survivors && this.compiledRoot) Reflect.ownKeys(this.compiledRoot)
    const object = this.survivors?.[id]
    if (object) return object
    throw new Error('A node was used after its compile had finished without a tree')
  }

  /** @type {(question: number, message: string, host: import('../native').Host) => string | undefined} */
  answer(question, message, host) {
    if (question === Ask.HOOK) return this.callHook(new Reader(message))
    if (question !== Ask.EXCHANGE && question !== Ask.REFRESH) return host(question, message)
    const reader = new Reader(message)
    this.turn++
    if (question === Ask.REFRESH) return this.reply(WireWatch.FOCUS, reader)
    this.records(reader)
    return this.reply(reader.uint(), reader)
  }

  /** @param {Reader} reader */
  callHook(reader) {
    const hook = this.functions[reader.uint()]
    const role = reader.uint()
    this.calls++
    this.turn++
    this.depth ||= native.depth()
    // New objects are empty until their records have been read, so nothing can be near them yet.
    this.watchesNearby = false
    const args = new Array(reader.uint())
    for (let index = 0; index < args.length; index++) args[index] = this.value(reader)
    this.records(reader)
    const watch = reader.uint()
    this.watchesNearby = watch === WireWatch.NEARBY
    if (this.watchesNearby) for (const arg of args) this.watchAround(this.adopted.get(arg))
    return this.reply(watch, reader, hook.apply(this, args), role)
  }

  /**
   * Packs a hook's result and its edits, if there is anything to tell.
   * @type {(watch: number, ids: Reader, result?: unknown, role?: number) => string | undefined}
   */
  reply(watch, ids, result, role = 0) {
    if (watch === WireWatch.ALL) for (const entry of this.everAdopted) this.check(entry)
    while (!ids.done) this.check(/** @type {Adopted} */ (this.entries[ids.uint()]))
    if (result === undefined && this.dirty.length === 0 && this.watched.length === 0) return undefined
    return packValue(this, result, role, "a hook's result") + this.packEdits() + packUint(0)
  }

  /** @param {Adopted} entry */
  check(entry) {
    if (entry.hasChanged()) this.watched.push(entry)
  }

  packEdits() {
    let records = ''
    // Packing adopts further objects, which join the queue.
    for (const mirror of this.dirty) {
      mirror.isDirty = false
      records += mirror.flush()
    }
    for (const entry of this.watched) records += entry.flush(this)
    // Unlike a new array or a `length` of 0, this keeps their room.
    while (this.dirty.length > 0) this.dirty.pop()
    while (this.watched.length > 0) this.watched.pop()
    return records
  }

  /**
   * Brings the adopted objects nearest to `first` up to date, and has them checked when the hook returns.
   * @param {Adopted | undefined} first
   */
  watchAround(first) {
    const queue = first ? [first] : []
    for (const entry of queue) {
      if (entry.watchedInCall === this.calls) continue
      entry.watchedInCall = this.calls
      this.watched.push(entry)
      this.watchesNearby = false
      this.records(this.read(entry.id, WireRead.DIFFERENCE, 0))
      this.watchesNearby = true
      for (const key in entry.object) {
        if (queue.length >= NEIGHBOURHOOD) break
        const next = this.adopted.get(entry.object[key])
        if (next) queue.push(next)
      }
    }
  }

  checkNothingMissed() {
    if (!this.watchesNearby || !this.everAdopted.some(entry => entry.hasChanged())) return
    throw unsupported('hooks that edit far from their node, in a tree with too many plain objects to watch them all')
  }

  /** @type {(id: number, field: number, index: number) => Reader} */
  read(id, field, index) {
    return new Reader(native.read(this.depth, id, field, index))
  }

  /** @type {(id: number, field: import('./schema').Field) => unknown} */
  readField(id, field) {
    const reader = this.read(id, field.number, 0)
    const value = this.value(reader, field)
    // Only a new list is followed by more.
    if (!reader.done) /** @type {ListMirror} */ (this.entries[this.lastId]).takePage(0, reader)
    return value
  }

  /** @type {(id: number, what: number, kind: Kind) => any} */
  readRecord(id, what, kind) {
    const reader = this.read(id, what, 0)
    reader.uint()
    reader.uint()
    const copy = emptyObject(kind)
    this.fill(reader, kind, copy)
    return copy
  }

  /** @type {(value: any) => Mirror | Adopted | undefined} */
  entryOf(value) {
    /** @type {Mirror | undefined} */
    const mirror = value[MIRROR]
    return mirror?.session === this ? mirror : this.adopted.get(value)
  }

  /**
   * Adopts an object that a hook has made. Its record follows with the hook's other edits.
   * @type {(object: object, kind: Kind, role: number) => Adopted}
   */
  adopt(object, kind, role) {
    const entry = this.enlist(object, ++this.lastId, kind, role)
    this.watched.push(entry)
    return entry
  }

  /** @type {(object: object, id: number, kind: Kind, role: number) => Adopted} */
  enlist(object, id, kind, role) {
    const entry = (this.entries[id] = new Adopted(object, id, kind, role))
    this.adopted.set(object, entry)
    this.everAdopted.push(entry)
    return entry
  }

  /** @type {(id: number, kind: Kind, role?: number) => any} */
  node(id, kind, role = 0) {
    let entry = this.entries[id]
    if (!entry) {
      this.lastId = Math.max(this.lastId, id)
      entry = this.isPlain ? this.enlist(emptyObject(kind), id, kind, role) : newMirror(this, id, kind, role)
      this.entries[id] = entry
    } else if (this.watchesNearby && entry instanceof Adopted) {
      this.watchAround(entry)
    }
    return entry.object
  }

  /** @param {Reader} reader */
  headedNode(reader) {
    const id = reader.uint()
    const object = this.node(id, this.schema.kinds[reader.uint()], reader.uint())
    const mirror = /** @type {ObjectMirror} */ (this.entries[id])
    mirror.head = this.value(reader)
    mirror.headTurn = this.turn
    return object
  }

  /** @type {(reader: Reader, id: number, kind: Kind) => void} */
  record(reader, id, kind) {
    const entry = /** @type {Adopted} */ (this.entries[id])
    if (entry.agreed) return entry.update(reader, this)
    this.fill(reader, kind, entry.object)
    if (!this.isFinishing) entry.agree()
  }
}

module.exports = { Session }
