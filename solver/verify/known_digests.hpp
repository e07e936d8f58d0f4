// The digests of the built-in games, each from a database that `bagh verify --full` has proved.
#pragma once

#include <optional>
#include <string_view>

#include "db/probe/ledger.hpp"

namespace bagh {

/// What a complete database with this ledger's rules, layout and kind of values must hash to.
std::optional<std::string_view> known_digest(const Ledger& ledger);

}  // namespace bagh
