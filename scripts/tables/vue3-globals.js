'use strict'
// The identifiers that Vue 3 does not look for on the component.

module.exports = {
  path: 'src/vue3/globals',
  prefix: 'v3_global',
  constant: 'V3_GLOBAL',
  flags: {
    IS_ALLOWED: `
      Array BigInt Boolean Date Error Infinity Intl JSON Map Math NaN Number Object RegExp Set String
      Symbol console decodeURI decodeURIComponent encodeURI encodeURIComponent isFinite isNaN parseFloat
      parseInt undefined`,
    IS_LITERAL: 'false null this true',
    IS_REQUIRE: 'require',
    // Ordinary names, but for one use: see V3Scope.
    IS_INHERITED: `
      __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__ __proto__ constructor
      hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf`,
  },
}
