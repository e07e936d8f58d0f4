#include "server/http/http_server.hpp"

#include <algorithm>
#include <optional>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <microhttpd.h>

#include "io/errors.hpp"
#include "io/system/sockets.hpp"

namespace bagh::server {
namespace {

// docs/commands.md states these.
constexpr std::size_t bytes_a_connection = 32'768;
constexpr unsigned seconds_of_silence = 30;

std::string address_of(const std::string& host, int port) {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return is_ipv6 ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

int socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/// A path is handed on as a C string, which a null byte would cut short.
std::size_t unescape(void* /*unused*/, MHD_Connection* /*connection*/, char* text) {
  constexpr char substitute = 0x1A;
  const std::size_t size = MHD_http_unescape(text);
  std::replace(text, text + size, '\0', substitute);
  return size;
}

}  // namespace

struct HttpServer::Callbacks {
  static void on_connection(void* self, MHD_Connection* connection, void** /*state*/,
                            MHD_ConnectionNotificationCode code) {
    WaitingRoom& room = static_cast<HttpServer*>(self)->room_;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
      room.await(socket_of(connection));
    } else {
      room.leave(socket_of(connection));
    }
  }

  /// The first call comes ahead of any body, and a reply to that one ends the connection.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path,
                               const char* method, const char* /*version*/, const char* /*body*/,
                               std::size_t* /*body_bytes*/, void** state) {
    auto& server = *static_cast<HttpServer*>(self);
    if (std::exchange(*state, self) == nullptr && !has_body(connection)) {
      return MHD_YES;
    }
    server.room_.serve(socket_of(connection));
    return exchange(connection, method, path, server.handler_) ? MHD_YES : MHD_NO;
  }

  static void on_replied(void* self, MHD_Connection* connection, void** /*state*/,
                         MHD_RequestTerminationCode /*code*/) {
    static_cast<HttpServer*>(self)->room_.await(socket_of(connection));
  }
};

std::string url_of(const std::string& host, int port) {
  return fmt::format("http://{}/", address_of(host, port));
}

HttpServer::HttpServer(const std::string& host, int port, Handler handler)
    : handler_(std::move(handler)), daemon_(nullptr, MHD_stop_daemon) {
  const std::optional<SocketAddress> found = find_address(host, port);
  if (!found) {
    throw InputError({"unknown-host", "--host takes an address of this machine, not {host:quoted}"},
                     host);
  }
  // More threads than cores, since a query may wait for the disk.
  const unsigned threads = std::clamp(2 * std::thread::hardware_concurrency(), 4U, 32U);
  const unsigned families = found->is_ipv6 ? MHD_USE_DUAL_STACK : MHD_NO_FLAG;
  // clang-format off
  daemon_.reset(MHD_start_daemon(
      MHD_USE_POLL_INTERNAL_THREAD | families, static_cast<std::uint16_t>(port), nullptr, nullptr,
      Callbacks::on_request, this,
      MHD_OPTION_SOCK_ADDR, found->address.get(),
      MHD_OPTION_THREAD_POOL_SIZE, threads,
      MHD_OPTION_CONNECTION_LIMIT, WaitingRoom::most_connections,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, bytes_a_connection,
      MHD_OPTION_CONNECTION_TIMEOUT, seconds_of_silence,
      MHD_OPTION_NOTIFY_CONNECTION, Callbacks::on_connection, this,
      MHD_OPTION_NOTIFY_COMPLETED, Callbacks::on_replied, this,
      MHD_OPTION_UNESCAPE_CALLBACK, unescape, nullptr,
      MHD_OPTION_END));
  // clang-format on
  if (!daemon_) {
    const std::error_code reason = last_system_error();
    throw MachineError({"cannot-listen", "cannot listen on {address}: {reason}"},
                       address_of(host, port), reason);
  }
}

int HttpServer::port() const {
  return MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_BIND_PORT)->port;
}

void HttpServer::run() {
  while (true) {
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
    room_.hang_up_on_the_late(WaitingRoom::Clock::now());
  }
}

}  // namespace bagh::server
