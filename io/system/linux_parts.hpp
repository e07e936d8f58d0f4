// All that only Linux has. With -DBAGH_LINUX=OFF each of these makes do without it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>

#include "io/system/descriptor.hpp"

namespace bagh {

/// The folder that holds proc/ and sys/, where Linux reports on itself. Else nothing.
using SystemReports = std::optional<std::filesystem::path>;
SystemReports system_reports();

/// The running program's file. Else the one that its name leads to now. Empty if that is not known.
std::filesystem::path this_program();

/// Takes one of the numbered locks of a file, which is made if need be, until the descriptor is
/// closed. It fails as `lock_whole` does. Else each number has an empty file beside that one.
Descriptor lock_numbered(const std::filesystem::path& file, std::uint32_t number, bool waits);

// Else these do nothing.

void advise_huge_pages(std::span<std::byte> memory);
/// As `std::atexit`, but the call is told the exit status.
void at_exit_with_status(void (*call)(int status, void* unused));

}  // namespace bagh
