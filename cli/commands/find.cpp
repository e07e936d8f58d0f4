// `bagh find`: the positions that match a pattern and filters.

#include "analysis/find/find.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/answers/json.hpp"
#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/printing/csv.hpp"
#include "db/probe/tablebase.hpp"
#include "engine/notation/notation.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::optional<Range> range_option(std::string_view name, const std::optional<std::string>& text) {
  const std::optional<Range> range = text ? parse_range(*text) : std::nullopt;
  if (text && !range) {
    throw InputError({"not-a-range",
                      "{option} takes a number or a range, as in 3, 3-5 or 3-, not {text:quoted}"},
                     name, *text);
  }
  return range;
}

class FindCommand final : public Command {
 public:
  Help help() const override {
    return {"find", "Search every position, reachable or not, once up to symmetry",
            R"(bagh find 'T???T/?????/??G??/?????/T???T' --winner goats --limit 5)"};
  }

  void declare(Arguments& arguments) override {
    arguments.words("PATTERN", pattern_, "A board of T, G, X (empty) and ? (anything)");
    side_.declare(arguments, "--side", "The side to move");
    arguments.text("--shed", "RANGE", shed_, "The goats in the shed: 3, 3-5, or 3- for 3 or more");
    arguments.text("--kills", "RANGE", kills_, "The goats killed");
    winner_.declare(arguments, "--winner", "The result with perfect play");
    arguments.text("--plies", "RANGE", plies_, "The distance of a win");
    arguments.flag("--longest", longest_, "List the longest wins first (10, unless --limit)");
    arguments.flag("--zugzwang", zugzwang_, "Only where either side would rather not move");
    arguments.number("--limit", limit_, "List no more than this");
    arguments.flag("--count", count_, "Print only how many there are");
    arguments.flag("--csv", csv_, "Print a table for spreadsheets");
    arguments.flag("--json", json_, "Print one object for each position");
    arguments.exclusive("--csv", "--json");
    arguments.exclusive("--count", "--longest");
    arguments.exclusive("--count", "--limit");
  }

  ExitCode run(const Context& context) override {
    const Criteria criteria = read_criteria(context.game());
    const Database database(context.game(), context.root());
    Console& console = context.console;
    const std::uint64_t total =
        count_ ? count_positions(database, criteria) : list(database, criteria, console);
    if (count_) {
      console.write(json_ ? json_line(CountAnswer{total})
                          : fmt::format("{}{}\n", csv_ ? "count\n" : "", total));
    }
    console.note(
        fmt::format("{} position{}{}, each once up to symmetry; unreachable ones are included.",
                    with_commas(total), total == 1 ? "" : "s", count_ ? "" : " listed"));
    return ExitCode::done;
  }

 private:
  Criteria read_criteria(const Game& game) const {
    constexpr std::uint64_t most_longest = 1'000'000;
    if (longest_ && limit_ > most_longest) {
      throw InputError(
          {"too-many-longest",
           "--longest takes a --limit of at most {limit:commas}; --plies has no limit"},
          most_longest);
    }
    const std::string pattern = fmt::format("{}", fmt::join(pattern_, " "));
    return {pattern_.empty() ? Pattern() : parse_pattern(game.board(), pattern),
            side_.value(),
            range_option("--shed", shed_).value_or(Range()),
            range_option("--kills", kills_).value_or(Range()),
            winner_.value(),
            range_option("--plies", plies_),
            zugzwang_};
  }

  std::uint64_t list(const Database& database, const Criteria& criteria, Console& console) const {
    const Tablebase tablebase(database);
    if (csv_) {
      console.print("position,winner,plies{}\n", zugzwang_ ? ",pass_winner,pass_plies" : "");
    }
    std::uint64_t total = 0;
    const auto print = [&](std::span<const Found> batch) {
      for (const Found& found : batch) {
        console.write(format_found(tablebase, found));
      }
      console.flush();
      total += batch.size();
    };
    if (longest_) {
      print(find_longest(database, criteria, limit_.value_or(10)));
    } else {
      find_positions(database, criteria, limit_.value_or(UINT64_MAX), print);
    }
    return total;
  }

  std::string format_found(const Tablebase& tablebase, const Found& found) const {
    std::optional<Value> pass;
    if (zugzwang_) {
      Position passed = found.position;
      passed.to_move = opponent(passed.to_move);
      pass = tablebase.value(passed);
    }
    if (json_) {
      return json_line(FindAnswer{tablebase.game(), found.position, found.value, pass});
    }
    const std::string position = format_position(tablebase.game(), found.position);
    if (csv_) {
      return fmt::format("{},{}{}\n", position, csv_value_fields(found.value),
                         pass ? "," + csv_value_fields(*pass) : "");
    }
    return fmt::format("{}  {}{}\n", position, describe(found.value),
                       pass ? "; after a pass: " + to_lower(describe(*pass)) : "");
  }

  std::vector<std::string> pattern_;
  ChoiceOption<Side> side_{{Side::tigers, Side::goats}};
  ChoiceOption<Winner> winner_{{Winner::tigers, Winner::goats, Winner::draw}};
  std::optional<std::string> shed_;
  std::optional<std::string> kills_;
  std::optional<std::string> plies_;
  std::optional<std::uint64_t> limit_;
  bool longest_ = false;
  bool zugzwang_ = false;
  bool count_ = false;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> find_positions_command() {
  return std::make_unique<FindCommand>();
}

}  // namespace bagh
