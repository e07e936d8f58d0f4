#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "boundary.hpp"
#include "db/pack/pack.hpp"
#include "handles.hpp"

#if BAGH_READS_FOLDERS
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#endif

namespace bagh {
namespace {

#if BAGH_READS_FOLDERS
std::filesystem::path path_or_default(const char* path) {
  return database_root(path != nullptr ? std::optional<std::string>(path) : std::nullopt);
}

Tablebase open_database_folder(const std::filesystem::path& root, const bagh_game* game) {
  if (game == nullptr) {
    throw InputError({"folder-needs-game", "{path} is not a pack, so the game must be given"},
                     root);
  }
  return open_tablebase(game->game, root);
}
#else
std::filesystem::path path_or_default(const char* path) {
  return required(path, "path");
}

Tablebase open_database_folder(const std::filesystem::path& root, const bagh_game* /*game*/) {
  throw InputError(
      {"packs-only", "{path} is not a pack, and this library was built for packs alone"}, root);
}
#endif

Tablebase open_pack_or_folder(const std::filesystem::path& path, const bagh_game* game) {
  if (!names_pack(path)) {
    return open_database_folder(path, game);
  }
  return Tablebase(game != nullptr ? std::make_unique<const Pack>(path, game->game)
                                   : std::make_unique<const Pack>(path));
}

}  // namespace
}  // namespace bagh

bagh_database::bagh_database(bagh::Tablebase opened)
    : tablebase(std::move(opened)), game(tablebase.game()) {}

bagh_error* bagh_database_open(const char* path, const bagh_game* game, bagh_database** database) {
  return bagh::give(database, "database", [&] {
    return new bagh_database(bagh::open_pack_or_folder(bagh::path_or_default(path), game));
  });
}

const bagh_game* bagh_database_game(const bagh_database* database) {
  return database != nullptr ? &database->game : nullptr;
}

void bagh_database_free(bagh_database* database) {
  delete database;
}
