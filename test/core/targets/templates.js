// The template compilers, on generated cases. Those bring every option, and the replies of real hooks.
'use strict'
const { outcome, silently } = require('../../support/compare')
const { generateCase } = require('../../support/generator')

const differential = (job, extra) => (seed, index) => {
  const { input, options } = generateCase(job, seed, index)
  outcome('ours', job, input, { ...options, ...extra })
}

function vue2Stages(seed, index) {
  const { parse, optimize, generate } = require('vuec-native')
  const options = { warn() {} }
  const tree = parse(generateCase('vue2', seed, index).input, options)
  optimize(tree, options)
  silently(() => generate(tree, options))
}

function vue3ServerTree(seed, index) {
  const { parse, compile } = require('vuec-native/vue3/ssr')
  const options = { prefixIdentifiers: true, onError() {}, onWarn() {} }
  compile(parse(generateCase('vue3-ssr', seed, index).input, options), options)
}

module.exports = {
  vue2: [differential('vue2'), differential('vue2-ast'), differential('vue2-template', { optimizeSSR: false })],
  'vue2-ssr': [differential('vue2-ssr'), differential('vue2-template', { optimizeSSR: true })],
  'vue2-sfc': [differential('vue2-sfc')],
  vue3: [
    differential('vue3'),
    differential('vue3-ast'),
    differential('vue3-tree'),
    differential('vue3-template'),
    differential('vue3-file'),
  ],
  'vue3-direct': [differential('vue3-direct')],
  'vue3-ssr': [
    differential('vue3-ssr'),
    differential('vue3-template', { ssr: true }),
    differential('vue3-file', { ssr: true }),
  ],
  trees: [
    vue2Stages,
    differential('vue2-hooks'),
    differential('vue3-parsed'),
    differential('vue3-hooks'),
    vue3ServerTree,
  ],
}
