#include "db/known_digests.hpp"

#include <algorithm>
#include <array>

#include "engine/catalog.hpp"

namespace bagh {
namespace {

struct KnownDigests {
  std::string_view game;
  std::string_view with_distances;
  std::string_view outcomes_only;
};

constexpr std::array<KnownDigests, 0> known_digests{};

}  // namespace

std::optional<std::string_view> known_digest(const Ledger& ledger) {
  // A solve that was begun with distances and finished without has some of each.
  const bool outcomes_only = std::ranges::all_of(ledger.slices, [&](const auto& entry) {
    const auto& [slice, summary] = entry;
    return summary.distances == (slice.killed + slice.goats == ledger.rules.goats);
  });
  for (const KnownDigests& known : known_digests) {
    const Game game = built_in_game(known.game);
    if (Rules::of(game) == ledger.rules && choose_layout(game.board()) == ledger.layout &&
        (outcomes_only || ledger.has_distances())) {
      return outcomes_only ? known.outcomes_only : known.with_distances;
    }
  }
  return std::nullopt;
}

}  // namespace bagh
