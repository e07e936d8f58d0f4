// A file's bytes, which JSON cannot carry as they are.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bagh::web {

/// Nothing if the text has a character that base 64 has not.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace bagh::web
