<script lang="ts">
import type { BaseProps, MenuContext } from './types'

export interface MenuItemProps extends Omit<BaseProps, 'size'> {
  /** What the menu reports when this item is chosen. */
  value: string
  /** Shown before the label. */
  icon?: string
  size?: BaseProps['size']
}
</script>

<script setup lang="ts">
import { computed, inject, toRefs } from 'vue'
import { Slot, useForwardedRef } from '@/shared'
import Icon from './Icon.vue'

defineOptions({ inheritAttrs: false })

const props = withDefaults(defineProps<MenuItemProps>(), {
  as: 'button',
})
const emit = defineEmits<{ select: [event: Event] }>()

const { value, disabled } = toRefs(props)
const { forwardRef } = useForwardedRef()
const menu = inject('menu') as MenuContext
const isActive = computed(() => menu.active.value === value.value)
</script>

<template>
  <Slot
    :ref="forwardRef"
    v-bind="$attrs"
    role="menuitem"
    :as="as"
    :aria-disabled="disabled || undefined"
    :data-state="isActive ? 'active' : 'idle'"
    @click="emit('select', $event)"
    @keydown.enter.prevent="menu.select(value)"
  >
    <slot name="leading" :active="isActive">
      <Icon v-if="!!icon" :name="icon" :class="styles.icon({ class: props.class?.icon })" />
    </slot>
    <slot />
  </Slot>
</template>
