// The engine of the phone page: it answers the calls of web/src/engine/protocol.ts, in JSON. It
// keeps no game between calls, only the packs that it has been given.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "bindings/web/open_packs.hpp"

namespace bagh::web {

class Engine {
 public:
  explicit Engine(ReadBlob read_blob) : packs_(std::move(read_blob)) {}

  /// `{"answer": ...}`, or `{"failure": ...}` for whatever was thrown. `{"not_arrived": true}`
  /// means that the call is to be made again, once the reads that were refused can be done.
  std::string call(std::string_view name, std::string_view request);

 private:
  OpenPacks packs_;
};

}  // namespace bagh::web
