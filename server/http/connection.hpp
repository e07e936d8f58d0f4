// One client's socket, and the limits on what it may send and how long it may take.
//
// httplib reads lines of any length, and gives every single byte a timeout of its own. So it is
// handed a request only when all of that has arrived here.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/files.hpp"

namespace bagh::server {

/// docs/commands.md states these.
struct Limits {
  std::size_t line_bytes = 8'192;            ///< With its line end. httplib takes no longer one.
  std::size_t head_bytes = 16'384;           ///< The request line and all the headers.
  std::chrono::milliseconds idle{10'000};    ///< Before a request begins.
  std::chrono::milliseconds request{5'000};  ///< From its first byte to its last.
  std::chrono::milliseconds send{30'000};    ///< For the client to take one piece of a reply.
};

class Connection {
 public:
  Connection(Descriptor socket, const Limits& limits);

  /// The next request's line and headers, with the empty line after them. Nothing if the client has
  /// gone or stays idle, or has passed a limit, in which case it has been told so.
  std::optional<std::string> read_head();

  /// False if the client has gone, or is too slow.
  bool send(std::string_view bytes) const;

  /// Gives the client a moment to hang up first. Closing a socket that has unread input resets it,
  /// which may destroy the last reply on its way.
  void finish();

 private:
  using Deadline = std::chrono::steady_clock::time_point;

  bool wait_for(short event, Deadline deadline) const;
  bool receive(Deadline deadline);

  Descriptor socket_;
  Limits limits_;
  std::string unread_;
};

}  // namespace bagh::server
