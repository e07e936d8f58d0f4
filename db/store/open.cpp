#include "db/store/open.hpp"

#include "db/store/database.hpp"

namespace bagh {

Tablebase open_tablebase(const Game& game, const std::filesystem::path& root, std::size_t cache_bytes) {
  return Tablebase(std::make_unique<const Database>(game, root), cache_bytes);
}

}  // namespace bagh
