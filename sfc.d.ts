export * from 'vue/compiler-sfc'
