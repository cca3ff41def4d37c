// Builds the addon for this machine. With gcc 10 or later on Linux it builds twice, and the second time lays the code
// out by what the first counted. `--quick` builds once. Other arguments are node-gyp's.
'use strict'
const { execFileSync, execSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

process.chdir(path.join(__dirname, '..'))

const args = process.argv.slice(2)
const command = ['node-gyp configure build --jobs max --loglevel error', ...args.map(arg => `"${arg}"`)].join(' ')

/** @param {string} flags for the compiler and the linker, besides the user's */
function build(flags = '') {
  const env = { ...process.env }
  for (const name of ['CFLAGS', 'CXXFLAGS', 'LDFLAGS']) env[name] = `${flags} ${env[name] ?? ''}`
  execSync(command, { env, stdio: 'inherit' })
}

/** 0 for any other compiler. */
function gccVersion() {
  const description = execSync('LC_ALL=C ${CC:-cc} -v 2>&1 || true', { encoding: 'utf8' })
  return Number(/^gcc version (\d+)/m.exec(description)?.[1] ?? 0)
}

function buildWithProfile() {
  // gcc would add to the counts of an earlier build.
  fs.rmSync('build', { recursive: true, force: true })
  build('-fprofile-generate')
  execFileSync(process.execPath, ['scripts/training/run.js'], { stdio: 'inherit' })
  // gcc would copy text with instructions that are slow to start, repeat the bodies of loops that mostly run once, and
  // optimize for size what the training does not reach.
  const copying = process.arch === 'x64' ? '-mstringop-strategy=libcall' : ''
  build(`-fprofile-use ${copying} -fno-peel-loops -fno-unroll-loops -fprofile-partial-training -Wno-missing-profile`)
}

// The tarball has none: with one, installers demand a build even where a binary is included.
if (!fs.existsSync('binding.gyp')) fs.writeFileSync('binding.gyp', "{'includes': ['vuec.gypi']}\n")

if (process.platform === 'linux' && !args.includes('--quick') && gccVersion() >= 10) buildWithProfile()
else build()
