// `bagh openings`: the first moves up to symmetry, with their values.

#include "analysis/explorer/openings.hpp"

#include <map>

#include <fmt/ranges.h>

#include "analysis/answers/json.hpp"
#include "analysis/explorer/book.hpp"
#include "cli/commands.hpp"
#include "cli/csv/csv.hpp"
#include "cli/printing/book_table.hpp"
#include "db/probe/tablebase.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

void print_openings_table(Console& console, const Game& game,
                          const std::vector<Opening>& openings) {
  struct Total {
    std::uint64_t different = 0;
    std::uint64_t images = 0;
  };
  std::map<Winner, Total> totals;
  std::size_t width = std::string_view("Moves").size();
  for (const Opening& opening : openings) {
    width = std::max(width, format_moves(game, opening.moves).size());
    ++totals[opening.value.winner].different;
    totals[opening.value.winner].images += opening.images;
  }
  console.print("{:<{}}  Images  Value after them\n", "Moves", width);
  for (const Opening& opening : openings) {
    console.print("{:<{}}  {:>6}  {}\n", format_moves(game, opening.moves), width, opening.images,
                  describe(opening.value));
  }
  console.print("\n{:<12}{:>14}{:>20}\n", "", "Up to symmetry", "With mirror images");
  Total all;
  const auto print_total = [&](const std::string& name, Total total) {
    console.print("{:<12}{:>14}{:>20}\n", name, with_commas(total.different),
                  with_commas(total.images));
  };
  for (const Winner winner : {Winner::goats, Winner::draw, Winner::tigers}) {
    print_total(describe(Value{winner}), totals[winner]);
    all = {all.different + totals[winner].different, all.images + totals[winner].images};
  }
  print_total("In all", all);
}

std::string opening_as_csv(const Game& game, const Opening& opening) {
  return fmt::format("{},{},{},{},{}\n", format_moves(game, opening.moves),
                     format_position(game, opening.position), opening.images,
                     csv_value_fields(opening.value), csv_kills_field(opening.value));
}

class OpeningsCommand final : public Command {
 public:
  Help help() const override {
    return {"openings", "List the first moves up to symmetry, with their values",
            "bagh openings --game bagh-chal --plies 2 --csv"};
  }

  void declare(Arguments& arguments) override {
    arguments.number("--plies", plies_, "How many moves (all the opening goats)", 1, max_points);
    arguments.flag("--csv", csv_, "Print a table for spreadsheets");
    arguments.flag("--json", json_, "Print one object for each opening");
    arguments.flag("--moves", book_, "Rank the next moves, at the start or after MOVES");
    arguments.words("MOVES", moves_, "The moves played so far, with --moves");
    arguments.exclusive("--csv", "--json");
    arguments.exclusive("--moves", "--plies");
  }

  ExitCode run(const Context& context) override {
    if (book_) {
      print_book(context);
      return ExitCode::done;
    }
    if (!moves_.empty()) {
      throw InputError(
          {"moves-without-flag", "put --moves before the moves, such as {first:quoted}"},
          moves_.front());
    }
    Console& console = context.console;
    const Game& game = context.game();
    const std::vector<Opening> openings =
        list_openings(context.open(game), plies_.value_or(game.opening_goats()));
    if (!csv_ && !json_) {
      print_openings_table(console, game, openings);
      return ExitCode::done;
    }
    console.write(csv_ ? "moves,position,images,winner,plies,forced_kills\n" : "");
    for (const Opening& opening : openings) {
      console.write(csv_ ? opening_as_csv(game, opening)
                         : json_of(OpeningAnswer{game, opening}).line());
    }
    return ExitCode::done;
  }

 private:
  void print_book(const Context& context) const {
    Console& console = context.console;
    const std::string played = fmt::format("{}", fmt::join(moves_, " "));
    const auto [reading, position] = read_position(
        context.games, "start", trim(played).empty() ? std::nullopt : std::optional(played));
    if (reading.note) {
      console.note(fmt::format("Note: {}.", reading.note->what()));
    }
    const Game& game = reading.game;
    const std::vector<BookMove> book = book_moves(context.open(game), position);
    if (json_) {
      for (const BookMove& move : book) {
        console.write(json_of(game, move).line());
      }
    } else {
      console.write(csv_ ? book_as_csv(game, book) : book_as_text(game, position, book));
    }
  }

  bool book_ = false;
  std::vector<std::string> moves_;
  std::optional<int> plies_;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> openings_command() {
  return std::make_unique<OpeningsCommand>();
}

}  // namespace bagh
