export { default } from './Broken.vue'
