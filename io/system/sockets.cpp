#include "io/system/sockets.hpp"

#include <netdb.h>
#include <sys/socket.h>

namespace bagh {

std::optional<SocketAddress> find_address(const std::string& host, int port) {
  for (const int family : {AF_INET, AF_INET6}) {
    addrinfo wanted{};
    wanted.ai_family = family;
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found) == 0) {
      const std::shared_ptr<addrinfo> list(found, freeaddrinfo);
      return SocketAddress{{list, list->ai_addr}, family == AF_INET6};
    }
  }
  return std::nullopt;
}

void hang_up(int socket) {
  shutdown(socket, SHUT_RDWR);
}

}  // namespace bagh
