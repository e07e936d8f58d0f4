// One request and its reply: what is accepted, and how our messages become libmicrohttpd's.
#pragma once

#include <functional>
#include <string_view>

#include "server/http/messages.hpp"

struct MHD_Connection;

namespace bagh::server {

/// It is called on many threads at once.
using Handler = std::function<Reply(const Request&)>;

bool has_body(MHD_Connection* connection);

/// GET and HEAD go to the handler. All else, and whatever has a body, is refused in JSON. False if
/// there is no memory for a reply.
bool exchange(MHD_Connection* connection, std::string_view method, std::string_view path,
              const Handler& handler);

}  // namespace bagh::server
