<script setup lang="ts">
import { computed, onMounted, ref, watch } from 'vue'
import type { BaseProps, Column, Direction, Order, SelectionEmits } from './types'
import { formatPrice, sortBy } from '../utils/format'
import { useI18n } from '../composables/i18n'
import Badge from './Badge.vue'
import Pager from './Pager.vue'

interface Props extends BaseProps {
  orders: Order[]
  columns: Array<Column>
  pageSize?: number
  labels?: Partial<Record<'empty' | 'loading', string>>
}

const { orders, columns, pageSize = 20 } = defineProps<Props>()
const emit = defineEmits<SelectionEmits>()
const query = defineModel<string>('query')

const { t } = useI18n()
const page = ref(1)
const direction = ref<Direction>('asc')
const selected = ref<number[]>([])
const root = ref<HTMLElement | null>(null)

// Sorting a copy leaves the parent's list as it is.
const rows = computed(() => {
  const start = (page.value - 1) * pageSize
  return sortBy([...orders], direction.value).slice(start, start + pageSize)
})

function toggle(order: Order, event: MouseEvent): void {
  if (event.metaKey || event.ctrlKey) {
    emit('open', order, event)
    return
  }
  const index = selected.value.indexOf(order.id)
  if (index === -1) selected.value.push(order.id)
  else selected.value.splice(index, 1)
}

watch(selected, ids => emit('update:selected', ids), { deep: true })
onMounted(async () => {
  await document.fonts.ready
  root.value?.focus()
})
</script>

<template>
  <section ref="root" class="orders" :class="[`orders--${size}`, { disabled }]">
    <header class="orders-header flex items-center justify-between gap-2">
      <h2 class="title">{{ t('orders.title') }}</h2>
      <input v-model.trim="query" type="search" title="Search" :placeholder="t('orders.search')" />
    </header>
    <!-- The header stays in view while the rows scroll. -->
    <table v-if="rows.length > 0">
      <thead>
        <tr>
          <th v-for="column in columns" :key="column.key" scope="col" @click="direction = 'desc'">
            {{ column.label }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(order, index) in rows"
          :key="order.id"
          :class="{ odd: index % 2 === 1, selected: selected.includes(order.id) }"
          @click="toggle(order, $event)"
        >
          <td>{{ order.customer.name }}</td>
          <td class="price">{{ formatPrice(order.total) }} {{ t('currency') }}</td>
          <td>
            <Badge v-for="tag of order.tags" :key="tag" variant="soft" :label="tag" />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="labels?.empty" class="empty">{{ labels.empty }}</p>
    <slot v-else name="empty" />
    <Pager v-model:page="page" :total="orders.length" :page-size="pageSize" :disabled="disabled" />
  </section>
</template>

<style scoped>
.orders {
  display: grid;
  gap: 12px;
  color: var(--text-color, #1f2328);
}

.orders-header > .title,
.orders th:first-child {
  margin: 0 auto 0 0;
  font-weight: 600;
}

/* Rows can be clicked anywhere. */
tr:not(.selected):hover :deep(.badge) {
  background-color: rgba(0, 0, 0, 0.04);
  transition: background-color 0.2s ease;
}

@media (min-width: 768px) {
  .price::after,
  input[type='search'] {
    padding: 0 8px;
  }
}
</style>
