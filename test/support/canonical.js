'use strict'

const ELEMENT = 1

/**
 * Turns a result or a tree into plain data that can be compared as text. Keys are sorted, undefined values and the keys
 * in `omit` are dropped, and an element that is met again (through `parent`, say) becomes its number.
 */
function canonical(root, omit = []) {
  const numbers = new Map()
  function visit(value) {
    if (typeof value === 'function') return '[function]'
    if (typeof value === 'symbol') return value.toString()
    if (value === null || typeof value !== 'object') return value
    if (Array.isArray(value) || value instanceof Set) return Array.from(value, visit)
    if (value.type === ELEMENT) {
      if (numbers.has(value)) return `element ${numbers.get(value)}`
      numbers.set(value, numbers.size)
    }
    const entries = []
    for (const key of Object.keys(value).sort()) {
      if (!omit.includes(key) && value[key] !== undefined) entries.push([key, visit(value[key])])
    }
    return Object.fromEntries(entries)
  }
  return visit(root)
}

module.exports = { canonical }
