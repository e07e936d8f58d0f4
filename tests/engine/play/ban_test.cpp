// The ban on repetition: the rule, its record, the players and UGI.

#include <algorithm>
#include <set>

#include "analysis/coach/advice.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/match.hpp"
#include "engine/players/seated_game.hpp"
#include "engine/players/ugi.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

/// Five points in a row, with no jumps: TXGGX.
Game corridor_game() {
  return read_game_file((source_folder() / "tests/fixtures/corridor.json").string());
}

LiveGame played_under_ban(const Game& game, std::string_view start, std::string_view moves) {
  LiveGame live(game, parse_position(game, start), Repetition::ban);
  for (const Move move : parse_moves(game, live.start(), moves)) {
    live.play(move);
  }
  return live;
}

LiveGame shuffled_in_bagh_chal() {
  return played_under_ban(built_in_game("bagh-chal"), "TGGGT/GGGGG/GGXXG/GGGXG/TGGXT g @0 c3",
                          "C2C3 E5D5 C3C2");
}

/// The plain way: every legal move, against a list of all that has stood.
std::vector<Move> moves_to_new_positions(const LiveGame& live) {
  std::vector<Move> moves = legal_moves(live.game(), live.position());
  std::erase_if(moves, [&](Move move) {
    return std::ranges::count(live.positions(), after(live.game(), live.position(), move)) > 0;
  });
  return moves;
}

LiveGame wander_under_ban(const Game& game, const std::vector<int>& choices) {
  LiveGame live(game, Repetition::ban);
  for (const int choice : choices) {
    if (const std::vector<Move> moves = moves_to_new_positions(live); !moves.empty()) {
      live.play(moves[choice % moves.size()]);
    }
  }
  return live;
}

bool loses_by_ban_to_a_reply(LiveGame live, Move move) {
  live.play(move);
  return std::ranges::any_of(moves_to_new_positions(live), [&](Move reply) {
    LiveGame next = live;
    next.play(reply);
    return !ending_of(next.game(), next.position()) && moves_to_new_positions(next).empty();
  });
}

TEST_CASE("the ban refuses a move to a position that has stood, and undo lifts it") {
  LiveGame live = shuffled_in_bagh_chal();
  CHECK(refusal([&] { live.read_move("D5E5"); }) ==
        "D5E5 would repeat a position, and repetition is banned");
  CHECK_FALSE(live.is_over());
  live.undo();
  CHECK(refusal([&] { live.play(live.read_move("C3C2")); }) == "(accepted)");
}

TEST_CASE("a side whose every move is banned has lost") {
  const LiveGame live = played_under_ban(corridor_game(), "start", "D1E1 A1B1 E1D1");
  CHECK(live.result() == GameResult{Winner::goats, GameResult::Cause::ban});
  CHECK(said(words_for(live.game(), *live.result())) ==
        "Goats win: every move of the tigers would repeat a position.");
  CHECK_THAT(refusal([&] { live.read_move("B1A1"); }), has("so the goats have won"));
  Record record = live.to_record();
  record.result.reset();
  CHECK(result_of(record) == Winner::goats);
  record.repetition = Repetition::draw;
  CHECK_FALSE(result_of(record).has_value());
}

TEST_CASE("under the ban just the moves to new positions are allowed, in a game and its record") {
  check_property(150, gen::village_games(7), gen::lists(60, gen::between(0, 255)),
                 [](const Game& game, const std::vector<int>& choices) {
                   const LiveGame live = wander_under_ban(game, choices);
                   const std::vector<Move> expected = moves_to_new_positions(live);
                   const Record read = parse_record(format_record(live.to_record()));
                   ENSURE(live.allowed_moves() == expected);
                   ENSURE(live.is_over() == expected.empty());
                   ENSURE(allowed_moves(read, read.moves.end_of_line()) == expected);
                   return LiveGame::from_record(read).result() == live.result();
                 });
}

TEST_CASE("a record states the ban once, and one that breaks it cannot be played on") {
  const std::string moves =
      "[Position \"TGGGT/GGGGG/GGXXG/GGGXG/TGGXT g @0 c3\"]\n\n"
      "1. C2C3 E5D5 2. C3C2 D5E5\n";
  const std::string banned = "[Game \"bagh-chal\"]\n[Repetition \"ban\"]\n" + moves;
  CHECK(format_record(parse_record(banned)) == banned);
  CHECK_THAT(refusal([&] { LiveGame::from_record(parse_record(banned)); }),
             has("move 2... D5E5: D5E5 would repeat"));

  Record overruled = parse_record("[Game \"bagh-chal\"]\n[Repetition \"threefold\"]\n" + moves);
  CHECK(overruled.repetition == Repetition::draw);
  CHECK(overruled.tag("Repetition") == "threefold");
  overruled.repetition = Repetition::ban;
  CHECK(format_record(overruled) == banned);
}

