<template>
  <button @click="count++">Clicked {{ count }}</button>
</template>

<script setup>
import { ref } from 'vue'

const count = ref(0)
</script>
