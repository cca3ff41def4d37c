// The ways in which an official compiler is known to crash. There is nothing to match in such a case, so it is skipped.
// Any other exception is a result like any other. docs/compatibility.md says what we do with these inputs.
'use strict'

/** A read of `property` from undefined, in one of the functions that `thrower` matches. */
const undefinedRead = (property, thrower) =>
  new RegExp(
    `^TypeError: Cannot read properties of undefined \\(reading '${property}'\\)\\n +at (\\w+\\.)?(${thrower})`,
  )

const ANONYMOUS = '<anonymous>|\\S+\\n'

/** An element that was left without code, as the generator, a v-if and a v-for meet it. */
const NO_CODE = [
  /^Error: Codegen node is missing/,
  undefinedRead('type', 'genNode |getMemoedVNodeCall|injectProp'),
  undefinedRead('isBlock\\w*', ANONYMOUS),
]

/** Each kind has what the input must contain, and the stack traces that it gives. */
const CRASHES = {
  'a bound string literal that is not JSON, on the server': [
    /["']/,
    /^SyntaxError: .*\n +at JSON\.parse .*\n +at genAttr/,
  ],
  'a slot template in the wrong place': [/#|v-slot/, ...NO_CODE],
  'a v-for that cannot be read': [/v-for/, ...NO_CODE, undefinedRead('trim', 'processExpression')],
  'a v-else that follows no branch': [/v-else/, ...NO_CODE, undefinedRead('(alternate|type)', 'buildSlots')],
  'v-if or v-for twice on an element that is dropped': [/(v-if|v-for)[^]*\1/, ...NO_CODE],
  'a lone v-once in <template v-if>': [/v-once/, undefinedRead('\\d', 'inject')],
  'v-bind.sync without an argument': [/\.sync/, undefinedRead('loc', 'onattribend')],
  'a modifier on a directive without a name': [/v-[.:]/, undefinedRead('push', 'ondirmodifier')],
  'an invalid name without a value': [
    /[:.]/,
    undefinedRead('type', 'analyzePatchFlag'),
    /^TypeError: .*'type'\)(\n.*){1,2}\n +at gen(ObjectExpression|NodeList) /,
  ],
  '`is` without a value': [/\bis\b/, undefinedRead('content', 'resolveComponentType')],
  'v-show or v-model without a value, on the server': [
    /v-show|v-model/,
    undefinedRead('type', 'gen[A-Z]'),
    undefinedRead('loc', 'ssrTransformModel'),
  ],
  'an <option> that is a component, on the server': [/<option[^]*vue:/, undefinedRead('push', 'processOption')],
  'a <Transition> that has only comments': [/<transition[^]*<[!?]/i, undefinedRead('(loc|type)', ANONYMOUS)],
  'a handler that is only a comment': [/<!--|-->|\/[/*]/, undefinedRead('type', 'walkIdentifiers')],
  'a srcset that ends in a data URL without a comma': [/srcset[^]*data:/i, undefinedRead('url', ANONYMOUS)],
  'a BigInt in a constant array or object': [/\dn/, /^TypeError: .* a BigInt\n.*\n +at (\w+\.)?toDisplayString /],
  'a constant that throws': [/[^]/, /^.*(\n.*)*?\n +at evaluateConstant /],
}

/** The name of the crash that an official compiler's `stack` shows, if it is a known one. */
const knownCrash = (input, stack) =>
  Object.keys(CRASHES).find(name => {
    const [cause, ...traces] = CRASHES[name]
    return cause.test(input) && traces.some(trace => trace.test(stack))
  })

module.exports = { knownCrash }
