// One request and its reply: what is accepted, and how our messages become httplib's.
#pragma once

#include <functional>
#include <string_view>

#include "server/http/connection.hpp"
#include "server/http/messages.hpp"

namespace bagh::server {

class Httplib;

/// It is called on many threads at once.
using Handler = std::function<Reply(const Request&)>;

/// GET and HEAD go to the handler. All else, and whatever has a body, is refused in JSON.
void route_requests(Httplib& library, Handler handler);

/// Returns whether the connection can take another request, which it cannot if this `is_last`.
bool exchange(Httplib& library, std::string_view head, const Connection& connection, bool is_last);

}  // namespace bagh::server
