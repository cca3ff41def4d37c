<script setup lang="ts">
import { computed, ref } from 'vue'

const count = ref(0)
const color = computed(() => (count.value % 2 ? 'teal' : 'black'))
</script>

<template>
  <img src="./logo.svg" alt="" width="64">
  <h1>Vue 3, compiled in C</h1>
  <button @click="count++">Clicked {{ count }}</button>
</template>

<style scoped>
h1 {
  color: v-bind(color);
}
</style>
