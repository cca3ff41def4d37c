'use strict'
// Gives node-gyp its binding.gyp. The tarball has none: with one, installers demand a build even where a binary is included.
const fs = require('node:fs')
const path = require('node:path')

const file = path.join(__dirname, '..', 'binding.gyp')
if (!fs.existsSync(file)) fs.writeFileSync(file, "{'includes': ['vuec.gypi']}\n")
