// Counts which code the training runs, for zig to lay it out by. zig has no profiling library, so clang's build does the
// counting. Its counts belong to the source text, and so serve every target.
'use strict'
const { execFileSync } = require('node:child_process')
const { createHash } = require('node:crypto')
const fs = require('node:fs')
const path = require('node:path')
const { ROOT, build } = require('../../test/core/build')

/** @returns {string[]} the compiler's flags */
function makeProfile() {
  const addon = build('coverage', 'vuec.node')
  const [raw, merged] = ['profraw', 'profdata'].map(type => path.join(path.dirname(addon), `training.${type}`))
  execFileSync(process.execPath, ['--require', './test/core/use-addon.js', 'scripts/training/run.js'], {
    cwd: ROOT,
    env: { ...process.env, VUEC_TEST_ADDON: addon, LLVM_PROFILE_FILE: raw },
    stdio: 'inherit',
  })
  execFileSync('llvm-profdata', ['merge', '-o', merged, raw])
  // A few functions differ by target, and go without counts.
  // zig's cache knows a profile only by its name, and objects from two profiles cannot be linked.
  const named = `${merged}.${createHash('sha256').update(fs.readFileSync(merged)).digest('hex').slice(0, 16)}`
  fs.renameSync(merged, named)
  return [`-fprofile-instr-use=${named}`, '-Wno-profile-instr-out-of-date', '-Wno-profile-instr-unprofiled']
}

module.exports = { makeProfile }
