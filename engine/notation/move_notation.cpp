// The moves of notation.hpp.

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "engine/rules/referee.hpp"
#include "engine/rules/refusals.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// A move as written: names of points, any of which may be unknown to the board.
struct WrittenMove {
  std::string from;
  std::string to;
  std::string victim;
  std::optional<Side> mover;
};

std::string without_spacing(std::string_view text) {
  std::string compact = to_upper(as_typed(text));
  std::erase_if(compact, is_space);
  return compact;
}

/// Drops `mark` only before a letter, since a point's name may start with it too.
void skip_mark(std::string_view& text, char mark) {
  if (text.size() >= 2 && text[0] == mark && is_letter(text[1])) {
    text.remove_prefix(1);
  }
}

std::string take_point_name(std::string_view& text) {
  if (text.size() < 2 || !is_letter(text[0]) || !is_digit(text[1])) {
    return "";
  }
  std::string name(text.begin(), std::find_if_not(text.begin() + 1, text.end(), is_digit));
  text.remove_prefix(name.size());
  return name;
}

std::optional<WrittenMove> read_obx(std::string_view text) {
  WrittenMove move;
  skip_mark(text, 'M');
  move.to = take_point_name(text);
  if (!move.to.empty() && !text.empty()) {
    skip_mark(text, '-');
    skip_mark(text, 'X');
    move.from = std::exchange(move.to, take_point_name(text));
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
      text = text.substr(1, text.size() - 2);
      move.victim = take_point_name(text);
    }
  }
  return move.to.empty() || !text.empty() ? std::nullopt : std::optional(move);
}

/// The PGN of the `baghchal` package: G33, B1122, Bx2242, each pair being a row and a column.
std::optional<WrittenMove> read_pgn(std::string_view text) {
  if (!text.starts_with('G') && !text.starts_with('B')) {
    return std::nullopt;
  }
  const Side mover = text.front() == 'G' ? Side::goats : Side::tigers;
  text.remove_prefix(text.starts_with("BX") ? 2 : 1);
  if ((text.size() != 2 && text.size() != 4) ||
      text.find_first_not_of("123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  const auto name = [&](std::size_t at) {
    return std::string{static_cast<char>('A' + (text[at + 1] - '1')), text[at]};
  };
  return WrittenMove{text.size() == 4 ? name(0) : "", name(text.size() - 2), "", mover};
}

Point point_named(const Board& board, const std::string& name) {
  if (name.empty()) {
    return no_point;
  }
  if (const std::optional<Point> point = board.find(name)) {
    return *point;
  }
  throw InputError(refusals::no_such_point, name);
}

}  // namespace

std::string format_move(const Game& game, Move move) {
  const Board& board = game.board();
  if (move.is_placement()) {
    return board.name(move.to);
  }
  const std::string ends = board.name(move.from) + board.name(move.to);
  return move.is_kill() ? fmt::format("{}({})", ends, board.name(move.victim)) : ends;
}

std::string format_moves(const Game& game, std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    text += text.empty() ? "" : " ";
    text += format_move(game, move);
  }
  return text;
}

bool looks_like_move(std::string_view word) {
  const std::string compact = without_spacing(word);
  return read_obx(compact) || read_pgn(compact);
}

bool is_bagh_chal_move(std::string_view word) {
  return read_pgn(without_spacing(word)).has_value();
}

Move parse_move(const Game& game, const Position& position, std::string_view text) {
  const Board& board = game.board();
  const std::string compact = without_spacing(text);
  // "G33" is a point where the board has one of that name, and otherwise PGN.
  std::optional<WrittenMove> written = board.find(compact) ? std::nullopt : read_pgn(compact);
  if (!written) {
    written = read_obx(compact);
  }
  if (!written) {
    throw InputError(refusals::not_a_move, trim(text));
  }
  const Point from = point_named(board, written->from);
  const Point to = point_named(board, written->to);
  const Point victim = point_named(board, written->victim);
  const Move move = move_between(game, position, from, to);
  if (written->mover && written->mover != position.to_move) {
    throw position.to_move == Side::goats ? InputError(refusals::written_for_tigers)
                                          : InputError(refusals::written_for_goats);
  }
  if (victim != no_point && victim != move.victim) {
    throw move.is_kill()
        ? InputError(refusals::other_victim, written->from, written->to, board.name(move.victim),
                     written->victim)
        : InputError(refusals::no_victim, written->from, written->to, written->victim);
  }
  return move;
}

}  // namespace bagh
