'use strict'
// The Base64 digits of the small numbers in a source map's `mappings`.
const { rows } = require('../name-table')

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
const LARGEST = 511

/** @param {number} number */
function digitsOf(number) {
  const bits = 2 * Math.abs(number) + Number(number < 0)
  return bits < 32 ? `{'${BASE64[bits]}', 0}` : `{'${BASE64[32 + (bits % 32)]}', '${BASE64[bits >> 5]}'}`
}

function files() {
  const digits = Array.from({ length: 2 * LARGEST + 1 }, (_, index) => digitsOf(index - LARGEST))
  return {
    'src/sourcemap/digits_generated.h': `static const Char BASE64[] = u"${BASE64}";

enum { LARGEST_SMALL = ${LARGEST} };

// From -LARGEST_SMALL on. The second digit is 0 where one is enough.
static const Char SMALL_NUMBERS[][2] = {
${rows(digits, 9)}
};
`,
  }
}

module.exports = { files }
