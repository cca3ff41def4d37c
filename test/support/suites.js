// The option sets under which each job is compared on the corpus and on the awkward cases.
'use strict'
const assert = require('node:assert/strict')
const { describe, test } = require('node:test')
const { corpusFiles, corpusTemplates } = require('../../scripts/corpus')
const { awkwardCases } = require('./awkward')
const { bindingsFor } = require('./bindings')
const { assertCompared, explain, outcome, show } = require('./compare')
const { compareKnowingly } = require('./deliberate')
const { JOBS } = require('./jobs')
const { MODES, inMode } = require('./modes')
const { vue2Directives, vue2Modules, vue3Directives, vue3Transforms } = require('./plugins')
const { tryCase } = require('./search')

const GENERATED_CASES = 600
/** The share of its cases for which a suite must compare two results. The rest throw, are empty, or differ on purpose. */
const FLOORS = { corpus: 0.98, awkward: 0.7, generated: 0.85 }
const BUILD = { mode: 'module', hoistStatic: true, cacheHandlers: true }
const setup = input => ({ inline: true, isTS: true, bindingMetadata: bindingsFor(input, { isScriptSetup: true }) })

const VARIANTS = {
  vue2: () => [
    {},
    { whitespace: 'condense', outputSourceRange: true },
    { comments: true, preserveWhitespace: false, optimize: false },
  ],
  'vue2-ast': () => [{}, { outputSourceRange: true, comments: true }],
  'vue2-sfc': () => [{}, { pad: 'line', outputSourceRange: true }, { pad: 'space', deindent: false }],
  'vue2-ssr': () => [{}, { scopeId: 'data-v-1', whitespace: 'condense' }],
  'vue2-ssr-ast': () => [{}],
  'vue2-layout': () => [{ transformAssetUrls: true, isProduction: false }],
  'vue2-hooks': () => [
    { modules: Object.values(vue2Modules), directives: vue2Directives },
    { modules: [vue2Modules.requireSources], outputSourceRange: true },
  ],
  'vue2-template': input => [
    { transformAssetUrls: true, bindings: bindingsFor(input) },
    { isFunctional: true },
    { optimizeSSR: true },
  ],
  vue3: input => [
    { hoistStatic: true },
    { ...BUILD, sourceMap: true, scopeId: 'data-v-1' },
    { ...BUILD, ...setup(input), whitespace: 'preserve' },
  ],
  'vue3-ast': () => [{}],
  'vue3-tree': () => [BUILD],
  'vue3-parsed': () => [{ ...BUILD, prefixIdentifiers: true, sourceMap: true }],
  'vue3-ssr': input => [
    { sourceMap: true },
    { mode: 'module', scopeId: 'data-v-1', ssrCssVars: '{ a }', ...setup(input) },
  ],
  'vue3-hooks': () => [
    { ...BUILD, nodeTransforms: Object.values(vue3Transforms), directiveTransforms: vue3Directives },
  ],
  'vue3-template': () => [{ scoped: true, transformAssetUrls: { base: '/assets/' } }],
  'vue3-direct': () => [{}, { slotted: false, scoped: true, compilerOptions: { sourceMap: false } }],
  'vue3-file': input => [
    { scoped: true },
    { isProd: true, compilerOptions: setup(input) },
    { ssr: true, ssrCssVars: ['color'] },
  ],
}

/** Returns the verdict. */
function assertNoDifference(jobName, { id, input, options }) {
  const { verdict, found } = compareKnowingly(jobName, input, options)
  if (found) assert.fail(`${id} with ${show(options).slice(0, 200)}\n${explain(found)}`)
  return verdict
}

/** In these jobs our side runs Vue's own parser or transforms, whose crashes we can only pass on. */
const RUNS_OFFICIAL_CODE = ['vue3-parsed', 'vue3-file', 'vue3-hooks']

function assertNoCrash(jobName, { id, input, options }) {
  const crashes = side => /TypeError/.test(outcome(side, jobName, input, options).thrown ?? '')
  assert.ok(!crashes('ours') || (RUNS_OFFICIAL_CODE.includes(jobName) && crashes('official')), id)
}

/** Each input takes one of the job's variants, and the next one in the other mode. */
function assertCorpusMatches(jobName, mode) {
  const { dialect, takesFile } = JOBS[jobName]
  const hasTemplate = ({ source }) => source.includes('<template')
  const items = takesFile ? corpusFiles(dialect).filter(hasTemplate) : corpusTemplates(dialect)
  assert.ok(items.length > 700, 'the corpus is incomplete')
  const verdicts = items.map(({ id, source, template }, index) => {
    const input = template ?? source
    const variants = VARIANTS[jobName](input)
    return assertNoDifference(jobName, {
      id,
      input,
      options: variants[(index + MODES.indexOf(mode)) % variants.length],
    })
  })
  assertCompared(verdicts, items.length * FLOORS.corpus)
}

function compareAwkwardCases(jobName) {
  const { dialect, takesFile } = JOBS[jobName]
  const verdicts = []
  for (const { id, template, options: given, referenceBug } of awkwardCases(dialect)) {
    const input = takesFile ? `<template>${template}</template>` : template
    const own = takesFile ? {} : /-(template|direct|layout)$/.test(jobName) ? { compilerOptions: given } : given
    for (const variant of VARIANTS[jobName](input)) {
      const options = { ...variant, ...own }
      if (referenceBug) assertNoCrash(jobName, { id, input, options })
      else verdicts.push(assertNoDifference(jobName, { id, input, options }))
    }
  }
  assertCompared(verdicts, verdicts.length * FLOORS.awkward)
}

function compareGeneratedCases(jobName) {
  const verdicts = Array.from({ length: GENERATED_CASES }, (_, index) => {
    const { verdict, report } = tryCase(jobName, 1, index)
    return report ? assert.fail(report) : verdict
  })
  assertCompared(verdicts, GENERATED_CASES * FLOORS.generated)
}

/** Declares the tests that compare every job of a dialect with the reference. */
function differentialTests(dialect) {
  for (const jobName of Object.keys(JOBS).filter(name => JOBS[name].dialect === dialect)) {
    describe(`${jobName} matches the reference`, () => {
      for (const mode of MODES) {
        test(`on the awkward cases in ${mode}`, () => inMode(mode, () => compareAwkwardCases(jobName)))
        test(`on the corpus in ${mode}`, () => inMode(mode, () => assertCorpusMatches(jobName, mode)))
      }
      test('on generated templates', () => compareGeneratedCases(jobName))
    })
  }
}

module.exports = { assertCorpusMatches, differentialTests }
