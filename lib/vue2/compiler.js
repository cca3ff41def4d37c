'use strict'
// Compilers: a pair of functions over one set of base options.
const { Job } = require('../native')
const { runCompile } = require('./call')
const { Settings, Flag, checkObject } = require('./settings')

/** @typedef {import('./settings').Options} Options */

/** @type {(base: Options | undefined, flags: number) => { compile: Function, compileToFunctions: Function }} */
function compilerOver(base, flags) {
  checkObject(base, 'The base options')
  /** @type {import('./to-functions').FunctionCompiler | undefined} */
  let functions
  return {
    /** @type {(template: string, options?: Options) => import('./call').Compiled} */
    compile: (template, options) => runCompile(Job.VUE2_COMPILE, template, new Settings(base, options, flags)),
    /** @type {(template: string, options?: Options, vm?: object) => import('./to-functions').Functions} */
    compileToFunctions(template, options, vm) {
      functions ??= new (require('./to-functions').FunctionCompiler)()
      return functions.compile(template, new Settings(base, options, flags), vm)
    },
  }
}

/** @param {Options | undefined} base */
const createCompiler = base => compilerOver(base, 0)
/** @param {Options} base */
const createSsrCompiler = base => compilerOver(base, Flag.SSR)

module.exports = { createCompiler, createSsrCompiler }
