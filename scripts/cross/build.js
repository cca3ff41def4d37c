// Compiles and links the addon for one target with zig, which keeps its own cache of objects.
'use strict'
const fs = require('node:fs')
const path = require('node:path')
const execFile = require('node:util').promisify(require('node:child_process').execFile)
const { zig } = require('../conda')
const { CXX_FLAGS, C_FLAGS } = require('../flags')
const { sources } = require('../sources')

const ROOT = path.join(__dirname, '..', '..')
const RELEASE = ['-O3', '-g0', '-fPIC', '-fvisibility=hidden', '-ffunction-sections', '-fdata-sections']

// As in vuec.gypi, only Linux has link-time optimization. Apple requires frame pointers.
const OPTIMIZE = { linux: ['-flto', '-fomit-frame-pointer'], win32: ['-fomit-frame-pointer'], darwin: [] }

/** `new` and `delete` come from cxx_runtime.cc, and must not stand in for those of Node. */
const OWN_OPERATORS = '-fvisibility-global-new-delete=force-hidden'

/** For a quick trial: `CFLAGS='-O1 -fno-lto'`. */
const OVERRIDES = process.env.CFLAGS?.split(' ') ?? []

const run = async (command, args) => (await execFile(command, args, { cwd: ROOT, maxBuffer: Infinity })).stdout

async function compileCxx({ triple }, folder) {
  const objects = []
  for (const file of [...sources().filter(file => file.endsWith('.cc')), 'scripts/cross/cxx_runtime.cc']) {
    objects.push(path.join(folder, `${path.basename(file)}.o`))
    await run(zig(), [
      'c++',
      '-target',
      triple,
      ...RELEASE,
      ...CXX_FLAGS,
      OWN_OPERATORS,
      '-c',
      file,
      '-o',
      objects.at(-1),
    ])
  }
  return objects
}

/** The arguments that leave the Node-API functions to the program that loads the addon. */
async function nodeApiLinkage({ platform, triple }, objects, folder) {
  if (platform === 'linux') return []
  if (platform === 'darwin') return ['-undefined', 'dynamic_lookup']
  const names = new Set(
    (await run('llvm-nm', ['--undefined-only', ...objects])).match(/(?<=__imp_)(napi|node_api)_\w+/g),
  )
  const list = `-DNODE_API_FUNCTIONS=${Array.from(names, name => `IMPORT(${name})`).join(' ')}`
  const object = path.join(folder, 'imports.o')
  await run(zig(), ['cc', '-target', triple, ...RELEASE, list, '-c', 'scripts/cross/windows_imports.c', '-o', object])
  return [object]
}

/** zig builds the C library's start-up code again for each set of flags, which for Windows takes minutes. */
const linkLibrary = ({ triple, platform }, inputs, file) =>
  run(zig(), [
    ...['cc', '-target', triple, ...RELEASE, ...OPTIMIZE[platform], ...C_FLAGS, ...OVERRIDES],
    ...[...inputs, '-shared', '-s', '-Wl,--gc-sections', '-o', file],
  ])

/** @returns {Promise<string>} the binary's file, in .cache */
async function build(target, profileFlags) {
  const folder = path.join(ROOT, '.cache', 'prebuilds', target.name)
  fs.mkdirSync(folder, { recursive: true })
  const objects = await compileCxx(target, folder)
  const linkage = await nodeApiLinkage(target, objects, folder)
  const binary = path.join(folder, 'vuec.node')
  const core = sources().filter(file => file.endsWith('.c'))
  await linkLibrary(target, [...profileFlags, ...core, ...objects, ...linkage], binary)
  return binary
}

module.exports = { build, linkLibrary }
