// Numbers and texts as a pack writes them: big-endian, and read only within bounds.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "db/index/hash.hpp"
#include "io/errors.hpp"

namespace bagh {

inline void expect_sensible(bool sensible) {
  if (!sensible) {
    throw DamageError({"senseless-pack", "a part of it does not make sense"});
  }
}

/// After its length, in four bytes.
inline void append_text(std::string& bytes, std::string_view text) {
  append_big_endian(bytes, text.size(), 4);
  bytes += text;
}

/// Throws DamageError rather than read past the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  bool empty() const { return rest_.empty(); }

  std::string_view take(std::uint64_t count) {
    expect_sensible(count <= rest_.size());
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::uint64_t number(int bytes) {
    std::uint64_t value = 0;
    for (const char byte : take(bytes)) {
      value = (value << 8U) | static_cast<std::uint8_t>(byte);
    }
    return value;
  }

  std::string_view text() { return take(number(4)); }

 private:
  std::string_view rest_;
};

}  // namespace bagh
