import type { CodegenResult, CompilerOptions, RootNode } from './vue3'

export { parse } from './vue3'

/** Gives `ssrRender`. Identifiers are always prefixed, and `hoistStatic` and `cacheHandlers` are ignored. */
export function compile(template: string | RootNode, options?: CompilerOptions): CodegenResult
