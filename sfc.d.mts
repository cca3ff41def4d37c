export * from 'vue/compiler-sfc'
export * as default from 'vue/compiler-sfc'
