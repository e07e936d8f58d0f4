// The little that an HTTP library leaves to its user.
#pragma once

#include <memory>
#include <optional>
#include <string>

struct sockaddr;

namespace bagh {

struct SocketAddress {
  std::shared_ptr<const sockaddr> address;
  bool is_ipv6 = false;
};

/// Of a name with several addresses, one of IPv4 is preferred. Nothing if the name is unknown.
std::optional<SocketAddress> find_address(const std::string& host, int port);

/// Ends the connection, and leaves its owner to notice that and to close it.
void hang_up(int socket);

}  // namespace bagh
