'use strict'
// Reads the first statement of a node transform, to learn which nodes it turns away. Calling a transform on every node
// costs more than the rest of a compile, and a call that would return at once can be left out without anyone noticing.
// The transform that @vitejs/plugin-vue adds to every template, for one, begins `if (node !== context.root) return`.
const { compileFunction } = require('node:vm')

/** Sets of kinds of node, with a bit for each `type`. */
const ANY_NODE = 0xffffffff
const ONLY_ROOT = 1

const NAME = '[A-Za-z_$][\\w$]*'

/** A plain function with plain parameters, up to the end of the condition of its first statement, an `if`. */
const GUARDED = new RegExp(
  `^(?:function(?:\\s+${NAME})?\\s*)?\\(\\s*(?<node>${NAME})\\s*(?:,\\s*(?<context>${NAME})\\s*)?\\)\\s*(?:=>\\s*)?\\{` +
    `\\s*if\\s*\\(\\s*(?<left>[\\w$.]+)\\s*(?<operator>[!=]==)\\s*(?<right>[\\w$.]+)\\s*(?:/\\*[\\w. ]*\\*/\\s*)?\\)`,
)
const RETURNS_NOTHING = /^\s*(?:\{\s*)?return[ \t]*[;}\r\n]/

/**
 * Whether one statement is all that is left of a function. Only then can it be the body of a `do`. Nothing is run.
 * @param {string} rest with the function's closing brace
 */
function isLastStatement(rest) {
  try {
    return Boolean(compileFunction(`do ${rest.slice(0, -1)}\nwhile (0)`))
  } catch {
    return false
  }
}

/**
 * A function that is declared under a parameter's name takes its place from the start.
 * @type {(body: string, parameters: string[]) => boolean}
 */
const mayShadow = (body, parameters) =>
  [...body.matchAll(/function[\s*]*([^\s(]*)/g)].some(([, name]) => parameters.includes(name) || /[\\/]/.test(name))

/**
 * Whether all that a body does with its parameters is to keep `context.root.source` and assign `context.onWarn`, and
 * it returns nothing. A word counts even in a string or a comment, which can only make the answer no.
 * @type {(body: string, node: string, context: string) => boolean}
 */
function onlySetsOnWarn(body, node, context) {
  const name = context.replaceAll('$', '\\$')
  const allowed = new RegExp(
    `=\\s*${name}\\.root\\.source\\s*(?:;|\\|\\|\\s)|(?<![\\w$])${name}\\.onWarn\\s*=(?![=>])`,
    'g',
  )
  const words = body.replace(allowed, ' ').match(/[\w$]+/g) ?? []
  return !body.includes('\\') && !words.some(word => [node, context, 'arguments', 'eval', 'return'].includes(word))
}

/** @typedef {{ kinds: number, onlyCollectsWarnings: boolean }} Reach */

/** @type {(text: string) => Reach} */
function reachOfText(text) {
  const guard = GUARDED.exec(text)
  if (!guard?.groups) return { kinds: ANY_NODE, onlyCollectsWarnings: false }
  const { node, context, left, operator, right } = guard.groups
  const rest = text.slice(guard[0].length)
  const turnsAway = operator === '!==' ? RETURNS_NOTHING.test(rest) : isLastStatement(rest)
  const isSound = turnsAway && node !== context && !mayShadow(rest, [node, context])
  if (isSound && context && left === node && right === `${context}.root`) {
    return { kinds: ONLY_ROOT, onlyCollectsWarnings: onlySetsOnWarn(rest.replace(RETURNS_NOTHING, ''), node, context) }
  }
  const checksType = isSound && left === `${node}.type` && /^[12]?\d$/.test(right)
  return { kinds: checksType ? 1 << Number(right) : ANY_NODE, onlyCollectsWarnings: false }
}

/** By text, because tools make a new closure for each file. @type {Map<string, Reach>} */
const known = new Map()
const MAX_KNOWN = 100
/** A compile asks twice about its transform. @type {{ transform: Function, reach: Reach } | undefined} */
let last

/** @param {Function} transform */
function reachOf(transform) {
  if (last?.transform === transform) return last.reach
  const text = Function.prototype.toString.call(transform)
  if (known.size === MAX_KNOWN) known.clear()
  let reach = known.get(text)
  if (!reach) known.set(text, (reach = reachOfText(text)))
  last = { transform, reach }
  return reach
}

/**
 * The kinds of node on which any of the transforms may do anything.
 * @param {Function[]} transforms
 */
const kindsFor = transforms => transforms.reduce((kinds, transform) => kinds | reachOf(transform).kinds, 0) >>> 0

/**
 * Whether a transform needs no nodes at all, like that of @vitejs/plugin-vue.
 * @param {Function} transform
 */
const onlyCollectsWarnings = transform => reachOf(transform).onlyCollectsWarnings

/**
 * Runs such a transform on as much of a context as it can see, and returns the handler that it leaves.
 * @type {(transform: Function, source: string, onWarn: (warning: Error) => void) => (warning: Error) => void}
 */
function runWarningCollector(transform, source, onWarn) {
  const context = { root: { source }, onWarn }
  transform(context.root, context)
  return warning => context.onWarn(warning)
}

module.exports = { kindsFor, onlyCollectsWarnings, runWarningCollector }
