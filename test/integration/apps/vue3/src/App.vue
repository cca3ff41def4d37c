<script setup lang="ts">
import { ref } from 'vue'
import Counter from './Counter.vue'
import ItemList from './ItemList.vue'

const title = ref<string | null>('Hello')
const color = ref('teal')
let note = 'unref'
</script>

<template>
  <main>
    <!-- shown in development only -->
    <h1 class="title" :title="note">{{ (title as string).toUpperCase() }}</h1>
    <img src="./logo.svg" srcset="./logo.svg 2x" alt="标志 &amp; logo">
    <Counter :step="1" />
    <ItemList v-slot="{ item }" :items="['one', 'two']"><b v-if="item">{{ item }}</b></ItemList>
    <input v-model.trim="title" @keyup.enter.prevent="title = null">
    <footer><i class="a">1</i><i class="b">2</i><i class="c">3</i><i class="d">4</i><i class="e">5</i></footer>
  </main>
</template>

<style scoped>
.title { color: v-bind(color); }
</style>
