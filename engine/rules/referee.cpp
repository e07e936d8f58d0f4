#include "engine/rules/referee.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "engine/rules/moves.hpp"
#include "engine/rules/value.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

template <typename... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> reason, Args&&... args) {
  throw InputError(fmt::format(reason, std::forward<Args>(args)...));
}

bool lie_diagonally(const Board& board, Point a, Point b) {
  const double across = std::abs(board.place(a).x - board.place(b).x);
  const double down = std::abs(board.place(a).y - board.place(b).y);
  return std::abs(across - down) < 1e-9;
}

bool is_on_a_diagonal(const Board& board, Point point) {
  const Place& here = board.place(point);
  return std::ranges::any_of(board.steps(point), [&](Point next) {
    return board.place(next).x != here.x && board.place(next).y != here.y;
  });
}

bool share_a_line(const Board& board, Point a, Point b) {
  return std::ranges::any_of(board.lines(), [&](const Line& line) {
    return std::ranges::find(line, a) != line.end() && std::ranges::find(line, b) != line.end();
  });
}

void check_turn(const Game& game, const Position& position, Point from) {
  const Board& board = game.board();
  const bool goats_turn = position.to_move == Side::goats;
  if (from == no_point) {
    if (!goats_turn) {
      refuse("it is the tigers' turn, so no goat can be placed");
    }
    if (position.shed == 0) {
      refuse("the shed is empty, so a goat on the board must step");
    }
    return;
  }
  if (!position.occupied().contains(from)) {
    refuse("there is no {} on {}", goats_turn ? "goat" : "tiger", board.name(from));
  }
  if (const int left = opening_goats_left(game, position);
      left > 0 && position.tigers.contains(from)) {
    refuse("the goats place {} before the tigers move, and have {} to go", game.opening_goats(),
           left);
  }
  if (!position.pieces(position.to_move).contains(from)) {
    refuse("it is the {}' turn, and {} holds a {}", name_of(position.to_move), board.name(from),
           goats_turn ? "tiger" : "goat");
  }
  if (goats_turn && position.shed > 0) {
    refuse("goats cannot step while {} {} in the shed", position.shed,
           position.shed == 1 ? "is" : "are");
  }
}

[[noreturn]] void refuse_way(const Board& board, Side side, Point from, Point to) {
  if (share_a_line(board, from, to)) {
    refuse("{} is too far from {}: a {}", board.name(to), board.name(from),
           side == Side::goats ? "goat steps to the next point"
                               : "tiger steps to the next point or jumps one goat");
  }
  if (lie_diagonally(board, from, to) && !is_on_a_diagonal(board, from)) {
    refuse("{} is not on a diagonal", board.name(from));
  }
  refuse("{} and {} are not on one line", board.name(from), board.name(to));
}

void check_empty(const Board& board, const Position& position, Point point) {
  if (position.occupied().contains(point)) {
    refuse("{} is taken by a {}", board.name(point),
           position.tigers.contains(point) ? "tiger" : "goat");
  }
}

}  // namespace

Move move_between(const Game& game, const Position& position, Point from, Point to) {
  const Board& board = game.board();
  if (const std::optional<Ending> ending = ending_of(game, position)) {
    refuse("the game is over: {}, so the {} have won", describe(game, *ending),
           name_of(winner_of(*ending)));
  }
  check_turn(game, position, from);
  if (from == to) {
    refuse("the piece on {} must move to another point", board.name(from));
  }
  if (from == no_point || board.steps(from).contains(to)) {
    check_empty(board, position, to);
    return Move::step(from, to);
  }
  const Point over = board.jumped_point(from, to);
  if (over == no_point) {
    refuse_way(board, position.to_move, from, to);
  }
  if (position.to_move == Side::goats) {
    refuse("goats never jump");
  }
  if (position.tigers.contains(over)) {
    refuse("a tiger cannot jump over the tiger on {}", board.name(over));
  }
  if (!position.goats.contains(over)) {
    refuse("there is no goat on {} to jump", board.name(over));
  }
  check_empty(board, position, to);
  return Move::kill(from, to, over);
}

void check_position(const Game& game, const Position& position) {
  if (const PointSet shared = position.tigers & position.goats; !shared.empty()) {
    refuse("{} holds both a tiger and a goat", game.board().name(*shared.begin()));
  }
  if (position.tigers.size() != game.tigers()) {
    refuse("the board has {}, but the game has {}", count_of(position.tigers.size(), "tiger"),
           game.tigers());
  }
  const int total = position.goats.size() + position.shed + position.killed;
  if (position.shed < 0 || position.killed < 0 || total != game.goats()) {
    refuse("the goats do not add up: {} on the board, {} in the shed and {} killed make {}, not {}",
           position.goats.size(), position.shed, position.killed, total, game.goats());
  }
  if (position.killed > game.captures_to_win()) {
    refuse("{} goats are killed, but the game ends at {}", position.killed, game.captures_to_win());
  }
  if (opening_goats_left(game, position) > 0) {
    if (position.tigers != game.tiger_starts() || position.killed > 0) {
      refuse("the tigers have moved before the {} opening goats are down", game.opening_goats());
    }
    if (position.to_move == Side::tigers) {
      refuse("the tigers are to move before the {} opening goats are down", game.opening_goats());
    }
  }
}

}  // namespace bagh
