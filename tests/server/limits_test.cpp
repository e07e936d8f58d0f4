#include <array>
#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include <sys/socket.h>

#include "error_reply.hpp"
#include "server/http/connection.hpp"

namespace bagh {
namespace {

using std::chrono::milliseconds;

/// Both ends of a connection, so that its limits of time can be short.
struct Ends {
  server::Connection connection;
  HttpClient client;
};

Ends ends_with_limits(const server::Limits& limits) {
  std::array<int, 2> sockets{};
  REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) == 0);
  return {server::Connection(Descriptor(sockets[0]), limits), HttpClient(Descriptor(sockets[1]))};
}

/// A header's line of just that size.
std::string header_of(std::size_t bytes) {
  return "X: " + std::string(bytes - 5, 'x') + "\r\n";
}

}  // namespace

TEST_CASE("A request may be as large as the manual says, and not a byte larger") {
  const RunningServer server({});
  const auto with_line_of = [&](std::size_t bytes) {
    return server.get("/api/" +
                      std::string(bytes - std::string("GET /api/ HTTP/1.1\r\n").size(), 'x'));
  };
  CHECK(with_line_of(8'192).status == 404);
  CHECK_THAT(error_in(with_line_of(8'193), 414), has("8,192 bytes"));

  CHECK(server.get("/api/", header_of(8'192)).status == 404);
  CHECK_THAT(error_in(server.get("/api/", header_of(8'193)), 431), has("8,192 bytes"));

  const std::size_t room = 16'384 - 8'192 - request_for("/api/").size();
  CHECK(server.get("/api/", header_of(8'192) + header_of(room)).status == 404);
  CHECK_THAT(error_in(server.get("/api/", header_of(8'192) + header_of(room + 1)), 431),
             has("16,384"));
}

TEST_CASE("A request past a limit is refused without waiting for its end") {
  const RunningServer server({});
  CHECK(server.reply_to("GET /" + std::string(1'000'000, 'x')).status == 414);
  const std::string promise = "Content-Length: 1000000000\r\nExpect: 100-continue\r\n";
  CHECK_THAT(error_in(server.get("/api/query", promise), 413), has("no body"));
}

TEST_CASE("A body ends the connection, and is never taken for the next request") {
  const RunningServer server({});
  const std::string body = request_for("/api/");
  HttpClient client(server.port());
  const std::string header = GENERATE_COPY("Content-Length: " + std::to_string(body.size()),
                                           std::string("Transfer-Encoding: chunked"));
  client.send(request_for("/api/query", "Connection: keep-alive\r\n" + header + "\r\n") + body);
  const HttpReply reply = client.read_reply();
  CHECK(reply.status == 413);
  CHECK(reply.headers.at("Connection") == "close");
  CHECK(client.read_to_end().empty());
}

TEST_CASE("A client of HTTP/1.0 is not left waiting for the end of its reply") {
  const RunningServer server({});
  CHECK(server.reply_to("GET /api/ HTTP/1.0\r\nConnection: Keep-Alive\r\n\r\n")
            .headers.at("Connection") == "close");
}

TEST_CASE("Other methods, and what is not HTTP, are refused in JSON") {
  const RunningServer server({});
  for (const char* method : {"POST", "PUT", "DELETE", "OPTIONS"}) {
    const HttpReply reply = server.reply_to(request_for("/api/query", "", method));
    CHECK_THAT(error_in(reply, 405), has("GET"));
    CHECK(reply.headers.at("Allow") == "GET, HEAD");
  }
  for (const char* bytes : {"BREW /api/query HTTP/1.1\r\n\r\n", "\xff\x01\r\n\r\n", "GET /\n\n"}) {
    CHECK_THAT(error_in(server.reply_to(bytes), 400), has("HTTP"));
  }
}

TEST_CASE("A client that dribbles its request is cut off, though it is never silent for long") {
  Ends ends = ends_with_limits({.request = milliseconds(100)});
  ends.client.send("GET /");
  const std::jthread dribbler([&](const std::stop_token& stop) {
    while (!stop.stop_requested() && ends.client.send("x")) {
      std::this_thread::sleep_for(milliseconds(10));
    }
  });
  CHECK_FALSE(ends.connection.read_head());
  CHECK(error_in(ends.client.read_reply(), 408) == "a request must arrive within 0.1 s");
}

TEST_CASE("A client that sends nothing, or takes nothing, loses its connection") {
  Ends ends = ends_with_limits({.idle = milliseconds(10), .send = milliseconds(10)});
  CHECK_FALSE(ends.connection.read_head());
  CHECK_FALSE(ends.connection.send(std::string(8'000'000, 'x')));
}

TEST_CASE("Stalled clients keep nobody else waiting, and are told when their time is up") {
  const RunningServer server({});
  std::vector<HttpClient> stalled;
  for (int i = 0; i < 100; ++i) {
    stalled.emplace_back(server.port()).send("GET /api/query HTTP/1.1\r\nHost: ");
  }
  CHECK(server.get("/api/").status == 404);
  for (HttpClient& client : stalled) {
    CHECK_THAT(error_in(client.read_reply(), 408), has("within 5 s"));
  }
}

TEST_CASE("More clients than the server has threads are all answered") {
  const RunningServer server({});
  std::vector<HttpClient> crowd;
  for (int i = 0; i < 400; ++i) {
    crowd.emplace_back(server.port()).send(request_for("/api/"));
  }
  for (HttpClient& client : crowd) {
    HttpClient leaving = std::move(client);
    CHECK(leaving.read_reply().status == 404);
  }
}

}  // namespace bagh
