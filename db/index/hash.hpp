// The hashes behind fingerprints, checksums and the digest: XXH3, the same on every machine.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace bagh {

std::uint64_t hash_bytes(std::span<const std::uint8_t> bytes);
std::uint64_t hash_text(std::string_view text);

/// The hash of the hashes, each taken as eight bytes, the most significant first.
std::uint64_t hash_hashes(std::span<const std::uint64_t> hashes);

/// Sixteen lower-case digits.
std::string to_hex(std::uint64_t hash);

/// Appends the number's low `bytes`, the most significant first, so that keys sort as numbers do.
void append_big_endian(std::string& text, std::uint64_t number, int bytes);

}  // namespace bagh
