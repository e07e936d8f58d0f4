#include "analysis/review/totals.hpp"

#include <algorithm>
#include <ranges>

#include "io/text.hpp"

namespace bagh {

std::string player_in(const Record& record, Side side) {
  const std::string name = on_one_line(record.tag(name_of(side)).value_or(""));
  // A number is how many tigers there are.
  return name == unknown_in_tag || parse_count(name) ? "" : printable(name);
}

void ReviewTotals::add(const Record& record, const Review& review) {
  tigers_won += review.result == Winner::tigers ? 1 : 0;
  goats_won += review.result == Winner::goats ? 1 : 0;
  drawn += review.result == Winner::draw ? 1 : 0;
  unfinished += review.result ? 0 : 1;
  ignores_ban = ignores_ban || review.ignores_ban;
  tigers += review.tigers;
  goats += review.goats;
  for (const Side side : {Side::tigers, Side::goats}) {
    const std::string name = player_in(record, side);
    if (name.empty()) {
      continue;
    }
    PlayerTotals& player = players.try_emplace(key_of_name(name), PlayerTotals{name}).first->second;
    player.moves += review.summary(side);
    ++player.games;
    player.wins += review.result == as_winner(side) ? 1 : 0;
    player.draws += review.result == Winner::draw ? 1 : 0;
    player.losses += review.result == as_winner(opponent(side)) ? 1 : 0;
  }
}

std::vector<PlayerTotals> ReviewTotals::standings() const {
  const auto all = std::views::values(players);
  std::vector<PlayerTotals> ranked(all.begin(), all.end());
  std::ranges::stable_sort(ranked, std::greater(), [](const PlayerTotals& player) {
    return std::pair(player.points(), player.moves.accuracy().value_or(0));
  });
  return ranked;
}

void ReviewTotals::add_result(const Record& record, std::optional<Winner> result) {
  if (result) {
    Review no_moves;
    no_moves.result = result;
    add(record, no_moves);
    ++results_only;
  }
}

}  // namespace bagh
