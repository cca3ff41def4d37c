'use strict'
// Prints a folder that holds uthash.h, for binding.gyp. uthash is not on npm, so where the system lacks it
// Debian's package is unpacked into .cache, without root and without changing the system.
const fs = require('node:fs')
const path = require('node:path')
const { unpackDebian } = require('./debian')

const INCLUDE = path.join(__dirname, '..', '.cache', 'uthash', 'include')
const SYSTEM_FOLDERS = ['/usr/include', '/usr/local/include', '/opt/homebrew/include']
const ADVICE =
  'uthash.h was not found: install uthash-dev (Debian, Alpine) or uthash (Homebrew, vcpkg), or set UTHASH_INCLUDE to its folder'

/**
 * The header is copied to a folder of its own, so that a cross compiler never sees the system's others.
 * @returns {string} that folder
 */
function uthashFolder() {
  const header = path.join(INCLUDE, 'uthash.h')
  if (!fs.existsSync(header)) {
    const folders = process.env.UTHASH_INCLUDE ? [process.env.UTHASH_INCLUDE] : SYSTEM_FOLDERS
    const found = folders.map(folder => path.join(folder, 'uthash.h')).find(fs.existsSync)
    fs.mkdirSync(INCLUDE, { recursive: true })
    fs.copyFileSync(found ?? path.join(unpackDebian(['uthash-dev']), 'usr/include/uthash.h'), header)
  }
  return INCLUDE
}

if (require.main === module) {
  try {
    console.log(path.relative(process.cwd(), uthashFolder()).replaceAll(path.sep, '/'))
  } catch {
    console.error(ADVICE)
    process.exit(1)
  }
}
module.exports = { uthashFolder }
