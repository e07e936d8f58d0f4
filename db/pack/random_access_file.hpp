// Where a pack's bytes come from: a file on a disk, or whatever else can be read at any offset.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

#include "io/errors.hpp"

namespace bagh {

inline constexpr ErrorCode cannot_read_pack{"cannot-read-pack", "cannot read {file}: {reason}"};

/// Safe to use from as many threads as use the pack.
class RandomAccessFile {
 public:
  virtual ~RandomAccessFile() = default;

  /// What errors call it.
  virtual const std::filesystem::path& path() const = 0;
  virtual std::uint64_t size() const = 0;

  /// Returns how many bytes it read, which are fewer only at the end. Throws MachineError with
  /// `cannot_read_pack`.
  virtual std::size_t read(std::uint64_t offset, std::span<char> bytes) const = 0;
};

using SharedFile = std::shared_ptr<const RandomAccessFile>;

/// Throws NotSolvedError if there is no such file, and MachineError if it cannot be opened.
SharedFile open_pack_on_disk(const std::filesystem::path& path);

}  // namespace bagh
