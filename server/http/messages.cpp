#include "server/http/messages.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace bagh::server {

Reply json_reply(Status status, std::string json) {
  return {status, "application/json", std::move(json)};
}

Reply error_reply(Status status, const std::string& message) {
  using Json = nlohmann::json;
  const Json error{{"error", message}};
  return json_reply(
      status, error.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n');
}

}  // namespace bagh::server
