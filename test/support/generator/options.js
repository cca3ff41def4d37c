// Random options for each job.
'use strict'
const { bindingsFor } = require('../bindings')
const { vue2Directives, vue2Modules, vue3Directives, vue3Transforms } = require('../plugins')

const EITHER = [true, false]
const DELIMITERS = [
  ['[[', ']]'],
  ['${', '}'],
  ['{', '}'],
  ['<%', '%>'],
  ['%%', '%%'],
  ['{{{', '}}}'],
  ['«', '»'],
]
const ASSET_BASES = ['.', '~/a?b', '//example.com', 'http://localhost:5173/a/../b?c#d', 'a b/']
const ASSET_TAGS = [{ a: ['href'], foo: ['src', 'title'] }, { '*': ['src'] }, { img: [] }]

const someValues = (random, table) => random.many(1, 3, () => random.pick(Object.values(table)))
const someEntries = (random, table) => Object.fromEntries(Object.entries(table).filter(() => random.chance(0.4)))

function bindings(random, template) {
  return bindingsFor(template, { shift: random.below(12), isScriptSetup: random.pick([true, true, false, undefined]) })
}

function vue2(random, template) {
  return {
    ...random.someOf(0.3, {
      whitespace: ['condense', 'condense', 'preserve'],
      outputSourceRange: [true],
      comments: [true],
    }),
    ...random.someOf(0.1, {
      preserveWhitespace: EITHER,
      optimize: EITHER,
      shouldDecodeNewlines: EITHER,
      shouldDecodeNewlinesForHref: EITHER,
    }),
    ...(random.chance(0.1) && { bindings: bindings(random, template) }),
  }
}

function vue2Hooks(random, template) {
  const platform = random.someOf(0.06, {
    isUnaryTag: [
      function isUnaryTag(tag) {
        return tag === 'br' || tag === 'foo'
      },
    ],
    isReservedTag: [
      function isReservedTag(tag) {
        return tag.length < 4
      },
    ],
    isPreTag: [
      function isPreTag(tag) {
        return tag === 'p'
      },
    ],
    canBeLeftOpenTag: [
      function canBeLeftOpenTag(tag) {
        return tag === 'span'
      },
    ],
    mustUseProp: [
      function mustUseProp(tag, type, name) {
        return name === 'title' || type === 'radio'
      },
    ],
    getTagNamespace: [
      function getTagNamespace(tag) {
        return tag === 'ul' ? 'svg' : undefined
      },
    ],
    expectHTML: EITHER,
  })
  return {
    ...vue2(random, template),
    ...platform,
    modules: someValues(random, vue2Modules),
    directives: someEntries(random, vue2Directives),
  }
}

function vue2Ssr(random, template) {
  return {
    ...(random.chance(0.25) ? vue2Hooks : vue2)(random, template),
    ...random.someOf(0.3, { scopeId: ['data-v-1'] }),
  }
}

function vue2Template(random, template) {
  return {
    compilerOptions: vue2Ssr(random, template),
    ...random.someOf(0.6, {
      transformAssetUrls: [true, true, true, { a: 'href', foo: ['src', 'title'] }, ...ASSET_TAGS],
    }),
    ...random.someOf(0.2, {
      transformAssetUrlsOptions: [
        { base: '/base/' },
        { base: 'https://example.com/x' },
        { includeAbsolute: true },
        ...ASSET_BASES.map(base => ({ base })),
      ],
      isFunctional: [true],
      isProduction: EITHER,
      optimizeSSR: [true],
      isTS: [true],
    }),
    ...(random.chance(0.3) && { bindings: bindings(random, template) }),
  }
}

function vue3Parser(random) {
  return {
    ...random.someOf(0.2, { whitespace: ['preserve', 'preserve', 'condense'], comments: EITHER }),
    ...random.someOf(0.04, {
      isCustomElement: [
        function isCustomElement(tag) {
          return tag.includes('-')
        },
      ],
      expressionPlugins: [['typescript']],
    }),
  }
}

function vue3Parse(random) {
  const platform = random.someOf(0.05, {
    ns: [0, 1, 2],
    isVoidTag: [
      function isVoidTag(tag) {
        return tag === 'foo'
      },
    ],
    isPreTag: [
      function isPreTag(tag) {
        return tag === 'p'
      },
    ],
    isNativeTag: [
      function isNativeTag(tag) {
        return tag.length < 4
      },
    ],
    isIgnoreNewlineTag: [
      function isIgnoreNewlineTag(tag) {
        return tag === 'div'
      },
    ],
    isBuiltInComponent: [
      function isBuiltInComponent(tag) {
        return tag === 'foo' ? require('@vue/compiler-dom').TRANSITION : undefined
      },
    ],
    getNamespace: [
      function getNamespace(tag, parent, root) {
        return tag === 'ul' ? 1 : (parent?.ns ?? root)
      },
    ],
  })
  return {
    ...vue3Parser(random),
    ...platform,
    ...random.someOf(0.25, { parseMode: ['base', 'html', 'sfc'], prefixIdentifiers: [true] }),
  }
}

