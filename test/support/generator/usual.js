// Vue 3 templates as people write them: seldom wrong, so that most are compiled directly, and with few names, so that
// scopes and keys meet.
'use strict'
const { words } = require('./random')

const NAMES = words('a b item i list $event $slots undefined Math require type')
const ELEMENTS = words('div div div p span b svg path a li template')
const EMPTY_ELEMENTS = words('input input img br textarea select')
const COMPONENTS = words('Foo Foo Foo foo-bar App Form.Item some-thing component Teleport Suspense TransitionGroup')
const WRAPPERS = words('Transition transition KeepAlive')
const PROPS = words('class class style key ref name id title type value data-a aria-label x1 a:b once on-a modelValue')
const EVENTS = words('click click input keyup key-down myEvent update:modelValue update:a vue:mounted')
const MODIFIERS = words('stop prevent enter left right once exact')
const SLOTS = words('default default a b item.name a-b')
const TEXTS = ['a', 'b c', ' d ', '\n  e\n', '&lt;', '&nbsp;', '"\\', 'a < b', '{', '}', 'é世']
const VALUES = ['', 'a', 'a  b', ' a\n b ', 'color: red; top: 0', './a.png', '../b.png#c', 'radio', '&amp;', "'"]
const GAPS = ['', '', '\n', '\n    ', '\r\n\t', ' ', ' ', '\t']
const LITERALS = ['1', '0', "'a'", 'true', 'null', '[]', '{ a: 1 }', '[1,\n2]', '`a`', '1.5']
const OPERATORS = words('&& || ?? === != + - * > < &amp;&amp;')
const PATTERNS = ['item', 'a', '{ item }', '{ a, b: i }', '[a, b]', '{ a = b }', '{\n item }', 'a: T']

class UsualMarkup {
  constructor(random) {
    this.random = random
  }

  sometimes(probability, make) {
    return this.random.chance(probability) ? make() : ''
  }

  path() {
    const { random } = this
    return random.pick(NAMES) + random.many(0, 2, () => random.pick(['.', '.', '?.']) + random.pick(NAMES)).join('')
  }

  expression(depth = 2) {
    const { random } = this
    const inner = () => this.expression(depth - 1)
    const nested = [
      [2, () => `${this.path()}(${random.many(0, 2, inner).join(', ')})`],
      [1, () => `(${inner()})${random.pick([' ', '\n'])}${random.pick(OPERATORS)} (${inner()})`],
      [1, () => `${this.path()} ? ${inner()} : ${inner()}`],
      [1, () => `{ ${random.pick(NAMES)}, 'c-d': ${inner()} }`],
      [1, () => random.pick([`[${inner()}]`, `!${this.path()}`, `a[${inner()}]`, `(a) => (${inner()})`, ' a '])],
    ]
    const flat = [
      [5, () => random.pick(NAMES)],
      [3, () => this.path()],
      [2, () => random.pick(LITERALS)],
    ]
    return random.weighted(depth > 0 ? [...flat, ...nested] : flat)
  }

  // ---- Props

  listener() {
    const { random } = this
    const modifiers = this.sometimes(0.3, () => random.many(1, 2, () => `.${random.pick(MODIFIERS)}`).join(''))
    const handler = random.pick([this.expression(), this.path(), `a = ${this.path()}`, `b(); ${this.path()}`])
    return `${random.pick(['@', '@', 'v-on:'])}${random.pick(EVENTS)}${modifiers}="${handler}"`
  }

  prop(tag) {
    const { random } = this
    const takesModel = COMPONENTS.includes(tag) || /input|select|textarea/.test(tag)
    const argument = COMPONENTS.includes(tag) ? random.pick(['', '', ':a', ':b-c', ':name', '.trim']) : ''
    const rare = ['@click.stop', ':[a]="b"', ':a-b.camel="i"', 'v-on="item"', ':onClick="a"', 'v-cloak', "b='\"'"]
    return random.weighted([
      [8, () => `${random.pick(PROPS)}="${random.pick(VALUES)}"`],
      [10, () => `${random.pick([':', ':', ':', 'v-bind:'])}${random.pick(PROPS)}="${this.expression()}"`],
      [2, () => random.pick(['', ':']) + random.pick(['title', 'data-a', 'item', 'name', 'ref'])],
      [4, () => this.listener()],
      [2, () => `v-bind="${this.expression()}"`],
      [takesModel ? 4 : 0, () => `v-model${argument}="${random.pick(['b', 'item.a', 'list[i]'])}"`],
      [tag === 'slot' ? 0 : 2, () => random.pick(['v-a', `v-show="${this.path()}"`, `v-b-c="${this.expression()}"`])],
      [tag === 'slot' ? 0 : 1, () => random.pick(rare)],
    ])
  }

