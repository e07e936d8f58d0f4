// `bagh find`: the positions that match a pattern and filters.

#include "analysis/find/find.hpp"

#include <fmt/format.h>

#include "analysis/answers/json.hpp"
#include "cli/commands.hpp"
#include "cli/position_filters.hpp"
#include "cli/printing/position_list.hpp"
#include "db/probe/tablebase.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "solver/plan/threads.hpp"

namespace bagh {
namespace {

class FindCommand final : public Command {
 public:
  Help help() const override {
    return {"find", "Search every position, reachable or not, once up to symmetry",
            R"(bagh find 'T???T/?????/??G??/?????/T???T' --winner goats --limit 5)"};
  }

  void declare(Arguments& arguments) override {
    filters_.declare(arguments);
    arguments.flag("--longest", longest_, "List the longest wins first (10, unless --limit)");
    arguments.number("--limit", limit_, "List no more than this");
    arguments.flag("--count", count_, "Print only how many there are");
    arguments.flag("--csv", csv_, "Print a table for spreadsheets");
    arguments.flag("--json", json_, "Print one object for each position");
    arguments.exclusive("--csv", "--json");
    arguments.exclusive("--count", "--longest");
    arguments.exclusive("--count", "--limit");
  }

  ExitCode run(const Context& context) override {
    check_limit();
    const Criteria criteria = filters_.criteria(context.game());
    const Tablebase tablebase = context.open(context.game());
    Console& console = context.console;
    std::uint64_t total = 0;
    run_in_parallel([&] {
      total = count_ ? count_positions(tablebase.source(), criteria)
                     : list(tablebase, criteria, console);
    });
    if (count_) {
      console.write(json_ ? json_of(CountAnswer{total}).line()
                          : fmt::format("{}{}\n", csv_ ? "count\n" : "", total));
    }
    console.note(
        fmt::format("{} position{}{}, each once up to symmetry; unreachable ones are included.",
                    with_commas(total), total == 1 ? "" : "s", count_ ? "" : " listed"));
    return ExitCode::done;
  }

 private:
  void check_limit() const {
    constexpr std::uint64_t most_longest = 1'000'000;
    if (longest_ && limit_ > most_longest) {
      throw InputError(
          {"too-many-longest",
           "--longest takes a --limit of at most {limit:commas}; --plies has no limit"},
          most_longest);
    }
  }

  std::uint64_t list(const Tablebase& tablebase, const Criteria& criteria, Console& console) const {
    PositionList positions(console, tablebase, output_form(csv_, json_),
                           {.pass = criteria.zugzwang});
    if (longest_) {
      positions.print(find_longest(tablebase.source(), criteria, limit_.value_or(10)));
    } else {
      find_positions(tablebase.source(), criteria, limit_.value_or(UINT64_MAX),
                     [&](std::span<const Found> batch) { positions.print(batch); });
    }
    return positions.printed();
  }

  PositionFilters filters_;
  std::optional<std::uint64_t> limit_;
  bool longest_ = false;
  bool count_ = false;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> find_positions_command() {
  return std::make_unique<FindCommand>();
}

}  // namespace bagh