function vue3Setup(random, template) {
  return {
    ...random.someOf(0.3, { inline: [true], isTS: [true] }),
    ...(random.chance(0.45) && { bindingMetadata: bindings(random, template) }),
  }
}

function vue3(random, template) {
  const prefixed = {
    ...random.pick([{ mode: 'module' }, { mode: 'module', prefixIdentifiers: true }, { prefixIdentifiers: true }]),
    ...random.someOf(0.5, { cacheHandlers: [true] }),
    ...random.someOf(0.3, { scopeId: ['data-v-1'] }),
    ...vue3Setup(random, template),
  }
  return {
    ...vue3Parser(random),
    ...(random.chance(0.7) && prefixed),
    ...random.someOf(0.6, { hoistStatic: [true] }),
    ...random.someOf(0.3, { sourceMap: [true] }),
    ...random.someOf(0.1, {
      filename: ['App.vue', 'src/foo-bar.vue?a=b', 'C:\\a\\Foo.vue'],
      slotted: EITHER,
      hmr: EITHER,
    }),
    ...random.someOf(0.03, {
      optimizeImports: [true],
      runtimeModuleName: ['my-vue'],
      runtimeGlobalName: ['MyVue'],
      inSSR: [true],
      cacheHandlers: [true],
      transformHoist: [null],
    }),
  }
}

const vue3Plugins = random => ({
  nodeTransforms: someValues(random, vue3Transforms),
  directiveTransforms: someEntries(random, vue3Directives),
})

/** Also the options that are seldom given to `compile`, and combinations that make little sense. */
function vue3Dom(random, template) {
  const unusual = random.chance(0.15) && {
    ...vue3Parse(random),
    ...vue3Setup(random, template),
    ...random.someOf(0.1, { ssr: [true] }),
  }
  return { ...unusual, ...vue3(random, template) }
}

function vue3Ssr(random, template) {
  return {
    ...vue3(random, template),
    ...random.someOf(0.15, { ssrCssVars: ['{ "--a": (a) }', '{ b }'], ssrRuntimeModuleName: ['my-ssr'] }),
    ...random.someOf(0.05, {
      mode: ['function'],
      parseMode: ['base'],
      isVoidTag: [
        function isVoidTag(tag) {
          return tag === 'p'
        },
      ],
    }),
    ...(random.chance(0.2) && vue3Plugins(random)),
  }
}

function vue3Hooks(random, template) {
  return { ...vue3(random, template), ...vue3Plugins(random) }
}

function vue3Template(random, template, parser = vue3Parser(random)) {
  const assets = [
    false,
    true,
    { includeAbsolute: true },
    { base: '/base/' },
    { base: 'https://example.com/x', includeAbsolute: true },
    { tags: ASSET_TAGS[0] },
    ...ASSET_BASES.map(base => ({ base })),
  ]
  return {
    compilerOptions: {
      ...parser,
      ...vue3Setup(random, template),
      ...random.someOf(0.05, {
        hoistStatic: [false],
        sourceMap: [false],
        mode: ['function'],
        prefixIdentifiers: [false],
      }),
      ...(random.chance(0.1) && vue3Plugins(random)),
    },
    ...random.someOf(0.3, {
      scoped: [true],
      slotted: EITHER,
      isProd: [true],
      id: ['data-v-abc'],
      transformAssetUrls: [...assets, ...ASSET_TAGS],
    }),
    ...(random.chance(0.3) && { ssr: true, ssrCssVars: random.pick([[], ['a'], ['a.b', 'item + "px"']]) }),
  }
}

function vue3Direct(random) {
  return {
    compilerOptions: random.someOf(0.15, {
      hoistStatic: [false],
      cacheHandlers: [false],
      sourceMap: [false],
      comments: EITHER,
      mode: ['function'],
    }),
    ...random.someOf(0.2, { scoped: [true], slotted: EITHER, transformAssetUrls: [false, { base: '/base/' }] }),
  }
}

const OPTIONS = {
  vue2,
  'vue2-ast': vue2,
  'vue2-sfc': random =>
    random.someOf(0.4, { pad: ['line', 'space', true], deindent: EITHER, outputSourceRange: [true] }),
  'vue2-ssr': vue2Ssr,
  'vue2-ssr-ast': vue2Ssr,
  'vue2-layout': (random, template) => ({ ...vue2Template(random, template), isProduction: false }),
  'vue2-hooks': vue2Hooks,
  'vue2-template': vue2Template,
  vue3: vue3Dom,
  'vue3-ast': vue3Parse,
  'vue3-tree': (random, template) => (random.chance(0.2) ? vue3Hooks : vue3Dom)(random, template),
  'vue3-parsed': (random, template) => (random.chance(0.3) ? vue3Hooks : vue3)(random, template),
  'vue3-ssr': vue3Ssr,
  'vue3-hooks': vue3Hooks,
  'vue3-template': vue3Template,
  'vue3-direct': vue3Direct,
  // With a descriptor, parser options belong to the call that made it.
  'vue3-file': (random, template) => ({
    ...vue3Template(random, template, {}),
    ...random.someOf(0.3, { withoutAst: [true] }),
  }),
}

module.exports = { DELIMITERS, OPTIONS }
