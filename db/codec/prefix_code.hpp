// A Huffman code for bytes, made for blocks of a few thousand symbols.
//
// zstd spends longer on describing its codes than on using them when the input is that short. Here
// the caller says which code to use, so most codes are made once and never written down.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace bagh {

inline constexpr int longest_code = 11;

/// The bits of each symbol's code, or 0 if it has none.
using CodeLengths = std::array<std::uint8_t, 256>;

/// By Huffman's method, for the symbols whose weight is not 0. The format depends on how ties and
/// rare symbols are treated, which coding.md lays down.
CodeLengths code_lengths(const std::array<std::uint64_t, 256>& weights);

/// Whether there are codes of these lengths, none the start of another.
bool has_prefix_code(const CodeLengths& lengths);

/// The most bytes that `count` symbols take, and so the most that reading them can look at.
constexpr std::size_t coded_bytes(std::size_t count) {
  return count * longest_code / 8 + 32;
}

class CodeWriter {
 public:
  explicit CodeWriter(const CodeLengths& lengths);

  /// Returns the end of what it wrote, or null if a symbol has no code. There must be room for
  /// `coded_bytes`.
  std::uint8_t* write(std::span<const std::uint8_t> symbols, std::uint8_t* to) const;

 private:
  std::uint8_t* write_stream(std::span<const std::uint8_t> symbols, std::uint8_t* to) const;

  /// Each symbol's code in the highest bits, and its length in the lowest byte.
  std::array<std::uint64_t, 256> entries_;
};

class CodeReader {
 public:
  explicit CodeReader(const CodeLengths& lengths);

  /// Fills `symbols` from the start of `from`, and returns the rest; nothing if it is not what
  /// `write` makes. It may look at `coded_bytes` past the end of `from`.
  std::optional<std::span<const std::uint8_t>> read(std::span<const std::uint8_t> from,
                                                    std::span<std::uint8_t> symbols) const;

 private:
  struct Entry {
    std::uint8_t length = 0;
    std::uint8_t symbol = 0;
  };

  template <std::size_t streams>
  bool read_streams(std::span<const std::uint8_t>& from, std::span<std::uint8_t> symbols) const;

  std::array<Entry, 1U << longest_code> entries_;  ///< By the next bits of a stream.
};

}  // namespace bagh
