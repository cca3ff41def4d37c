<template functional>
  <span class="badge" :title="`is ${props.text}`">{{ props.text }}</span>
</template>
