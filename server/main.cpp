// The server's own program, so that `bagh` needs no HTTP library.

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <vector>

#include "io/errors.hpp"
#include "io/system/signals.hpp"
#include "io/system_errors.hpp"
#include "server/http/http_server.hpp"
#include "server/launch.hpp"
#include "server/page_files.hpp"
#include "server/query_api.hpp"

namespace bagh::server {
namespace {

void print_error(const Error& error) {
  static_cast<void>(std::fprintf(stderr, "bagh: %s\n", error.what()));
}

void print_url(const std::string& url) {
  if (std::puts(url.c_str()) == EOF || std::fflush(stdout) == EOF) {
    throw MachineError({"cannot-print-url", "cannot print the URL: {reason}"}, last_system_error());
  }
}

[[noreturn]] void serve(const Launch& launch) {
  QueryApi queries(launch.games, launch.root, print_error);
  HttpServer server(launch.host, launch.port, [&](const Request& request) {
    if (request.path == "/api/query") {
      Reply reply = queries.reply_to(request);
      if (launch.allowed_origin) {
        reply.headers["Access-Control-Allow-Origin"] = *launch.allowed_origin;
      }
      return reply;
    }
    if (request.path == "/api" || request.path.starts_with("/api/")) {
      return error_reply(Status::not_found, "the API has /api/query alone");
    }
    return reply_with_file(launch.page, request);
  });
  print_url(url_of(launch.host, server.port()));
  server.run();
}

}  // namespace
}  // namespace bagh::server

int main(int argc, char** argv) {
  // This is how a server ends. It writes no file, so it has nothing to finish first.
  bagh::handle_stop_signals([](int /*signal*/) { std::_Exit(0); });
  bagh::ignore_write_signals();
  try {
    bagh::server::serve(bagh::server::read_launch(std::vector<std::string>(argv + 1, argv + argc)));
  } catch (const std::exception& thrown) {
    const bagh::Error error = bagh::as_error(thrown);
    bagh::server::print_error(error);
    return static_cast<int>(error.kind());
  }
}
