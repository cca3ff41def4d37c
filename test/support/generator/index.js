// The seeded generator: a job, a seed and an index always give the same case.
'use strict'
const { corpusTemplates } = require('../../../scripts/corpus')
const { JOBS } = require('../jobs')
const { Markup } = require('./markup')
const { mutate } = require('./mutate')
const { DELIMITERS, OPTIONS } = require('./options')
const { Random } = require('./random')
const { UsualMarkup } = require('./usual')

const LONGEST_MUTATED = 2500
const corpora = {}

function realTemplate(random, dialect) {
  corpora[dialect] ??= corpusTemplates(dialect).filter(({ template }) => template.length < LONGEST_MUTATED)
  return random.pick(corpora[dialect]).template
}

function usualCase(random) {
  const template = new UsualMarkup(random).template()
  const markup = new Markup(random, { dialect: 'vue3', breakage: 0 })
  return {
    input: random.chance(0.2) ? mutate(random, markup, template) : template,
    options: OPTIONS['vue3-direct'](random),
  }
}

/** Gives `{ input, options }`. Half of the cases are made without deliberate mistakes. */
function generateCase(jobName, seed, index) {
  const { dialect, takesFile } = JOBS[jobName]
  const random = new Random(seed, index)
  if (jobName === 'vue3-direct') return usualCase(random)
  const delimiters = !takesFile && random.chance(0.05) ? random.pick(DELIMITERS) : undefined
  const markup = new Markup(random, { dialect, delimiters, breakage: random.pick([0, 0, 0.03, 0.15]) })
  const template = random.weighted([
    [16, () => markup.template()],
    [2, () => mutate(random, markup, markup.template())],
    [2, () => mutate(random, markup, realTemplate(random, dialect))],
  ])
  const options = OPTIONS[jobName](random, template)
  if (delimiters) Object.assign(options.compilerOptions ?? options, { delimiters })
  return { input: takesFile ? markup.file(template) : template, options }
}

module.exports = { generateCase }
