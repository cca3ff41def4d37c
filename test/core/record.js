// Records the calls that the package makes to its addon, in the format of recording.h. Load this before the package.
'use strict'
const addon = require('../../build/Release/vuec.node')

const READ = '\xfd'
const END = '\xff'
const { run, read } = addon

/** The finished calls, while `record` runs. */
let calls
/** The events of the innermost call. */
let events

const widen = unit => String.fromCharCode(0xfe, unit.charCodeAt(0) & 0xff, unit.charCodeAt(0) >> 8)
const part = text => text.replace(/[\xfe-\uffff]/g, widen) + END

function encode(job, flags, parts) {
  const header = Buffer.from([job, 0, 0, 0, 0])
  header.writeUInt32LE(flags >>> 0, 1)
  return Buffer.concat([header, Buffer.from(parts.map(part).join(''), 'latin1')])
}

addon.run = (job, flags, source, settings, host) => {
  if (!calls) return run(job, flags, source, settings, host)
  const outer = events
  const own = (events = [])
  let result
  try {
    return (result = run(job, flags, source, settings, (question, message) => {
      const reply = host(question, message)
      own.push(String.fromCharCode(question) + (reply ?? ''))
      return reply
    }))
  } finally {
    events = outer
    calls.push({ job, result, bytes: encode(job, flags, [settings, source, ...own]) })
  }
}

addon.read = (depth, ...request) => {
  events?.push(READ + String.fromCharCode(...request))
  return read(depth, ...request)
}

/** The calls that `action` makes, as `{ job, result, bytes }`. One that failed has no result. */
function record(action) {
  const { Job } = require('../../lib/native')
  calls = []
  try {
    action()
    return calls.filter(({ job }) => job !== Job.VUE2_SCHEMA && job !== Job.VUE3_SCHEMA)
  } finally {
    calls = undefined
  }
}

module.exports = { record }
