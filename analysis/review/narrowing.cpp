#include "analysis/review/narrowing.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace bagh {
namespace {

constexpr std::size_t most_narrowing_moves = 3;  ///< For each side.
constexpr double least_narrowing = 0.25;         ///< As a share of the legal moves.

/// The index of the mover's next turn, if the result is still the same by then.
std::optional<std::size_t> next_turn(std::span<const ReviewedMove> moves, std::size_t turn) {
  for (std::size_t i = turn + 1; i < moves.size() && moves[i - 1].verdict != Verdict::blunder;
       ++i) {
    if (moves[i].side() == moves[turn].side()) {
      return i;
    }
  }
  return std::nullopt;
}

struct Narrowing {
  std::size_t turn;
  std::size_t next;
  double lost;
};

/// The safe moves must halve, and not just be a smaller share of more moves.
void mark_side(std::span<ReviewedMove> moves, Side side) {
  std::vector<Narrowing> found;
  for (std::size_t turn = 0; turn < moves.size(); ++turn) {
    const std::optional<std::size_t> next =
        moves[turn].side() == side ? next_turn(moves, turn) : std::nullopt;
    if (!next) {
      continue;
    }
    const double had = moves[turn].room.share();
    const double left = moves[*next].room.share();
    // Room that is back a turn later was only taken by a passing threat.
    const double lasting =
        std::max(left, moves[next_turn(moves, *next).value_or(*next)].room.share());
    if (moves[turn].saving_move && left < had) {
      moves[turn].narrowed_to = moves[*next].room;
    } else if (had - lasting >= least_narrowing &&
               2 * moves[*next].room.safe <= moves[turn].room.safe) {
      found.push_back({turn, *next, had - lasting});
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Narrowing::lost);
  found.resize(std::min(found.size(), most_narrowing_moves));
  for (const Narrowing& each : found) {
    moves[each.turn].narrowed_to = moves[each.next].room;
  }
}

}  // namespace

void mark_narrowing_moves(std::span<ReviewedMove> moves) {
  mark_side(moves, Side::goats);
  mark_side(moves, Side::tigers);
}

}  // namespace bagh
