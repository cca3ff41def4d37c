<template>
  <button @click="count++">Clicked {{ count }}</button>
</template>

<script>
export default { data: () => ({ count: 0 }) }
</script>
