import type { Component, Ref } from 'vue'

export type Size = 'small' | 'medium' | 'large'
export type Direction = 'asc' | 'desc'

export interface Order {
  id: number
  customer: { name: string; email?: string }
  total: number
  tags: string[]
}

export interface BaseProps {
  /** The element or component to render as. */
  as?: string | Component
  /**
   * Blocks every interaction.
   * @defaultValue false
   */
  disabled?: boolean
  size?: Size
  class?: any
}

export interface Column<Row = Order> {
  key: keyof Row
  label: string
  format?: (row: Row) => string
}

export type SelectionEmits = {
  /** Sent after the selection has changed. */
  'update:selected': [ids: number[]]
  open: [order: Order, event: MouseEvent]
}

export interface MenuContext {
  active: Ref<string | undefined>
  select(value: string): void
}
