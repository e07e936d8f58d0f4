#include "analysis/causes/forcing.hpp"

#include <algorithm>
#include <tuple>

#include "engine/players/search/forced_kills.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// Whether some move of `side`, or every move of the other side, leads to where `holds`.
template <typename Holds>
bool is_forced(const Game& game, Side side, const Position& position, const Holds& holds) {
  const std::vector<Move> moves = legal_moves(game, position);
  const auto leads_there = [&](Move move) { return holds(after(game, position, move)); };
  return position.to_move == side ? std::ranges::any_of(moves, leads_there)
                                  : !moves.empty() && std::ranges::all_of(moves, leads_there);
}

}  // namespace

int gain_of(const Game& game, Side side, const Position& position) {
  return side == Side::tigers ? position.killed : trapped_tigers(game, position).size();
}

std::vector<Move> threats_in(const Game& game, Position position) {
  std::vector<Move> kills;
  for (const Point tiger : position.tigers) {
    for_each_kill(game.board(), position, tiger, [&](Move kill) { kills.push_back(kill); });
  }
  return kills;
}

int count_safe_moves(const Game& game, const Position& position) {
  return static_cast<int>(std::ranges::count_if(legal_moves(game, position), [&](Move move) {
    return threats_in(game, after(game, position, move)).empty();
  }));
}

bool Forcing::is_reached(const Position& position) const {
  // A tiger that its own side has just blocked is not yet the goats' doing.
  return (side == Side::tigers || position.to_move == Side::tigers) &&
         gain_of(game, side, position) >= gain;
}

bool Forcing::is_within_by_rules(const Position& position, int plies) const {
  if (is_reached(position)) {
    return true;
  }
  if (side == Side::tigers) {
    return can_force_kills(game, position, gain - position.killed, plies);
  }
  return plies > 0 && is_forced(game, side, position, [&](const Position& next) {
           return is_within_by_rules(next, plies - 1);
         });
}

bool Forcing::is_within(const Position& position, int plies) const {
  // The rules come first, as they are far cheaper to ask.
  if (!is_within_by_rules(position, plies)) {
    return false;
  }
  if (oracle == nullptr) {
    return true;
  }
  if (position.to_move != side && gives_up(side, kept, oracle->value(position))) {
    return false;
  }
  return is_reached(position) || is_forced(game, side, position, [&](const Position& next) {
           return is_within(next, plies - 1);
         });
}

int Forcing::fewest_plies(const Position& position, int plies) const {
  int fewest = 0;
  while (fewest <= plies && !is_within(position, fewest)) {
    ++fewest;
  }
  return fewest;
}

std::vector<Move> Forcing::line(Position position, int plies) const {
  std::vector<Move> moves;
  for (plies = fewest_plies(position, plies); !is_reached(position); --plies) {
    // A defence that offers yet another goat would hide the point.
    const auto merit = [&](Move move) {
      const Position next = after(game, position, move);
      const int needed = fewest_plies(next, plies - 1);
      const auto offered = next.to_move == Side::tigers ? std::ssize(threats_in(game, next)) : 0;
      return std::tuple(position.to_move == side ? -needed : needed, -offered);
    };
    const std::vector<Move> legal = legal_moves(game, position);
    std::vector<decltype(merit(Move()))> merits(legal.size());
    std::ranges::transform(legal, merits.begin(), merit);
    moves.push_back(legal[std::ranges::max_element(merits) - merits.begin()]);
    position = after(game, position, moves.back());
  }
  return moves;
}

}  // namespace bagh
