#include "support/damage.hpp"

#include <fstream>
#include <vector>

#include "db/store/location.hpp"
#include "support/places.hpp"
#include "support/solving.hpp"

namespace bagh {

std::string with_flipped_bit(std::string bytes, std::size_t place, std::mt19937_64& random) {
  bytes[place] = static_cast<char>(bytes[place] ^ (1 << (random() % 8)));
  return bytes;
}

std::filesystem::path file_to_harm(const std::filesystem::path& folder, std::mt19937_64& random) {
  std::vector<std::filesystem::path> files = files_below(folder);
  const bool wants_table = random() % 2 == 0;
  std::erase_if(files, [&](const std::filesystem::path& file) {
    return table_number(file).has_value() != wants_table;
  });
  return files[random() % files.size()];
}

void harm(const std::filesystem::path& file, std::mt19937_64& random) {
  std::string bytes = bytes_of(file);
  const std::uint64_t kind = random() % 8;
  if (kind == 0 || bytes.empty()) {
    remove(file);
    return;
  }
  const std::size_t place = random() % bytes.size();
  if (kind <= 3) {
    bytes.resize(kind == 1 ? 0 : place);
  } else {
    bytes = with_flipped_bit(bytes, place, random);
  }
  std::ofstream(file, std::ios::binary) << bytes;
}

}  // namespace bagh
