#include "solver/verify/known_digests.hpp"

#include <algorithm>
#include <array>

#include "engine/notation/catalog.hpp"

namespace bagh {
namespace {

struct Digests {
  std::string_view with_distances;
  std::string_view outcomes_only;
};

struct KnownDigests {
  std::string_view game;
  Digests with_kills;
  Digests without_kills;  ///< In formats 1 and 2.
};

constexpr std::array known_digests{
    KnownDigests{"bagh-chal",
                 {"86c11a4e5b6dd14d", "0bb71c112a6e52a0"},
                 {"4afabff782dfc97b", "e728fd1b45e04060"}},
    KnownDigests{"aadu-puli-aatam",
                 {"e0c2861dc89221cc", "226808e1b06edef8"},
                 {"5307915b7f23ec3a", "27a2370a647b646c"}},
    KnownDigests{"adu-huli",
                 {"6f128a4e60f8e92a", "ed20cffe32fb1c6e"},
                 {"39cca45e9e9e1e1d", "33c02cc7d3a6da07"}},
    KnownDigests{"huli-mane-ata",
                 {"add4e324c7349389", "7797b55ea3de2ac1"},
                 {"dd0545c2618555d6", "3e561340199c16a7"}},
    KnownDigests{"len-choa",
                 {"42807e4ce2a8af95", "39e446b79f286886"},
                 {"d302233d5b124954", "3bc79d25c2ecd415"}},
    KnownDigests{"hat-diviyan-keliya",
                 {"bf2ae62ee50c5677", "07f9e9410edbc9ce"},
                 {"eb1e3bfd7ec10b60", "a7ef3833d826b6d0"}},
    KnownDigests{"square-4x4",
                 {"573a24a65fc912b8", "a9da5b736669af4c"},
                 {"fd9faa7ac60c4599", "13a3b44285f53cb0"}},
    // With piles the shed is always empty, so every distance is kept.
    KnownDigests{"bagh-batti",
                 {"f6811c9ce2b75b00", "f6811c9ce2b75b00"},
                 {"ec8a5bb0332d670e", "ec8a5bb0332d670e"}},
};

}  // namespace

std::optional<std::string_view> known_digest(const Ledger& ledger) {
  // A solve that was begun with distances and finished without has some of each.
  const bool outcomes_only = std::ranges::all_of(ledger.slices, [&](const auto& entry) {
    const auto& [slice, summary] = entry;
    return summary.distances == (slice.killed + slice.goats == ledger.rules.goats);
  });
  // Nor has an upgrade that is half done a known digest.
  const bool has_no_kills =
      std::ranges::none_of(ledger.slices, [](const auto& entry) { return entry.second.kills; });
  for (const KnownDigests& known : known_digests) {
    const Game game = built_in_game(known.game);
    if (RulesFingerprint::of(game) == ledger.rules && choose_layout(game) == ledger.layout &&
        (outcomes_only || ledger.has_distances()) && (has_no_kills || ledger.has_kills())) {
      const Digests& digests = has_no_kills ? known.without_kills : known.with_kills;
      return outcomes_only ? digests.outcomes_only : digests.with_distances;
    }
  }
  return std::nullopt;
}

}  // namespace bagh
