<template lang="pug">
ul
  li(v-for="item in items" :key="item")
    slot(:item="item") {{ item }}
</template>

<script>
export default { props: ['items'] }
</script>
