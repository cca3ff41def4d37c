<script>
import { mapGetters, mapState } from 'vuex';
import Banner from '@app/components/Banner';
import Tabs from '@app/components/Tabs/index.vue';
import { LabeledInput, LabeledSelect } from '@app/components/form';
import { MAX_KEYS, ROLES } from '@app/config/account';

/**
 * Lets people change their profile, and manage the keys of their account.
 */
export default {
  name: 'AccountPage',

  components: { Banner, LabeledInput, LabeledSelect, Tabs },

  props: {
    value: {
      type: Object,
      required: true,
    },
    mode: {
      type: String,
      default: 'edit',
    },
  },

  emits: ['saved', 'cancel'],

  data() {
    return { errors: [], keys: [], isLoading: false, roles: ROLES };
  },

  computed: {
    ...mapGetters({ t: 'i18n/t' }),
    ...mapState(['user']),

    canAddKey() {
      return this.mode !== 'view' && this.keys.length < MAX_KEYS;
    },

    roleOptions() {
      return this.roles.filter((role) => !role.hidden).map((role) => ({ label: this.t(`roles.${ role.id }`), value: role.id }));
    },
  },

  methods: {
    async save(done) {
      this.errors = [];
      try {
        const { name, role } = this.value;
        const response = await this.$store.dispatch('account/save', { name, role, keys: this.keys });

        // The server may have expired some of them meanwhile.
        for (const key of response.keys || []) {
          if (key.expired && !/^temp-/.test(key.name)) {
            this.errors.push(new Error(this.t('account.expired', { name: key.name })));
          }
        }
        this.$emit('saved', response);
        done(true);
      } catch (error) {
        this.errors = Array.isArray(error) ? error : [error];
        done(false);
      }
    },

    remove(index) {
      this.keys.splice(index, 1);
    },
  },
};
</script>

<template>
  <Loading v-if="isLoading" />
  <div
    v-else
    class="account"
    data-testid="account-page"
  >
    <Banner
      v-for="(error, i) in errors"
      :key="i"
      color="error"
      :label="error.message"
    />
    <Tabs
      :side-tabs="true"
      @changed="onTabChanged"
    >
      <template #header="{ tab }">
        <img src="./avatar.svg" alt="" width="32" height="32">
        <span>Signed in as {{ user.name }} &middot; {{ tab.label }}</span>
      </template>
      <div class="row mb-20">
        <div class="col span-6">
          <LabeledInput
            v-model:value="value.name"
            label-key="account.name"
            :mode="mode"
            :required="true"
            @blur="validate"
          />
        </div>
        <div class="col span-6">
          <LabeledSelect
            :value="value.role"
            :options="roleOptions"
            :label="t('account.role')"
            :disabled="!user.isAdmin || mode === 'view'"
            @update:value="(role) => setRole(role)"
          />
        </div>
      </div>
      <hr>
      <template v-if="keys.length">
        <h3 v-tooltip="t('account.keys.help')">
          {{ t('account.keys.title') }}
          <i class="icon icon-info" />
        </h3>
        <component
          :is="key.renderer"
          v-for="key in keys"
          v-show="!key.hidden"
          :key="key.id"
          :style="{ opacity: key.expired ? 0.5 : 1 }"
          v-bind="attributesOf('key')"
        />
      </template>
      <template #footer>
        <button
          type="button"
          class="btn role-primary"
          style="margin-left: auto"
          :disabled="!canAddKey"
          @click.stop="$emit('cancel')"
        >
          Cancel
        </button>
      </template>
    </Tabs>
  </div>
</template>
