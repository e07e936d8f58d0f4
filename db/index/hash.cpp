#include "db/index/hash.hpp"

#include <fmt/format.h>
#include <xxhash.h>

namespace bagh {

std::uint64_t hash_bytes(std::span<const std::uint8_t> bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t hash_text(std::string_view text) {
  return XXH3_64bits(text.data(), text.size());
}

std::uint64_t hash_hashes(std::span<const std::uint64_t> hashes) {
  std::string bytes;
  for (const std::uint64_t hash : hashes) {
    append_big_endian(bytes, hash, sizeof hash);
  }
  return hash_text(bytes);
}

std::string to_hex(std::uint64_t hash) {
  return fmt::format("{:016x}", hash);
}

void append_big_endian(std::string& text, std::uint64_t number, int bytes) {
  while (bytes-- > 0) {
    text += static_cast<char>(number >> (8 * bytes));
  }
}

}  // namespace bagh
