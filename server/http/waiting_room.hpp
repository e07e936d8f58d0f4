// The connections that owe us a request. libmicrohttpd drops one that falls silent, but a client
// that sends a byte now and then could keep its place for ever.
#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>

namespace bagh::server {

/// Safe to use from several threads. Connections are known by their sockets.
class WaitingRoom {
 public:
  using Clock = std::chrono::steady_clock;

  /// With a file open for each, they take less than the half of a process's usual 1,024 files that
  /// the databases leave. More wait in the system's queue.
  static constexpr unsigned most_connections = 200;
  static constexpr std::chrono::seconds patience{10};
  static constexpr std::chrono::seconds patience_when_full{1};

  /// It is new, or has had its reply.
  void await(int socket);
  void serve(int socket);
  /// Call before the socket is closed.
  void leave(int socket);

  void hang_up_on_the_late(Clock::time_point now);

 private:
  std::mutex mutex_;
  std::map<int, std::optional<Clock::time_point>> waiting_since_;
};

}  // namespace bagh::server
