// The template's tree. Each shape is interchangeable with its namesake in @vue/compiler-dom, which need not be installed.

export interface Position {
  offset: number
  /** From 1. */
  line: number
  /** From 1. */
  column: number
}

export interface SourceLocation {
  start: Position
  end: Position
  source: string
}

interface Located<Type extends number> {
  /** The number that Vue's `NodeTypes` gives this kind of node. */
  type: Type
  loc: SourceLocation
}

/** A node of the JavaScript tree that the transforms build. Cast it to one of Vue's types, such as `VNodeCall`. */
export type CodegenNode = any

/** HTML is 0, SVG 1 and MathML 2. */
export type Namespace = number

export type ExpressionNode = SimpleExpressionNode | CompoundExpressionNode
export type ParentNode = RootNode | ElementNode | IfBranchNode | ForNode
export type TemplateChildNode =
  | ElementNode
  | TextNode
  | CommentNode
  | InterpolationNode
  | CompoundExpressionNode
  | IfNode
  | IfBranchNode
  | ForNode
  | TextCallNode

export interface ImportItem {
  exp: string | ExpressionNode
  path: string
}

export interface RootNode extends Located<0> {
  source: string
  children: TemplateChildNode[]
  /** `has` accepts the Symbols of any copy of Vue's compiler. */
  helpers: Set<symbol>
  ssrHelpers?: symbol[]
  components: string[]
  directives: string[]
  imports: ImportItem[]
  hoists: CodegenNode[]
  cached: CodegenNode[]
  temps: number
  codegenNode?: CodegenNode
  transformed?: boolean
}

export interface ElementNode extends Located<1> {
  tag: string
  /** A plain element is 0, a component 1, a `<slot>` 2 and a `<template>` with a structural directive 3. */
  tagType: 0 | 1 | 2 | 3
  ns: Namespace
  props: (AttributeNode | DirectiveNode)[]
  children: TemplateChildNode[]
  isSelfClosing?: boolean
  /** Only on the blocks of a file, with `parseMode: 'sfc'`. */
  innerLoc?: SourceLocation
  codegenNode: CodegenNode
  ssrCodegenNode?: CodegenNode
}

export interface TextNode extends Located<2> {
  content: string
}

export interface CommentNode extends Located<3> {
  content: string
}

interface Expression {
  /** Babel's tree, parsed when it is first inspected; `null` for a plain name and `false` for invalid code. */
  ast?: any
  /** The variables that it declares, as the parameters of a loop or a slot. */
  identifiers?: string[]
  isHandlerKey?: boolean
}

export interface SimpleExpressionNode extends Located<4>, Expression {
  content: string
  /** Whether `content` is the text of a string, and not code. */
  isStatic: boolean
  /** From 0, not constant, to 3, fit for a string of HTML. */
  constType: 0 | 1 | 2 | 3
  hoisted?: CodegenNode
}

export interface InterpolationNode extends Located<5> {
  content: ExpressionNode
}

export interface AttributeNode extends Located<6> {
  name: string
  nameLoc: SourceLocation
  value: TextNode | undefined
}

export interface DirectiveNode extends Located<7> {
  /** `bind` for both `v-bind:a` and `:a`. */
  name: string
  rawName?: string
  arg: ExpressionNode | undefined
  modifiers: SimpleExpressionNode[]
  exp: ExpressionNode | undefined
  forParseResult?: ForParseResult
}

export interface CompoundExpressionNode extends Located<8>, Expression {
  children: (ExpressionNode | InterpolationNode | TextNode | string | symbol)[]
}

export interface IfNode extends Located<9> {
  branches: IfBranchNode[]
  codegenNode?: CodegenNode
}

export interface IfBranchNode extends Located<10> {
  condition: ExpressionNode | undefined
  children: TemplateChildNode[]
  userKey?: AttributeNode | DirectiveNode
  isTemplateIf?: boolean
}

/** The parts of `(value, key, index) in source`. */
export interface ForParseResult {
  value: ExpressionNode | undefined
  key: ExpressionNode | undefined
  index: ExpressionNode | undefined
  source: ExpressionNode
  finalized: boolean
}

export interface ForNode extends Located<11> {
  valueAlias: ExpressionNode | undefined
  keyAlias: ExpressionNode | undefined
  objectIndexAlias: ExpressionNode | undefined
  source: ExpressionNode
  parseResult: ForParseResult
  children: TemplateChildNode[]
  codegenNode?: CodegenNode
}

export interface TextCallNode extends Located<12> {
  content: TextNode | InterpolationNode | CompoundExpressionNode
  codegenNode: CodegenNode
}

export {}