  /** No two have the same name, which would be a mistake. */
  props(tag) {
    const props = this.random.many(0, this.random.pick([0, 1, 3, 5]), () => this.prop(tag))
    const is = tag === 'component' ? [this.random.pick(['is="a"', `:is="${this.expression()}"`])] : []
    return [...new Map([...is, ...props].map(prop => [prop.split('=')[0], prop])).values()]
  }

  loop() {
    const { random } = this
    const aliases = random.pick([random.pick(PATTERNS), `(${random.pick(PATTERNS)}, i)`, '(a, b, i)'])
    return `v-for="${aliases} ${random.pick(['in', 'of'])} ${random.pick([this.path(), this.path(), '3', '[1, 2]'])}"`
  }

  slot(name) {
    const params = this.sometimes(0.5, () => `="${this.random.pick(PATTERNS)}"`)
    return this.random.pick([`#${name}`, `v-slot:${name}`, ...(name === 'default' ? ['v-slot'] : [])]) + params
  }

  // ---- Nodes

  tag(name, props, content) {
    const { random } = this
    props.splice(random.below(props.length + 1), 0, ...props.splice(0, 1))
    const start = `<${name}${props.map(prop => random.pick([' ', ' ', '\n  ']) + prop).join('')}`
    if (content === undefined || (content === '' && random.chance(0.5))) return start + random.pick(['/>', ' />'])
    return `${start}>${content}</${name}${this.sometimes(0.05, () => '\n')}>`
  }

  /** The directives of one to three branches. */
  branches() {
    const { random } = this
    const later = random.many(0, 1, () => `v-else-if="${this.expression()}"`)
    return [`v-if="${this.expression()}"`, ...later, ...random.many(0, 1, () => 'v-else')]
  }

  filler() {
    return this.random.pick(GAPS) + this.sometimes(0.1, () => `<!-- a\n-->${this.random.pick(GAPS)}`)
  }

  slots(depth) {
    const { random } = this
    const template = (...props) => this.tag('template', props, this.children(depth))
    const part = name =>
      random.weighted([
        [4, () => template(this.slot(name))],
        [2, () => this.branches().map(branch => template(branch, this.slot(name)) + this.filler())],
        [1, () => template(this.loop(), this.slot(random.pick([name, '[a]', '[item.b]'])))],
      ])
    const names = [...new Set(random.many(1, 3, () => random.pick(SLOTS)))]
    const loose = this.sometimes(names.includes('default') ? 0 : 0.5, () => this.child(depth))
    return [...names.flatMap(part), loose].join(random.pick(GAPS))
  }

  component(depth, directives) {
    const { random } = this
    const name = random.pick(COMPONENTS)
    const props = [...directives, ...this.props(name)]
    if (name !== 'Teleport' && random.chance(0.3)) return this.tag(name, props, this.slots(depth))
    if (name !== 'Teleport' && random.chance(0.3)) props.push(this.slot(random.pick(SLOTS)))
    return this.tag(name, props, this.children(depth))
  }

  element(depth, ...directives) {
    const { random } = this
    if (random.chance(0.15)) directives.push(this.loop())
    const tag = (name, content) => this.tag(name, [...directives, ...this.props(name)], content)
    const key = () => random.many(0, 1, () => `:key="${this.expression()}"`)
    return random.weighted([
      [6, () => tag(random.pick(ELEMENTS.slice(0, directives.length > 0 ? -1 : undefined)), this.children(depth))],
      [2, () => this.tag(random.pick(['div', 'svg']), [...directives], this.constants())],
      [1, () => tag(random.pick(EMPTY_ELEMENTS))],
      [4, () => this.component(depth, directives)],
      [2, () => tag('slot', this.children(depth))],
      [depth > 0 ? 1 : 0, () => tag(random.pick(WRAPPERS), this.element(depth - 1))],
      [directives.length > 0 ? 6 : 0, () => this.tag('template', [...directives, ...key()], this.children(depth))],
    ])
  }

  constants() {
    const pieces = ['<i/>', '<i id="a">b</i>', '<svg><path/></svg>', '<i :id="1"/>', '{{ 1 }}', 'a', '<!--a-->', ' ']
    return this.random.many(0, 3, () => this.random.pick(pieces)).join('')
  }

  child(depth) {
    const { random } = this
    const nests = depth > 0 ? 1 : 0
    const chain = () => this.branches().map(branch => this.element(depth - 1, branch))
    return random.weighted([
      [2, () => random.pick(TEXTS)],
      [2, () => `{{${random.pick(GAPS)}${this.expression()} }}`],
      [1, () => this.constants()],
      [6 * nests, () => this.element(depth - 1)],
      [2 * nests, () => chain().join(this.filler())],
    ])
  }

  children(depth) {
    const count = this.random.pick([0, 1, 1, 2, 3])
    return this.filler() + this.random.many(count, count, () => this.child(depth) + this.filler()).join('')
  }

  template() {
    const depth = 1 + this.random.below(2)
    return this.filler() + this.element(depth) + this.sometimes(0.3, () => this.children(depth))
  }
}

module.exports = { UsualMarkup }
