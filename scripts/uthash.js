'use strict'
// Prints a folder that holds uthash.h, for binding.gyp. uthash is not on npm, so where the system lacks it
// Debian's package is unpacked into .cache, without root and without changing the system.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const CACHE = path.join(__dirname, '..', '.cache', 'uthash')
const INCLUDE = path.join(CACHE, 'include')
const SYSTEM_FOLDERS = ['/usr/include', '/usr/local/include', '/opt/homebrew/include']
const ADVICE =
  'uthash.h was not found: install uthash-dev (Debian, Alpine) or uthash (Homebrew, vcpkg), or set UTHASH_INCLUDE to its folder'

/** @returns {string} the unpacked header */
function unpackDebianPackage() {
  const lists = path.join(CACHE, 'lists')
  fs.mkdirSync(path.join(lists, 'partial'), { recursive: true })
  /** @type {(command: string, ...args: string[]) => unknown} */
  const run = (command, ...args) => execFileSync(command, args, { cwd: CACHE, stdio: 'pipe' })
  // Package lists of our own: the system's may be missing or stale, and only root can refresh them.
  const own = ['-o', `Dir::State::Lists=${lists}`, '-o', `Dir::Cache=${CACHE}`]
  run('apt-get', ...own, 'update')
  run('apt-get', ...own, 'download', 'uthash-dev')
  run('dpkg-deb', '--extract', String(fs.readdirSync(CACHE).find(file => file.endsWith('.deb'))), 'package')
  fs.rmSync(lists, { recursive: true })
  return path.join(CACHE, 'package', 'usr', 'include', 'uthash.h')
}

/**
 * The header is copied to a folder of its own, so that a cross compiler never sees the system's others.
 * @returns {string} that folder
 */
function uthashFolder() {
  const header = path.join(INCLUDE, 'uthash.h')
  if (!fs.existsSync(header)) {
    const folders = process.env.UTHASH_INCLUDE ? [process.env.UTHASH_INCLUDE] : SYSTEM_FOLDERS
    const found = folders.map(folder => path.join(folder, 'uthash.h')).find(fs.existsSync) ?? unpackDebianPackage()
    fs.mkdirSync(INCLUDE, { recursive: true })
    fs.copyFileSync(found, header)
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
