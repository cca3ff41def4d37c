#include "sfc/script/bindings.h"

#include "base/message.h"

// Vue keeps the aliases among the bindings, under this name. Our entry for it only holds the place.
static const Str ALIASES_NAME = STR_INIT("__propsAliases");

void bindings_set(Ctx *ctx, Bindings *bindings, Str name, V3BindingType type) {
  bindings_bind(ctx, bindings, name, &V3_USUAL_BINDINGS[type]);
}

void bindings_add(Ctx *ctx, Bindings *bindings, Str name, V3BindingType type) {
  MapEntry *entry = map_entry(ctx, &bindings->types, name);
  if (!entry->value) entry->value = (void *)&V3_USUAL_BINDINGS[type];
}

void bindings_set_alias(Ctx *ctx, Bindings *bindings, Str local, Str prop) {
  V3Binding *alias = NEW(ctx, V3Binding);
  *alias = (V3Binding){V3_ALIASED_PROP, prop};
  map_set(ctx, &bindings->aliases, local, alias);
  bindings_bind(ctx, bindings, local, alias);
  bindings_add(ctx, bindings, ALIASES_NAME, V3_UNBOUND);
}

void bindings_set_all(Ctx *ctx, Bindings *bindings, const Bindings *from) {
  for (uint32_t i = 0; i < from->types.len; i++)
    bindings_bind(ctx, bindings, from->types.items[i].key, from->types.items[i].value);
}

Map bindings_for_template(Ctx *ctx, Bindings *bindings) {
  map_remove(ctx, &bindings->types, S("__proto__"));
  bool are_aliases_displaced =
      bindings->aliases.len > 0 && bindings_get(bindings, ALIASES_NAME) != V3_UNBOUND;
  for (uint32_t i = 0; are_aliases_displaced && i < bindings->aliases.len; i++)
    ((V3Binding *)bindings->aliases.items[i].value)->detail = S("undefined");
  return bindings->types;
}

static void put_aliases(Buf *out, const Map *aliases) {
  message_put_uint(out, aliases->len);
  for (uint32_t i = 0; i < aliases->len; i++) {
    message_put_str(out, aliases->items[i].key);
    message_put_str(out, ((const V3Binding *)aliases->items[i].value)->detail);
  }
}

void bindings_put(Buf *out, Bindings *bindings) {
  Map types = bindings_for_template(out->ctx, bindings);
  message_put_uint(out, types.len);
  for (uint32_t i = 0; i < types.len; i++) {
    const V3Binding *binding = types.items[i].value;
    message_put_str(out, types.items[i].key);
    message_put_uint(out, binding->type);
    if (binding->type > V3_PROP) message_put_str(out, binding->detail);
  }
  message_put_str(out, STR_UNDEFINED);
  put_aliases(out, &bindings->aliases);
}
