'use strict'
// Vue 3's template jobs: src/jobs/vue3*.c and lib/vue3.
module.exports = {
  jobs: ['VUE3_COMPILE', 'VUE3_PARSE', 'VUE3_SSR', 'VUE3_TEMPLATE', 'VUE3_SCHEMA'],
  // A V3TagQuestion is asked as V3_TAG plus its number, so V3_TAG stays last.
  questions: ['V3_REPORT', 'V3_HELPER_NAME', 'V3_TAG'],
  flags: {
    V3Flag: {
      prefix: 'V3_FLAG_',
      names: [
        'PRODUCTION',
        'MODULE',
        'PREFIX_IDENTIFIERS',
        'HOIST_STATIC',
        'CACHE_HANDLERS',
        'INLINE',
        'IS_TS',
        'SOURCE_MAP',
        'COMMENTS',
        'PRESERVE_WHITESPACE',
        'OPTIMIZE_IMPORTS',
        'UNSLOTTED',
        'SSR',
        'IN_SSR',
        'BASE_MODE',
        'SFC_MODE',
        'TAKES_TREE',
        'GIVES_TREE',
      ],
    },
    // For `compileTemplate`, after the settings of `compile`.
    V3TemplateFlag: {
      prefix: 'V3_TEMPLATE_',
      names: [
        'FOR_SERVER',
        'WHOLE_FILE',
        'REPORTS_FILE_MISTAKES',
        'ASSETS',
        'ABSOLUTE_ASSETS',
        // Each of these has a value, and they come in this order.
        'ASSET_BASE',
        'ASSET_TAGS',
        'EARLIER_MAP',
        'LATER_FILE',
      ],
    },
  },
  enums: {
    // The settings are any number of these, each followed by its value, and then END or nothing.
    V3Setting: {
      prefix: 'V3_SET_',
      names: [
        'END',
        'FILENAME',
        'SCOPE_ID',
        'SSR_CSS_VARS',
        'RUNTIME_GLOBAL',
        'RUNTIME_MODULE',
        'SSR_RUNTIME_MODULE',
        'DELIMITERS',
        'NAMESPACE',
        'JS_OPTIONS',
        'TAG_QUESTION',
        'BINDINGS',
        'DIRECTIVE_TRANSFORM',
        'NODE_TRANSFORMS', // a bit for each kind of node that one of them may act on
        'FEATURES',
      ],
    },
    V3BindingType: {
      prefix: 'V3_',
      names: {
        UNBOUND: null,
        SETUP_CONST: 'setup-const',
        SETUP_REACTIVE_CONST: 'setup-reactive-const',
        LITERAL_CONST: 'literal-const',
        SETUP_LET: 'setup-let',
        SETUP_REF: 'setup-ref',
        SETUP_MAYBE_REF: 'setup-maybe-ref',
        PROP: 'props',
        ALIASED_PROP: 'props-aliased',
        OTHER_BINDING: null, // data and options
      },
    },
    // The options that are functions of a tag.
    V3TagQuestion: {
      prefix: 'V3_',
      names: {
        IS_NATIVE_TAG: 'isNativeTag',
        IS_VOID_TAG: 'isVoidTag',
        IS_PRE_TAG: 'isPreTag',
        IS_IGNORE_NEWLINE_TAG: 'isIgnoreNewlineTag',
        IS_CUSTOM_ELEMENT: 'isCustomElement',
        GET_BUILT_IN_COMPONENT: 'isBuiltInComponent', // answers with a V3Helper
        GET_NAMESPACE: 'getNamespace', // answers with a V3Namespace
      },
    },
  },
  constants: {
    V3_WARNING: 0, // the code of a diagnostic that goes to `onWarn`, and has no code there
  },
  results: {
    V3Position: { column: 'int', line: 'int', offset: 'int' },
    // With a location, two V3Positions and an optional text follow. `walk` counts as in src/vue3/unit.h.
    V3Diagnostic: { code: 'uint', message: 'text', walk: 'uint', hasLoc: 'bool' },
    // So many V3Repeats follow and then, with mappings, the map's names.
    V3Output: { code: 'textInPlace', preamble: 'text', mappings: 'optionalText', slotWalks: 'uint', repeats: 'uint' },
    // Text that was left out of the code at `at`: a copy of the code at `original` or, without that, spaces.
    V3Repeat: { at: 'uint', original: 'offset', length: 'uint' },
  },
}
