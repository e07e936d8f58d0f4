#include "analysis/explorer/book.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/symmetry.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

bool is_drawn(const Oracle& oracle, const Position& position) {
  return oracle.value(position).winner == Winner::draw;
}

Odds drawing_moves(const Oracle& oracle, const Position& position) {
  Odds odds;
  for_each_move(oracle.game(), position, [&](Move move) {
    ++odds.whole;
    odds.part += is_drawn(oracle, after(oracle.game(), position, move)) ? 1 : 0;
  });
  return odds;
}

/// The order of the opening goats does not matter, so they go on `free` points in ascending order.
void count_openings(const Oracle& oracle, const Position& position, PointSet free,
                    const StopFlag& stop, Odds& odds) {
  if (position.to_move == Side::tigers) {
    ++odds.whole;
    odds.part += is_drawn(oracle, position) ? 1 : 0;
    return;
  }
  for (const Point point : PointSet(free)) {
    if (stop.stop_requested()) {
      return;
    }
    free = free.without(point);
    count_openings(oracle, after(oracle.game(), position, Move::placement(point)), free, stop,
                   odds);
  }
}

void weigh_draw(const Oracle& oracle, BookMove& move, const StopFlag& stop) {
  const Game& game = oracle.game();
  if (opening_goats_left(game, move.position) > 0) {
    count_openings(oracle, move.position, game.board().points() - move.position.occupied(), stop,
                   move.room.emplace());
    return;
  }
  Odds traps;
  for (const Move reply : legal_moves(game, move.position)) {
    if (stop.stop_requested()) {
      return;
    }
    ++traps.whole;
    const Position next = after(game, move.position, reply);
    if (!is_drawn(oracle, next)) {
      ++traps.part;
    } else if (const Odds room = drawing_moves(oracle, next);
               !move.room || room.fraction() < move.room->fraction()) {
      move.room = room;
      move.test = reply;
    }
  }
  move.traps = traps;
}

std::pair<double, double> merit_of(const BookMove& move) {
  return {move.room.value_or(Odds()).fraction(), move.traps.value_or(Odds()).fraction()};
}

}  // namespace

std::string describe(Odds odds) {
  return with_commas(odds.part) + " of " + with_commas(odds.whole);
}

std::vector<BookMove> book_moves(const Oracle& oracle, const Position& position,
                                 const StopFlag& stop) {
  const Game& game = oracle.game();
  std::vector<Symmetry> symmetries = game.board().symmetries();
  std::erase_if(symmetries, [&](const Symmetry& each) { return each(position) != position; });

  std::vector<BookMove> book;
  for (const Move move : legal_moves(game, position)) {
    const auto original = std::ranges::find_if(book, [&](const BookMove& listed) {
      return std::ranges::any_of(symmetries,
                                 [&](const Symmetry& each) { return each(listed.move) == move; });
    });
    if (original != book.end()) {
      original->mirrors.push_back(move);
      continue;
    }
    BookMove& entry = book.emplace_back();
    entry.move = move;
    entry.position = after(game, position, move);
    entry.value = oracle.value(entry.position).earlier();
    if (entry.value.winner == Winner::draw) {
      weigh_draw(oracle, entry, stop);
    }
    if (stop.stop_requested()) {
      return {};
    }
  }
  std::ranges::stable_sort(book, [&](const BookMove& a, const BookMove& b) {
    return a.value == b.value ? merit_of(a) > merit_of(b)
                              : prefers(position.to_move, a.value, b.value);
  });
  return book;
}

std::string explain(const Game& game, const BookMove& move) {
  const std::string name = format_move(game, move.move);
  if (!move.room) {
    return fmt::format("{}: {}.", name, to_lower(describe(move.value)));
  }
  if (!move.test || !move.traps) {
    return fmt::format("After {}, {} ways to place the rest of the opening goats hold the draw.",
                       name, describe(*move.room));
  }
  const Side other = move.position.to_move;
  return fmt::format(
      "After {}, the {} lose with {} replies. Their most testing is {}, which leaves the {} {} "
      "moves to hold the draw.",
      name, name_of(other), describe(*move.traps), format_move(game, *move.test),
      name_of(opponent(other)), describe(*move.room));
}

std::string json_line(const Game& game, const BookMove& move) {
  using Object = nlohmann::ordered_json;
  Object mirrors = Object::array();
  for (const Move mirror : move.mirrors) {
    mirrors.push_back(format_move(game, mirror));
  }
  const Object object{{"move", format_move(game, move.move)},
                      {"mirrors", mirrors},
                      {"position", format_position(game, move.position)},
                      {"winner", name_of(move.value.winner)},
                      {"plies", move.value.plies ? Object(*move.value.plies) : Object()},
                      {"legal", move.room ? Object(move.room->whole) : Object()},
                      {"safe", move.room ? Object(move.room->part) : Object()},
                      {"replies", move.traps ? Object(move.traps->whole) : Object()},
                      {"losing_replies", move.traps ? Object(move.traps->part) : Object()},
                      {"test", move.test ? Object(format_move(game, *move.test)) : Object()}};
  return object.dump(-1, ' ', /*ensure_ascii=*/true, Object::error_handler_t::replace) + '\n';
}

}  // namespace bagh
