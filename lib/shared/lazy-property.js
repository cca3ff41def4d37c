'use strict'

/** The key of an object's lazy values. Adding a property that is not enumerable is slow, so they share one. */
const CELLS = Symbol('lazy')

/**
 * Makes the function that adds an enumerable, writable property whose value is made when it is first read. All objects
 * share one getter and setter, because with a pair for each, V8 would turn every such object into a hash table.
 * @param {string} key
 * @returns {<T extends object>(object: T, make: () => unknown) => T}
 */
function lazyProperty(key) {
  /** @type {PropertyDescriptor & ThisType<any>} */
  const accessors = {
    get() {
      const { make, value } = this[CELLS][key]
      return make ? (this[key] = make()) : value
    },
    set(value) {
      this[CELLS][key] = { make: undefined, value }
    },
    enumerable: true,
    configurable: true,
  }
  return (/** @type {any} */ object, make) => {
    if (!object[CELLS]) Object.defineProperty(object, CELLS, { value: {} })
    object[CELLS][key] = { make, value: undefined }
    return Object.defineProperty(object, key, accessors)
  }
}

module.exports = { lazyProperty }
