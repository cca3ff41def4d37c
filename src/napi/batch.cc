// Whatever goes wrong with a source, it just gets no result: the main thread then compiles it, and either
// asks the host or throws the error that a single compile would.
#include "napi/batch.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <vector>

#include "napi/call.h"

namespace vuec {
namespace {

// Memory for text that outlives a call. It comes from malloc, because a `new` that fails ends the process.
struct Free {
  void operator()(void *memory) const { std::free(memory); }
};
template <typename Unit> using Units = std::unique_ptr<Unit, Free>;

template <typename Unit> Units<Unit> Allocate(size_t len) {
  return Units<Unit>(static_cast<Unit *>(std::malloc((len + 1) * sizeof(Unit))));
}

template <typename Unit> Units<Unit> Duplicate(const Unit *units, size_t len) {
  Units<Unit> copy = Allocate<Unit>(len);
  if (copy) std::copy_n(units, len, copy.get());
  return copy;
}

class Input {
public:
  void Read(napi_env env, napi_value value, size_t limit) {
    if (napi_get_value_string_utf16(env, value, nullptr, 0, &len_) != napi_ok || len_ > limit) return;
    units_ = Allocate<char16_t>(len_);
    if (units_) napi_get_value_string_utf16(env, value, units_.get(), len_ + 1, nullptr);
  }

  bool CopyInto(VuecCall *core, VuecText *copy) const {
    uint16_t *room = units_ ? vuec_reserve(core, len_) : nullptr;
    if (room) std::memcpy(room, units_.get(), (len_ + 1) * sizeof *room);
    *copy = {room, static_cast<uint32_t>(len_)};
    return room != nullptr;
  }

private:
  Units<char16_t> units_;
  size_t len_ = 0;
};

class Output {
public:
  // Narrowing here takes that work off the main thread.
  void Assign(VuecCall *core, VuecText text) {
    len_ = text.len;
    if (const char *narrow = vuec_narrow(core, text)) {
      narrow_ = Duplicate(narrow, len_);
    } else {
      wide_ = Duplicate(text.data, len_);
    }
  }

  // Null if there is none.
  napi_value ToString(napi_env env) const {
    napi_value value = nullptr;
    if (narrow_) napi_create_string_latin1(env, narrow_.get(), len_, &value);
    return wide_ ? CopyOut(env, {wide_.get(), len_}) : value;
  }

private:
  Units<char> narrow_;
  Units<uint16_t> wide_;
  uint32_t len_ = 0;
};

struct Item {
  Input source;
  Output result;
};

struct Batch {
  Instance *instance = nullptr; // for the main thread only
  VuecEngine engine{};
  uint32_t job = 0, flags = 0;
  Input settings;
  std::vector<Item> items;
  napi_deferred deferred = nullptr;
  napi_async_work work = nullptr;
};

void Compile(Batch &batch, Item &item) {
  VuecCall *core = vuec_open(&batch.engine, nullptr);
  if (!core) return;
  VuecText source{}, settings{}, result{};
  if (item.source.CopyInto(core, &source) && batch.settings.CopyInto(core, &settings) &&
      vuec_run(core, batch.job, batch.flags, source, settings, &result) == VUEC_OK) {
    item.result.Assign(core, result);
  }
  vuec_close(core);
}

void Execute(napi_env, void *data) {
  Batch &batch = *static_cast<Batch *>(data);
  for (Item &item : batch.items) Compile(batch, item);
  vuec_release(&batch.engine);
}

void AddStats(VuecStats &total, const VuecStats &part) {
  total.jobs += part.jobs;
  total.expressions += part.expressions;
  total.direct_templates += part.direct_templates;
  total.peak_bytes = std::max(total.peak_bytes, part.peak_bytes);
}

void Complete(napi_env env, napi_status, void *data) {
  std::unique_ptr<Batch> batch(static_cast<Batch *>(data));
  napi_delete_async_work(env, batch->work);
  AddStats(batch->instance->engine.stats, batch->engine.stats);
  napi_value results = nullptr;
  napi_create_array_with_length(env, batch->items.size(), &results);
  for (uint32_t i = 0; i < batch->items.size(); i++) {
    napi_value result = batch->items[i].result.ToString(env);
    if (result) napi_set_element(env, results, i, result);
  }
  napi_resolve_deferred(env, batch->deferred, results);
}

} // namespace

napi_value RunBatch(napi_env env, napi_callback_info info) {
  Arguments<4> args(env, info);
  auto batch = std::make_unique<Batch>();
  batch->instance = args.instance;
  batch->engine.hash_seed = args.instance->engine.hash_seed;
  batch->job = args.Uint(0);
  batch->flags = args.Uint(1);
  batch->settings.Read(env, args[3], VUEC_MAX_TEXT);

  uint32_t count = 0;
  napi_get_array_length(env, args[2], &count);
  batch->items.resize(count);
  for (uint32_t i = 0; i < count; i++) {
    napi_value source = nullptr;
    napi_get_element(env, args[2], i, &source);
    batch->items[i].source.Read(env, source, VUEC_MAX_SOURCE);
  }

  napi_value name = nullptr, promise = nullptr;
  if (napi_create_string_latin1(env, "vuec-native", NAPI_AUTO_LENGTH, &name) != napi_ok ||
      napi_create_promise(env, &batch->deferred, &promise) != napi_ok ||
      napi_create_async_work(env, nullptr, name, Execute, Complete, batch.get(), &batch->work) != napi_ok) {
    return Throw(env, VUEC_REFUSED, "The batch could not be started");
  }
  napi_queue_async_work(env, batch.release()->work);
  return promise;
}

} // namespace vuec
