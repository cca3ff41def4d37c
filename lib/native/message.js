'use strict'
// Everything crosses to and from the addon as a string. src/base/message.h has the format.

/** @param {number} value an unsigned 32-bit integer */
function packUint(value) {
  if (value < 0x80) return String.fromCharCode(value)
  let packed = ''
  for (; value >= 0x80; value >>>= 7) packed += String.fromCharCode(0x80 | (value & 0x7f))
  return packed + String.fromCharCode(value)
}

/** @param {string | undefined} text */
const packString = text => (text === undefined ? '\0' : packUint(text.length + 1) + text)

/** With `map` and `join`, V8 drops its optimized code for this and for the callers. @param {readonly string[]} texts */
function packStrings(texts) {
  let packed = packUint(texts.length)
  for (const text of texts) packed += packString(text)
  return packed
}

class Reader {
  /** @param {string} message */
  constructor(message) {
    this.message = message
    this.at = 0
  }

  get done() {
    return this.at >= this.message.length
  }

  uint() {
    let unit = this.message.charCodeAt(this.at++)
    if (unit < 0x80) return unit
    let value = unit & 0x7f
    for (let shift = 7; unit >= 0x80; shift += 7) {
      unit = this.message.charCodeAt(this.at++)
      value |= (unit & 0x7f) << shift
    }
    return value >>> 0
  }

  offset() {
    const marker = this.uint()
    return marker === 0 ? undefined : marker - 1
  }

  optionalString() {
    const marker = this.uint()
    return marker === 0 ? undefined : this.message.slice(this.at, (this.at += marker - 1))
  }

  string() {
    return this.optionalString() ?? ''
  }

  strings() {
    const texts = []
    for (let count = this.uint(); count > 0; count--) texts.push(this.string())
    return texts
  }
}

module.exports = { Reader, packString, packStrings, packUint }
