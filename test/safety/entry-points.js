// Every way to give us a template, with the options that switch on the most work. Each returns the code, or a tree.
'use strict'
const vue2 = require('vuec-native')
const vue3 = require('vuec-native/vue3')
const vue3Server = require('vuec-native/vue3/ssr')

const QUIET = { onError() {}, onWarn() {} }
const SETUP = { inline: true, bindingMetadata: { a: 'setup-let', b: 'setup-ref', c: 'setup-maybe-ref' } }
const BUILD = { ...QUIET, mode: 'module', hoistStatic: true, cacheHandlers: true, sourceMap: true }
const file = source => ({ source, filename: 'App.vue', id: 'a', transformAssetUrls: true, prettify: false })

const ENTRY_POINTS = {
  vue2: source => vue2.compile(source, { outputSourceRange: true, comments: true }).render,
  'vue2-ssr': source => vue2.ssrCompile(source, { whitespace: 'condense' }).render,
  'vue2-template': source => vue2.compileTemplate(file(source)).code,
  'vue2-parse': source => vue2.parse(source, { warn() {} }),
  'vue2-sfc': source => vue2.parseComponent(`<template>${source}</template>`, { pad: 'line', deindent: true }),
  vue3: source => vue3.compile(source, { ...QUIET, hoistStatic: true }).code,
  'vue3-build': source => vue3.compile(source, BUILD).code,
  'vue3-ssr': source => vue3Server.compile(source, BUILD).code,
  'vue3-template': source => vue3.compileTemplate({ ...file(source), compilerOptions: SETUP }).code,
  'vue3-parse': source => vue3.parse(source, QUIET),
}

module.exports = { ENTRY_POINTS }
