// Tells whether two spellings are one person's name.
#pragma once

#include <string>
#include <string_view>

namespace bagh {

/// The same for names that differ only in case or spacing, in any script.
std::string key_of_name(std::string_view name);

}  // namespace bagh
