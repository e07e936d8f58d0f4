#include "db/store/open_tablebases.hpp"

#include <algorithm>

#include "db/probe/block_source.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "io/errors.hpp"
#include "io/system/resources.hpp"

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
    return opened.failure || opened.glance != glance_at(opened.game, opened.root);
  });
}

void OpenTablebases::close(const Tablebase& tablebase) {
  std::erase_if(open_, [&](const Opened& opened) { return opened.tablebase.get() == &tablebase; });
}

OpenTablebases::Opened OpenTablebases::open(const Game& game) const {
  // The first few games get a whole cache each, and the rest a small one.
  const std::optional<std::size_t> cache_bytes =
      open_.size() < 4 ? std::nullopt : std::optional<std::size_t>(8'000'000);
  Opened opened{game};
  try {
    opened.root = database_root(chosen_);
    opened.glance = glance_at(game, opened.root);
    opened.tablebase =
        std::make_shared<const Tablebase>(open_tablebase(game, opened.root, cache_bytes));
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
  const std::size_t most_files = most_open_files() / 2;
  while (open_.size() >= most_games || files() > most_files) {
    open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(random_() % open_.size()));
  }
}

}  // namespace bagh
