// A request and its reply, as plain values that know nothing of the HTTP library.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "io/system/descriptor.hpp"

namespace bagh::server {

enum class Status : std::uint16_t {
  ok = 200,
  partial_content = 206,
  not_modified = 304,
  bad_request = 400,
  not_found = 404,
  method_not_allowed = 405,
  content_too_large = 413,
  range_not_satisfiable = 416,
  server_error = 500,
};

/// A GET or a HEAD. The path and the parameters are decoded, so they may hold any bytes.
struct Request {
  std::string path;
  std::multimap<std::string, std::string> parameters;

  // These headers, or nothing.
  std::string if_none_match;
  std::string if_range;
  std::string range;
};

struct FilePart {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
};

struct Reply {
  Status status = Status::ok;
  std::string type;
  std::string text;
  Descriptor file;  ///< If it is open, its `part` is sent in place of `text`.
  FilePart part;
  std::map<std::string, std::string> headers;
};

Reply json_reply(Status status, std::string json);

/// `{"error": message}`.
Reply error_reply(Status status, const std::string& message);

}  // namespace bagh::server
