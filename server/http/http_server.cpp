#include "server/http/http_server.hpp"

#include <cerrno>
#include <chrono>
#include <new>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <sys/socket.h>

#include "io/errors.hpp"
#include "server/http/httplib_version.hpp"

namespace bagh::server {
namespace {

/// More wait in the system's queue. With a file open for each, they take less than the half of a
/// process's usual 1,024 files that the databases leave.
constexpr int most_connections = 200;

std::string address_of(const std::string& host, int port) {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return is_ipv6 ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

/// Returns the port.
int start_listening(Httplib& library, const std::string& host, int port) {
  bool host_is_known = false;
  // httplib's own choice is SO_REUSEPORT, with which two servers would share a port unawares.
  library.set_socket_options([&host_is_known](socket_t socket) {
    host_is_known = true;
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  library.set_tcp_nodelay(true);
  const auto bind = [&] {
    if (port == 0) {
      return library.bind_to_any_port(host);
    }
    return library.bind_to_port(host, port) ? port : -1;
  };
  const int bound = host.empty() ? -1 : bind();
  // httplib's queue of five would turn a crowd away.
  if (bound >= 0 && listen(library.listening_socket(), SOMAXCONN) == 0) {
    return bound;
  }
  const std::error_code reason = last_system_error();
  if (!host_is_known) {
    throw InputError({"unknown-host", "--host takes an address of this machine, not {host:quoted}"},
                     host);
  }
  throw MachineError({"cannot-listen", "cannot listen on {address}: {reason}"},
                     address_of(host, port), reason);
}

}  // namespace

std::string url_of(const std::string& host, int port) {
  return fmt::format("http://{}/", address_of(host, port));
}

HttpServer::HttpServer(const std::string& host, int port, Handler handler)
    : library_(std::make_unique<Httplib>()), port_(start_listening(*library_, host, port)) {
  route_requests(*library_, std::move(handler));
}

HttpServer::~HttpServer() = default;

void HttpServer::run(const std::function<void()>& ready) {
  std::vector<std::jthread> threads;
  threads.reserve(most_connections);
  try {
    while (std::ssize(threads) < most_connections) {
      threads.emplace_back([this] { accept_connections(); });
    }
    ready();
  } catch (const std::exception&) {
    shutdown(library_->listening_socket(), SHUT_RDWR);
    throw;
  }
}

void HttpServer::accept_connections() {
  while (true) {
    Descriptor socket(accept4(library_->listening_socket(), nullptr, nullptr, SOCK_CLOEXEC));
    if (socket) {
      Connection connection(std::move(socket), Limits());
      ++connections_;
      converse(connection);
      --connections_;
    } else if (errno == EINVAL) {
      return;  // It has been shut down.
    } else {
      // Files or memory are short, until another connection ends.
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
  }
}

void HttpServer::converse(Connection& connection) {
  try {
    while (const std::optional<std::string> head = connection.read_head()) {
      // With every thread taken, each client gets one reply and then makes way.
      if (!exchange(*library_, *head, connection, connections_ == most_connections)) {
        break;
      }
    }
    connection.finish();
  } catch (const std::bad_alloc&) {
    return;  // It costs this client its connection, and the others nothing.
  }
}

}  // namespace bagh::server
