// Seeded harm to a database's files.
#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace bagh {

std::string with_flipped_bit(std::string bytes, std::size_t place, std::mt19937_64& random);

/// One of the files below the folder. Tables far outnumber the others, which are chosen half of the
/// time all the same.
std::filesystem::path file_to_harm(const std::filesystem::path& folder, std::mt19937_64& random);

/// Flips a bit of the file, or cuts it short, empties it or deletes it.
void harm(const std::filesystem::path& file, std::mt19937_64& random);

}  // namespace bagh
