import vue from '@vitejs/plugin-vue'
import * as compiler from 'vuec-native/sfc'

export default {
  plugins: [vue({ compiler })],
}
