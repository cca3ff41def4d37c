import Vue from 'vue'
import { createRenderer } from 'vue-server-renderer'
import App from './App.vue'

export const render = () => createRenderer().renderToString(new Vue({ render: h => h(App) }))
