<template>
  <div class="checkout" :class="{ 'is-busy': loading, 'is-compact': compact }">
    <page-header :title="$t('checkout.title')" show-back @back="goBack" />
    <!-- Guests see only the summary. -->
    <ui-form v-if="user" ref="form" :model="form" :rules="rules" label-width="120px" @submit.native.prevent>
      <ui-form-item label="Name" prop="name">
        <ui-input v-model="form.name" :maxlength="64" clearable></ui-input>
      </ui-form-item>
      <label class="checkout__terms">
        <input v-model="form.accepted" type="checkbox" name="terms" :disabled="loading">
        I accept the <a href="/terms" target="_blank">terms&nbsp;of sale</a>
      </label>
      <ui-table :data="items" :page.sync="page" v-loading="loading" @row-click="select($event.id)">
        <template slot="price" slot-scope="{ row }">
          <span :style="{ color: row.discount > 0 ? theme.accent : '' }">{{ row.price | currency }}</span>
        </template>
        <template v-slot:empty>
          <img class="checkout__empty" src="./empty.png" alt="">
        </template>
      </ui-table>
    </ui-form>
    <ul v-else-if="items.length" class="checkout__summary">
      <li
        v-for="(item, index) in items"
        :key="item.id"
        :class="[prefix + '-item', index === active && 'is-active']"
        @click.stop="remove(item, index)"
      >
        {{ item.name }} ({{ item.count }})
      </li>
    </ul>
    <div v-else class="checkout__hint" style="text-align: center">
      <i class="icon icon-cart"></i>
      <p>Your basket is empty.</p>
    </div>
  </div>
</template>
