#include "analysis/agents/game_batch.hpp"

#include <bit>
#include <utility>

#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"
#include "engine/rules/refusals.hpp"

namespace bagh {
namespace {

std::uint64_t bit_by_hash(std::uint64_t word) {
  return std::uint64_t{1} << ((word * 0x9E3779B97F4A7C15U) >> 58U);
}

}  // namespace

InputError in_batch(std::size_t index, const Error& cause) {
  return InputError({"in-batch", "at index {index}: {cause}"}, index, cause);
}

inline void GameBatch::Past::add(std::uint64_t word) {
  pieces.push_back(word);
  twice |= once & bit_by_hash(word);
  once |= bit_by_hash(word);
}

inline void GameBatch::Past::clear() {
  pieces.clear();
  once = twice = 0;
}

inline bool GameBatch::Past::has_stood_twice(std::uint64_t word) const {
  static_assert(repetitions_to_draw == 3);
  if ((twice & bit_by_hash(word)) == 0) {
    return false;
  }
  int times = 0;
  for (std::size_t ply = pieces.size() % 2; ply < pieces.size(); ply += 2) {
    times += pieces[ply] == word ? 1 : 0;
  }
  return times >= 2;
}

GameBatch::GameBatch(const Game& game, std::vector<Position> starts, Repetition repetition)
    : moves_(game),
      repetition_(repetition),
      starts_(std::move(starts)),
      positions_(size()),
      winners_(size()),
      pasts_(size()) {
  for (std::size_t i = 0; i < size(); ++i) {
    reset(i);
  }
}

void GameBatch::reset(std::size_t i) {
  positions_[i] = starts_[i];
  pasts_[i].clear();
  winners_[i].reset();
  if (!moves_.plainly_goes_on(positions_[i])) {
    winners_[i] = winner_now(i);
  }
}

void GameBatch::step(std::span<const std::int64_t> actions) {
  if (actions.size() != size()) {
    throw InputError({"actions-for-games", "{games:game} cannot take {actions:action}"}, size(),
                     actions.size());
  }
  for (std::size_t i = 0; i < actions.size(); ++i) {
    if (!winners_[i] && !is_allowed(i, actions[i])) {
      refuse(i, actions[i]);
    }
  }
  for (std::size_t i = 0; i < actions.size(); ++i) {
    if (!winners_[i]) {
      play(i, actions[i]);
    }
  }
}

inline void GameBatch::play(std::size_t i, std::size_t action) {
  Position& position = positions_[i];
  // While the shed has goats, one of any two moves cannot be taken back.
  const bool may_repeat = position.shed == 0;
  if (may_repeat && is_irreversible(position, actions().moves()[action])) {
    pasts_[i].clear();
  } else if (may_repeat) {
    pasts_[i].add(QuickMoves::pieces_word(position));
  }
  moves_.play(position, action);
  if (!moves_.plainly_goes_on(position) || repetition_ == Repetition::ban) {
    winners_[i] = winner_now(i);
  } else if (may_repeat && pasts_[i].has_stood_twice(QuickMoves::pieces_word(position))) {
    winners_[i] = Winner::draw;
  }
}

ActionSet GameBatch::allowed(std::size_t i) const {
  ActionSet allowed{};
  if (!winners_[i]) {
    moves_.find_legal(positions_[i], allowed);
    if (repetition_ == Repetition::ban) {
      ban_returns(i, allowed);
    }
  }
  return allowed;
}

inline bool GameBatch::is_allowed(std::size_t i, std::size_t action) const {
  return action < actions().size() &&
         (repetition_ == Repetition::ban ? (allowed(i)[action / 64] >> (action % 64)) % 2 == 1
                                         : moves_.is_legal(positions_[i], action));
}

std::optional<Winner> GameBatch::winner_now(std::size_t i) const {
  const Position& position = positions_[i];
  if (allowed(i) == ActionSet{}) {
    const bool has_last_kill = position.killed >= game().captures_to_win();
    return as_winner(has_last_kill ? Side::tigers : opponent(position.to_move));
  }
  return pasts_[i].has_stood_twice(QuickMoves::pieces_word(position)) ? std::optional(Winner::draw)
                                                                      : std::nullopt;
}

void GameBatch::ban_returns(std::size_t i, ActionSet& allowed) const {
  const Position& position = positions_[i];
  const PointSet pieces = position.pieces(position.to_move);
  const std::vector<std::uint64_t>& earlier = pasts_[i].pieces;
  for (std::size_t ply = 1 - earlier.size() % 2; ply < earlier.size(); ply += 2) {
    // The mover's half of the word comes lowest. A step changes two bits of it, and no other.
    const std::uint64_t changed = std::rotr(earlier[ply] ^ QuickMoves::pieces_word(position),
                                            position.to_move == Side::tigers ? 32 : 0);
    if (changed >> 32U != 0 || std::popcount(changed) != 2) {
      continue;
    }
    const PointSet ends(static_cast<std::uint32_t>(changed));
    const Move back = Move::step(*(ends & pieces).begin(), *(ends - pieces).begin());
    if (game().board().steps(back.from).contains(back.to)) {
      const auto action = static_cast<std::size_t>(actions().number_of(back));
      allowed[action / 64] &= ~(std::uint64_t{1} << (action % 64));
    }
  }
}

void GameBatch::refuse(std::size_t i, std::int64_t action) const {
  try {
    const Move move = actions().move(action);
    move_between(game(), positions_[i], move.from, move.to);
    throw InputError(refusals::repetition_is_banned, game().board().name(move.from),
                     game().board().name(move.to));
  } catch (const InputError& error) {
    throw in_batch(i, error);
  }
}

}  // namespace bagh
