#include "analysis/find/find.hpp"

#include <algorithm>
#include <map>
#include <ostream>
#include <ranges>
#include <regex>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "db/probe/tablebase.hpp"
#include "db/store/database.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/rules/referee.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/plain_solver.hpp"
#include "support/program.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"

namespace bagh {
namespace {

/// By canonical position.
using Findings = std::map<Position, Value>;

/// Brute force goes over every position for each search, so the game is made smaller still.
const PlainSolver& grid_oracle() {
  static const PlainSolver oracle(small_grid_game().with({.goats = 4, .captures_to_win = 2}));
  return oracle;
}

void solve_into(const ScratchFolder& folder, const Game& game, bool outcomes_only = false) {
  std::vector<std::string> words{"solve", "--game", folder.write("game.json", format_game(game)),
                                 "--db", folder.path() / "db"};
  if (outcomes_only) {
    words.emplace_back("--outcomes-only");
  }
  REQUIRE(run_bagh(words).exit_code == 0);
}

bool shows_pattern(const Board& board, const std::string& letters, const Position& position) {
  return std::ranges::all_of(board.points(), [&](Point point) {
    const char other = "XG23456789"[position.height(point)];
    const char wanted = letters[index_of(point)];
    return wanted == '?' || wanted == (position.tigers.contains(point) ? 'T' : other);
  });
}

bool would_rather_pass(const Oracle& oracle, const Position& position) {
  Position passed = position;
  passed.to_move = opponent(position.to_move);
  return refusal([&] { check_position(oracle.game(), passed); }) == "(accepted)" &&
         prefers(position.to_move, {oracle.value(passed).winner}, {oracle.value(position).winner});
}

Findings brute_force(const Oracle& oracle, const std::string& letters, const Criteria& criteria) {
  const Board& board = oracle.game().board();
  Findings findings;
  for_each_position(oracle.game(), [&](const Position& position) {
    const Value value = oracle.value(position);
    const Side side =
        criteria.to_move.value_or(criteria.zugzwang ? Side::tigers : position.to_move);
    if (position.to_move == side && criteria.shed.contains(position.shed) &&
        criteria.killed.contains(position.killed) && shows_pattern(board, letters, position) &&
        (!criteria.winner || criteria.winner == value.winner) &&
        (!criteria.plies || criteria.plies->contains(value.plies.value_or(-1))) &&
        (!criteria.zugzwang || would_rather_pass(oracle, position))) {
      findings[canonical(oracle.game(), position)] = value;
    }
  });
  return findings;
}

struct DrawnSearch {
  std::vector<std::pair<int, char>> fixed;  ///< Points of the pattern, counted round the board.
  Criteria criteria;

