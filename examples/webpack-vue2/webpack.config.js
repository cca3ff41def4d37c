'use strict'
require('vuec-native/register') // the only line that a project adds
const { VueLoaderPlugin } = require('vue-loader')

module.exports = {
  entry: './src/main.js',
  output: { publicPath: 'dist/' },
  module: {
    rules: [
      { test: /\.vue$/, loader: 'vue-loader' },
      { test: /\.css$/, use: ['vue-style-loader', 'css-loader'] },
      { test: /\.svg$/, type: 'asset/resource' },
    ],
  },
  // vue-loader 15 imports a name from each style block, which has none, and never uses it.
  ignoreWarnings: [/imported as 'style\d+'/],
  plugins: [new VueLoaderPlugin()],
}
