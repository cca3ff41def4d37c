// Compiles the components beside this file in the usual ways, so that an instrumented addon counts what is common.
// They are our own, and share nothing with the corpus that the benchmark measures.
'use strict'
const fs = require('node:fs')
const path = require('node:path')
const { Stages } = require('../../lib/sfc/stages')
const sfc = require('../../lib/sfc')
const vue2 = require('../../lib/vue2')
const vue3 = require('../../lib/vue3')

/** Enough that what runs only once, as when the addon loads, counts as rare. */
const ROUNDS = 50

const BUILD = { mode: 'module', hoistStatic: true, cacheHandlers: true }
const LOADERS = [{ sourceMap: true }, { isProd: true }, { isProd: true, ssr: true }]

const componentsIn = folder =>
  fs
    .readdirSync(path.join(__dirname, folder))
    .filter(name => name.endsWith('.vue'))
    .map(name => path.join(__dirname, folder, name))
    .map(filename => ({ filename, source: fs.readFileSync(filename, 'utf8') }))

function dropTestIds(node) {
  if (node.type === 1) node.props = node.props.filter(prop => prop.name !== 'data-testid')
}

function compileVue3(component) {
  for (const options of LOADERS) {
    sfc.parseCache.clear()
    const stages = new Stages(sfc, component, 'a', options)
    stages.compileTemplate(stages.compileScript().bindings)
    for (const style of stages.plainStyles) stages.compileStyle(style)
  }
  const { content } = sfc.parse(component.source).descriptor.template
  for (const options of [{}, { sourceMap: true }, { nodeTransforms: [dropTestIds] }])
    vue3.compile(content, { ...BUILD, ...options })
}

function compileVue2({ source, filename }) {
  const { content } = vue2.parseComponent(source).template
  vue2.compile(content)
  vue2.compile(content, { outputSourceRange: true, whitespace: 'condense' })
  vue2.ssrCompile(content)
  vue2.compileTemplate({ source: content, filename, transformAssetUrls: true, prettify: false })
}

const [older, newer] = [componentsIn('vue2'), componentsIn('vue3')]
for (let round = 0; round < ROUNDS; round++) {
  older.forEach(compileVue2)
  newer.forEach(compileVue3)
}
