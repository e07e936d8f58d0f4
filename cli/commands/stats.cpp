// `bagh stats`: the counts of each slice, which the solve took as it went.

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/answers/json.hpp"
#include "cli/commands.hpp"
#include "cli/printing/position_count.hpp"
#include "db/probe/block_source.hpp"
#include "db/store/open.hpp"
#include "engine/rules/value.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr std::array<std::string_view, 8> stats_columns{
    "to_move", "captured",  "goats_on_board",    "tigers_win",
    "draw",    "goats_win", "longest_tiger_win", "longest_goat_win"};

std::array<std::string, stats_columns.size()> stats_cells(const SliceCounts& counts,
                                                          std::string_view none) {
  const auto plies = [&](std::optional<int> longest) {
    return longest ? std::to_string(*longest) : std::string(none);
  };
  return {std::string(name_of(counts.slice.to_move)),
          std::to_string(counts.slice.killed),
          std::to_string(counts.slice.goats),
          std::to_string(counts.tigers_win),
          std::to_string(counts.draw),
          std::to_string(counts.goats_win),
          plies(counts.longest_tiger_win),
          plies(counts.longest_goat_win)};
}

void print_stats_csv(Console& console, const std::vector<SliceCounts>& slices) {
  console.print("{}\n", fmt::join(stats_columns, ","));
  for (const SliceCounts& counts : slices) {
    console.print("{}\n", fmt::join(stats_cells(counts, ""), ","));
  }
}

void print_stats_json(Console& console, const std::vector<SliceCounts>& slices) {
  for (const SliceCounts& counts : slices) {
    console.write(json_of(counts).line());
  }
}

void print_draws_by_kills(Console& console, const std::vector<SliceCounts>& slices) {
  std::vector<std::uint64_t> draws(slices.front().draws_by_kills.size());
  for (const SliceCounts& counts : slices) {
    std::ranges::transform(draws, counts.draws_by_kills, draws.begin(), std::plus());
  }
  console.print("\n{:<14}{:>16}\n", "The tigers get", "Draws");
  for (int kills = 0; const std::uint64_t count : draws) {
    console.print("{:<14}{:>16}\n", count_of(kills++, "goat"), with_commas(count));
  }
}

void print_stats_table(Console& console, const Game& game, const std::vector<SliceCounts>& slices) {
  constexpr std::string_view row = "{:<8}{:>6}{:>6}{:>16}{:>16}{:>15}{:>9}{:>7}\n";
  const auto print_counts = [&](const SliceCounts& counts, bool total) {
    const auto cells = stats_cells(counts, "-");
    console.print(row, total ? "all" : cells[0], total ? "" : cells[1], total ? "" : cells[2],
                  with_commas(counts.tigers_win), with_commas(counts.draw),
                  with_commas(counts.goats_win), cells[6], cells[7]);
  };
  console.print("{:>83}\n", "Longest win");
  console.print(row, "To move", "Killed", "Goats", "Tigers win", "Draw", "Goats win", "tigers",
                "goats");
  SliceCounts sum;
  for (const SliceCounts& counts : slices) {
    print_counts(counts, false);
    sum.tigers_win += counts.tigers_win;
    sum.draw += counts.draw;
    sum.goats_win += counts.goats_win;
    sum.longest_tiger_win = std::max(sum.longest_tiger_win, counts.longest_tiger_win);
    sum.longest_goat_win = std::max(sum.longest_goat_win, counts.longest_goat_win);
  }
  print_counts(sum, true);
  console.print("\n{} positions {}, reachable or not. Wins are in plies.\n",
                with_commas(sum.positions()), how_counted(game));
}

class StatsCommand final : public Command {
 public:
  Help help() const override {
    return {"stats", "Count the wins and draws in each slice of the database", "bagh stats --csv"};
  }

  void declare(Arguments& arguments) override {
    arguments.flag("--csv", csv_, "Print CSV");
    arguments.flag("--json", json_, "Print one JSON object a slice");
    arguments.exclusive("--csv", "--json");
  }

  ExitCode run(const Context& context) override {
    const std::unique_ptr<const BlockSource> source = open_source(context.game(), context.root());
    source->expect_complete();
    context.note_if_older(*source);
    if (!source->ledger().has_distances()) {
      context.console.note(
          "Note: this database holds outcomes only, so the longest wins are known only where the "
          "shed is empty.");
    }
    const std::vector<SliceCounts> slices = source->ledger().counts_of(context.game());
    if (csv_) {
      print_stats_csv(context.console, slices);
    } else if (json_) {
      print_stats_json(context.console, slices);
    } else {
      print_stats_table(context.console, context.game(), slices);
      if (source->ledger().has_kills()) {
        print_draws_by_kills(context.console, slices);
      }
    }
    return ExitCode::done;
  }

 private:
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> stats_command() {
  return std::make_unique<StatsCommand>();
}

}  // namespace bagh
