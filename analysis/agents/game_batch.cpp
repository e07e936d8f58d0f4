#include "analysis/agents/game_batch.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"
#include "engine/rules/refusals.hpp"

namespace bagh {
namespace {

std::uint64_t board_word(const Position& position) {
  return (std::uint64_t{position.tigers.bits()} << 32U) | position.goats.bits();
}

constexpr std::size_t word_of(std::size_t action) {
  return action / LegalActions::actions_in_word;
}

constexpr std::uint64_t bit_of(std::size_t action) {
  return std::uint64_t{1} << (action % LegalActions::actions_in_word);
}

}  // namespace

InputError in_batch(std::size_t index, const Error& cause) {
  return InputError({"in-batch", "at index {index}: {cause}"}, index, cause);
}

GameBatch::GameBatch(const Game& game, std::vector<Position> starts, Repetition repetition)
    : game_(game),
      repetition_(repetition),
      actions_(game.board()),
      legal_(game, actions_),
      starts_(std::move(starts)),
      positions_(size()),
      winners_(size()),
      allowed_(size() * legal_.words()),
      earlier_(size()) {
  for (std::size_t i = 0; i < size(); ++i) {
    reset(i);
  }
}

void GameBatch::reset(std::size_t i) {
  positions_[i] = starts_[i];
  earlier_[i].clear();
  arrive(i);
}

void GameBatch::step(std::span<const std::int64_t> actions) {
  if (actions.size() != size()) {
    throw InputError({"actions-for-games", "{games:game} cannot take {actions:action}"}, size(),
                     actions.size());
  }
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const auto action = static_cast<std::size_t>(actions[i]);
    const bool is_allowed =
        action < actions_.size() && (allowed(i)[word_of(action)] & bit_of(action)) != 0;
    if (!is_allowed && !winners_[i]) {
      refuse(i, actions[i]);
    }
  }
  for (std::size_t i = 0; i < actions.size(); ++i) {
    if (winners_[i]) {
      continue;
    }
    Position& position = positions_[i];
    const Move move = actions_.moves()[actions[i]];
    // With goats in the shed, the goats' next move will be one that cannot be taken back.
    if (position.shed > 0 || is_irreversible(position, move)) {
      earlier_[i].clear();
    } else {
      earlier_[i].push_back(board_word(position));
    }
    position = after(game_, position, move);
    arrive(i);
  }
}

void GameBatch::arrive(std::size_t i) {
  const Position& position = positions_[i];
  const auto allowed = std::span(allowed_).subspan(i * legal_.words(), legal_.words());
  legal_.find(position, allowed);
  int times = 1;
  if (repetition_ == Repetition::ban) {
    ban_returns(i, allowed);
  } else {
    const std::vector<std::uint64_t>& earlier = earlier_[i];
    for (std::size_t ply = earlier.size() % 2; ply < earlier.size(); ply += 2) {
      times += earlier[ply] == board_word(position) ? 1 : 0;
    }
  }

  std::uint64_t any_move = 0;
  for (const std::uint64_t word : allowed) {
    any_move |= word;
  }
  if (any_move == 0) {
    const bool has_last_kill = position.killed >= game_.captures_to_win();
    winners_[i] = as_winner(has_last_kill ? Side::tigers : opponent(position.to_move));
  } else if (times >= repetitions_to_draw) {
    winners_[i] = Winner::draw;
    std::ranges::fill(allowed, 0);
  } else {
    winners_[i].reset();
  }
}

void GameBatch::ban_returns(std::size_t i, std::span<std::uint64_t> allowed) const {
  const Position& position = positions_[i];
  const PointSet pieces = position.pieces(position.to_move);
  const std::vector<std::uint64_t>& earlier = earlier_[i];
  for (std::size_t ply = 1 - earlier.size() % 2; ply < earlier.size(); ply += 2) {
    // The mover's half of the word comes lowest. A step changes two bits of it, and no other.
    const std::uint64_t changed =
        std::rotr(earlier[ply] ^ board_word(position), position.to_move == Side::tigers ? 32 : 0);
    if (changed >> 32U != 0 || std::popcount(changed) != 2) {
      continue;
    }
    const PointSet ends(static_cast<std::uint32_t>(changed));
    const Move back = Move::step(*(ends & pieces).begin(), *(ends - pieces).begin());
    if (game_.board().steps(back.from).contains(back.to)) {
      const auto action = static_cast<std::size_t>(actions_.number_of(back));
      allowed[word_of(action)] &= ~bit_of(action);
    }
  }
}

void GameBatch::refuse(std::size_t i, std::int64_t action) const {
  try {
    const Move move = actions_.move(action);
    move_between(game_, positions_[i], move.from, move.to);
    throw InputError(refusals::repetition_is_banned, game_.board().name(move.from),
                     game_.board().name(move.to));
  } catch (const InputError& error) {
    throw in_batch(i, error);
  }
}

}  // namespace bagh
