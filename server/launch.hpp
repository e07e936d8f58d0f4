// What `bagh serve` hands to `bagh-server`.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "engine/notation/catalog.hpp"

namespace bagh::server {

struct Launch {
  GameChoice games;
  std::filesystem::path root;
  std::filesystem::path page;
  std::string host;
  int port = 0;
  /// Whose pages may call the API, as a browser writes it, or "*".
  std::optional<std::string> allowed_origin;
};

/// The words are a `Handover` from cli/commands/serve.cpp. Throws whatever would make every request
/// fail, such as a pack for other rules.
Launch read_launch(std::span<const std::string> words);

}  // namespace bagh::server
