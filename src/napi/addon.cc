// The addon's exports. lib/native/index.js describes them.
#include <napi.h>

#include <chrono>

#include "napi/batch.h"
#include "napi/call.h"
#include "protocol/hash_generated.h"

namespace vuec {
namespace {

// The hot functions use N-API directly: they run once a compile, or once for each field that a hook reads.

// run(job, flags, source, settings, host)
napi_value Run(napi_env env, napi_callback_info info) {
  Arguments<5> args(env, info);
  Call call(env, args.instance, args[4]);
  return call.Run(args.Uint(0), args.Uint(1), args[2], args[3]);
}

// read(depth, node, field, index)
napi_value Read(napi_env env, napi_callback_info info) {
  Arguments<4> args(env, info);
  Call *call = args.instance->innermost;
  while (call && call->depth() != args.Uint(0)) call = call->outer();
  if (!call) return Throw(env, VUEC_REFUSED, "A node was read after its compile had finished");
  return call->Read(args.Uint(1), args.Uint(2), args.Uint(3));
}

// depth(): that of the call which is asking the host
napi_value Depth(napi_env env, napi_callback_info info) {
  Arguments<1> args(env, info);
  return Napi::Number::New(env, args.instance->innermost ? args.instance->innermost->depth() : 0);
}

napi_value Stats(napi_env env, napi_callback_info info) {
  const VuecStats &stats = Arguments<1>(env, info).instance->engine.stats;
  Napi::Object result = Napi::Object::New(env);
  auto field = [](const char *name, Napi::Value value) {
    return Napi::PropertyDescriptor::Value(name, value, napi_enumerable);
  };
  auto number = [env](uint64_t value) { return Napi::Number::New(env, static_cast<double>(value)); };
  result.DefineProperties({field("jobs", number(stats.jobs)), field("expressions", number(stats.expressions)),
                           field("hostExpressions", number(stats.host_expressions)),
                           field("directTemplates", number(stats.direct_templates)),
                           field("peakBytes", number(stats.peak_bytes))});
  return result;
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  auto *instance = new Instance();
  instance->engine.hash_seed = reinterpret_cast<uintptr_t>(instance) * 31 +
                               std::chrono::steady_clock::now().time_since_epoch().count();
  env.SetInstanceData(instance);
  auto function = [instance](const char *name, napi_callback callback) {
    return napi_property_descriptor{
        name, nullptr, callback, nullptr, nullptr, nullptr, napi_default_jsproperty, instance};
  };
  const napi_property_descriptor functions[] = {function("run", Run), function("runBatch", RunBatch),
                                                function("read", Read), function("depth", Depth),
                                                function("stats", Stats)};
  napi_define_properties(env, exports, std::size(functions), functions);
  exports.DefineProperty(
      Napi::PropertyDescriptor::Value("protocol", Napi::String::New(env, VUEC_PROTOCOL_HASH)));
  return exports;
}

} // namespace
} // namespace vuec

static Napi::Object Init(Napi::Env env, Napi::Object exports) { return vuec::Init(env, exports); }

NODE_API_MODULE(vuec, Init)
