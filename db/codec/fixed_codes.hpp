// The codes for bytes of sparse bits. They are part of the format, so a block only names them.
#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "db/codec/prefix_code.hpp"

namespace bagh {

inline constexpr std::size_t densities = 16;

/// Those for one kind of byte. Each is made when it is first wanted, as one query needs few.
class FixedCodes {
 public:
  static FixedCodes& of_any_byte();
  static FixedCodes& of_nonzero_bytes();

  /// The one that expects about that many ones.
  std::size_t density_for(std::size_t ones, std::size_t bytes);
  const CodeWriter& writer(std::size_t density) { return code(density).writer; }
  const CodeReader& reader(std::size_t density) { return code(density).reader; }

 private:
  struct Code {
    CodeWriter writer;
    CodeReader reader;
    std::uint64_t ones_in_256_bytes;
  };

  explicit FixedCodes(bool has_zero) : has_zero_(has_zero) {}
  const Code& code(std::size_t density);
  Code make(std::size_t density) const;

  bool has_zero_;
  std::array<std::once_flag, densities> made_;
  std::array<std::unique_ptr<Code>, densities> codes_;
};

}  // namespace bagh
