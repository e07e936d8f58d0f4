#include "solver/solve.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "db/codec/blocks.hpp"
#include "db/store/database.hpp"
#include "db/store/open.hpp"
#include "db/store/scan.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/rules/moves.hpp"
#include "solver/verify/known_digests.hpp"
#include "solver/verify/proof.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

std::vector<SliceCounts> plain_counts(const PlainSolver& plain) {
  std::map<Slice, SliceCounts> slices;
  for_each_position(plain.game(), [&](const Position& position) {
    if (position != canonical(plain.game(), position)) {
      return;
    }
    SliceCounts& counts = slices[slice_of(plain.game(), position)];
    counts.slice = {position.to_move, position.killed, position.goats.size()};
    counts.draws_by_kills.resize(plain.game().captures_to_win());
    const Value value = plain.value(position);
    if (value.winner == Winner::draw) {
      ++counts.draw;
      ++counts.draws_by_kills.at(value.forced_kills.value());
      return;
    }
    const bool tigers = value.winner == Winner::tigers;
    ++(tigers ? counts.tigers_win : counts.goats_win);
    std::optional<int>& longest = tigers ? counts.longest_tiger_win : counts.longest_goat_win;
    longest = std::max(longest, value.plies);
  });
  std::vector<SliceCounts> all;
  all.reserve(slices.size());
  for (const auto& [slice, counts] : slices) {
    all.push_back(counts);
  }
  return all;
}

}  // namespace

TEST_CASE("A class of several blocks reads the same whole as one position at a time") {
  // One tiger on 18 points makes few classes, of up to 19,448 values.
  std::string points;
  for (int i = 0; i < 18; ++i) {
    points += fmt::format(R"({}{{"name": "{:c}{}", "x": {}, "y": {}}})", i == 0 ? "" : ",",
                          'A' + i % 6, 1 + i / 6, i % 6, i / 6);
  }
  const Game game = parse_game(R"({"name": "strip", "tigers": ["A1"], "goats": 7,
    "captures_to_win": 1, "points": [)" +
                               points + R"(], "lines": [
    ["A1", "B1", "C1", "D1", "E1", "F1"], ["A2", "B2", "C2", "D2", "E2", "F2"],
    ["A3", "B3", "C3", "D3", "E3", "F3"], ["A1", "A2", "A3"], ["F1", "F2", "F3"]]})");
  const ScratchFolder root;
  solve_into(game, root.path());
  const Database database(game, root.path());
  const Tablebase tablebase(database);
  const Index& index = database.index();
  const Slice slice{Side::tigers, 0, 7};
  REQUIRE(count_blocks(index.class_size(slice.goats), BlockKind::distances) > 1);

  std::atomic<std::size_t> agreed;
  scan_slice(database, slice, [&](ClassId id, std::span<const ValueByte> values) {
    for (std::uint32_t at = 0; at < values.size(); ++at) {
      const Value probed = tablebase.value(index.position_at(slice, id, at));
      agreed += probed == value_of(rank_of(values[at], newest_scale, 0), slice.to_move, 0) ? 1 : 0;
    }
  });
  CHECK(agreed.load() == std::size_t{index.classes()} * index.class_size(slice.goats));
}

TEST_CASE("Every position of the small games has the plain solver's value", "[long]") {
  const Game game = GENERATE(built_in_game("huli-mane-ata"), built_in_game("len-choa"),
                             built_in_game("hat-diviyan-keliya"), small_grid_game(),
                             read_game_file(source_folder() / "tests/fixtures/star.json"));
  const ScratchFolder root;
  solve_into(game, root.path());
  const std::string difference =
      first_difference(PlainSolver(game), open_tablebase(game, root.path()));
  INFO(difference);
  CHECK(difference.empty());
}

TEST_CASE("So has every position of random boards, which are then proved") {
  int with_countdowns = 0;
  check_property(
      150, rc::gen::oneOf(gen::games(10), gen::village_games(9), gen::village_games(9)),
      gen::one_in(4), [&](const Game& game, bool scalar) {
        const ScratchFolder root;
        solve_into(game, root.path(), {.kernel = scalar ? Kernel::scalar : Kernel::vector});
        const Database database(game, root.path());
        const Tablebase tablebase(database);
        with_countdowns +=
            std::ranges::any_of(database.ledger().slices,
                                [](const auto& entry) { return entry.second.countdown_digits > 0; })
                ? 1
                : 0;
        return first_difference(PlainSolver(game), tablebase).empty() &&
               prove(database, [](double) {}) > 0;
      });
  CHECK(with_countdowns >= 10);
}

TEST_CASE("The counts of each slice are the plain solver's, up to symmetry") {
  check_property(60, rc::gen::oneOf(gen::games(9), gen::village_games(8)), [](const Game& drawn) {
    const Game game = drawn.with({.opening_goats = 1});
    const ScratchFolder root;
    solve_into(game, root.path());
    return std::ranges::is_permutation(Database(game, root.path()).ledger().counts_of(game),
                                       plain_counts(PlainSolver(game)));
  });
}

