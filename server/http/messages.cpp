#include "server/http/messages.hpp"

#include <utility>

#include "io/json.hpp"

namespace bagh::server {

Reply json_reply(Status status, std::string json) {
  return {status, "application/json", std::move(json)};
}

Reply error_reply(Status status, const std::string& message) {
  return json_reply(status, JsonObject().add("error", message).line());
}

}  // namespace bagh::server
