// The one rule for the name of a file that is written: it never promises another kind of file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace bagh {

enum class FileKind : std::uint8_t { text, records, json, html, svg, pack };

/// The kind that the name's extension stands for, if it is one of these.
std::optional<FileKind> kind_named_by(const std::filesystem::path& file);

/// Throws InputError if the extension is known to mean something else. Any other name will do.
void check_file_name(const std::filesystem::path& file, FileKind kind);

}  // namespace bagh
