// One synchronous call into the core, with a JavaScript function as its host.
#ifndef VUEC_NAPI_CALL_H
#define VUEC_NAPI_CALL_H

#include <node_api.h>

#include "host.h"

namespace vuec {

class Call;

// The addon's state in one thread.
struct Instance {
  VuecEngine engine{};
  Call *innermost = nullptr; // a hook may compile, so calls nest

  ~Instance() { vuec_release(&engine); }
};

// Missing arguments are undefined.
template <size_t Count> struct Arguments {
  napi_env env;
  napi_value values[Count] = {};
  Instance *instance = nullptr;

  Arguments(napi_env env, napi_callback_info info) : env(env) {
    size_t count = Count;
    void *data = nullptr;
    napi_get_cb_info(env, info, &count, values, nullptr, &data);
    instance = static_cast<Instance *>(data);
  }

  napi_value operator[](size_t index) const { return values[index]; }

  uint32_t Uint(size_t index) const {
    uint32_t value = UINT32_MAX;
    napi_get_value_uint32(env, values[index], &value);
    return value;
  }
};

// Both return null, which is what a callback that has thrown must return.
napi_value Throw(napi_env env, VuecStatus status, const char *message);
napi_value Throw(napi_env env, VuecStatus status, napi_value message);

// Copies a string into the call's arena; anything else counts as empty. Throws if there is no room.
bool CopyIn(napi_env env, VuecCall *core, napi_value value, VuecText *text);
napi_value CopyOut(napi_env env, VuecText text);

class Call {
public:
  Call(napi_env env, Instance *instance, napi_value answer);
  ~Call();
  Call(const Call &) = delete;
  Call &operator=(const Call &) = delete;

  napi_value Run(uint32_t job, uint32_t flags, napi_value source, napi_value settings);
  napi_value Read(uint32_t node, uint32_t field, uint32_t index);

  Call *outer() const { return outer_; }
  uint32_t depth() const { return depth_; }

private:
  static bool Ask(void *data, VuecCall *core, uint32_t question, VuecText message, VuecText *reply);
  napi_value Finish(VuecStatus status, VuecText result);

  napi_env env_;
  Instance *instance_;
  napi_value answer_;
  Call *outer_;
  uint32_t depth_;
  VuecHost host_;
  VuecCall *core_;
};

} // namespace vuec

#endif
