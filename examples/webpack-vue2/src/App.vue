<template>
  <main>
    <img src="./logo.svg" alt="" width="64">
    <h1>Vue 2, compiled in C</h1>
    <button @click="count++">Clicked {{ count }} {{ count === 1 ? 'time' : 'times' }}</button>
  </main>
</template>

<script>
export default {
  data: () => ({ count: 0 }),
}
</script>

<style scoped>
main {
  font-family: sans-serif;
  text-align: center;
}
</style>
