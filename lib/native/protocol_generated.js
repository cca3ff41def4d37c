// Generated from protocol/ by `npm run generate`. Do not edit.
'use strict'
const { packString, packStrings, packUint } = require('./message')

const PROTOCOL_HASH = '3e5d26e9d408e217'
const Job = { JS_PROBE: 0, JS_TREE_PROBE: 1, VUE2_COMPILE: 2, VUE2_STAGE: 3, VUE2_COMPONENT: 4, VUE2_TEMPLATE: 5, VUE2_SCHEMA: 6, VUE3_COMPILE: 7, VUE3_PARSE: 8, VUE3_SSR: 9, VUE3_TEMPLATE: 10, VUE3_SCHEMA: 11, SFC_PARSE: 12, SFC_CSS_VARS: 13, SFC_BLOCK_MAP: 14, SFC_SCRIPT_SETUP: 15, SFC_SCRIPT_PLAIN: 16, SFC_SCRIPT_DEFAULT: 17, SFC_SCRIPT_USAGE: 18, SFC_TYPES_INVALIDATE: 19, SFC_STYLE: 20 }
const Ask = { LOWERCASE: 0, UPPERCASE: 1, NUMBER: 2, DECODE_URI: 3, URL: 4, PARSE: 16, EVALUATE: 17, HOOK: 32, EXCHANGE: 33, REFRESH: 34, V2_IS_SERVER: 48, V2_SYNTAX_ERROR: 49, V3_REPORT: 64, V3_HELPER_NAME: 65, V3_TAG: 66, SCRIPT_ERROR: 128, SCRIPT_WARNING: 129, SCRIPT_ADVICE: 130, SCRIPT_CSS_ERROR: 131, SCRIPT_USAGE: 132, SCRIPT_TEMPLATE: 133, SCRIPT_TEMPLATE_CODE: 134, TYPE_IMPORT: 144, TYPE_IMPORT_FAILURE: 145, TYPE_FILE: 146, TYPE_SYNTAX: 147, TYPE_GLOBALS: 148, TYPE_ERROR: 149 }
const VUEC_MAX_SOURCE = 33554432
const VUEC_MAX_TEXT = 536870848
/** @param {{ protocol: string | null | undefined, host: string | null | undefined, path: string | null | undefined, hash: string | null | undefined }} record */
const packUrlParts = record => packString(record.protocol ?? undefined) + packString(record.host ?? undefined) + packString(record.path ?? undefined) + packString(record.hash ?? undefined)
const JsCheck = { RETURNED: 0, VARIABLE: 1, PARAMETERS: 2 }
const JsForm = { EXPRESSION: 0, PARAMETERS: 1, STATEMENTS: 2, PADDED: 3, BARE: 4 }
const JsShape = { OTHER: 0, MEMBER: 1, FUNCTION: 2 }
const JsType = { UNDEFINED: 0, NULL: 1, BOOLEAN: 2, NUMBER: 3, BIGINT: 4, STRING: 5, REGEXP: 6, ARRAY: 7, OBJECT: 8 }
const JsTypeNames = /** @type {string[]} */ (["undefined","null","boolean","number","bigint","string","regexp","array","object"])
const JsProbe = { PARSE: 0, SHAPE: 1, CHECK: 2, EVALUATE: 3 }
const JsSyntax = { TYPESCRIPT: 1, AMBIENT: 2, JSX: 4, LEGACY_DECORATORS: 8, DECORATORS: 16, AUTO_ACCESSORS: 32, IMPORT_ASSERT: 64, EXPORT_DEFAULT_FROM: 128, DEFERRED_IMPORTS: 256, SOURCE_IMPORTS: 512 }
const JsOption = { TYPESCRIPT: 1, MODULE: 2, HOST_ONLY: 4, VUE2: 8 }
const JsIdentifierFlag = { REFERENCE: 1, LOCAL: 2, SHORTHAND: 4, ACCESSED: 8, IN_NEW: 16, ASSIGNED: 32, UPDATED: 64, DESTRUCTURED: 128, ROOT_PARAMETER: 256, WITH_OPEN: 512, WITH_CLOSE: 1024 }
const WireForm = { OBJECT: 0, LIST: 1, TABLE: 2, STRING: 3, LITERAL: 4, BOOLEAN: 5, NUMBER: 6, SYMBOL: 7 }
const WireFieldType = { STRING: 0, FLAG: 1, BOOL: 2, MAYBE: 3, BYTE: 4, INT: 5, NODE: 6, CUSTOM: 7, KEYS: 8 }
const ValueTag = { ABSENT: 0, UNDEFINED: 1, NULL: 2, FALSE: 3, TRUE: 4, INT: 5, STRING: 6, SLICE: 7, SYMBOL: 8, LITERAL: 9, HEADED_NODE: 10, NODE: 11, CUSTOM: 12 }
const ListEdit = { REMOVE_ITEM: 0, REPLACE_ITEM: 1, COPY_ITEMS: 2 }
const WireRead = { RECORD: 1000, ITEMS: 1001, DIFFERENCE: 1002, DIALECT: 1003 }
const WireWatch = { ALL: 0, FOCUS: 1, NEARBY: 2 }
const V2Hook = { NONE: 0, WEB: 1, CLASS: 2, STYLE: 3, INPUT_TYPES: 4, V_MODEL: 5, V_TEXT: 6, V_HTML: 7, V_ON: 8, V_BIND: 9, V_CLOAK: 10, HOST: 11 }
const Phase = { PRE_TRANSFORM: 0, TRANSFORM: 1, POST_TRANSFORM: 2, DATA: 3, CODE: 4 }
const PhaseNames = /** @type {string[]} */ (["preTransformNode","transformNode","postTransformNode","genData","transformCode"])
const PlatformQuestion = { IS_UNARY_TAG: 0, IS_RESERVED_TAG: 1, IS_PRE_TAG: 2, CAN_BE_LEFT_OPEN: 3, GET_TAG_NAMESPACE: 4, MUST_USE_PROP: 5 }
const PlatformQuestionNames = /** @type {string[]} */ (["isUnaryTag","isReservedTag","isPreTag","canBeLeftOpenTag","getTagNamespace","mustUseProp"])
const Stage = { PARSE: 0, OPTIMIZE: 1, GENERATE: 2, TRANSFORM: 3, DATA: 4, DIRECTIVE: 5, QUESTION: 6 }
const Severity = { ERROR: 0, TIP: 1, CONSOLE: 2 }
const Padding = { NOTHING: 0, LINES: 1, SPACES: 2 }
const Deindenting = { BY_LANGUAGE: 0, ALL: 1, NOTHING: 2 }
const V2Role = { NOTHING: 0, ELEMENT: 1, ARGUMENTS: 2, ARGUMENT: 3, CHILD: 4, ATTR: 5, DIRECTIVE: 6, HANDLER: 7, HANDLER_OR_LIST: 8, CONDITION: 9, MODEL: 10, TOKEN: 11, STRING: 12, ATTR_VALUE: 13, BOOLEAN: 14, CHILDREN: 15, ATTRS: 16, DIRECTIVES: 17, CONDITIONS: 18, TOKENS: 19, ATTR_MAP: 20, RAW_ATTRS: 21, EVENTS: 22, MODIFIERS: 23, SLOTS: 24 }
const V2Flag = { DEVELOPMENT: 1, RANGES: 2, KEEP_COMMENTS: 4, SKIP_OPTIMIZE: 8, CONDENSE: 16, DROP_BLANKS: 32, DECODE_NEWLINES: 64, DECODE_HREF_NEWLINES: 128, NO_IMPLIED_ENDS: 256, SSR: 512, HAS_OTHER_FEATURES: 1024, HAS_DELIMITERS: 2048, HAS_BINDINGS: 4096, HAS_SCOPE_ID: 8192, HAS_PLATFORM: 16384, WANTS_TREE: 32768 }
const V2TemplateFlag = { FUNCTIONAL: 1, PRODUCTION: 2, PRETTIFY: 4, ASSETS: 8, ABSOLUTE_ASSETS: 16 }
/** @param {import('./message').Reader} reader */
const readV2Diagnostic = reader => ({ message: reader.string(), severity: reader.uint(), calls: reader.uint(), start: reader.offset(), end: reader.offset() })
/** @param {import('./message').Reader} reader */
const readV2Code = reader => ({ render: reader.string(), staticRenderFns: reader.strings(), hasRoot: reader.uint() === 1 })
/** @param {import('./message').Reader} reader */
const readV2Block = reader => ({ type: reader.string(), content: reader.string(), start: reader.uint(), end: reader.uint() })
const V3Setting = { END: 0, FILENAME: 1, SCOPE_ID: 2, SSR_CSS_VARS: 3, RUNTIME_GLOBAL: 4, RUNTIME_MODULE: 5, SSR_RUNTIME_MODULE: 6, DELIMITERS: 7, NAMESPACE: 8, JS_OPTIONS: 9, TAG_QUESTION: 10, BINDINGS: 11, DIRECTIVE_TRANSFORM: 12, NODE_TRANSFORMS: 13, FEATURES: 14 }
const V3BindingType = { UNBOUND: 0, SETUP_CONST: 1, SETUP_REACTIVE_CONST: 2, LITERAL_CONST: 3, SETUP_LET: 4, SETUP_REF: 5, SETUP_MAYBE_REF: 6, PROP: 7, ALIASED_PROP: 8, OTHER_BINDING: 9 }
const V3BindingTypeNames = /** @type {string[]} */ ([null,"setup-const","setup-reactive-const","literal-const","setup-let","setup-ref","setup-maybe-ref","props","props-aliased",null])
const V3TagQuestion = { IS_NATIVE_TAG: 0, IS_VOID_TAG: 1, IS_PRE_TAG: 2, IS_IGNORE_NEWLINE_TAG: 3, IS_CUSTOM_ELEMENT: 4, GET_BUILT_IN_COMPONENT: 5, GET_NAMESPACE: 6 }
const V3TagQuestionNames = /** @type {string[]} */ (["isNativeTag","isVoidTag","isPreTag","isIgnoreNewlineTag","isCustomElement","isBuiltInComponent","getNamespace"])
const V3Flag = { PRODUCTION: 1, MODULE: 2, PREFIX_IDENTIFIERS: 4, HOIST_STATIC: 8, CACHE_HANDLERS: 16, INLINE: 32, IS_TS: 64, SOURCE_MAP: 128, COMMENTS: 256, PRESERVE_WHITESPACE: 512, OPTIMIZE_IMPORTS: 1024, UNSLOTTED: 2048, SSR: 4096, IN_SSR: 8192, BASE_MODE: 16384, SFC_MODE: 32768, TAKES_TREE: 65536, GIVES_TREE: 131072 }
const V3TemplateFlag = { FOR_SERVER: 1, WHOLE_FILE: 2, REPORTS_FILE_MISTAKES: 4, ASSETS: 8, ABSOLUTE_ASSETS: 16, ASSET_BASE: 32, ASSET_TAGS: 64, EARLIER_MAP: 128, LATER_FILE: 256 }
const V3_WARNING = 0
/** @param {import('./message').Reader} reader */
const readV3Position = reader => ({ column: reader.uint() | 0, line: reader.uint() | 0, offset: reader.uint() | 0 })
/** @param {import('./message').Reader} reader */
const readV3Diagnostic = reader => ({ code: reader.uint(), message: reader.string(), walk: reader.uint(), hasLoc: reader.uint() === 1 })
/** @param {import('./message').Reader} reader */
const readV3Output = reader => ({ code: reader.string(), preamble: reader.string(), mappings: reader.optionalString(), slotWalks: reader.uint(), repeats: reader.uint() })
/** @param {import('./message').Reader} reader */
const readV3Repeat = reader => ({ at: reader.uint(), original: reader.offset(), length: reader.uint() })
const V3Hook = { ENTER: 0, EXIT: 1, DIRECTIVE: 2, NAMESPACE: 3 }
const V3Part = { HELPERS: 0, COMPONENTS: 1, DIRECTIVES: 2, IDENTIFIERS: 3, SCOPES: 4, STEPS: 5, DIRECTIVE_STEPS: 6, BINDINGS: 7, REMOVALS: 8, RESUME: 9, CALL: 10 }
const V3BuiltInCall = { STEP: 0, EXITS: 1, DIRECTIVE: 2 }
const V3Step = { BIND_SHORTHAND: 0, ONCE: 1, IF: 2, MEMO: 3, FOR: 4, FILTER: 5, SLOT_LOOP: 6, EXPRESSION: 7, OUTLET: 8, ELEMENT: 9, SLOT_SCOPE: 10, TEXT: 11, SIDE_EFFECTS: 12, STYLE: 13, TRANSITION: 14, NESTING: 15, ASSET_URL: 16, SRCSET: 17, SSR_IF: 18, SSR_FOR: 19, SSR_OUTLET: 20, SSR_ATTRIBUTES: 21, SSR_CSS_VARS: 22, SSR_ELEMENT: 23, SSR_COMPONENT: 24, SSR_STYLE: 25 }
const V3StepNames = /** @type {string[]} */ (["transformVBindShorthand","transformOnce",null,"transformMemo",null,"transformFilter","trackVForSlotScopes","transformExpression","transformSlotOutlet","transformElement","trackSlotScopes","transformText","ignoreSideEffectTags","transformStyle","transformTransition","validateHtmlNesting","transformAssetUrl","transformSrcset",null,null,"ssrTransformSlotOutlet","ssrInjectFallthroughAttrs","ssrInjectCssVars","ssrTransformElement","ssrTransformComponent","ssrTransformStyle"])
const V3Syntax = { UNPARSED: 0, PLAIN_NAME: 1, INVALID: 2, VALID: 3 }
const V3Role = { CODE: 0, CODE_OR_HOLE: 1, CODE_LIST: 2, HOLEY_LIST: 3, NODE: 4, ROOT: 5, PARENT: 6, TEXT: 7, EXPRESSION: 8, SIMPLE: 9, SIMPLE_LIST: 10, PROP: 11, PROP_LIST: 12, PROPERTY: 13, PROPERTY_LIST: 14, BRANCH: 15, BRANCH_LIST: 16, IMPORT: 17, IMPORT_LIST: 18, NAME: 19, NAME_LIST: 20, SYMBOL: 21, SYMBOL_LIST: 22, CALLEE: 23, LOOP: 24 }
const V3SchemaFlag = { HELPER_NAMES: 1 }
const V3_FAR_AWAY = 536870912
const Vue2Feature = { LAZY_FALLBACKS: 1, HANDLER_ARGUMENTS: 2, KEPT_WIDE_SPACES: 4, FOREIGN_OBJECT: 8, VALUED_TRANSLATE: 16, CONDENSED_CLASSES: 32, SCRIPT_SETUP: 64, INDENTED_SCRIPTS: 128, INDENTED_BLOCKS: 256, DEINDENTED_PUG: 512, INDENTED_JSX: 1024, ARCHIVED_GUIDE: 2048 }
const TemplateFeature = { DROPPED_OUTER_TYPES: 1, MARKUP_WHITESPACE: 2, CONST_MODEL_CHECK: 4, MOUNTED_MEMO_CHECK: 8, SUBPATH_ASSETS: 16, SLOT_KEY_ARGUMENT: 32, REQUIRED_BLOCKS: 64, ENCLOSED_MEMO_KEY: 128, PRODUCTION_TRANSITIONS: 256, MODEL_ADVICE: 512, REQUIRED_SVG_BLOCKS: 1024, CACHED_SPACES: 2048, SVG_BY_TAG: 4096, FLAT_SRCSET: 8192, SAFE_MODIFIER_NAMES: 16384, SLOT_PROP_COMPONENTS: 32768, DELEGATE_WARNING: 65536 }
const ServerFeature = { CONTENT_DIRECTIVES: 1, BLANKS_BESIDE_ROOT: 2, VALUED_HIDDEN: 4, INLINE_PLAYBACK: 8, PLAYBACK_SWITCHES: 16, STATIC_STYLES: 32, PROPERTY_ALIASES: 64, NESTED_CSS_VARIABLES: 128, TRANSITION_CSS_VARIABLES: 256, DIRECTORY_SWITCH: 512, SVG_ATTRIBUTE_CASE: 1024, CHECKBOX_HELPER: 2048, LOOPED_SLOT_BRANCHES: 4096 }
const ComponentFeature = { OWN_BRANCH_LINES: 1, FORWARDED_DIAGNOSTICS: 2, VAPOR: 4, LISTED_HELPERS: 8 }
const ScriptFeature = { DEMOTED_MODELS: 1, LOOP_SCOPES: 2, DEFAULT_PARAMETERS: 4, TEMPLATE_MODEL_NAMES: 8, HOISTED_VARIABLES: 16, CLOSED_AWAIT_SCOPES: 32, CHECKED_MODEL_OPTIONS: 64, CASE_SCOPES: 128, EXPRESSION_NAMES: 256, CUSTOM_ELEMENT_MODEL_TYPES: 512, MIXED_FUNCTION_DEFAULTS: 1024, INLINE_BUILT_INS: 2048, EARLY_TYPED_PROPS: 4096, SAFE_MODIFIER_NAMES: 8192 }
const TypeFeature = { LITERAL_KEYS: 1, GLOBAL_BLOCKS: 2, LENIENT_BASES: 4, MEMBER_SCOPES: 8, MODULE_EXTENSIONS: 16, REF_TYPES: 32, REMEMBERED_DEPENDENCIES: 64, GLOBAL_RE_EXPORTS: 128, RELATIVE_FALLBACK: 256, PARTIAL_IGNORE: 512, GENERIC_SCOPES: 1024, OWN_CONFIG_BASES: 2048, RE_EXPORTS: 4096 }
const StyleFeature = { NESTED_DEEP: 1, QUOTED_COMMENT_MARKS: 2 }
const NEWEST_VUE2_FEATURES = 3327
const NEWEST_TEMPLATE_FEATURES = 4094
const NEWEST_SERVER_FEATURES = 8191
const FEATURE_PARTS = ["vue2","template","server","component","script","types","style"]
const RELEASES = {"2.6.10":[0,0,0,0,0,0,0],"2.6.11":[0,0,0,0,0,0,0],"2.6.12":[0,0,0,0,0,0,0],"2.6.13":[31,0,0,0,0,0,0],"2.6.14":[31,0,0,0,0,0,0],"2.7.0":[511,0,0,0,0,0,0],"2.7.1":[511,0,0,0,0,0,0],"2.7.2":[1023,0,0,0,0,0,0],"2.7.3":[1023,0,0,0,0,0,0],"2.7.4":[255,0,0,0,0,0,0],"2.7.5":[255,0,0,0,0,0,0],"2.7.6":[255,0,0,0,0,0,0],"2.7.7":[255,0,0,0,0,0,0],"2.7.8":[255,0,0,0,0,0,0],"2.7.9":[255,0,0,0,0,0,0],"2.7.10":[1279,0,0,0,0,0,0],"2.7.11":[1279,0,0,0,0,0,0],"2.7.12":[1279,0,0,0,0,0,0],"2.7.13":[1279,0,0,0,0,0,0],"2.7.14":[3327,0,0,0,0,0,0],"2.7.15":[3327,0,0,0,0,0,0],"2.7.16":[3327,0,0,0,0,0,0],"3.5.22":[3327,0,0,0,0,0,0],"3.5.23":[3327,1,1,0,0,1,0],"3.5.24":[3327,0,1,0,0,1,0],"3.5.25":[3327,2,1,0,0,1,0],"3.5.26":[3327,6,3,0,1,1,0],"3.5.27":[3327,6,3,0,3,15,0],"3.5.28":[3327,6,3,0,7,31,0],"3.5.29":[3327,6,3,0,7,31,0],"3.5.30":[3327,6,3,0,7,31,0],"3.5.31":[3327,30,3,0,15,31,0],"3.5.32":[3327,30,3,0,15,31,0],"3.5.33":[3327,30,3,0,15,31,1],"3.5.34":[3327,30,3,0,15,511,1],"3.5.35":[3327,30,3,0,15,511,1],"3.5.36":[3327,30,3,0,31,1023,1],"3.5.37":[3327,30,3,0,31,1023,1],"3.5.38":[3327,30,3,0,31,1023,1],"3.5.39":[3327,30,3,0,31,1023,1],"3.5.40":[3327,62,3,0,31,1023,1],"3.5.41":[3327,126,7,0,31,1023,1],"3.5.42":[3327,126,7,0,31,1023,1],"3.5.43":[3327,126,7,0,63,1023,3],"3.5.44":[3327,1022,15,0,127,1023,3],"3.5.45":[3327,1022,63,1,255,1023,3],"3.5.46":[3327,1022,255,3,255,4095,3],"3.5.47":[3327,2046,8191,3,2047,8191,3],"3.5.48":[3327,4094,8191,3,2047,8191,3],"3.6.0-alpha.3":[3327,1,1,12,6144,1,0],"3.6.0-alpha.4":[3327,28672,1,12,14336,1,0],"3.6.0-alpha.5":[3327,28674,1,12,14336,1,0],"3.6.0-alpha.6":[3327,28674,1,12,14336,1,0],"3.6.0-alpha.7":[3327,28674,1,12,14336,1,0],"3.6.0-beta.1":[3327,28678,3,12,14337,1,0],"3.6.0-beta.2":[3327,28678,3,12,14337,1,0],"3.6.0-beta.3":[3327,28678,3,12,14337,1,0],"3.6.0-beta.4":[3327,28678,3,12,14339,15,0],"3.6.0-beta.5":[3327,28678,3,12,14339,15,0],"3.6.0-beta.6":[3327,28678,3,12,14343,31,0],"3.6.0-beta.7":[3327,28678,3,12,14343,31,0],"3.6.0-beta.8":[3327,28678,3,12,14343,31,0],"3.6.0-beta.9":[3327,28702,3,12,14351,31,0],"3.6.0-beta.10":[3327,28702,3,12,14351,31,0],"3.6.0-beta.11":[3327,61470,3,12,14351,511,1],"3.6.0-beta.12":[3327,61470,3,12,14351,511,1],"3.6.0-beta.15":[3327,61470,3,12,14367,1023,1],"3.6.0-beta.16":[3327,61470,3,12,14367,1023,1],"3.6.0-beta.17":[3327,61470,3,12,14367,1023,1],"3.6.0-rc.1":[3327,61502,3,12,14367,1023,1],"3.6.0-rc.2":[3327,127038,3,12,14367,1023,1],"3.6.0-rc.4":[3327,127102,7,12,14367,1023,1],"3.6.0-rc.5":[3327,127102,7,12,14367,1023,1],"3.6.0-rc.6":[3327,127102,7,12,14367,1023,1],"3.6.0-rc.7":[3327,127102,7,12,14367,1023,1],"3.6.0-rc.8":[3327,127102,7,12,14367,1023,1],"3.6.0-rc.9":[3327,127102,7,12,14399,1023,3]}
/** @param {import('./message').Reader} reader */
const readSfcElement = reader => ({ tag: reader.string(), isBlank: reader.uint() === 1, attributeCount: reader.uint() })
/** @param {import('./message').Reader} reader */
const readSfcAttribute = reader => ({ name: reader.string(), value: reader.optionalString() })
/** @param {{ line: number, column: number }} record */
const packSfcBlockOrigin = record => packUint(record.line) + packUint(record.column)
const ScriptOutcome = { COMPILED: 0, INVALID_SCRIPT: 1, INVALID_SETUP: 2 }
const ScriptFlag = { IS_TS: 1, IS_PRODUCTION: 2, IS_FOR_SERVER: 4, IS_CUSTOM_ELEMENT: 8, HOISTS_CONSTANTS: 16, INLINES_TEMPLATE: 32, MAKES_MAP: 64, IGNORES_DESTRUCTURING: 128, FORBIDS_DESTRUCTURING: 256, WITH_GLOBAL_TYPES: 512, WITH_PLAIN_SCRIPT: 1024, WITH_TEMPLATE: 2048, WITH_OWN_TEMPLATE: 4096, CHECKS_IMPORT_USE: 8192, MAY_HAVE_V_MODEL: 16384, MAY_USE_BUILT_INS: 32768 }
const TemplateUse = { ANYWHERE: 1, AS_MODEL: 2 }
const ImportFlag = { IS_TYPE: 1, IS_FROM_SETUP: 2, IS_USED_IN_TEMPLATE: 4 }
/** @param {import('./message').Reader} reader */
const readScriptMessage = reader => ({ text: reader.string(), start: reader.uint(), end: reader.uint() })
/** @param {import('./message').Reader} reader */
const readScriptCssError = reader => ({ message: reader.string(), code: reader.uint() })
/** @param {import('./message').Reader} reader */
const readScriptImport = reader => ({ flags: reader.uint(), local: reader.string(), imported: reader.optionalString(), source: reader.optionalString() })
/** @param {{ syntax: number, features: number, typeFeatures: number, templateFeatures: number, id: string, defaultName: string, cssVars: string[] }} record */
const packScriptSettings = record => packUint(record.syntax) + packUint(record.features) + packUint(record.typeFeatures) + packUint(record.templateFeatures) + packString(record.id) + packString(record.defaultName) + packStrings(record.cssVars)
/** @param {{ filename: string, runtimeModule: string }} record */
const packSetupSettings = record => packString(record.filename) + packString(record.runtimeModule)
/** @param {{ start: number, end: number, content: string | null | undefined }} record */
const packScriptBlock = record => packUint(record.start) + packUint(record.end) + packString(record.content ?? undefined)
/** @param {{ flags: number }} record */
const packTemplateJob = record => packUint(record.flags)
/** @param {{ code: string, preamble: string, importsUnref: boolean, mappings: string | null | undefined, names: string[], firstSource: number }} record */
const packInlinedTemplate = record => packString(record.code) + packString(record.preamble) + packUint(record.importsUnref ? 1 : 0) + packString(record.mappings ?? undefined) + packStrings(record.names) + packUint(record.firstSource)
const InvalidationFlag = { IMPORTS: 1 }
/** @param {import('./message').Reader} reader */
const readTypeImport = reader => ({ importer: reader.optionalString(), specifier: reader.string() })
/** @param {import('./message').Reader} reader */
const readTypeErrorReport = reader => ({ exception: reader.uint(), text: reader.string(), path: reader.optionalString(), start: reader.uint(), end: reader.uint(), dependencies: reader.strings() })
/** @param {{ exception: number, syntax: number, offset: number, code: string }} record */
const packTypeFileText = record => packUint(record.exception) + packUint(record.syntax) + packUint(record.offset) + packString(record.code)
/** @param {{ exception: number }} record */
const packTypeException = record => packUint(record.exception)
const StyleWarning = { DEEP_COMBINATOR: 0, BARE_DEEP: 1, BARE_V_DEEP: 2 }
const StyleFlag = { SCOPED: 1, TRIMS: 2, FOR_PRODUCTION: 4, DROPS_MAP_COMMENTS: 8, WANTS_MAP: 16, EARLIER_MAP: 32, MAPS_THROUGH_EARLIER: 64 }
/** @param {import('./message').Reader} reader */
const readStyleOutcome = reader => ({ warnings: reader.string(), hasMistake: reader.uint() === 1, isEmpty: reader.uint() === 1 })
/** @param {import('./message').Reader} reader */
const readStyleMistake = reader => ({ reason: reader.string(), isPlain: reader.uint() === 1, placeCount: reader.uint() })
/** @param {import('./message').Reader} reader */
const readStylePlace = reader => ({ offset: reader.uint(), line: reader.uint(), column: reader.uint(), source: reader.offset(), sourceLine: reader.uint(), sourceColumn: reader.uint() })
/** @param {import('./message').Reader} reader */
const readStyleMap = reader => ({ sources: reader.strings(), names: reader.strings(), mappings: reader.string() })
/** @param {{ features: number, id: string }} record */
const packStyleSettings = record => packUint(record.features) + packString(record.id)
/** @param {{ source: string, noSource: string }} record */
const packStyleMapNames = record => packString(record.source) + packString(record.noSource)
/** @param {{ mappings: string, sources: string[], names: string[] }} record */
const packStyleEarlierMap = record => packString(record.mappings) + packStrings(record.sources) + packStrings(record.names)

