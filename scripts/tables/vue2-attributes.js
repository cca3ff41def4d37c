'use strict'
// The attributes that Vue 2's compiler looks for by name. Each has a bit in an element's AttrMap.

/** The static spelling of each is followed by its two bound ones. */
const BINDABLE = ['key', 'ref', 'slot', 'name', 'is', 'class', 'style', 'type', 'value', 'true-value', 'false-value']
const OTHERS = `inline-template scope slot-scope v-bind v-bind.prop v-else v-else-if v-for v-html v-if v-model v-once
  v-pre v-show v-text`.split(/\s+/)

const idOf = (/** @type {string} */ name) => name.toUpperCase().replace(/\W/g, '_')

module.exports = {
  path: 'src/vue2/attribute_names',
  prefix: 'v2_attr',
  constant: 'ATTR',
  ids: Object.fromEntries([
    ...BINDABLE.flatMap(name => [
      [idOf(name), name],
      [`COLON_${idOf(name)}`, `:${name}`],
      [`V_BIND_${idOf(name)}`, `v-bind:${name}`],
    ]),
    ...OTHERS.map(name => [idOf(name), name]),
  ]),
}
