'use strict'
// Turns lists of names into an enum, flags and a perfect hash, for src/base/names.h.

/**
 * @typedef {object} NameTableSpec
 * @property {string} path such as 'src/vue2/tags', which gives tags_generated.h and tags_generated.c
 * @property {string} prefix such as 'v2_tag', which gives v2_tag_find(), v2_tag_flags() and v2_tag_text()
 * @property {string} constant such as 'TAG', which gives the id TAG_DIV and the flag TAG_IS_VOID
 * @property {Record<string, string>} [flags] for each flag, such as IS_VOID, its names, separated by spaces
 * @property {string | Record<string, string>} [ids] the names that get an id constant, numbered from 1 in
 *   this order: separated by spaces, or as `{ CONSTANT: name }` where the name would make a poor constant
 */

/** @param {string} list */
const words = list => list.split(/\s+/).filter(Boolean)

/** @type {(items: (string | number)[], perLine: number) => string} */
function rows(items, perLine) {
  const lines = []
  for (let i = 0; i < items.length; i += perLine) lines.push(`  ${items.slice(i, i + perLine).join(', ')},`)
  return lines.join('\n')
}

/** @param {string} name */
function sample(name) {
  const last = name.length - 1
  const places = [0, last, last >> 1, last >> 2, last - ((last + 3) >> 2)]
  return places.reduce(
    (bytes, place, i) => bytes + (BigInt(name.charCodeAt(place)) << BigInt(8 + 8 * i)),
    BigInt(name.length),
  )
}

/**
 * Tries seeds until each name has a slot of its own. With this many slots, one seed in a few thousand will do.
 * @param {string[]} names
 */
function perfectHash(names) {
  const bits = Math.ceil(Math.log2(Math.max(names.length ** 2 / 16, names.length * 12)))
  const samples = names.map(sample)
  for (let seed = 0x9e3779b97f4a7c15n; ; seed = BigInt.asUintN(64, seed * 0xd1342543de82ef95n)) {
    const slots = Array(2 ** bits).fill(0)
    const slotOf = (/** @type {bigint} */ bytes) => Number(BigInt.asUintN(64, bytes * seed) >> BigInt(64 - bits))
    if (samples.every((bytes, index) => (slots[slotOf(bytes)] ||= index + 1) === index + 1))
      return { slots, seed, bits }
  }
}

/** @param {NameTableSpec} spec */
function nameTableFiles({ path, prefix, constant, flags = {}, ids = '' }) {
  const named =
    typeof ids === 'string'
      ? words(ids).map(name => [name.toUpperCase().replace(/\W/g, '_'), name])
      : Object.entries(ids)
  const flagged = Object.values(flags).map(words)
  const distinct = [...new Set([...named.map(([, name]) => name), ...flagged.flat()])]
  // A name that the hash cannot tell from an earlier one goes last, and is compared directly.
  const samples = distinct.map(sample)
  const twins = distinct.filter((_, i) => i >= named.length && samples.indexOf(samples[i]) !== i)
  const hashed = distinct.filter(name => !twins.includes(name))
  if (new Set(hashed.map(sample)).size < hashed.length) throw new Error(`The hash cannot tell the ids of ${path} apart`)
  const names = [...hashed, ...twins]
  const { slots, seed, bits } = perfectHash(hashed)
  const filled = slots.flatMap((id, slot) => (id ? [`[${slot}] = ${id}`] : []))
  const twinChecks = twins
    .map((_, i) => hashed.length + i + 1)
    .map(id => `str_equal(name, ${prefix}_text(${id})) ? ${id} : `)
  const table = `${prefix.toUpperCase()}_TABLE`
  const guard = `VUEC_${prefix.toUpperCase()}_GENERATED_H`
  const flagLines = Object.keys(flags).map((flag, bit) => `  ${constant}_${flag} = 1 << ${bit},\n`)
  let offset = 0
  const entries = names.map(name => {
    const bits = flagged.reduce((sum, list, bit) => sum + (list.includes(name) ? 2 ** bit : 0), 0)
    return `{${(offset += name.length) - name.length}, ${name.length}, ${bits}}`
  })
  const header = `#ifndef ${guard}
#define ${guard}

#include "base/names.h"

enum {
  ${constant}_UNKNOWN,
${named.map(([id]) => `  ${constant}_${id},\n`).join('')}};
${flagLines.length ? `\nenum {\n${flagLines.join('')}};\n` : ''}
extern const NameTable ${table};

unsigned ${prefix}_find(Str name);
static inline uint32_t ${prefix}_flags(unsigned id) { return ${table}.entries[id].flags; }
static inline Str ${prefix}_text(unsigned id) { return name_table_text(&${table}, id); }

#endif
`
  const source = `#include "${path.replace(/^src\//, '')}_generated.h"

static const Char TEXT[] =
${(names.join('').match(/.{1,100}/g) ?? []).map(line => `  u${JSON.stringify(line)}\n`).join('')}  u"${'\\0'.repeat(15)}";

static const NameEntry ENTRIES[] = {
${rows(['{0, 0, 0}', ...entries], 6)}
};

static const uint16_t SLOTS[${slots.length}] = {
${rows(filled, 8)}
};

const NameTable ${table} = {TEXT, ENTRIES, SLOTS, UINT64_C(0x${seed.toString(16)}), ${64 - bits}};

unsigned ${prefix}_find(Str name) { return ${twinChecks.join('')}name_table_find(&${table}, name); }
`
  return { [`${path}_generated.h`]: header, [`${path}_generated.c`]: source }
}

module.exports = { nameTableFiles, rows }
