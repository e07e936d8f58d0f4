// The frame of a pack: what stands where in the file, and the checksums that guard it.
//
//     head | each class: where its blocks end, and its blocks | contents | foot
//
// docs/pack.md has the format. What is wrong with the bytes is thrown as DamageError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "db/pack/random_access_file.hpp"

namespace bagh {

inline constexpr std::string_view pack_mark = "BAGHPACK";

/// The one that is written. Format 1, which is read too, has no forced kills.
inline constexpr int newest_pack_format = 2;

/// It comes last, since the hashes and the places are known last.
struct PackContents {
  std::string game;    ///< A game file.
  std::string ledger;  ///< That of a database of outcomes only.
  std::string model;
  std::string orders;                       ///< Each class's `PointOrder`.
  std::vector<std::uint64_t> class_starts;  ///< And the end of the last.
};

std::string pack_head(std::uint32_t format = newest_pack_format);

/// A class, from its coded blocks.
std::string frame_class(std::uint32_t id, const std::vector<std::string>& blocks);

/// The contents and the foot, which follow the last class.
std::string pack_tail(const PackContents& contents);

/// Safe to use from several threads.
class PackFile {
 public:
  /// Throws InputError if it is no pack, and MachineError if it is a newer one or cannot be read.
  explicit PackFile(SharedFile file);

  const std::filesystem::path& path() const { return file_->path(); }
  std::uint64_t size() const { return file_->size(); }
  int format() const { return format_; }
  const PackContents& contents() const { return contents_; }

  /// The coded bytes of one of a class's `blocks`, once they have passed their checksum.
  std::string read_block(std::uint32_t id, std::uint32_t block, std::uint32_t blocks) const;

 private:
  std::string read(std::uint64_t offset, std::uint64_t count) const;
  void read_head();
  void read_contents();

  SharedFile file_;
  int format_ = 0;
  PackContents contents_;
};

}  // namespace bagh
