// Listens on a port, and gives each connection a thread.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "server/http/exchange.hpp"

namespace bagh::server {

/// "http://127.0.0.1:8420/", "http://[::1]:8420/".
std::string url_of(const std::string& host, int port);

class HttpServer {
 public:
  /// Port 0 is any free one. Throws InputError for an unknown host, and MachineError.
  HttpServer(const std::string& host, int port, Handler handler);
  ~HttpServer();

  int port() const { return port_; }

  /// Calls `ready` once its threads have started, and serves until the process ends.
  void run(const std::function<void()>& ready);

 private:
  void accept_connections();
  void converse(Connection& connection);

  std::unique_ptr<Httplib> library_;
  int port_ = 0;
  std::atomic<int> connections_ = 0;
};

}  // namespace bagh::server
