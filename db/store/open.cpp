#include "db/store/open.hpp"

#include "db/pack/pack.hpp"
#include "db/store/database.hpp"
#include "db/store/location.hpp"

namespace bagh {

std::optional<Game> game_of_pack(const std::optional<std::string>& chosen) {
  const std::optional<std::filesystem::path> root = named_root(chosen);
  std::error_code unreadable;
  return root && is_regular_file(*root, unreadable) ? std::optional(read_pack_game(*root))
                                                    : std::nullopt;
}

GameChoice unnamed_game(const std::optional<std::string>& chosen, const RuleChanges& changes) {
  const std::optional<Game> packed = game_of_pack(chosen);
  return packed ? GameChoice::assuming(*packed).with(changes) : GameChoice(std::nullopt, changes);
}

std::unique_ptr<const BlockSource> open_source(const Game& game,
                                               const std::filesystem::path& root) {
  if (names_pack(root)) {
    return std::make_unique<const Pack>(root, game);
  }
  return std::make_unique<const Database>(game, root);
}

Tablebase open_tablebase(const Game& game, const std::filesystem::path& root,
                         std::optional<std::size_t> cache_bytes) {
  return Tablebase(open_source(game, root), cache_bytes);
}

Error about_source(const BlockSource& source, Error error) {
  const auto* const database = dynamic_cast<const Database*>(&source);
  return database != nullptr ? database->subject().about(std::move(error)) : error;
}

std::optional<Error> lack_of_kills(const BlockSource& source) {
  return source.ledger().has_kills()
             ? std::nullopt
             : std::optional(about_source(source, NotSolvedError(kills_not_solved)));
}

}  // namespace bagh
