// Records and play in games with piles, goats at the start, the tigers first or compulsory kills.

#include <algorithm>
#include <utility>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/lessons.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/match.hpp"
#include "engine/records/imported_games.hpp"
#include "engine/rules/moves.hpp"
#include "support/generators.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"

namespace bagh {
namespace {

TEST_CASE("a record carries any village's rules, start and moves") {
  check_property(150, gen::histories(gen::positions(gen::village_games(9)), 20),
                 [](const LiveGame& live) {
                   const Record read = parse_record(format_record(live.to_record()));
                   ENSURE(read.game == live.game());
                   ENSURE(read.start() == live.start());
                   return std::ranges::equal(read.moves.main_line(), live.moves());
                 });
}

TEST_CASE("a record in which the tigers start numbers their move as the second half of the first") {
  const Game game = small_compulsory_game();
  const std::string text =
      format_record(Record(game, game.start(), parse_moves(game, game.start(), "A1A2 C4 A2A1")));
  CHECK_THAT(text, has("\n1... A1A2 2. C4 A2A1\n") && !has("[Position"));
}

TEST_CASE("a pile in a line of positions is no tag, even at the start of the line") {
  const Game plain = small_piles_game();
  Rules rules = plain.rules();
  Position start;
  start.set_height(*plain.board().find("A1"), 4);
  start.set_height(*plain.board().find("C3"), 3);
  rules.goat_starts = {start.goats, start.piles};
  const GameChoice games(plain.with_rules(rules));

  const Record record = parse_record(
      "[Event \"5\"]\n[4]TX/XXX/XX[3]/XXX g @0 c0\n[3]TX/GXX/XX[3]/XXX t @0 c0 {Off the pile}\n",
      games);
  CHECK(format_moves(record.game, record.moves.main_line()) == "A1A2");
  CHECK(record.tags == std::vector<Tag>{{"Event", "5"}});
  CHECK(import_games("[2]TX/XXX/XX[3]/XXX t", games).entries.front().record->start().killed == 2);
  CHECK_THAT(refusal([&] { import_games("[5]TX/XXX/XX[2]/XXX t @0 c0", games); }),
             has("the pile on A1 has 5 goats") && !has("record"));
}

TEST_CASE("a step off a pile starts the count of quiet plies again") {
  LiveGame live(small_piles_game());
  std::vector<int> counts;
  for (const Move move : parse_moves(live.game(), live.start(), "A2A3 B1C1 A3A4 C1B1 C3C4")) {
    live.play(move);
    counts.push_back(live.quiet_plies());
  }
  CHECK(counts == std::vector{0, 1, 2, 3, 0});
}

TEST_CASE("perfect gets the value of the start in any village's game, against any level") {
  check_property(60, gen::village_games(7), gen::seeds(), [](const Game& game, std::uint64_t seed) {
    const PlainSolver oracle(game);
    const Value value = oracle.value(game.start());
    const Entrant perfect = entrant_of(Level::perfect, &oracle, 1'000);
    const Entrant other = entrant_of(all_levels.at(seed % 4));
    const LiveGame best = play_game(game, perfect, perfect, seed);
    ENSURE(best.result()->winner == value.winner);
    ENSURE(!value.plies || std::ssize(best.moves()) == value.plies);
    const Value as_tigers{play_game(game, perfect, other, seed).result()->winner};
    const Value as_goats{play_game(game, other, perfect, seed).result()->winner};
    return !prefers(Side::tigers, Value{value.winner}, as_tigers) &&
           !prefers(Side::goats, Value{value.winner}, as_goats);
  });
}

class AllDrawn final : public Oracle {
 public:
  explicit AllDrawn(Game game) : game_(std::move(game)) {}

  const Game& game() const override { return game_; }
  Value value(const Position& /*position*/) const override { return Value::draw(); }

 private:
  Game game_;
};

TEST_CASE("an agreed draw is no feat under the ban, or if it comes at once for want of a shed") {
  const auto is_feat = [](const Game& game, Repetition repetition) {
    LiveGame live(game, repetition);
    live.play(live.allowed_moves().front());
    live.play(live.allowed_moves().front());
    live.agree_draw();
    return is_best_possible_draw(live, AllDrawn(game));
  };
  CHECK(is_feat(small_compulsory_game(), Repetition::draw));
  CHECK_FALSE(is_feat(small_compulsory_game(), Repetition::ban));
  CHECK_FALSE(is_feat(small_piles_game(), Repetition::draw));
}

TEST_CASE("the lessons of a game with piles show a step off one, and a kill and a trap without") {
  const Game game = built_in_game("sher-bakar-piles");
  const Lesson first = placing_lesson(game);
  REQUIRE_FALSE(first.moves.empty());
  for (const Move move : first.moves) {
    CHECK(first.position.height(move.from) == 5);
  }
  CHECK(killing_lesson(game).position.goats_on_board() == 1);
  CHECK(trapped_tigers(game, trapping_lesson(game).position) == game.tiger_starts());
  CHECK(placing_lesson(small_compulsory_game()).moves.front().is_placement());
}

}  // namespace
}  // namespace bagh
