#include "server/http/waiting_room.hpp"

#include "io/system/sockets.hpp"

namespace bagh::server {

void WaitingRoom::await(int socket) {
  const std::scoped_lock lock(mutex_);
  waiting_since_[socket] = Clock::now();
}

void WaitingRoom::serve(int socket) {
  const std::scoped_lock lock(mutex_);
  waiting_since_[socket].reset();
}

void WaitingRoom::leave(int socket) {
  const std::scoped_lock lock(mutex_);
  waiting_since_.erase(socket);
}

void WaitingRoom::hang_up_on_the_late(Clock::time_point now) {
  const std::scoped_lock lock(mutex_);
  const bool is_full = waiting_since_.size() >= most_connections;
  for (const auto& [socket, since] : waiting_since_) {
    if (since && now - *since > (is_full ? patience_when_full : patience)) {
      hang_up(socket);
    }
  }
}

}  // namespace bagh::server
