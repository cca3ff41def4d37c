// Recognizes the differences from the official compilers that docs/compatibility.md lists.
'use strict'
const { difference, outcome } = require('./compare')
const { JOBS } = require('./jobs')

const INHERITED_NAMES = new RegExp(Object.getOwnPropertyNames(Object.prototype).join('|'), 'g')
const RUNS_CODE = /"type":"(\w*CallExpression|NewExpression|\w*FunctionExpression|ObjectMethod|ClassExpression|TaggedTemplateExpression|ThisExpression)"/

/** The reference mistakes names such as `constructor` for entries of its tables. Then other names make the difference go. */
function comesFromInheritedName(jobName, input, options) {
  const renamed = input.replace(INHERITED_NAMES, name => `${name.slice(0, -1)}Z`)
  return renamed !== input && !difference(jobName, renamed, options)
}

/** Whether the official Vue 3 compiler evaluates more than literals and operators for this input. */
function referenceRunsCode(jobName, input, options) {
  const { babelParse } = require('@vue/compiler-sfc')
  const evaluated = []
  const original = globalThis.Function
  globalThis.Function = new Proxy(original, {
    construct(target, [body]) {
      evaluated.push(body)
      return target(body)
    },
  })
  try {
    outcome('official', jobName, input, options)
  } finally {
    globalThis.Function = original
  }
  return evaluated.some(body => RUNS_CODE.test(JSON.stringify(babelParse(body, { allowReturnOutsideFunction: true, errorRecovery: true }))))
}

/** In a tree, `identifiers` lists only the variables that an expression declares. The reference adds shadowed ones, or an empty list. */
const isShadowedIdentifier = ({ path, official, ours }) =>
  ours === undefined && (/\.identifiers\.\d+$/.test(path) || (path.endsWith('.identifiers') && official.length === 0))

function isDeliberate(jobName, input, options) {
  if (comesFromInheritedName(jobName, input, options)) return true
  return JOBS[jobName].dialect === 'vue3' && referenceRunsCode(jobName, input, options)
}

/** Like `difference`, but blind to the deliberate ones. */
function unexplainedDifference(jobName, input, options) {
  const found = difference(jobName, input, options)
  return found && !isShadowedIdentifier(found) && !isDeliberate(jobName, input, options) ? found : undefined
}

module.exports = { unexplainedDifference }
