// Builds the binaries of the tarball into prebuilds/, and inspects each. Name some targets to build only those.
'use strict'
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { build } = require('./cross/build')
const { inspect } = require('./cross/inspect')
const { makeProfile } = require('./cross/profile')
const { TARGETS, targetNamed } = require('./cross/targets')

async function buildEach(queue, profileFlags) {
  for (let target; (target = queue.shift());) {
    const binary = await build(target, profileFlags)
    inspect(target, binary)
    fs.cpSync(binary, path.join(__dirname, '..', target.file))
    console.log(`${target.file}: ${Math.round(fs.statSync(binary).size / 1024)} KB`)
  }
}

const names = process.argv.slice(2)
const queue = names.length > 0 ? names.map(targetNamed) : [...TARGETS]
const profileFlags = makeProfile()
// An optimizing link uses one core, so targets are built side by side.
for (let lane = 0; lane < os.availableParallelism(); lane++) buildEach(queue, profileFlags)
