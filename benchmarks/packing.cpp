// The part that makes the pack, and times what reads it.

#include <algorithm>
#include <cmath>
#include <fstream>

#include "db/store/open.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/player.hpp"
#include "reading_tools.hpp"
#include "support/program.hpp"

namespace bagh {
namespace {

/// Of a `bagh query -` that has been asked for far more blocks than its cache holds.
double peak_memory_of_reader(const Game& game, const std::filesystem::path& pack) {
  Process reader({"sh", "-c", R"(echo $$; exec "$0" query - --value-only --db "$1")",
                  build_folder() / "bagh", pack});
  const std::string id = reader.read_line();
  for (const Position& position : random_positions(game, 5'000, 3)) {
    reader.send(format_position(game, position) + "\n");
    reader.read_line();
  }
  std::ifstream status("/proc/" + id + "/status");
  for (std::string word; word != "VmHWM:" && status >> word;) {
  }
  double kibibytes = NAN;
  status >> kibibytes;
  return 1024 * kibibytes;
}

}  // namespace

void bench_pack(Bench& bench) {
  Report::heading("The pack");
  const std::filesystem::path pack = bench.root / "full.baghpack";
  // A process that prints nothing for a minute is taken to hang.
  const std::vector<std::string> with_progress{"sh", "-c", R"("$@" 2>&1)", "sh"};
  bench.report.duration(
      "Making it",
      seconds_for([&] { run_on_database(bench, {"pack", "-o", pack}, with_progress); }), 9);
  bench.report.at_most("Its size", static_cast<double>(file_size(pack)) / 1e6, "MB", 420);

  constexpr int probes = 2'000;
  const Tablebase uncached = open_tablebase(bench.game, pack, 0);
  const std::vector<Position> positions = random_positions(bench.game, probes, 1);
  bench.report.at_most("One value, random position, nothing cached, median",
                       1e3 * median_seconds(probes, [&](int i) { uncached.value(positions[i]); }),
                       "ms", 5);

  double slowest = 0;
  for (const LiveGame& live : every_fifth_ply(expert_games(bench.game))) {
    const Tablebase tablebase = open_tablebase(bench.game, pack);
    slowest = std::max(slowest, seconds_for([&] {
                         make_player(Level::perfect, {.oracle = &tablebase})->choose(live, {});
                       }));
  }
  bench.report.at_most("The reply of perfect, nothing cached, slowest", 1e3 * slowest, "ms", 500);
  bench.report.at_most("A reader's peak memory", peak_memory_of_reader(bench.game, pack) / 1e6,
                       "MB", 96);
}

}  // namespace bagh
