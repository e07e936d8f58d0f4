// libmicrohttpd, which owns the sockets, the parsing and the limits, put behind a handler.
#pragma once

#include <memory>
#include <string>

#include "server/http/exchange.hpp"
#include "server/http/waiting_room.hpp"

struct MHD_Daemon;

namespace bagh::server {

/// "http://127.0.0.1:8420/", "http://[::1]:8420/".
std::string url_of(const std::string& host, int port);

class HttpServer {
 public:
  /// It answers from now on. Port 0 is any free one. Throws InputError for an unknown host, and
  /// MachineError.
  HttpServer(const std::string& host, int port, Handler handler);

  int port() const;

  /// Makes room for new clients, until the process ends.
  [[noreturn]] void run();

 private:
  struct Callbacks;

  Handler handler_;
  WaitingRoom room_;
  std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)> daemon_;
};

}  // namespace bagh::server
