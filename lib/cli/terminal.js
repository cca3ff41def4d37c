'use strict'
// The two output streams. Colour and progress appear only on a terminal.

const COLORS = { red: 31, green: 32, yellow: 33 }
const CLEAR_LINE = '\r\x1b[K'
const PROGRESS_INTERVAL_MS = 100

let showsProgress = false
let progressShownAt = performance.now()

function clearProgress() {
  if (showsProgress) process.stderr.write(CLEAR_LINE)
  showsProgress = false
}

/** @param {string} text */
function showProgress(text) {
  if (!process.stderr.isTTY || performance.now() - progressShownAt < PROGRESS_INTERVAL_MS) return
  process.stderr.write(CLEAR_LINE + text)
  showsProgress = true
  progressShownAt = performance.now()
}

class Output {
  /** @param {NodeJS.WriteStream} stream */
  constructor(stream) {
    this.stream = stream
    stream.on('error', error => {
      // A reader such as `head` may leave early.
      if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EPIPE') return
      if (stream === process.stdout) complain(`Cannot write the output: ${error.message}`)
      process.exit(2)
    })
  }

  /** @param {string} text */
  print(text) {
    clearProgress()
    this.stream.write(text.endsWith('\n') ? text : `${text}\n`)
  }

  /** @type {(color: keyof typeof COLORS, text: string) => string} */
  paint(color, text) {
    return this.stream.isTTY && this.stream.hasColors() ? `\x1b[${COLORS[color]}m${text}\x1b[39m` : text
  }
}

const out = new Output(process.stdout)
const err = new Output(process.stderr)

/**
 * Text from a user's file, without the control characters that a terminal would obey.
 * @param {string} text
 */
const printable = text => text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\t\n]/gu, '\ufffd')

/** @param {string} message */
const complain = message => err.print(`${err.paint('red', 'vuec:')} ${printable(message)}`)

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`

module.exports = { Output, out, err, complain, count, printable, showProgress, clearProgress }
