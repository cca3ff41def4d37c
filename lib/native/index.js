'use strict'
// Loads the addon, and gives what a call into it needs.
const { loadBinary } = require('./binary')
const { Reader, packString, packStrings, packUint } = require('./message')
const { Job, PROTOCOL_HASH } = require('./protocol_generated')

/**
 * Answers a question of the core (src/host.h) while a job runs.
 * @typedef {(question: number, message: string) => string | undefined} Host
 *
 * @typedef {object} Addon
 * @property {(job: number, flags: number, source: string, settings: string, host?: Host) => string} run
 * @property {(job: number, flags: number, sources: unknown[], settings: string) => Promise<(string | undefined)[]>} runBatch
 *   runs off the main thread, with no host; a source on which the job does not succeed has no result
 * @property {(depth: number, node: number, field: number, index: number) => string} read part of a node, for a mirror
 * @property {string} protocol the hash of the description in protocol/ that it was built from
 * @property {() => number} depth how many jobs are running, one inside the other's hook
 * @property {() => Record<'jobs' | 'expressions' | 'hostExpressions' | 'directTemplates' | 'peakBytes', number>} stats
 */

/** @type {Addon} */
const addon = loadBinary(PROTOCOL_HASH)
const { runBatch, depth, stats } = addon
const isForeign = !(depth instanceof Function)
/** @type {Addon['run']} */
const run = isForeign ? require('./realm').inThisRealm(addon.run) : addon.run
/** @type {Addon['read']} */
const read = isForeign ? require('./realm').inThisRealm(addon.read) : addon.read

module.exports = { run, runBatch, read, depth, stats, Job, Reader, packString, packStrings, packUint }
