import { createApp, createSSRApp } from 'vue'
import App from './App.vue'

const create = document.querySelector('#app').hasChildNodes() ? createSSRApp : createApp
create(App).mount('#app')
