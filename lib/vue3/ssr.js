'use strict'
// vuec-native/vue3/ssr: the counterpart of @vue/compiler-ssr.
const { Job } = require('../native')
const { compileWith } = require('./call')
const { parse } = require('./index')
const { PackedOptions } = require('./options')

/** @type {(template: any, options?: object) => any} */
function compile(template, options) {
  return compileWith(Job.VUE3_SSR, template, new PackedOptions(options).forServer())
}

module.exports = { compile, parse }
