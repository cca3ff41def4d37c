<script>
export default { props: ['items'] }
</script>

<template>
  <ul>
    <li v-for="item in items" :key="item"><slot :item="item" /></li>
  </ul>
</template>

<style scoped>
:slotted(b) { font-weight: normal; }
</style>
