#include "analysis/course/measures.hpp"

#include <array>

#include "analysis/causes/forcing.hpp"
#include "engine/players/search/forced_kills.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

PointSet empty_points(const Game& game, const Position& position) {
  return game.board().points() - position.occupied();
}

/// Calls `visit(from, jump)` for each jump that the board has.
template <typename Visit>
void for_each_jump(const Board& board, const Visit& visit) {
  for (const Point from : board.points()) {
    for (const Jump jump : board.jumps(from)) {
      visit(from, jump);
    }
  }
}

int kills_made(const Game& /*game*/, const Position& /*position*/, Move move) {
  return move.is_kill() ? 1 : 0;
}

int threats_left(const Game& game, const Position& position, Move /*move*/) {
  return static_cast<int>(threats_in(game, position).size());
}

/// Whether the tigers can force a kill within so many of their moves.
template <int moves>
int forced(const Game& game, const Position& position, Move /*move*/) {
  const int plies = 2 * moves - (position.to_move == Side::tigers ? 1 : 0);
  return can_force_kills(game, position, 1, plies) ? 1 : 0;
}

/// The lines along which a piece could be jumped on the point that is moved to.
int lines_across(const Game& game, const Position& /*position*/, Move move) {
  int count = 0;
  for_each_jump(game.board(), [&](Point, Jump jump) { count += jump.over == move.to ? 1 : 0; });
  return count / 2;
}

int on_edge(const Game& game, const Position& position, Move move) {
  return lines_across(game, position, move) <= 1 ? 1 : 0;
}

int goats_beside(const Game& game, const Position& position, Move move) {
  return (game.board().steps(move.to) & position.goats).size();
}

/// The points that a tiger stands on or could walk to.
PointSet tigers_ground(const Game& game, const Position& position) {
  PointSet ground = position.tigers;
  for (PointSet before; before != ground;) {
    before = ground;
    for (const Point point : before) {
      ground = ground | (game.board().steps(point) - position.goats);
    }
  }
  return ground;
}

/// The goats that a tiger could walk up to and jump, as there is a hole behind them.
int open_goats(const Game& game, const Position& position, Move /*move*/) {
  const PointSet ground = tigers_ground(game, position);
  PointSet open;
  for_each_jump(game.board(), [&](Point from, Jump jump) {
    if (ground.contains(from) && !position.goats.contains(jump.to)) {
      open = open.with(jump.over);
    }
  });
  return (open & position.goats).size();
}

/// The empty points that the tigers can neither walk to nor jump to.
int pasture(const Game& game, const Position& position, Move /*move*/) {
  const PointSet ground = tigers_ground(game, position);
  PointSet safe = empty_points(game, position) - ground;
  for_each_jump(game.board(), [&](Point from, Jump jump) {
    safe = ground.contains(from) ? safe.without(jump.to) : safe;
  });
  return safe.size();
}

int safe_moves(const Game& game, const Position& position, Move /*move*/) {
  Position turn = position;
  turn.to_move = Side::goats;
  return count_safe_moves(game, turn);
}

int tiger_moves(const Game& game, const Position& position, Move /*move*/) {
  Position turn = position;
  turn.to_move = Side::tigers;
  return static_cast<int>(legal_moves(game, turn).size());
}

int can_be_shut_in(const Game& game, const Position& position, Move /*move*/) {
  return Forcing{game, Side::goats, gain_of(game, Side::goats, position) + 1}.is_within(position, 1)
             ? 1
             : 0;
}

constexpr std::array measures{
    Measure{"kills", kills_made},          Measure{"threats", threats_left},
    Measure{"kill-in-two", forced<2>},     Measure{"kill-in-three", forced<3>},
    Measure{"lines-across", lines_across}, Measure{"on-edge", on_edge},
    Measure{"goats-beside", goats_beside}, Measure{"open-goats", open_goats},
    Measure{"pasture", pasture},           Measure{"safe-moves", safe_moves},
    Measure{"tiger-moves", tiger_moves},   Measure{"can-be-shut-in", can_be_shut_in},
};

}  // namespace

std::span<const Measure> all_measures() {
  return measures;
}

}  // namespace bagh
