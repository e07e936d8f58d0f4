#include "analysis/agents/quick_moves.hpp"

namespace bagh {

void QuickMoves::ByPoints::add(Point point, std::uint64_t bits) {
  if (point == no_point) {
    return;
  }
  std::array<std::uint64_t, 256>& table = by_byte_[index_of(point) / 8];
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    table[byte] |= (byte >> (index_of(point) % 8)) % 2 * bits;
  }
}

QuickMoves::QuickMoves(const Game& game)
    : game_(game),
      actions_(game.board()),
      has_piles_(game.has_piles()),
      last_opening_shed_(game.goats() + 1 - game.opening_goats()),
      words_((actions_.size() + 63) / 64) {
  for (const Point point : game.board().points()) {
    beside_.add(point, game.board().steps(point).bits());
  }
  for (std::size_t action = 0; action < actions_.size(); ++action) {
    const Move move = actions_.moves()[action];
    const std::uint64_t bit = std::uint64_t{1} << (action % 64);
    Word& word = words_[action / 64];
    std::uint64_t& moves = move.is_kill() ? word.kills : word.steps;
    (move.is_placement() ? word.placements : moves) |= bit;
    word.leaving.add(move.from, bit);
    word.reaching.add(move.to, bit);
    word.jumping.add(move.victim, bit);
    effects_.push_back(effects_of(move));
  }
}

QuickMoves::Effects QuickMoves::effects_of(Move move) {
  const auto alone = [](Point point) {
    return point == no_point ? PointSet() : PointSet::of(point);
  };
  const PointSet from = alone(move.from);
  const PointSet to = alone(move.to);
  const PointSet victim = alone(move.victim);
  const auto effect = [&](const Position& needed, PointSet tigers, PointSet goats,
                          std::array<bool, 2> by_shed) {
    return Effect{pieces_word(needed) | pieces_word({to, to}),
                  pieces_word(needed),
                  tigers,
                  goats,
                  static_cast<std::uint8_t>(move.is_placement()),
                  static_cast<std::uint8_t>(move.is_kill()),
                  by_shed};
  };
  if (move.is_placement()) {
    return {Effect(), effect({}, {}, to, {false, true})};
  }
  return {effect({.tigers = from, .goats = victim}, from | to, victim, {true, true}),
          effect({.goats = from}, {}, from | to, {!move.is_kill(), false})};
}

void QuickMoves::find_legal(const Position& position, ActionSet& legal) const {
  const auto all_if = [](bool holds) { return std::uint64_t{0} - (holds ? 1 : 0); };
  const std::uint64_t tigers_move = all_if(position.to_move == Side::tigers);
  const std::uint64_t goes_on = all_if(position.killed < game_.captures_to_win());
  const std::uint64_t places = ~tigers_move & all_if(position.shed > 0);
  const PointSet pieces(static_cast<std::uint32_t>(pieces_word(position) >> (tigers_move & 32U)));
  const PointSet occupied = position.occupied();
  std::uint64_t any_kill = 0;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    const Word& word = words_[i];
    const std::uint64_t kills = word.kills == 0 ? 0 : word.jumping[position.goats] & tigers_move;
    const std::uint64_t moves = word.leaving[pieces] & (word.steps | kills);
    legal[i] =
        ((word.placements & places) | (moves & ~places)) & ~word.reaching[occupied] & goes_on;
    any_kill |= legal[i] & kills;
  }
  if (game_.kills_compulsory() && any_kill != 0) {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      legal[i] &= words_[i].kills;
    }
  }
}

}  // namespace bagh
