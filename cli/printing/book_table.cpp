#include "cli/printing/book_table.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "cli/csv/csv.hpp"
#include "cli/printing/prose.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

using BookRow = std::array<std::string, 7>;

/// A column with nothing under its heading is left out.
std::string aligned_book(const std::vector<BookRow>& rows) {
  std::array<std::size_t, std::tuple_size_v<BookRow>> widths{};
  for (const BookRow& row : std::span(rows).subspan(1)) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!row.at(i).empty()) {
        widths.at(i) = std::max({widths.at(i), row.at(i).size(), rows.front().at(i).size()});
      }
    }
  }
  std::string text;
  for (const BookRow& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += widths.at(i) > 0 ? fmt::format("{:<{}}  ", row.at(i), widths.at(i)) : "";
    }
    text += fmt::format("{}\n", trim(line));
  }
  return text;
}

std::string csv_odds(std::optional<Odds> odds) {
  return odds ? fmt::format("{},{}", odds->whole, odds->part) : ",";
}

}  // namespace

std::string book_as_text(const Game& game, const Position& position,
                         std::span<const BookMove> book) {
  const std::string head = format_position(game, position) + "\n";
  if (const std::optional<Ending> ending = ending_of(game, position)) {
    return fmt::format("{}The game is over: {}.\n", head, describe(game, *ending));
  }
  std::vector<BookRow> rows{{"Move", "Result", "Room", "Later", "Test", "Traps", "Mirror images"}};
  for (const BookMove& move : book) {
    rows.push_back({format_move(game, move.move), describe(move.value),
                    move.room ? in_english(words_for(*move.room)) : "",
                    move.later ? as_percentage(*move.later) : "",
                    move.test ? format_move(game, *move.test) : "",
                    move.traps ? in_english(words_for(*move.traps)) : "",
                    format_moves(game, move.mirrors)});
  }
  return fmt::format(
      "{}{} to move.\n\n{}{}", head, capitalised(name_of(position.to_move)), aligned_book(rows),
      book.front().room ? "\n" + in_english(explain(game, book.front())) + "\n" : "");
}

std::string book_as_csv(const Game& game, std::span<const BookMove> book) {
  std::string text =
      "move,mirrors,position,winner,plies,legal,safe,later,replies,losing_replies,test,forced_"
      "kills\n";
  for (const BookMove& move : book) {
    text +=
        fmt::format("{},{},{},{},{},{},{},{},{}\n", format_move(game, move.move),
                    format_moves(game, move.mirrors), format_position(game, move.position),
                    csv_value_fields(move.value), csv_odds(move.room),
                    move.later ? fmt::format("{}", *move.later) : "", csv_odds(move.traps),
                    move.test ? format_move(game, *move.test) : "", csv_kills_field(move.value));
  }
  return text;
}

}  // namespace bagh
