// Where databases live: one root folder, and in it one folder for each set of rules.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace bagh {

/// `chosen` (the `--db` option), else $BAGH_DB, else $XDG_DATA_HOME/bagh, else ~/.local/share/bagh.
std::filesystem::path database_root(const std::optional<std::string>& chosen);

}  // namespace bagh
