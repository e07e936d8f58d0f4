// What every refusal of the server must look like.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/serving.hpp"

namespace bagh {

/// Checks that the reply has that status and is `{"error": message}`, and returns the message.
inline std::string error_in(const HttpReply& reply, int status) {
  INFO(reply.body);
  CHECK(reply.status == status);
  CHECK(reply.headers.at("Content-Type") == "application/json");
  const nlohmann::json object = nlohmann::json::parse(reply.body);
  CHECK(object.size() == 1);
  return object.at("error");
}

}  // namespace bagh