module.exports = {
  PROTOCOL_HASH,
  Job,
  Ask,
  VUEC_MAX_SOURCE,
  VUEC_MAX_TEXT,
  packUrlParts,
  JsCheck,
  JsForm,
  JsShape,
  JsType,
  JsTypeNames,
  JsProbe,
  JsSyntax,
  JsOption,
  JsIdentifierFlag,
  WireForm,
  WireFieldType,
  ValueTag,
  ListEdit,
  WireRead,
  WireWatch,
  V2Hook,
  Phase,
  PhaseNames,
  PlatformQuestion,
  PlatformQuestionNames,
  Stage,
  Severity,
  Padding,
  Deindenting,
  V2Role,
  V2Flag,
  V2TemplateFlag,
  readV2Diagnostic,
  readV2Code,
  readV2Block,
  V3Setting,
  V3BindingType,
  V3BindingTypeNames,
  V3TagQuestion,
  V3TagQuestionNames,
  V3Flag,
  V3TemplateFlag,
  V3_WARNING,
  readV3Position,
  readV3Diagnostic,
  readV3Output,
  readV3Repeat,
  V3Hook,
  V3Part,
  V3BuiltInCall,
  V3Step,
  V3StepNames,
  V3Syntax,
  V3Role,
  V3SchemaFlag,
  V3_FAR_AWAY,
  Vue2Feature,
  TemplateFeature,
  ServerFeature,
  ComponentFeature,
  ScriptFeature,
  TypeFeature,
  StyleFeature,
  NEWEST_VUE2_FEATURES,
  NEWEST_TEMPLATE_FEATURES,
  NEWEST_SERVER_FEATURES,
  FEATURE_PARTS,
  RELEASES,
  readSfcElement,
  readSfcAttribute,
  packSfcBlockOrigin,
  ScriptOutcome,
  ScriptFlag,
  TemplateUse,
  ImportFlag,
  readScriptMessage,
  readScriptCssError,
  readScriptImport,
  packScriptSettings,
  packSetupSettings,
  packScriptBlock,
  packTemplateJob,
  packInlinedTemplate,
  InvalidationFlag,
  readTypeImport,
  readTypeErrorReport,
  packTypeFileText,
  packTypeException,
  StyleWarning,
  StyleFlag,
  readStyleOutcome,
  readStyleMistake,
  readStylePlace,
  readStyleMap,
  packStyleSettings,
  packStyleMapNames,
  packStyleEarlierMap,
}
