'use strict'
// The lines around a range of a template, with the range underlined. Vue 2 counts CRLF as one character here.
const { checkString } = require('./settings')

const LINES_OF_CONTEXT = 2

/** @type {(text: string, count: number) => string} */
const times = (text, count) => (count > 0 ? text.repeat(count) : '')

/** @type {(source: string, start?: number, end?: number) => string} */
function generateCodeFrame(source, start = 0, end = source?.length) {
  checkString(source, 'The source')
  const lines = source.split(/\r?\n/)
  let passed = 0
  const first = lines.findIndex(line => (passed += line.length + 1) >= start)
  if (first < 0) return ''
  const frame = []
  for (let index = Math.max(0, first - LINES_OF_CONTEXT); index < lines.length; index++) {
    const line = lines[index]
    const goesOn = end > passed
    if (index > first + LINES_OF_CONTEXT && !goesOn) break
    frame.push(`${String(index + 1).padEnd(3)}|  ${line}`)
    if (index === first) {
      const margin = start - (passed - line.length - 1)
      frame.push(`   |  ${times(' ', margin)}${times('^', goesOn ? line.length - margin : end - start)}`)
    } else if (index > first) {
      if (goesOn) frame.push(`   |  ${times('^', Math.min(end - passed, line.length))}`)
      passed += line.length + 1
    }
  }
  return frame.join('\n')
}

module.exports = { generateCodeFrame }
