'use strict'
// The modifiers of v-on that do not name a key, and the vnode hooks that look like listeners.

module.exports = {
  path: 'src/vue3/listeners',
  prefix: 'v3_listener',
  constant: 'V3_LISTENER',
  ids: 'middle right',
  flags: {
    IS_OPTION: 'capture once passive',
    IS_GUARD: 'alt ctrl exact meta middle prevent self shift stop',
    IS_KEY_OR_BUTTON: 'left right',
    IS_VNODE_HOOK: `
      onVnodeBeforeMount onVnodeMounted onVnodeBeforeUpdate onVnodeUpdated onVnodeBeforeUnmount
      onVnodeUnmounted`,
  },
}
