// How httplib is made to read a request from memory and write its reply to a `Connection`. All that
// differs between its versions is here.
#pragma once

#include <ctime>
#include <functional>
#include <string>
#include <string_view>

#include <httplib.h>

#include "server/http/connection.hpp"

namespace bagh::server {

/// What httplib asks about a stream, none of which matters to us. Each version declares only some
/// of these, so none can be marked as overriding.
// NOLINTBEGIN(modernize-use-override)
class ReadyStream : public httplib::Stream {
 public:
  virtual bool is_readable() const { return true; }
  virtual bool is_writable() const { return true; }
  virtual bool wait_readable() const { return true; }
  virtual bool wait_writable() const { return true; }
  virtual std::time_t duration() const { return 0; }
  virtual void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
  virtual void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
  virtual socket_t socket() const { return INVALID_SOCKET; }
};
// NOLINTEND(modernize-use-override)

class RequestStream final : public ReadyStream {
 public:
  RequestStream(std::string_view head, const Connection& connection)
      : head_(head), connection_(connection) {}

  ssize_t read(char* bytes, std::size_t size) override {
    const std::size_t count = head_.copy(bytes, size);
    head_.remove_prefix(count);
    return static_cast<ssize_t>(count);
  }

  ssize_t write(const char* bytes, std::size_t size) override {
    return connection_.send({bytes, size}) ? static_cast<ssize_t>(size) : -1;
  }

 private:
  std::string_view head_;
  const Connection& connection_;
};

/// httplib's server, with the parts that it keeps for those who bring their own connections.
class Httplib final : public httplib::Server {
 public:
  using Prepare = std::function<void(httplib::Request&)>;

  int listening_socket() const { return svr_sock_; }

  /// Parses the head, calls `prepare` if it is sound, and sends what the handlers make of it.
  /// Returns whether the connection can take another request.
  bool reply_to(std::string_view head, const Connection& connection, const Prepare& prepare) {
    RequestStream stream(head, connection);
    bool closed = false;
    return process(*this, stream, closed, prepare) && !closed;
  }

 private:
  template <typename Self>
  static bool process(Self& self, httplib::Stream& stream, bool& closed, const Prepare& prepare) {
    if constexpr (requires { self.process_request(stream, false, closed, prepare); }) {
      return self.process_request(stream, false, closed, prepare);
    } else {
      // Later versions take the addresses of both ends.
      return self.process_request(stream, "", 0, "", 0, false, closed, prepare);
    }
  }
};

}  // namespace bagh::server
