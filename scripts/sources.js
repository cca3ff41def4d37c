'use strict'
// Lists the addon's source files, for binding.gyp.
const fs = require('node:fs')
const path = require('node:path')

const ROOT = path.join(__dirname, '..')

/** @returns {string[]} paths from the project's root, with forward slashes */
function sources() {
  return fs
    .readdirSync(path.join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter(file => /\.cc?$/.test(file))
    .map(file => `src/${file.replaceAll(path.sep, '/')}`)
    .sort()
}

if (require.main === module) console.log(sources().join('\n'))
module.exports = { sources }
