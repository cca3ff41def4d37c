// Preloaded into every process of a build: on exit, logs the counts of each copy of the addon that was loaded.
'use strict'
const fs = require('node:fs')

const addons = []
const { dlopen } = process

process.dlopen = (module, file, ...rest) => {
  dlopen(module, file, ...rest)
  if (/vuec[^\\/]*\.node$/.test(file)) addons.push(module.exports)
}

process.on('exit', () => {
  for (const addon of addons) fs.appendFileSync(process.env.NATIVE_LOG, `${JSON.stringify(addon.stats())}\n`)
})
