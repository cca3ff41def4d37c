<template>
  <main id="app">
    <h1 class="title">{{ title | upper }}</h1>
    <img src="./logo.svg" srcset="./logo.svg 2x" alt="标志 &amp; logo">
    <counter />
    <item-list :items="['one', 'two']">
      <template #default="{ item }"><badge :text="item" /></template>
    </item-list>
    <input v-model.trim="title" @keyup.enter.prevent="title = ''">
    <footer><p>Static <b>text</b></p></footer>
  </main>
</template>

<script>
import Badge from './Badge.vue'
import Counter from './Counter.vue'
import ItemList from './ItemList.vue'

export default {
  components: { Badge, Counter, ItemList },
  filters: { upper: text => text.toUpperCase() },
  data: () => ({ title: 'Hello' }),
}
</script>

<style scoped>
.title { color: teal; }
</style>
