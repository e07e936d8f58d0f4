#include "analysis/explorer/book.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include <fmt/format.h>

#include "analysis/words/game_words.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/not_arrived.hpp"
#include "engine/rules/symmetry.hpp"

namespace bagh {
namespace {

bool is_drawn(const Oracle& oracle, const Position& position) {
  return oracle.value(position).winner == Winner::draw;
}

Odds drawing_moves(const Oracle& oracle, const Position& position) {
  Odds odds;
  ask_together(legal_moves(oracle.game(), position), [&](Move move) {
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
  ask_together(legal_moves(game, move.position), [&](Move reply) {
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
      move.test = room.part < room.whole ? std::optional(reply) : std::nullopt;
    }
  });
  if (!stop.stop_requested()) {
    move.traps = traps;
  }
}

/// The chance that random moves hold a draw against the most testing replies.
class RandomDefence {
 public:
  RandomDefence(const Oracle& oracle, const StopFlag& stop) : oracle_(oracle), stop_(stop) {}

  /// In a drawn position, for so many moves of the side that has just moved.
  double chance_after(const Position& position, int moves) {
    double least = 1;
    ask_together(legal_moves(oracle_.game(), position), [&](Move reply) {
      const Position next = after(oracle_.game(), position, reply);
      if (!stop_.stop_requested() && is_drawn(oracle_, next)) {
        least = std::min(least, moves == 1 ? last_chance(next) : chance_in(next, moves));
      }
    });
    return least;
  }

 private:
  double chance_in(const Position& position, int moves) {
    const std::vector<Move> legal = legal_moves(oracle_.game(), position);
    double sum = 0;
    ask_together(legal, [&](Move move) {
      const Position next = after(oracle_.game(), position, move);
      sum += is_drawn(oracle_, next) ? chance_after(next, moves - 1) : 0;
    });
    return sum / static_cast<double>(legal.size());
  }

  double last_chance(const Position& position) {
    const Position key = canonical(oracle_.game(), position);
    auto known = last_chances_.find(key);
    if (known == last_chances_.end()) {
      known = last_chances_.emplace(key, drawing_moves(oracle_, position).fraction()).first;
    }
    return known->second;
  }

  const Oracle& oracle_;
  const StopFlag& stop_;
  std::unordered_map<Position, double> last_chances_;
};

void look_later(const Oracle& oracle, const Position& position, std::vector<BookMove>& book,
                const StopFlag& stop) {
  // With more goats down, five plies reach too many of the database's blocks.
  constexpr int most_goats = 4;
  const auto is_carefree = [](const BookMove& move) { return move.traps && !move.test; };
  if (position.goats_on_board() > most_goats || std::ranges::count_if(book, is_carefree) < 2) {
    return;
  }
  RandomDefence defence(oracle, stop);
  for (BookMove& move : book) {
    if (is_carefree(move)) {
      move.later = defence.chance_after(move.position, 2);
    }
  }
}

std::array<double, 3> merit_of(const BookMove& move) {
  return {move.room.value_or(Odds()).fraction(), move.later.value_or(0),
          move.traps.value_or(Odds()).fraction()};
}

}  // namespace

Message words_for(Odds odds) {
  return say("book.odds", {{"part", odds.part}, {"whole", odds.whole}});
}

std::string as_percentage(double chance) {
  const long percent = std::lround(chance * 100);
  return fmt::format("{}%", chance < 1 ? std::min(percent, 99L) : percent);
}

std::vector<BookMove> book_moves(const Oracle& oracle, const Position& position,
                                 const StopFlag& stop) {
  const Game& game = oracle.game();
  std::vector<Symmetry> symmetries = game.symmetries();
  std::erase_if(symmetries, [&](const Symmetry& each) { return each(position) != position; });

  std::vector<BookMove> book;
  ask_together(legal_moves(game, position), [&](Move move) {
    const auto original = std::ranges::find_if(book, [&](const BookMove& listed) {
      return std::ranges::any_of(symmetries,
                                 [&](const Symmetry& each) { return each(listed.move) == move; });
    });
    if (original != book.end()) {
      original->mirrors.push_back(move);
      return;
    }
    BookMove& entry = book.emplace_back();
    entry.move = move;
    entry.position = after(game, position, move);
    entry.value = oracle.value(entry.position).earlier();
    if (entry.value.winner == Winner::draw) {
      weigh_draw(oracle, entry, stop);
    }
  });
  look_later(oracle, position, book, stop);
  if (stop.stop_requested()) {
    return {};
  }
  std::ranges::stable_sort(book, [&](const BookMove& a, const BookMove& b) {
    return a.value == b.value ? merit_of(a) > merit_of(b)
                              : prefers(position.to_move, a.value, b.value);
  });
  return book;
}

Message explain(const Game& game, const BookMove& move) {
  const Message::Fact name{"move", format_move(game, move.move)};
  if (!move.room) {
    return say("join.reason", {{"What", name.value}, {"why", words_for(move.value)}});
  }
  const Message::Fact room{"room", words_for(*move.room)};
  if (!move.traps) {
    return say("book.opening", {name, room});
  }
  const Message::Fact side{"side", name_of(opponent(move.position.to_move))};
  return sentences(
      {say("book.traps", {name, {"traps", words_for(*move.traps)}}),
       move.test ? say("book.test", {{"move", format_move(game, *move.test)}, room, side})
                 : say("book.no-test", {side}),
       move.later ? say("book.later", {{"share", as_percentage(*move.later)}}) : Message()});
}

Json json_of(const Game& game, const BookMove& move) {
  return JsonObject()
      .add("move", format_move(game, move.move))
      .add("mirrors", json_of(game, move.mirrors))
      .add("position", format_position(game, move.position))
      .add(fields_of(move.value))
      .add("legal", move.room ? Json(move.room->whole) : Json())
      .add("safe", move.room ? Json(move.room->part) : Json())
      .add("later", move.later)
      .add("replies", move.traps ? Json(move.traps->whole) : Json())
      .add("losing_replies", move.traps ? Json(move.traps->part) : Json())
      .add("test", move.test ? Json(format_move(game, *move.test)) : Json());
}

}  // namespace bagh