TEST_CASE("The small games start as a separate solver found, and have their known digests") {
  const auto [name, start] = GENERATE(table<std::string, Value>({
      {"square-4x4", Value::win(Side::tigers, 26)},
      {"huli-mane-ata", Value::win(Side::goats, 21)},
      {"len-choa", Value::win(Side::goats, 13)},
      {"hat-diviyan-keliya", Value::win(Side::goats, 13)},
  }));
  const Game game = built_in_game(name);
  const ScratchFolder root;
  for (const bool outcomes_only : {true, false}) {
    solve_into(game, root.path(), {.outcomes_only = outcomes_only});
    const Database database(game, root.path());
    const Tablebase tablebase(database);
    CHECK(tablebase.value(game.start()) == (outcomes_only ? Value{start.winner} : start));
    CHECK(std::string(known_digest(database.ledger()).value_or("")) == tablebase.digest());
  }
}

TEST_CASE("Symmetric positions have equal values") {
  const Game game = built_in_game("square-4x4");
  const ScratchFolder root;
  solve_into(game, root.path());
  const Database database(game, root.path());
  const Tablebase tablebase(database);
  check_property(500, gen::positions(game), [&](const Situation& at) {
    const Position& position = at.position;
    return std::ranges::all_of(game.board().symmetries(), [&](const Symmetry& symmetry) {
      return tablebase.value(symmetry(position)) == tablebase.value(position);
    });
  });
}

TEST_CASE("The digest is the same for any threads, kernel and instructions", "[long]") {
  const Game game = built_in_game("square-4x4").with({.goats = 6, .captures_to_win = 3});
  const std::string digest = digest_with(game, {.threads = 1, .kernel = Kernel::scalar});
  CHECK(digest_with(game, {.threads = 7}) == digest);
  for_each_instruction_set([&] { CHECK(digest_with(game) == digest); });
}

TEST_CASE("It is the same too where the classes are so few that threads share each") {
  // Its largest matrices are folded in several pieces.
  const Game game = built_in_game("aadu-puli-aatam");
  Rules rules = game.with({.goats = 7, .captures_to_win = 1}).rules();
  rules.tiger_starts = PointSet::first(1);
  const Game one_tiger("one tiger", std::make_shared<const Board>(game.board()), rules);
  CHECK(digest_with(one_tiger, {.threads = 5}) == digest_with(one_tiger, {.threads = 1}));
}

TEST_CASE("With less memory a solve reads layers back, and ends with the same digest") {
  const Game game = built_in_game("len-choa").with({.captures_to_win = 5});
  const Layout layout = choose_layout(game);
  const double least = make_plan(game, layout, {}, {}, 0).needs.memory;
  REQUIRE(least < make_plan(game, layout, {}, {}, INFINITY).needs.memory);

  const ScratchFolder root;
  SolveObserver silent;
  const SolveReport report = solve(game, root.path(), {.memory = least}, silent);
  CHECK(report.times[static_cast<std::size_t>(Phase::reading_back)] > 0);
  CHECK(digest_of(game, root.path()) == digest_with(game));
}

TEST_CASE(
    "Outcomes only keeps every winner and forced kill, and the distances once the shed is empty") {
  const Game game = small_grid_game();
  const PlainSolver plain(game);
  const ScratchFolder root;
  solve_into(game, root.path(), {.outcomes_only = true});
  {
    const Database database(game, root.path());
    const Tablebase tablebase(database);
    CHECK_FALSE(tablebase.has_distances());
    CHECK(prove(database, [](double) {}) > 0);
    check_property(2000, gen::positions(game), [&](const Situation& at) {
      const Position& position = at.position;
      const Value exact = plain.value(position);
      const int last_placement = position.to_move == Side::goats ? 1 : 0;
      const bool known = position.shed <= last_placement || ending_of(game, position);
      return tablebase.value(position) ==
                 (known ? exact : Value{exact.winner, {}, exact.forced_kills}) &&
             tablebase.countdown(position) == plain.countdown(position);
    });
  }

  SECTION("and a plain solve upgrades it, keeping the sliding phase") {
    CHECK(solve_into(game, root.path()) == stored_slices(game).size() - 6);
    CHECK(digest_of(game, root.path()) == digest_with(game));
    CHECK(solve_into(game, root.path(), {.outcomes_only = true}) == 0);
  }
}

TEST_CASE("Only a game that takes a moment is solved without asking") {
  const ScratchFolder root;
  for (const char* slow : {"bagh-chal", "aadu-puli-aatam"}) {
    CHECK_FALSE(solve_if_quick(built_in_game(slow), root.path()));
  }
  CHECK(files_below(root.path()).empty());
  CHECK(solve_if_quick(built_in_game("len-choa"), root.path()));
  CHECK(open_tablebase(built_in_game("len-choa"), root.path()).complete());
}

TEST_CASE("A game with few positions but a large index is not solved without asking") {
  const ScratchFolder root;
  const Game board = built_in_game("bagh-chal");
  Rules tigers = board.with({.goats = 1, .captures_to_win = 1}).rules();
  tigers.tiger_starts = PointSet::first(7);
  CHECK_FALSE(solve_if_quick(board.with_rules(tigers), root.path()));
  CHECK_FALSE(solve_if_quick(piles_game({8, 2, 2, 2, 2, 2, 2}), root.path()));
  CHECK(files_below(root.path()).empty());
  CHECK(solve_if_quick(piles_game({3, 2, 2}), root.path()));
  CHECK(solve_if_quick(built_in_game("square-4x4"), root.path()));
}

}  // namespace bagh
