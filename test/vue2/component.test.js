'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { parseComponent } = require('vuec-native')
const { assertSame } = require('../support/compare')

const FILE = `<template lang="pug">
  div
    p a
</template>
<script>
  const a = '<b>'
</script>
<script setup lang="ts">b</script>
<style scoped module="m" src="./a.css"></style>
<i18n locale=en><template/>{}</i18n>
`

test('finds each kind of block', () => {
  const { template, script, scriptSetup, styles, customBlocks } = parseComponent(FILE)
  assert.equal(template.content, '\ndiv\n  p a\n')
  assert.equal(FILE.slice(script.start, script.end), script.content)
  assert.deepEqual([scriptSetup.lang, scriptSetup.setup], ['ts', true])
  assert.deepEqual([styles[0].scoped, styles[0].module, styles[0].src], [true, 'm', './a.css'])
  assert.deepEqual([customBlocks[0].type, customBlocks[0].attrs], ['i18n', { locale: 'en' }])
})

test('pads and de-indents as the reference does, with a BOM and CRLF too', () => {
  for (const file of [FILE, `\ufeff${FILE.replaceAll('\n', '\r\n')}`]) {
    for (const pad of [undefined, true, 'line', 'space']) {
      for (const deindent of [undefined, true, false]) assertSame('vue2-sfc', file, { pad, deindent })
    }
  }
})

test('reports tags that do not close', () => {
  assert.match(assertSame('vue2-sfc', '<template><p></template>').errors[0], /no matching end tag/)
  assert.equal(assertSame('vue2-sfc', '<template><p></template>', { outputSourceRange: true }).errors[0].start, 10)
})

test('gives a descriptor that loaders may edit, and a new one each time', () => {
  const descriptor = parseComponent(FILE)
  descriptor.styles.pop()
  descriptor.script.map = {}
  assert.equal(parseComponent(FILE).styles.length, 1)
})
