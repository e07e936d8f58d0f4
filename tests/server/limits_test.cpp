#include <array>
#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include <sys/socket.h>

#include "error_reply.hpp"
#include "server/http/waiting_room.hpp"

namespace bagh {
namespace {

/// A header's line of just that size.
std::string header_of(std::size_t bytes) {
  return "X: " + std::string(bytes - 5, 'x') + "\r\n";
}

}  // namespace

TEST_CASE("A request may be as large as the manual says") {
  const RunningServer server({});
  CHECK(server.get("/api/" + std::string(16'000, 'x')).status == 404);
  CHECK(server.get("/api/", header_of(8'000) + header_of(8'000)).status == 404);
  CHECK(server.get("/api/", header_of(33'000)).status == 431);
}

TEST_CASE("A request past a limit is refused without waiting for its end") {
  const RunningServer server({});
  CHECK(server.reply_to("GET /" + std::string(33'000, 'x')).status == 414);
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

TEST_CASE("Other methods are refused in JSON") {
  const RunningServer server({});
  for (const char* method : {"POST", "PUT", "DELETE", "OPTIONS"}) {
    const HttpReply reply = server.reply_to(request_for("/api/query", "", method));
    CHECK_THAT(error_in(reply, 405), has("GET"));
    CHECK(reply.headers.at("Allow") == "GET, HEAD");
  }
}

TEST_CASE("A connection that owes a request for too long is ended, and one being served is not") {
  using server::WaitingRoom;
  std::array<int, 2> sockets{};
  REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) == 0);
  const Descriptor ours(sockets[0]);
  const Descriptor theirs(sockets[1]);
  WaitingRoom room;
  const auto is_ended_after = [&](int seconds) {
    room.hang_up_on_the_late(WaitingRoom::Clock::now() + std::chrono::seconds(seconds));
    return becomes_readable(theirs, std::chrono::milliseconds(0));
  };
  room.await(ours.get());
  CHECK_FALSE(is_ended_after(2));
  room.serve(ours.get());
  CHECK_FALSE(is_ended_after(60));
  room.await(ours.get());
  CHECK(is_ended_after(11));
}

TEST_CASE("Clients that dribble their requests cannot keep another out, however many they are") {
  const RunningServer server({});
  std::vector<HttpClient> slow;
  for (unsigned i = 0; i < server::WaitingRoom::most_connections + 50; ++i) {
    slow.emplace_back(server.port()).send("GET /api/query HTTP/1.1\r\nHost: ");
  }
  const std::jthread dribbler([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      for (const HttpClient& client : slow) {
        client.send("x");
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
  });
  CHECK(server.get("/api/").status == 404);
}

TEST_CASE("More clients than the server takes at once are all answered") {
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
