#include "db/store/open_tablebases.hpp"

#include <algorithm>
#include <system_error>

#include <unistd.h>

#include "db/pack/pack.hpp"
#include "db/probe/block_source.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "io/errors.hpp"

namespace bagh {

std::shared_ptr<const Tablebase> OpenTablebases::of(const Game& game) {
  auto found = std::ranges::find(open_, game, &Opened::game);
  if (found == open_.end()) {
    make_room();
    found = open_.insert(open_.end(), open(game));
  }
  if (found->failure) {
    std::rethrow_exception(found->failure);
  }
  return found->tablebase;
}

void OpenTablebases::close_outdated() {
  std::erase_if(open_, [](const Opened& opened) {
    return opened.failure || opened.stamp != stamp_of(opened.ledger);
  });
}

void OpenTablebases::close(const Tablebase& tablebase) {
  std::erase_if(open_, [&](const Opened& opened) { return opened.tablebase.get() == &tablebase; });
}

OpenTablebases::Stamp OpenTablebases::stamp_of(const std::filesystem::path& ledger) {
  std::error_code absent;
  return {last_write_time(ledger, absent), file_size(ledger, absent)};
}

OpenTablebases::Opened OpenTablebases::open(const Game& game) const {
  // The first few games get a whole cache each, and the rest a small one.
  const std::optional<std::size_t> cache_bytes =
      open_.size() < 4 ? std::nullopt : std::optional<std::size_t>(8'000'000);
  Opened opened{game};
  try {
    const std::filesystem::path root = database_root(chosen_);
    opened.ledger = names_pack(root) ? root : ledger_file(database_folder(game, root));
    opened.stamp = stamp_of(opened.ledger);
    opened.tablebase = std::make_shared<const Tablebase>(open_tablebase(game, root, cache_bytes));
  } catch (const Error&) {
    opened.failure = std::current_exception();
  }
  return opened;
}

// Each slice may hold a file open, so together they get half of the files that a process may have.
// Which to close is left to chance: closing the oldest would miss every time on games in turn.
void OpenTablebases::make_room() {
  constexpr std::size_t most_games = 64;
  const auto files = [this] {
    std::size_t count = 0;
    for (const Opened& opened : open_) {
      count += opened.tablebase ? opened.tablebase->source().ledger().slices.size() : 0;
    }
    return count;
  };
  const auto most_files = static_cast<std::size_t>(sysconf(_SC_OPEN_MAX)) / 2;
  while (open_.size() >= most_games || files() > most_files) {
    open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(random_() % open_.size()));
  }
}

}  // namespace bagh
