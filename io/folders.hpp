// Where a user's files belong, and what a folder holds.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace bagh {

enum class UserFiles : std::uint8_t { data, config, state };

/// Bagh's folder for such files, by the XDG rules, under which a relative path counts as none.
/// Nothing if there is no home folder either.
std::optional<std::filesystem::path> user_folder(UserFiles kind);

/// The path of that name in the folder that holds the running program.
std::filesystem::path beside_this_program(std::string_view name);

/// The folder's entries in order; none if there is no such folder. Throws MachineError if it is
/// there and cannot be listed.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

/// The size of all the files below the folder that can be looked at.
std::uint64_t bytes_in(const std::filesystem::path& folder);

/// Whether there is anything of that name, be it a broken link. Throws MachineError if that cannot
/// be told.
bool is_there(const std::filesystem::path& path);

/// Whether the failure only says that there is nothing of that name.
bool is_absence(std::error_code error);

}  // namespace bagh
