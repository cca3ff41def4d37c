'use strict'
// `compile` for the client and for the server, and `parse`.
const { Job } = require('../native')
const { Call, compileWith } = require('./call')
const { PackedOptions, Flag } = require('./options')

/**
 * V8 gives each object that is made with a spread a hidden class of its own. A copy has a known one, and is quicker to read.
 * @param {object} [options]
 */
const pack = options => new PackedOptions(typeof options === 'object' ? Object.assign({}, options) : options)

/** @type {(template: any, options?: object) => any} */
function compile(template, options) {
  return compileWith(Job.VUE3_COMPILE, template, pack(options))
}

/** @type {(template: string, options?: object) => any} */
function parse(template, options) {
  if (typeof template !== 'string') throw new TypeError('The template must be a string')
  const packed = new PackedOptions(options, true)
  packed.set(Flag.GIVES_TREE)
  const call = new Call(Job.VUE3_PARSE, template, packed)
  const reader = call.run()
  call.reportAll(reader)
  return call.readTree(reader)
}

/** @type {(template: any, options?: object) => any} */
function compileForServer(template, options) {
  return compileWith(Job.VUE3_SSR, template, pack(options).forServer())
}

module.exports = { compile, compileForServer, parse }
