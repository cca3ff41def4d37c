// The parts of the Vue 3 component compiler.
'use strict'
const { attempt, descriptorOf, outcomeOf } = require('../../sfc/script-compare')
const { generateComponent } = require('../../sfc/script-generator')
const { STYLE_KINDS, generateStyle } = require('../../sfc/style-generator')
const { generateProject } = require('../../sfc/types-generator')
const { outcome, virtualProject } = require('../../sfc/types-support')
const { silently } = require('../../support/compare')
const { generateCase } = require('../../support/generator')

const compiler = () => require('vuec-native/vue3/sfc')

function parse(seed, index) {
  const style = generateStyle('sheets', seed, index).source
  const source = `${generateCase('vue3-file', seed, index).input}<style>${style}</style>`
  // Serializing reads the parts that are made on demand.
  JSON.stringify(compiler().parse(source, { pad: index % 3 === 0 }))
}

function script(seed, index) {
  const { source, options } = generateComponent(seed, index)
  const descriptor = descriptorOf(compiler(), source, options)
  outcomeOf(compiler(), descriptor, options)
  if (descriptor.script) attempt(() => compiler().rewriteDefault(descriptor.script.content, 'main'))
}

/** Each case has a new folder, or its files would come from the cache and be missing from the recording. */
function types(seed, index) {
  const { files, globalFiles, components } = generateProject(seed, index)
  const { root, fs } = virtualProject(files)
  const globalTypeFiles = globalFiles.length ? globalFiles.map(file => `${root}/${file}`) : undefined
  silently(() => outcome(compiler(), components[0], `${root}/A.vue`, { fs, globalTypeFiles }))
}

const style = kind => (seed, index) => silently(() => compiler().compileStyle(generateStyle(kind, seed, index)))

module.exports = { parse: [parse], scripts: [script], types: [types], styles: STYLE_KINDS.map(style) }
