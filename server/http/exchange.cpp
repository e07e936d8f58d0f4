#include "server/http/exchange.hpp"

#include <exception>
#include <memory>
#include <string>

#include <microhttpd.h>

namespace bagh::server {
namespace {

std::string_view header_of(MHD_Connection* connection, const char* name) {
  const char* const value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
  return value != nullptr ? value : "";
}

Request request_of(MHD_Connection* connection, std::string_view path) {
  Request request{.path = std::string(path),
                  .if_none_match = std::string(header_of(connection, "If-None-Match")),
                  .if_range = std::string(header_of(connection, "If-Range")),
                  .range = std::string(header_of(connection, "Range"))};
  const auto add = [](void* to, MHD_ValueKind /*kind*/, const char* name, std::size_t name_bytes,
                      const char* value, std::size_t value_bytes) {
    if (name_bytes + value_bytes > 0) {
      static_cast<Request*>(to)->parameters.emplace(std::string_view(name, name_bytes),
                                                    std::string_view(value, value_bytes));
    }
    return MHD_YES;
  };
  MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, add, &request);
  return request;
}

Reply reply_to(MHD_Connection* connection, std::string_view method, std::string_view path,
               const Handler& handler) {
  if (method != "GET" && method != "HEAD") {
    Reply reply = error_reply(Status::method_not_allowed, "only GET and HEAD are answered");
    reply.headers["Allow"] = "GET, HEAD";
    return reply;
  }
  return has_body(connection) ? error_reply(Status::content_too_large, "a request may have no body")
                              : handler(request_of(connection, path));
}

bool send(MHD_Connection* connection, Reply reply) {
  const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> response(
      reply.file ? MHD_create_response_from_fd_at_offset64(reply.part.size, reply.file.get(),
                                                           reply.part.offset)
                 : MHD_create_response_from_buffer(reply.text.size(), reply.text.data(),
                                                   MHD_RESPMEM_MUST_COPY),
      MHD_destroy_response);
  if (!response) {
    return false;
  }
  reply.file.release();
  reply.headers.insert({{"Cache-Control", "no-cache"},
                        {"Content-Type", reply.type},
                        {"X-Content-Type-Options", "nosniff"}});
  for (const auto& [name, value] : reply.headers) {
    MHD_add_response_header(response.get(), name.c_str(), value.c_str());
  }
  return MHD_queue_response(connection, static_cast<unsigned>(reply.status), response.get()) ==
         MHD_YES;
}

}  // namespace

bool has_body(MHD_Connection* connection) {
  const std::string_view length = header_of(connection, "Content-Length");
  return !header_of(connection, "Transfer-Encoding").empty() || !(length.empty() || length == "0");
}

bool exchange(MHD_Connection* connection, std::string_view method, std::string_view path,
              const Handler& handler) {
  try {
    return send(connection, reply_to(connection, method, path, handler));
  } catch (const std::exception&) {
    return false;  // It costs this client its connection, and the others nothing.
  }
}

}  // namespace bagh::server
