<template>
  <div>
    <p :title="a b">text</p>
  </div>
</template>
