// Whole files, read with a bound and replaced so that a crash leaves the old one or the new.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace bagh {

/// A path that was typed where no shell could expand its "~/".
std::filesystem::path with_home(std::string_view typed);

/// The file as `TextInput` gives it. Throws InputError if it is unreadable or too large.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file atomically, as an `OutputFile` does. Throws MachineError with the cause.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Whether `file` is what a crash during `write_file(path)` leaves behind.
bool is_draft_of(const std::filesystem::path& file, const std::filesystem::path& path);

/// Makes the folder's entries survive a power cut. Throws MachineError.
void sync_folder(const std::filesystem::path& folder);

}  // namespace bagh
