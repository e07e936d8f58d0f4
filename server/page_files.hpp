// The page: the files of one folder, and nothing from outside it.
#pragma once

#include <filesystem>

#include "server/http/messages.hpp"

namespace bagh::server {

/// The folder is looked at afresh each time, so the page may be built while it is served. A name
/// that starts with a dot is not served, nor is a link that leads out.
Reply reply_with_file(const std::filesystem::path& folder, const Request& request);

}  // namespace bagh::server
