#include "engine/rules/referee.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/rules/moves.hpp"
#include "engine/rules/refusals.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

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

InputError why_taken(const Board& board, const Position& position, Point point) {
  return position.tigers.contains(point) ? InputError(refusals::taken_by_tiger, board.name(point))
                                         : InputError(refusals::taken_by_goat, board.name(point));
}

InputError why_not_placed(const Board& board, const Position& position, Point to) {
  if (position.to_move == Side::tigers) {
    return InputError(refusals::placement_on_tigers_turn);
  }
  return position.shed == 0 ? InputError(refusals::shed_empty) : why_taken(board, position, to);
}

/// Nothing if it is the turn of a piece on that point.
std::optional<InputError> why_not_lifted(const Game& game, const Position& position, Point from) {
  const std::string& point = game.board().name(from);
  const bool goats_turn = position.to_move == Side::goats;
  if (!position.occupied().contains(from)) {
    return goats_turn ? InputError(refusals::no_goat_there, point)
                      : InputError(refusals::no_tiger_there, point);
  }
  if (const int left = opening_goats_left(game, position);
      left > 0 && position.tigers.contains(from)) {
    return InputError(refusals::opening_not_over, game.opening_goats(), left);
  }
  if (!position.pieces(position.to_move).contains(from)) {
    return goats_turn ? InputError(refusals::tiger_on_goats_turn, point)
                      : InputError(refusals::goat_on_tigers_turn, point);
  }
  if (goats_turn && position.shed > 0) {
    return position.shed == 1 ? InputError(refusals::goat_in_shed)
                              : InputError(refusals::goats_in_shed, position.shed);
  }
  return std::nullopt;
}

InputError why_out_of_reach(const Board& board, Side side, Point from, Point to) {
  if (from == to) {
    return InputError(refusals::same_point, board.name(from));
  }
  if (share_a_line(board, from, to)) {
    return side == Side::goats
               ? InputError(refusals::too_far_for_goat, board.name(to), board.name(from))
               : InputError(refusals::too_far_for_tiger, board.name(to), board.name(from));
  }
  if (lie_diagonally(board, from, to) && !is_on_a_diagonal(board, from)) {
    return InputError(refusals::not_on_diagonal, board.name(from));
  }
  return InputError(refusals::not_on_one_line, board.name(from), board.name(to));
}

InputError why_not_reached(const Board& board, const Position& position, Point from, Point to) {
  if (board.steps(from).contains(to)) {
    return why_taken(board, position, to);
  }
  const Point over = board.jumped_point(from, to);
  if (over == no_point) {
    return why_out_of_reach(board, position.to_move, from, to);
  }
  if (position.to_move == Side::goats) {
    return InputError(refusals::goat_jumps);
  }
  if (position.tigers.contains(over)) {
    return InputError(refusals::jump_over_tiger, board.name(over));
  }
  return position.goats.contains(over) ? why_taken(board, position, to)
                                       : InputError(refusals::no_goat_to_jump, board.name(over));
}

/// For a move that the generator does not offer. It only finds the words, and decides nothing.
InputError why_refused(const Game& game, const Position& position, Point from, Point to) {
  if (const std::optional<Ending> ending = ending_of(game, position)) {
    return why_over(game, *ending);
  }
  if (from == no_point) {
    return why_not_placed(game.board(), position, to);
  }
  if (std::optional<InputError> reason = why_not_lifted(game, position, from)) {
    return *std::move(reason);
  }
  const Board& board = game.board();
  if (must_kill(game, position) && (board.steps(from) - position.occupied()).contains(to)) {
    const Move kill = legal_moves(game, position).front();
    return InputError(refusals::kill_is_compulsory, board.name(kill.from), board.name(kill.victim));
  }
  return why_not_reached(board, position, from, to);
}

void check_piles(const Game& game, const Position& position) {
  const int tallest = game.rules().goat_starts.tallest();
  for (const Point point : position.piles.points()) {
    const std::string& name = game.board().name(point);
    if (!game.pile_points().contains(point)) {
      throw InputError({"pile-out-of-place", "{point} has a pile, but none starts there"}, name);
    }
    if (position.height(point) > tallest) {
      throw InputError(
          {"pile-too-tall",
           "the pile on {point} has {height} goats, but the game's tallest has {tallest}"},
          name, position.height(point), tallest);
    }
  }
  if (game.has_piles() && position.shed > 0) {
    throw InputError(
        {"shed-beside-piles", "a game with piles has no goats in the shed, not {shed}"},
        position.shed);
  }
}

void check_opening(const Game& game, const Position& position) {
  if (position.tigers != game.tiger_starts() || position.killed > 0) {
    throw InputError(tigers_moved_in_opening, game.opening_goats());
  }
  if (position.to_move == Side::tigers) {
    throw InputError({"tigers-to-move-in-opening",
                      "the tigers are to move before the {opening} opening goats are down"},
                     game.opening_goats());
  }
}

}  // namespace

InputError why_over(const Game& game, Ending ending) {
  if (ending == Ending::last_kill) {
    return InputError(refusals::after_last_kill, game.captures_to_win());
  }
  return ending == Ending::tigers_trapped ? InputError(refusals::after_tigers_trapped)
                                          : InputError(refusals::after_goats_blocked);
}

Move move_between(const Game& game, const Position& position, Point from, Point to) {
  std::optional<Move> found;
  for_each_move(game, position, [&](Move move) {
    if (move.from == from && move.to == to) {
      found = move;
    }
  });
  if (!found) {
    throw why_refused(game, position, from, to);
  }
  return *found;
}

void check_position(const Game& game, const Position& position) {
  if (const PointSet shared = position.tigers & position.goats; !shared.empty()) {
    throw InputError({"tiger-and-goat-on-point", "{point} holds both a tiger and a goat"},
                     game.board().name(*shared.begin()));
  }
  if (position.tigers.size() != game.tigers()) {
    throw InputError(
        {"wrong-number-of-tigers", "the board has {tigers:tiger}, but the game has {expected}"},
        position.tigers.size(), game.tigers());
  }
  check_piles(game, position);
  const int total = position.goats_on_board() + position.shed + position.killed;
  if (position.shed < 0 || position.killed < 0 || total != game.goats()) {
    throw InputError({"goats-do-not-add-up",
                      "the goats do not add up: {standing} on the board, {shed} in the shed and "
                      "{killed} killed make {total}, not {expected}"},
                     position.goats_on_board(), position.shed, position.killed, total,
                     game.goats());
  }
  if (position.killed > game.captures_to_win()) {
    throw InputError(
        {"too-many-killed", "{killed} goats are killed, but the game ends at {captures}"},
        position.killed, game.captures_to_win());
  }
  if (opening_goats_left(game, position) > 0) {
    check_opening(game, position);
  }
}

}  // namespace bagh
