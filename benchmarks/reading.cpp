// The part that times what reads the database.

#include <fstream>
#include <random>
#include <stdexcept>

#include "analysis/explorer/explorer.hpp"
#include "analysis/training/played_positions.hpp"
#include "db/store/open.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/player.hpp"
#include "parts.hpp"
#include "reading_tools.hpp"
#include "support/program.hpp"

namespace bagh {
namespace {

/// From games between two players of the level casual, in the order of play.
void write_played_positions(const Game& game, int count, const std::filesystem::path& file) {
  std::ofstream lines(file);
  for (std::uint64_t seed = 0; count > 0; ++seed) {
    const std::unique_ptr<Player> player = make_player(Level::casual, {seed});
    for (LiveGame live(game); count > 0 && !live.is_over(); --count) {
      lines << format_position(game, live.position()) << '\n';
      live.play(player->choose(live, {}));
    }
  }
}

void bench_scans(Bench& bench) {
  const auto scan = [&](std::string_view name, const std::vector<std::string>& words,
                        double floors) {
    bench.report.duration(name, seconds_for([&] { run_on_database(bench, words); }), floors);
  };
  scan("verify", {"verify"}, 3);
  scan("solve, on the complete database", {"solve"}, 3);
  scan("find --winner draw --count", {"find", "--winner", "draw", "--count"}, 6);
}

void bench_probes(Bench& bench) {
  constexpr int probes = 5'000;
  const Tablebase tablebase = open_tablebase(bench.game, bench.root);
  std::vector<Position> positions = random_positions(bench.game, probes, 1);
  bench.report.at_most("One value, random position, median",
                       1e6 * median_seconds(probes, [&](int i) { tablebase.value(positions[i]); }),
                       "us", 150);
  positions = random_positions(bench.game, probes, 2);
  bench.report.at_most(
      "All its moves, median",
      1e3 * median_seconds(probes, [&](int i) { rate_moves(tablebase, positions[i]); }), "ms", 2);
  bench.report.at_most(
      "query, whole process, median",
      1e3 * median_seconds(41,
                           [&](int i) {
                             run_on_database(bench,
                                             {"query", format_position(bench.game, positions[i])});
                           }),
      "ms", 50);
}

void bench_batch(Bench& bench) {
  constexpr int lines = 1'000'000;
  const std::filesystem::path file = bench.root / "played.txt";
  write_played_positions(bench.game, lines, file);
  const double seconds = seconds_for([&] {
    run_on_database(bench, {"query", "--value-only", "--json", "-"},
                    {"sh", "-c", R"("$@" <"$0" >/dev/null)", file});
  });
  bench.report.at_least("A batch of a million positions from play", lines / seconds, "a second",
                        15'000);
}

/// Ten games between experts give the positions to reply to, to explore and to review.
void bench_play(Bench& bench) {
  const Tablebase tablebase = open_tablebase(bench.game, bench.root);
  const std::unique_ptr<Player> perfect = make_player(Level::perfect, {.oracle = &tablebase});
  const std::vector<LiveGame> games = expert_games(bench.game);
  std::string records;
  for (const LiveGame& played : games) {
    records += format_record(played.to_record()) + "\n";
  }
  double slowest_reply = 0;
  double slowest_look = 0;
  for (const LiveGame& live : every_fifth_ply(games)) {
    slowest_reply = std::max(slowest_reply, seconds_for([&] { perfect->choose(live, {}); }));
    const auto look = [&](int /*time*/) { rate_moves(tablebase, live.position()); };
    slowest_look = std::max(slowest_look, median_seconds(3, look));
  }
  bench.report.at_most("The reply of perfect, slowest", 1e3 * slowest_reply, "ms", 300);
  bench.report.at_most("The explorer's moves, once warm, slowest", 1e3 * slowest_look, "ms", 16);

  const std::filesystem::path file = bench.root / "games.txt";
  write_file(file, records);
  const auto command = [&](std::string_view name, const std::vector<std::string>& words,
                           double seconds) {
    bench.report.at_most(name, seconds_for([&] { run_on_database(bench, words); }), "s", seconds);
  };
  command("review of ten games", {"review", file}, 1);
  LiveGame long_game = amateur_game(bench.game, 1, 0);
  constexpr int plies = 100;
  for (int number = 1; std::ssize(long_game.moves()) < plies; ++number) {
    long_game = amateur_game(bench.game, 1, number);
  }
  write_file(file,
             format_record(Record(bench.game, bench.game.start(), long_game.moves().first(plies))));
  command("review of 100 plies, with each mistake's cause", {"review", file}, 1);
  command("puzzles --count 100", {"puzzles", "--count", "100", "--seed", "1"}, 10);
}

}  // namespace

void bench_reading(Bench& bench) {
  Report::heading("Reading, with the database in the system's cache");
  run_on_database(bench, {"verify"});
  bench_scans(bench);
  bench_probes(bench);
  bench_batch(bench);
  bench_play(bench);
}

}  // namespace bagh
