#include <algorithm>
#include <future>
#include <set>

#include "bindings/c/calls.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "support/plain_solver.hpp"
#include "support/solved_folder.hpp"

namespace bagh::c {
namespace {

std::vector<std::string> moves_of(const PositionHandle& position) {
  std::vector<std::string> moves;
  while (const char* const move = bagh_position_move(position.get(), moves.size())) {
    moves.emplace_back(move);
  }
  return moves;
}

/// The moves of a game between two levels, and then its result.
std::vector<std::string> play_out(const DatabaseHandle& database, PositionHandle position,
                                  const char* tigers, const char* goats) {
  std::vector<std::string> moves;
  while (bagh_position_result(position.get()) == BAGH_NONE) {
    const bool tigers_move = bagh_position_to_move(position.get()) == BAGH_TIGERS;
    moves.push_back(chosen(database, position, tigers_move ? tigers : goats, 7));
    position = played(position, {moves.back()});
  }
  moves.push_back(std::to_string(bagh_position_result(position.get())));
  return moves;
}

}  // namespace

TEST_CASE("A position from C has its text, its side and its moves, and outlives its game") {
  const PositionHandle start = position_of(open_game("Bagh Chal").get());
  const PositionHandle next = played(start, {"b1"});
  CHECK(bagh_position_move_count(start.get()) == 21);
  CHECK(bagh_position_to_move(start.get()) == BAGH_GOATS);
  CHECK(bagh_position_to_move(next.get()) == BAGH_TIGERS);
  CHECK(bagh_position_result(next.get()) == BAGH_NONE);
  CHECK(std::string(bagh_position_text(next.get())) == "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0");
  CHECK(moves_of(next).size() == 12);
  CHECK(std::ranges::count(moves_of(next), "A1C1(B1)") == 1);
}

TEST_CASE("A game from C has its rules changed all at once, and comes back from its own file") {
  const GameHandle game = changed(open_game("bagh-chal"), {"goats", "3", "captures_to_win", "2"});
  bagh_game* read = nullptr;
  expect(bagh_game_parse(bagh_game_json(game.get()), &read));
  const GameHandle again(read, bagh_game_free);
  CHECK(std::string(bagh_game_name(read)) == "bagh-chal");
  CHECK(nlohmann::json::parse(bagh_game_json(read))["captures_to_win"] == 2);
  CHECK_THAT(bagh_position_text(position_of(read).get()), has("g @3 c0"));
}

TEST_CASE("The C library has the version of the command") {
  CHECK_THAT(run_bagh({"--version"}).out, has(bagh_version() + std::string("\n")));
}

TEST_CASE("Values of positions and of moves from C are the plain solver's") {
  const SolvedFolder folder({"--game", star_file()});
  const Game game = read_game_file(star_file());
  const PlainSolver truth(game);
  const GameHandle star = open_game(star_file());
  const DatabaseHandle database = open_database(folder.path(), star);

  int moves = 0;
  for_each_position(game, [&](const Position& position) {
    const PositionHandle handle = position_of(star.get(), format_position(game, position));
    INFO(bagh_position_text(handle.get()));
    REQUIRE(value_of(database, handle) == numbers_of(truth.value(position)));
    int kills = 0;
    expect(bagh_forced_kills(database.get(), handle.get(), &kills));
    REQUIRE(kills == truth.value(position).forced_kills.value_or(-1));
    for (const std::string& move : moves_of(handle)) {
      Numbers found;
      expect(
          bagh_move_value(database.get(), handle.get(), move.c_str(), &found.first, &found.second));
      const Position next = after(game, position, parse_move(game, position, move));
      REQUIRE(found == numbers_of(truth.value(next).earlier()));
      ++moves;
    }
  });
  CHECK(moves > 10'000);
}

TEST_CASE("A pile from C loses one goat to a step, and one to a kill") {
  const PositionHandle start = position_of(open_game("sher-bakar-piles").get());
  CHECK(std::string(bagh_position_text(played(start, {"B2B1", "C1E3"}).get())) ==
        "XGXXX/X[4]X[4]X/XXXXT/X[5]X[4]X/XXTXX g @0 c1");
}

TEST_CASE("Games with piles or compulsory kills are played out from C as their values say") {
  // The distances are a separate solver's.
  for (const auto& [name, plies] :
       {std::pair{"small-piles.json", 15}, std::pair{"small-compulsory.json", 28}}) {
    const std::filesystem::path file = source_folder() / "tests/fixtures" / name;
    const SolvedFolder folder({"--game", file});
    const GameHandle game = open_game(file);
    const DatabaseHandle database = open_database(folder.path(), game);
    const PositionHandle start = position_of(game.get());
    CHECK(value_of(database, start) == Numbers{BAGH_GOATS, plies});
    CHECK(play_out(database, start, "perfect", "perfect").back() == std::to_string(BAGH_GOATS));
  }
}

TEST_CASE("A pack is opened from C for its own game, or for another with the same rules") {
  const DatabaseHandle own = open_database(star_pack(), nullptr);
  CHECK(std::string(bagh_game_name(bagh_database_game(own.get()))) == "star");
  int winner = BAGH_NONE;
  expect(bagh_value(own.get(), position_of(open_game(star_file()).get()).get(), &winner, nullptr));
  CHECK(winner == BAGH_DRAW);

  const GameHandle later = changed(open_game(star_file()), {"opening_goats", "4"});
  const PlainSolver truth(read_game_file(star_file()).with({.opening_goats = 4}));
  CHECK(value_of(open_database(star_pack(), later), position_of(later.get())).first ==
        numbers_of(truth.value(truth.game().start())).first);
}

TEST_CASE("A position from C knows its history, and so does the computer") {
  const SolvedFolder folder({"--game", "len-choa"});
  const GameHandle game = open_game("len-choa");
  const DatabaseHandle database = open_database(folder.path(), game);
  const PositionHandle start = position_of(game.get(), "T/GGX/GXG/XXX t @0 c2");
  const PositionHandle twice =
      played(start, {"A1C2", "A3B3", "C2A1", "B3A3", "A1C2", "A3B3", "C2A1"});
  const PositionHandle drawn = played(twice, {"B3A3"});

  CHECK(bagh_position_result(twice.get()) == BAGH_NONE);
  CHECK(bagh_position_result(drawn.get()) == BAGH_DRAW);
  CHECK(bagh_position_move_count(drawn.get()) == 0);
  CHECK(value_of(database, drawn) == value_of(database, start));
  const char* move = nullptr;
  CHECK(failure(bagh_choose_move(nullptr, drawn.get(), "club", 1, &move)).code ==
        "over-by-repetition");

  // The goats are lost on the board, and only the history offers them a draw.
  const PositionHandle fresh = position_of(game.get(), bagh_position_text(twice.get()));
  REQUIRE(value_of(database, fresh).first == BAGH_TIGERS);
  CHECK(chosen(database, fresh, "perfect", 1) != "B3A3");
  CHECK(chosen(database, twice, "perfect", 1) == "B3A3");
}

TEST_CASE("Threads that share handles play the games that one thread does") {
  const SolvedFolder folder({"--game", "len-choa"});
  const GameHandle game = open_game("len-choa");
  const DatabaseHandle database = open_database(folder.path(), game);
  const PositionHandle start = position_of(game.get());
  const std::vector<const char*> levels{"beginner", "casual", "club", "perfect"};

  std::vector<std::future<std::vector<std::string>>> games;
  games.reserve(levels.size());
  for (const char* const level : levels) {
    games.push_back(std::async(std::launch::async, play_out, database, start, level, "perfect"));
  }
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const std::vector<std::string> moves = games[i].get();
    CHECK(moves.back() == std::to_string(BAGH_GOATS));
    CHECK(moves == play_out(database, start, levels[i], "perfect"));
  }
}

TEST_CASE("The seed varies the computer's moves from C, and weak levels need no database") {
  const PositionHandle start = position_of(open_game("bagh-chal").get());
  std::set<std::string> moves;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    moves.insert(chosen(nullptr, start, "beginner", seed));
  }
  CHECK(moves.size() > 2);
}

}  // namespace bagh::c
