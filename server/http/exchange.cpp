#include "server/http/exchange.hpp"

#include <algorithm>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "server/http/httplib_version.hpp"

namespace bagh::server {
namespace {

using Handling = httplib::Server::HandlerResponse;

/// What is read from a file and sent at a time.
constexpr std::size_t piece_bytes = 65'536;

bool has_body(const httplib::Request& request) {
  const auto [first, last] = request.headers.equal_range("Content-Length");
  return request.has_header("Transfer-Encoding") ||
         std::any_of(first, last, [](const auto& header) { return header.second != "0"; });
}

/// A query's values may hold `;`, `=` and `?` as they are, but httplib would split them there.
std::string with_query_escaped(std::string_view head) {
  const std::size_t mark = head.find_first_of("?\n");
  if (mark == std::string_view::npos || head[mark] != '?') {
    return std::string(head);
  }
  const std::size_t end = std::min(head.find_first_of(" \n", mark), head.size());
  std::string escaped(head.substr(0, mark + 1));
  bool in_value = false;
  for (const char c : head.substr(mark + 1, end - mark - 1)) {
    const bool is_data = c == ';' || c == '?' || (c == '=' && in_value);
    escaped += is_data ? fmt::format("%{:02X}", static_cast<int>(c)) : std::string(1, c);
    in_value = c != '&' && (in_value || c == '=');
  }
  return escaped.append(head.substr(end));
}

Reply reply_from(const Handler& handler, const httplib::Request& request) {
  if (request.method != "GET" && request.method != "HEAD") {
    Reply reply = error_reply(Status::method_not_allowed, "only GET and HEAD are answered");
    reply.headers["Allow"] = "GET, HEAD";
    return reply;
  }
  if (has_body(request)) {
    return error_reply(Status::content_too_large, "a request may have no body");
  }
  return handler({request.path,
                  {request.params.begin(), request.params.end()},
                  request.get_header_value("If-None-Match"),
                  request.get_header_value("If-Range"),
                  request.get_header_value("Range")});
}

/// It fails if the file has been cut short, and httplib then ends the connection.
httplib::ContentProvider provider_of(FilePart part) {
  return [part = std::move(part)](std::size_t done, std::size_t left, httplib::DataSink& sink) {
    std::vector<char> piece(std::min(left, piece_bytes));
    const std::ptrdiff_t count = read_at(*part.file, part.offset + done, piece);
    return count > 0 && sink.write(piece.data(), count);
  };
}

void fill_response(httplib::Response& response, const Reply& reply) {
  response.status = static_cast<int>(reply.status);
  for (const auto& [name, value] : reply.headers) {
    response.set_header(name, value);
  }
  if (reply.part && reply.part->size > 0) {
    response.set_content_provider(reply.part->size, reply.type, provider_of(*reply.part));
  } else if (!reply.type.empty()) {
    response.set_content(reply.text, reply.type);
  }
}

/// httplib's own refusals have no body.
Handling explain_refusal(const httplib::Request& /*request*/, httplib::Response& response) {
  if (response.body.empty()) {
    const auto status = static_cast<Status>(response.status);
    fill_response(response, error_reply(status, status == Status::range_not_satisfiable
                                                    ? "the Range header cannot be read"
                                                    : "this is no well-formed HTTP request"));
    response.set_header("Content-Length", std::to_string(response.body.size()));
    response.set_header("Connection", "close");
  }
  // If it were handled, httplib would cut the body to any ranges that it had read by then.
  return Handling::Unhandled;
}

void tidy_headers(const httplib::Request& /*request*/, httplib::Response& response) {
  // This one tells of limits that only httplib's own connections have.
  response.headers.erase("Keep-Alive");
  if (response.status == static_cast<int>(Status::not_modified)) {
    response.headers.erase("Content-Length");
  }
}

}  // namespace

void route_requests(Httplib& library, Handler handler) {
  library.set_default_headers(
      {{"Cache-Control", "no-cache"}, {"X-Content-Type-Options", "nosniff"}});
  library.set_pre_routing_handler(
      [handler = std::move(handler)](const httplib::Request& request, httplib::Response& response) {
        fill_response(response, reply_from(handler, request));
        return Handling::Handled;
      });
  library.set_exception_handler([](const httplib::Request& /*request*/, httplib::Response& response,
                                   const std::exception_ptr& /*thrown*/) {
    fill_response(response, error_reply(Status::server_error, "the server failed to answer"));
  });
  library.set_error_handler(httplib::Server::HandlerWithResponse(explain_refusal));
  library.set_post_routing_handler(tidy_headers);
}

bool exchange(Httplib& library, std::string_view head, const Connection& connection, bool is_last) {
  bool goes_on = false;
  const auto prepare = [&](httplib::Request& request) {
    // httplib 0.11 holds no range to the size of the content, so ranges are left to the handler.
    request.ranges.clear();
    // Its Brotli takes far longer than the answer does.
    request.headers.erase("Accept-Encoding");
    // A body is never read, so none is invited, and what follows one is no request.
    request.headers.erase("Expect");
    goes_on = !is_last && !has_body(request) && request.version == "HTTP/1.1";
    if (!goes_on) {
      request.headers.erase("Connection");
      request.set_header("Connection", "close");
    }
  };
  return library.reply_to(with_query_escaped(head), connection, prepare) && goes_on;
}

}  // namespace bagh::server