  friend std::ostream& operator<<(std::ostream& out, const DrawnSearch& search) {
    const auto number = [](auto choice) { return choice ? static_cast<int>(*choice) : -1; };
    const auto span = [](Range range) { return fmt::format("{}-{}", range.least, range.most); };
    const Criteria& asked = search.criteria;
    return out << fmt::format("side {}, winner {}, shed {}, killed {}, plies {}, zugzwang {}, {}",
                              number(asked.to_move), number(asked.winner), span(asked.shed),
                              span(asked.killed), asked.plies ? span(*asked.plies) : "any",
                              asked.zugzwang, search.fixed);
  }
};

DrawnSearch draw_search() {
  const auto sometimes = [] { return *gen::one_in(4); };
  const auto range = [](int most) {
    const int least = *gen::between(0, most);
    return Range{least, least + *gen::between(0, most)};
  };
  Criteria criteria;
  criteria.to_move =
      sometimes() ? std::optional(static_cast<Side>(*gen::between(0, 1))) : std::nullopt;
  criteria.winner =
      sometimes() ? std::optional(static_cast<Winner>(*gen::between(0, 2))) : std::nullopt;
  criteria.shed = sometimes() ? range(4) : Range();
  criteria.killed = sometimes() ? range(1) : Range();
  criteria.plies = sometimes() ? std::optional(range(7)) : std::nullopt;
  criteria.zugzwang = sometimes();
  return {*gen::lists(3, rc::gen::pair(gen::between(0, 31),
                                       rc::gen::element('X', 'G', 'T', 'X', 'G', 'T', '2'))),
          criteria};
}

rc::Gen<DrawnSearch> searches() {
  return rc::gen::exec([] { return draw_search(); });
}

std::vector<Found> listed(const Database& database, const Criteria& criteria,
                          std::uint64_t limit = UINT64_MAX) {
  std::vector<Found> all;
  find_positions(database, criteria, limit, [&](std::span<const Found> batch) {
    all.insert(all.end(), batch.begin(), batch.end());
  });
  return all;
}

void check_longest(const Database& database, const Criteria& criteria, const Findings& expected) {
  std::vector<int> distances;
  for (const auto& [position, value] : expected) {
    if (value.plies) {
      distances.push_back(*value.plies);
    }
  }
  std::ranges::sort(distances, std::greater());
  distances.resize(std::min<std::size_t>(distances.size(), 4));
  std::vector<int> longest;
  for (const Found& found : find_longest(database, criteria, 4)) {
    ENSURE(expected.at(canonical(database.game(), found.position)) == found.value);
    longest.push_back(*found.value.plies);
  }
  ENSURE(longest == distances);
}

/// Returns how many positions were found.
std::size_t check_search(const Database& database, const Oracle& oracle,
                         const DrawnSearch& search) {
  const Board& board = oracle.game().board();
  std::string letters(board.size(), '?');
  for (const auto& [point, letter] : search.fixed) {
    letters[point % letters.size()] = letter;
  }
  Criteria criteria = search.criteria;
  criteria.pattern = parse_pattern(board, std::regex_replace(letters, std::regex("2"), "[2]"));

  const Findings expected = brute_force(oracle, letters, criteria);
  const std::vector<Found> all = listed(database, criteria);
  Findings findings;
  for (const Found& found : all) {
    if (shows_pattern(board, letters, found.position)) {
      findings[canonical(oracle.game(), found.position)] = found.value;
    }
  }
  ENSURE(findings == expected);
  ENSURE(all.size() == expected.size());
  ENSURE(count_positions(database, criteria) == expected.size());
  const std::size_t half = all.size() / 2;
  ENSURE(std::ranges::equal(listed(database, criteria, half), std::span(all).first(half), {},
                            &Found::position, &Found::position));
  check_longest(database, criteria, expected);
  return expected.size();
}

TEST_CASE("A search finds what brute force finds, once up to symmetry") {
  const ScratchFolder folder;
  solve_into(folder, grid_oracle().game());
  const Database database(grid_oracle().game(), folder.path() / "db");
  std::size_t found = 0;
  check_property(10, searches(), [&](const DrawnSearch& search) {
    found += check_search(database, grid_oracle(), search);
    return true;
  });
  CHECK(found > 1000);
}

TEST_CASE("A search agrees with brute force on boards of any symmetry, under any rules") {
  std::size_t found = 0;
  check_property(40, rc::gen::oneOf(gen::games(8), gen::village_games(7)),
                 gen::lists(12, searches()),
                 [&](const Game& game, const std::vector<DrawnSearch>& all) {
                   const PlainSolver oracle(game);
                   const ScratchFolder folder;
                   solve_into(folder, oracle.game());
                   const Database database(oracle.game(), folder.path() / "db");
                   for (const DrawnSearch& search : all) {
                     found += check_search(database, oracle, search);
                   }
                   return true;
                 });
  CHECK(found > 1000);
}

TEST_CASE("A search finds wins that are too long for a byte, each once", "[long]") {
  const Game game = read_game_file(source_folder() / "tests/fixtures/long-wins.json");
  const ScratchFolder folder;
  solve_into(folder, game);
  const Database database(game, folder.path() / "db");
  const Tablebase tablebase(database);
  const std::string any(game.board().size(), '?');
  const Criteria long_wins{.plies = Range{247}};
  const Findings expected = brute_force(tablebase, any, long_wins);
  REQUIRE(std::ranges::count(expected | std::views::values, 258, &Value::plies) > 0);
  CHECK(count_positions(database, long_wins) == expected.size());
  check_longest(database, long_wins, expected);
  CHECK(count_positions(database, {}) == database.ledger().positions());
}

TEST_CASE("With outcomes only, a search finds winners, and says why it cannot find distances") {
  const ScratchFolder folder;
  solve_into(folder, grid_oracle().game(), true);
  const Database database(grid_oracle().game(), folder.path() / "db");
  const std::string any(grid_oracle().game().board().size(), '?');
  for (const Criteria& criteria : {Criteria{.winner = Winner::draw}, Criteria{.zugzwang = true},
                                   Criteria{.shed = {0, 0}, .plies = Range{3}}}) {
    CHECK(count_positions(database, criteria) == brute_force(grid_oracle(), any, criteria).size());
  }
  CHECK_FALSE(listed(database, {.shed = {1, 1}, .winner = Winner::tigers}, 1).at(0).value.plies);
  CHECK_THAT(refusal<NotSolvedError>([&] { find_longest(database, {}, 1); }), has("outcomes only"));
}

TEST_CASE("A mistake in a pattern or a range is refused") {
  const Game game = built_in_game("len-choa");
  const auto mistake = [&](std::string_view text) {
    return refusal([&] { parse_pattern(game.board(), text); });
  };
  CHECK(mistake("t / ?*. / g-x / ***") == "(accepted)");
  CHECK(mistake("T/***/***") == "the pattern has 3 rows, not 4");
  CHECK(mistake("T/***/***/**") == "row 4 of the pattern has 2 points, not 3");
  CHECK_THAT(mistake("T?????Q???"), has("'Q"));
  CHECK_THAT(mistake("T?????[2???"), has("is not a pile"));
  CHECK(parse_range("3 - 5").value().most == 5);
  CHECK(parse_range("3-").value().contains(1000));
  for (const std::string_view text : {"", "-", "5-3", "x", "3-x", "99999999999"}) {
    CHECK_FALSE(parse_range(text).has_value());
  }
}

}  // namespace
}  // namespace bagh