TEST_CASE("every player keeps to the ban, whatever the rules, and its games end") {
  check_property(25, gen::village_games(7), gen::seeds(), [](const Game& game, std::uint64_t seed) {
    const PlainSolver oracle(game);
    const std::vector<std::string> names = player_names();
    for (std::size_t i = 0; i < names.size(); ++i) {
      const auto entrant = [&](std::size_t index) {
        return entrant_of(*find_player(names[index % names.size()]), &oracle, 2'000);
      };
      const LiveGame live = play_game(game, entrant(i), entrant(i + 1), seed, Repetition::ban);
      const std::set<Position> different(live.positions().begin(), live.positions().end());
      ENSURE(different.size() == live.positions().size());
      ENSURE(live.result()->cause != GameResult::Cause::repetition);
    }
    return true;
  });
}

TEST_CASE("the stronger levels see that the ban will leave a side no move") {
  // E1D1 wins at once, but only because B1A1 would bring back the start.
  const LiveGame live = played_under_ban(corridor_game(), "start", "D1E1 A1B1");
  const PlainSolver oracle(live.game());
  for (const Level level : {Level::club, Level::expert, Level::perfect}) {
    const Move move = make_player(level, {.oracle = &oracle})->choose(live, {});
    CHECK(format_move(live.game(), move) == "E1D1");
  }
  CHECK(said(words_for(live.game(), hint(live, &oracle))) ==
        "Hint: E1D1 wins in 1 ply (ignoring the ban).");
}

TEST_CASE("the top level walks into having no move only where it sees itself lost") {
  int dangers = 0;
  check_property(300, gen::village_games(6), gen::lists(40, gen::between(0, 255)),
                 [&](const Game& game, const std::vector<int>& choices) {
                   const PlainSolver oracle(game);
                   LiveGame live = wander_under_ban(game, choices);
                   while (live.undo()) {
                     const auto is_fatal = [&](Move move) {
                       return loses_by_ban_to_a_reply(live, move);
                     };
                     if (std::ranges::any_of(live.allowed_moves(), is_fatal)) {
                       ++dangers;
                       const Hint found = hint(live, &oracle);
                       ENSURE(!is_fatal(found.move) || live.quiet_plies() == 0 ||
                              found.value == Value::win(opponent(live.to_move()), 2));
                     }
                   }
                   return true;
                 });
  CHECK(dangers > 0);
}

TEST_CASE("under the ban the computer still offers and accepts draws") {
  const Entrant club = entrant_of(Level::club);
  int agreed = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const LiveGame live = play_game(built_in_game("adu-huli"), club, club, seed, Repetition::ban);
    agreed += live.result()->cause == GameResult::Cause::agreement ? 1 : 0;
  }
  CHECK(agreed > 0);
}

TEST_CASE("under the ban the top level has another name, which a record keeps") {
  const SeatedGame seated(shuffled_in_bagh_chal(), {Side::goats, Level::perfect});
  const Record record = seated.record("2025-03-14", true);
  CHECK(record.tag("Level") == "strongest");
  CHECK(seating_of(record)->level == Level::perfect);
  CHECK(said(words_for(seated.seating(), Repetition::ban)) ==
        "You are the goats · Strongest · No repetition");
}

TEST_CASE("UGI has the ban as an option, and does not then call its top level perfect") {
  const OracleSource source = [](const Game& game) { return std::make_shared<PlainSolver>(game); };
  UgiEngine engine(GameChoice(corridor_game()), std::nullopt, 1, source);
  const std::string shuffle = "position startpos moves D1E1 A1B1 E1D1";
  CHECK_THAT(engine.reply("ugi"), has("option name Repetition type combo default draw var"));
  engine.reply(shuffle);
  CHECK(engine.reply("go") == "bestmove B1A1\n");
  CHECK(engine.reply("setoption name Repetition value Ban").empty());
  CHECK_THAT(engine.reply("ugi"), has("default strongest") && !has("perfect"));
  engine.reply(shuffle);
  CHECK(engine.reply("query result") == "response p1win\n");
  CHECK_THAT(engine.reply("setoption name Repetition value no"), has("takes draw or ban"));
}

}  // namespace
}  // namespace bagh
