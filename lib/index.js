'use strict'
// vue-template-compiler's interface. Whatever `compile` does not need is loaded on first use.
const { baseOptions } = require('./vue2/base-options')
const { createCompiler, createSsrCompiler } = require('./vue2/compiler')

/** @typedef {typeof import('../index')} Api */

const { compile, compileToFunctions } = createCompiler(baseOptions)
const { compile: ssrCompile, compileToFunctions: ssrCompileToFunctions } = createSsrCompiler(baseOptions)

/** @type {(source: string, options?: object) => object} */
const parseComponent = (source, options) => require('./vue2/component').parseComponent(source, options)
/** @type {Api['generateCodeFrame']} */
const generateCodeFrame = (source, start, end) => require('./vue2/code-frame').generateCodeFrame(source, start, end)
/** @type {Api['parse']} */
const parse = (template, options) => require('./vue2/stages').parse(template, options)
/** @type {Api['optimize']} */
const optimize = (ast, options) => require('./vue2/stages').optimize(ast, options)
/** @type {Api['generate']} */
const generate = (ast, options) => require('./vue2/stages').generate(ast, options)
/** @type {(templates: readonly string[], options?: object) => Promise<unknown[]>} */
const compileMany = (templates, options) => require('./batch').compileMany(templates, options, () => require('./vue2/many').plan(options))
/** @type {typeof import('./vue2/template') | undefined} */
let template
/** @type {Api['compileTemplate']} */
const compileTemplate = options => (template ??= require('./vue2/template')).compileTemplate(options)
/** @type {Api['installCompiler']} */
const installCompiler = Vue => require('./vue2/install').installCompiler(Vue, compileToFunctions)

module.exports = {
  compile,
  compileToFunctions,
  ssrCompile,
  ssrCompileToFunctions,
  parseComponent,
  generateCodeFrame,
  createCompiler,
  baseOptions,
  parse,
  optimize,
  generate,
  compileTemplate,
  installCompiler,
  compileMany,
}
