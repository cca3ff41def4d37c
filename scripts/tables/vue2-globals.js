'use strict'
// The free names that a Vue 2.7 render function does not look up on its component.

module.exports = {
  path: 'src/vue2/globals',
  prefix: 'v2_global',
  constant: 'V2_GLOBAL',
  flags: {
    IS_UNPREFIXED: `_c Array Boolean Date decodeURI decodeURIComponent encodeURI encodeURIComponent Infinity Intl
      isFinite isNaN JSON Map Math NaN Number Object parseFloat parseInt RegExp require Set String undefined`,
  },
}
