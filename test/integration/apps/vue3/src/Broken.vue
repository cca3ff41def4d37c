<script setup>
const text = 'text'
</script>

<template>
  <div>
    <p v-else>{{ text }}</p>
  </div>
</template>
