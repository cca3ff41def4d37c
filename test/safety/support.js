'use strict'
const { execFileSync } = require('node:child_process')
const { once } = require('node:events')
const { Worker } = require('node:worker_threads')

/** A script that calls `action` with a `require` for this folder, and `data`. It can use nothing else from outside. */
const scriptOf = (action, data) =>
  `(${action})(require('node:module').createRequire(${JSON.stringify(__filename)}), ${JSON.stringify(data)})`

const startWorker = (action, data, options) =>
  new Worker(`require('node:worker_threads').parentPort.postMessage(${scriptOf(action, data)})`, {
    eval: true,
    ...options,
  })

/** What `action` returns, or first posts, in a new worker. */
const inWorker = async (...args) => (await once(startWorker(...args), 'message'))[0]

/** What `action` returns in a new process. `setUp` is a shell command that runs first. */
function inProcess(action, data, { flags = [], setUp = ':' } = {}) {
  // Node 20 can deadlock at exit, if a compiler thread is then waiting for room in a full heap.
  const node = [
    process.execPath,
    '--no-concurrent-recompilation',
    ...flags,
    '--print',
    `JSON.stringify(${scriptOf(action, data)})`,
  ]
  return JSON.parse(execFileSync('sh', ['-c', `${setUp} && exec "$@"`, 'sh', ...node], { encoding: 'utf8' }))
}

/** ASan's frames are several times larger, and its address space cannot be capped. */
const UNLESS_SANITIZED = { skip: process.env.ASAN_OPTIONS && 'the addon is built with ASan' }

module.exports = { UNLESS_SANITIZED, inProcess, inWorker, startWorker }
