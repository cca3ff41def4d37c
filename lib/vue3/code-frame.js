'use strict'
// The lines around a range of a template, with the range underlined.

const LINES_OF_CONTEXT = 2

/**
 * Each line's text, with its offset and the offset of the next.
 * @param {string} source
 */
function splitLines(source) {
  let next = 0
  return source.split('\n').map((line, index, lines) => {
    const isLast = index === lines.length - 1
    const start = next
    next += isLast ? line.length : line.length + 1
    return { text: !isLast && line.endsWith('\r') ? line.slice(0, -1) : line, start, next }
  })
}

/** @typedef {ReturnType<typeof splitLines>} Lines */

/** @type {(lines: Lines, offset: number) => number} */
function firstLineReaching(lines, offset) {
  let low = 0
  for (let high = lines.length - 1; low < high; ) {
    const middle = (low + high) >> 1
    if (lines[middle].next >= offset) high = middle
    else low = middle + 1
  }
  return low
}

/** @type {(lines: Lines, start: number, end: number) => string} */
function frameOf(lines, start, end) {
  const [from, to] = [start, end].map(offset => Math.max(0, Math.min(offset, lines[lines.length - 1].next)))
  if (from > to || Number.isNaN(from)) return ''
  const first = firstLineReaching(lines, from)
  const frame = []
  for (let index = Math.max(0, first - LINES_OF_CONTEXT); index < lines.length; index++) {
    const { text, start: offset, next } = lines[index]
    if (index > first + LINES_OF_CONTEXT && !(to > offset)) break
    frame.push(`${String(index + 1).padEnd(3)}|  ${text}`)
    if (index < first || (index > first && !(to > offset))) continue
    const margin = index === first ? from - offset : 0
    const width = index > first ? Math.min(to - offset, text.length) : to > next ? text.length - margin : to - from
    frame.push(`   |  ${' '.repeat(margin)}${'^'.repeat(Math.max(1, width))}`)
  }
  return frame.join('\n')
}

/** @type {(source: string, start?: number, end?: number) => string} */
function generateCodeFrame(source, start = 0, end = source?.length) {
  if (typeof source !== 'string') throw new TypeError('The source must be a string')
  return frameOf(splitLines(source), start, end)
}

module.exports = { generateCodeFrame, splitLines, frameOf }
