<template>
  <transition name="fade" @after-leave="afterLeave">
    <div v-show="visible" :class="wrapperClasses" :style="styles" role="dialog" :aria-label="title || 'dialog'">
      <div class="dialog__header" v-if="$slots.title || title">
        <slot name="title">
          <span class="dialog__title">{{ title }}</span>
        </slot>
        <button v-if="closable" type="button" class="dialog__close" @click="handleClose" @keyup.esc="visible = false">
          <icon :name="closeIcon" :size="size" v-bind="iconProps" v-on="$listeners" />
        </button>
      </div>
      <div class="dialog__body" v-html="message"></div>
      <component :is="footer" :class="`${prefix}-footer`" :actions="actions.filter(isVisible)">
        <slot :close="handleClose"></slot>
      </component>
    </div>
  </transition>
</template>
