// Locks by which windows keep out of each other's way. The system drops them if a window dies.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "io/system/descriptor.hpp"

namespace bagh::viewer {

/// Both make the folder if need be, and throw MachineError if they cannot use it. The lock on that
/// name in that folder lasts as long as the descriptor.
Descriptor wait_for_lock(const std::filesystem::path& folder, std::string_view name);
std::optional<Descriptor> lock_if_free(const std::filesystem::path& folder, std::string_view name);

}  // namespace bagh::viewer
