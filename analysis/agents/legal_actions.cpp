#include "analysis/agents/legal_actions.hpp"

namespace bagh {

void LegalActions::ByPoints::add(Point point, std::uint64_t action) {
  if (point == no_point) {
    return;
  }
  std::array<std::uint64_t, 256>& table = by_byte_[index_of(point) / 8];
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    table[byte] |= (byte >> (index_of(point) % 8)) % 2 * action;
  }
}

LegalActions::LegalActions(const Game& game, const Actions& actions)
    : captures_to_win_(game.captures_to_win()),
      kills_compulsory_(game.kills_compulsory()),
      words_((actions.size() + actions_in_word - 1) / actions_in_word) {
  for (std::size_t number = 0; number < actions.size(); ++number) {
    const Move move = actions.moves()[number];
    const std::uint64_t action = std::uint64_t{1} << (number % actions_in_word);
    Word& word = words_[number / actions_in_word];
    std::uint64_t& moves = move.is_kill() ? word.kills : word.steps;
    (move.is_placement() ? word.placements : moves) |= action;
    word.leaving.add(move.from, action);
    word.reaching.add(move.to, action);
    word.jumping.add(move.victim, action);
  }
}

void LegalActions::find(const Position& position, std::span<std::uint64_t> legal) const {
  const auto all_if = [](bool holds) { return std::uint64_t{0} - (holds ? 1 : 0); };
  const bool tigers_move = position.to_move == Side::tigers;
  const std::uint64_t goes_on = all_if(position.killed < captures_to_win_);
  const std::uint64_t places = all_if(!tigers_move) & all_if(position.shed > 0);
  const PointSet pieces = position.pieces(position.to_move);
  const PointSet occupied = position.occupied();
  std::uint64_t any_kill = 0;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    const Word& word = words_[i];
    const std::uint64_t kills = word.jumping[position.goats] & all_if(tigers_move);
    const std::uint64_t moves = word.leaving[pieces] & (word.steps | kills);
    legal[i] =
        ((word.placements & places) | (moves & ~places)) & ~word.reaching[occupied] & goes_on;
    any_kill |= legal[i] & kills;
  }
  if (kills_compulsory_ && any_kill != 0) {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      legal[i] &= words_[i].kills;
    }
  }
}

}  // namespace bagh
