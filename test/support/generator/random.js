'use strict'

/** A seeded source of choices: a Weyl sequence through an integer hash. */
class Random {
  constructor(seed, stream = 0) {
    this.state = scramble(scramble(seed) + stream)
  }

  /** An integer from 0 up to, but not including, `limit`. */
  below(limit) {
    this.state = (this.state + 0x9e3779b9) | 0
    return scramble(this.state) % limit
  }

  chance(probability) {
    return this.below(1000) < probability * 1000
  }

  pick(items) {
    return items[this.below(items.length)]
  }

  /** From `least` to `most` results of `make`. */
  many(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, make)
  }

  /** Calls one function of a list of `[weight, function]`. */
  weighted(choices) {
    let ticket = this.below(choices.reduce((sum, [weight]) => sum + weight, 0))
    return choices.find(([weight]) => (ticket -= weight) < 0)[1]()
  }

  /** An object with each key of `choices` present at the given probability, set to one of its values. */
  someOf(probability, choices) {
    const present = Object.entries(choices).filter(() => this.chance(probability))
    return Object.fromEntries(present.map(([key, values]) => [key, this.pick(values)]))
  }
}

function scramble(value) {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return (value ^ (value >>> 16)) >>> 0
}

const words = text => text.trim().split(/\s+/)

module.exports = { Random, words }
