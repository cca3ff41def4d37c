<script setup lang="ts">
const { step } = defineProps<{ step: number }>()
const count = defineModel<number>({ default: 0 })
</script>

<template>
  <button @click="count += step">Clicked {{ count }}</button>
</template>
