#include "db/store/open.hpp"

#include "db/pack/pack.hpp"
#include "db/store/database.hpp"
#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "io/folders.hpp"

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

bool is_solved(const Game& game, const std::filesystem::path& root) {
  try {
    if (names_pack(root)) {
      return Pack(root).ledger().rules == RulesFingerprint::of(game);
    }
    const std::optional<Ledger> ledger = read_ledger(database_folder(game, root), game);
    return ledger && ledger->complete();
  } catch (const Error&) {
    return false;
  }
}

std::optional<Glance> glance_at(const Game& game, const std::filesystem::path& root) {
  try {
    const std::filesystem::path folder = database_folder(game, root);
    const std::filesystem::path file = names_pack(root) ? root : ledger_file(folder);
    std::error_code error;
    const std::filesystem::file_time_type written = last_write_time(file, error);
    if (!error) {
      return Glance{true, {{written, file_size(file, error)}}};
    }
    return is_absence(error) ? std::optional(Glance{exists(folder), std::nullopt}) : std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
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
