#include "server/http/connection.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>

#include "io/text.hpp"
#include "server/http/messages.hpp"

namespace bagh::server {
namespace {

using Clock = std::chrono::steady_clock;

std::string last_reply(Status status, std::string_view reason, const std::string& message) {
  const Reply reply = error_reply(status, message);
  return fmt::format(
      "HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Length: {}\r\nContent-Type: {}\r\n"
      "X-Content-Type-Options: nosniff\r\n\r\n{}",
      static_cast<int>(status), reason, reply.text.size(), reply.type, reply.text);
}

std::string too_large(const Limits& limits, bool is_first_line) {
  if (is_first_line) {
    return last_reply(
        Status::uri_too_long, "URI Too Long",
        fmt::format("a request's first line has at most {} bytes", with_commas(limits.line_bytes)));
  }
  return last_reply(Status::headers_too_large, "Request Header Fields Too Large",
                    fmt::format("a header has at most {} bytes, and a whole request at most {}",
                                with_commas(limits.line_bytes), with_commas(limits.head_bytes)));
}

std::string too_slow(const Limits& limits) {
  const std::chrono::duration<double> seconds = limits.request;
  return last_reply(Status::request_timeout, "Request Timeout",
                    fmt::format("a request must arrive within {:g} s", seconds.count()));
}

}  // namespace

Connection::Connection(Descriptor socket, const Limits& limits)
    : socket_(std::move(socket)), limits_(limits) {}

std::optional<std::string> Connection::read_head() {
  if (unread_.empty() && !receive(Clock::now() + limits_.idle)) {
    return std::nullopt;
  }
  const Deadline deadline = Clock::now() + limits_.request;
  for (std::size_t start = 0;;) {
    const std::size_t newline = unread_.find('\n', start);
    const bool is_whole = newline != std::string::npos;
    const std::size_t end = (is_whole ? newline : unread_.size()) + 1;
    if (end - start > limits_.line_bytes || end > limits_.head_bytes) {
      send(too_large(limits_, start == 0));
      return std::nullopt;
    }
    if (!is_whole) {
      if (!receive(deadline)) {
        send(too_slow(limits_));
        return std::nullopt;
      }
    } else if (newline == start || (newline == start + 1 && unread_[start] == '\r')) {
      std::string head = unread_.substr(0, end);
      unread_.erase(0, end);
      return head;
    } else {
      start = end;
    }
  }
}

bool Connection::send(std::string_view bytes) const {
  const Deadline deadline = Clock::now() + limits_.send;
  while (!bytes.empty()) {
    const ssize_t sent =
        ::send(socket_.get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0) {
      bytes.remove_prefix(sent);
    } else if (errno != EAGAIN || !wait_for(POLLOUT, deadline)) {
      return false;
    }
  }
  return true;
}

void Connection::finish() {
  shutdown(socket_.get(), SHUT_WR);
  const Deadline deadline = Clock::now() + std::chrono::seconds(1);
  while (receive(deadline)) {
    unread_.clear();
  }
}

bool Connection::wait_for(short event, Deadline deadline) const {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  pollfd wanted{socket_.get(), event, 0};
  return left.count() > 0 && poll(&wanted, 1, static_cast<int>(left.count())) > 0;
}

bool Connection::receive(Deadline deadline) {
  if (!wait_for(POLLIN, deadline)) {
    return false;
  }
  std::array<char, 4'096> piece{};
  const ssize_t count = recv(socket_.get(), piece.data(), piece.size(), MSG_DONTWAIT);
  unread_.append(piece.data(), count > 0 ? count : 0);
  return count > 0;
}

}  // namespace bagh::server
