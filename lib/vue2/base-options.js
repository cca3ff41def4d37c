'use strict'
// The web platform, in the shape of Vue's base options. The addon knows these functions and never calls them.
// They are here so that users can recombine and wrap them, and then they call the addon.

/** As in src/vue2/unit.h. */
const Hook = { NONE: 0, WEB: 1, CLASS: 2, STYLE: 3, INPUT_TYPES: 4, V_MODEL: 5, V_TEXT: 6, V_HTML: 7, HOST: 11 }

const stock = () => require('./stock')

/** @type {(hook: number, staticKey: string) => Record<string, any>} */
const dataModule = (hook, staticKey) =>
  Object.freeze({
    staticKeys: Object.freeze([staticKey]),
    transformNode: (/** @type {any} */ el, /** @type {any} */ options) => stock().transform(hook, el, options),
    genData: (/** @type {any} */ el) => stock().genData(hook, el),
  })

/** In the order of their numbers, from Hook.CLASS. @type {Record<string, any>[]} */
const MODULES = [
  dataModule(Hook.CLASS, 'staticClass'),
  dataModule(Hook.STYLE, 'staticStyle'),
  Object.freeze({
    preTransformNode: (/** @type {any} */ el, /** @type {any} */ options) => stock().transform(Hook.INPUT_TYPES, el, options),
  }),
]

/** @type {(hook: number) => (el: any, directive: any, warn?: Function) => boolean} */
const directive = hook => (el, description, warn) => stock().applyDirective(hook, el, description, warn)

/** In the order of their numbers, from Hook.V_MODEL. @type {Record<string, Function>} */
const DIRECTIVES = { model: directive(Hook.V_MODEL), text: directive(Hook.V_TEXT), html: directive(Hook.V_HTML) }

/** As in src/vue2/unit.h. */
const QUESTIONS = ['isUnaryTag', 'isReservedTag', 'isPreTag', 'canBeLeftOpenTag', 'getTagNamespace', 'mustUseProp']

/** @type {((tag: string, type?: string, name?: string) => unknown)[]} */
const ANSWERS = QUESTIONS.map((_, question) => (tag, type, name) => stock().answer(question, tag, type, name))

const STATIC_KEYS = 'staticClass,staticStyle'

/** @type {Record<string, any>} */
const baseOptions = { expectHTML: true, modules: [...MODULES], directives: { ...DIRECTIVES }, staticKeys: STATIC_KEYS }
QUESTIONS.forEach((name, question) => (baseOptions[name] = ANSWERS[question]))

module.exports = { baseOptions, Hook, MODULES, DIRECTIVES, QUESTIONS, ANSWERS, STATIC_KEYS }
