'use strict'
// `compileScript` and `rewriteDefault`: src/jobs/sfc_script*.c and lib/sfc/script*.js.
module.exports = {
  jobs: ['SFC_SCRIPT_SETUP', 'SFC_SCRIPT_PLAIN', 'SFC_SCRIPT_DEFAULT', 'SFC_SCRIPT_USAGE'],
  questions: [
    'SCRIPT_ERROR', // a ScriptMessage, which the host throws
    'SCRIPT_WARNING', // a ScriptMessage
    'SCRIPT_ADVICE', // bare text, to be shown once
    'SCRIPT_CSS_ERROR', // a ScriptCssError, which the host throws
    'SCRIPT_USAGE', // a list of names, answered with a unit of TemplateUse for each
    'SCRIPT_TEMPLATE', // answered with a TemplateJob that lacks the bindings, or with nothing
    'SCRIPT_TEMPLATE_CODE', // where that was not enough: the bindings (src/sfc/script/bindings.h), answered with an InlinedTemplate
  ],
  flags: {
    ScriptFlag: {
      prefix: 'SCRIPT_',
      names: [
        'IS_TS',
        'IS_PRODUCTION',
        'IS_FOR_SERVER',
        'IS_CUSTOM_ELEMENT',
        'HOISTS_CONSTANTS',
        'INLINES_TEMPLATE',
        'MAKES_MAP',
        'IGNORES_DESTRUCTURING', // `propsDestructure: false`
        'FORBIDS_DESTRUCTURING', // `propsDestructure: 'error'`
        'WITH_GLOBAL_TYPES',
        'WITH_PLAIN_SCRIPT', // beside `<script setup>`
        'WITH_TEMPLATE',
        'WITH_OWN_TEMPLATE', // that has no `src`
        'CHECKS_IMPORT_USE', // the template tells which imports it needs
        'MAY_HAVE_V_MODEL',
        'MAY_USE_BUILT_INS', // `$props`, `$emit`, `$attrs` or `$slots`
      ],
    },
    TemplateUse: { prefix: 'USED_', names: ['ANYWHERE', 'AS_MODEL'] },
    ImportFlag: { prefix: 'IMPORT_', names: ['IS_TYPE', 'IS_FROM_SETUP', 'IS_USED_IN_TEMPLATE'] },
  },
  enums: {
    // The first number of each result. Nothing follows an invalid script.
    ScriptOutcome: { prefix: 'OUTCOME_', names: ['COMPILED', 'INVALID_SCRIPT', 'INVALID_SETUP'] },
  },
  results: {
    ScriptMessage: { text: 'text', start: 'uint', end: 'uint' },
    ScriptCssError: { message: 'text', code: 'uint' },
    // `imported` is undefined where it is `local`, and `source` where it is that of the import before.
    ScriptImport: { flags: 'uint', local: 'text', imported: 'optionalText', source: 'optionalText' },
  },
  answers: {
    ScriptSettings: {
      syntax: 'uint',
      features: 'uint',
      typeFeatures: 'uint',
      templateFeatures: 'uint',
      id: 'text',
      defaultName: 'text', // `genDefaultAs`
      cssVars: 'texts',
    },
    // For `<script setup>`, after ScriptSettings. Its ScriptBlock follows, and then that of `<script>`.
    SetupSettings: { filename: 'text', runtimeModule: 'text' },
    // `content` is undefined if it is that range of the file.
    ScriptBlock: { start: 'uint', end: 'uint', content: 'optionalText' },
    // The settings of VUE3_TEMPLATE follow.
    TemplateJob: { flags: 'uint' },
    InlinedTemplate: {
      code: 'text',
      preamble: 'text',
      importsUnref: 'bool',
      mappings: 'optionalText',
      names: 'texts',
      firstSource: 'uint', // the index of the template's source in the joint map
    },
  },
}
