'use strict'
/* global test, expect */
const { mount } = require('@vue/test-utils')
const Counter = require('./src/Counter.vue').default

test('a .vue file', async () => {
  const wrapper = mount(Counter)
  await wrapper.trigger('click')
  expect(wrapper.text()).toBe('Clicked 1')
})

test('string templates and slots', () => {
  const wrapper = mount({ template: '<p>{{ 1 + 1 }} <slot /></p>' }, { slots: { default: '<b>bold</b>' } })
  expect(wrapper.html()).toBe('<p>2 <b>bold</b></p>')
})
