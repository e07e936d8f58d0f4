// Memory that NumPy takes over, written without the GIL.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "module.hpp"

namespace bagh::python {

/// Nothing else may see the array until it is filled.
class NewBytes {
 public:
  explicit NewBytes(std::size_t size)
      : array_(nullptr, size),
        bytes_(reinterpret_cast<std::uint8_t*>(PyByteArray_AsString(array_.ptr())), size) {}

  const py::bytearray& array() const { return array_; }
  /// The bytes of one of several items of the same size.
  std::span<std::uint8_t> item(std::size_t i, std::size_t each) const {
    return bytes_.subspan(i * each, each);
  }

 private:
  py::bytearray array_;
  std::span<std::uint8_t> bytes_;
};

template <typename Number>
py::bytearray as_bytearray(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

/// Each byte becomes one of the bits, the lowest of the first word first.
inline void spread_bits(std::span<const std::uint64_t> words, std::span<std::uint8_t> bytes) {
  static constexpr auto spread = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (std::size_t bit = 0; bit < table.size() * 8; ++bit) {
      table[bit / 8][bit % 8] = (bit / 8 >> (bit % 8)) % 2;
    }
    return table;
  }();
  static_assert(std::endian::native == std::endian::little);
  const std::span<const std::byte> eights = std::as_bytes(words);
  const std::size_t whole = bytes.size() / 8;
  for (std::size_t i = 0; i < whole; ++i) {
    std::memcpy(&bytes[8 * i], spread[std::to_integer<std::size_t>(eights[i])].data(), 8);
  }
  for (std::size_t bit = 8 * whole; bit < bytes.size(); ++bit) {
    bytes[bit] = (std::to_integer<unsigned>(eights[whole]) >> (bit % 8)) % 2;
  }
}

}  // namespace bagh::python
