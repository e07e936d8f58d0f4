// The WebAssembly module's one export, and its one import. web/src/engine/bagh-wasm.d.ts declares
// them to the worker.

#include <string>

#include <emscripten/em_js.h>
#include <emscripten/emscripten.h>

#include "bindings/web/engine.hpp"

// clang-format off
EM_JS(bool, read_from_blob, (int blob, double offset, char* bytes, std::size_t count), {
  return Module["readBlob"](blob, offset, HEAPU8.subarray(bytes, bytes + count));
})
// clang-format on

/// The answer lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* bagh_call(const char* name, const char* request) {
  static bagh::web::Engine engine([](int blob, std::uint64_t offset, std::span<char> bytes) {
    return read_from_blob(blob, static_cast<double>(offset), bytes.data(), bytes.size());
  });
  static std::string answer;
  answer = engine.call(name, request);
  return answer.c_str();
}
