// Reviews, puzzles and training under the ban, and in games with piles or compulsory kills.

#include <algorithm>

#include "analysis/coach/advice.hpp"
#include "analysis/puzzles/puzzle_finder.hpp"
#include "analysis/puzzles/puzzles.hpp"
#include "analysis/puzzles/worksheet.hpp"
#include "analysis/review/annotation.hpp"
#include "analysis/review/mistake.hpp"
#include "analysis/review/review_words.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/review/story.hpp"
#include "analysis/review/story_words.hpp"
#include "analysis/training/training_log.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/match.hpp"
#include "engine/players/perfect/ban_lookahead.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "engine/players/seated_game.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/generators.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

/// Whether every move of the tree, variations included, leads to a position that is new to its
/// line.
bool never_repeats(const MoveTree& tree, NodeId id = MoveTree::root,
                   std::vector<Position> line = {}) {
  if (std::ranges::count(line, tree[id].position) > 0) {
    return false;
  }
  line.push_back(tree[id].position);
  return std::ranges::all_of(tree[id].children,
                             [&](NodeId child) { return never_repeats(tree, child, line); });
}

LiveGame careless_game(const Game& game, std::uint64_t seed, Repetition repetition) {
  const Entrant novice = entrant_of(Baseline::novice);
  return play_game(game, novice, novice, seed, repetition);
}

TEST_CASE("a review under the ban and the coach call best just the moves as good as strongest's") {
  int best_was_banned = 0;
  check_property(
      200, gen::village_games(7), gen::seeds(), [&](const Game& game, std::uint64_t seed) {
        const PlainSolver oracle(game);
        const Record record = careless_game(game, seed, Repetition::ban).to_record();
        const Review review = review_game(oracle, record);
        ENSURE(review.ignores_ban && review.result == record.result);
        LiveGame live(game, Repetition::ban);
        for (const ReviewedMove& reviewed : review.moves) {
          const std::vector<Move> allowed = live.allowed_moves();
          const std::vector<RatedMove> strongest = sound_moves(oracle, live);
          const bool is_best = reviewed.verdict == Verdict::best && reviewed.conceded == 0;
          ENSURE(is_best || std::ranges::count(strongest, reviewed.move, &RatedMove::move) == 0);
          ENSURE(is_best == (rate_under_ban(oracle, live, reviewed.move) == reviewed.best));
          ENSURE(reviewed.best == strongest.front().value);
          for (const Move tried : reviewed.is_mistake() ? allowed : std::vector<Move>()) {
            const Trial trial = Mistake(record, reviewed).try_instead(&oracle, tried);
            ENSURE(said(trial.words).starts_with(format_move(game, tried)));
            ENSURE(trial.holds || std::ranges::count(strongest, tried, &RatedMove::move) == 0);
          }
          ENSURE(reviewed.room.legal == std::ssize(allowed));
          for (const Move better : reviewed.better) {
            ENSURE(std::ranges::count(allowed, better) == 1);
          }
          best_was_banned += reviewed.best != oracle.value(live.position()) ? 1 : 0;
          live.play(reviewed.move);
          ENSURE(reviewed.verdict != Verdict::blunder || coach_warning(live, &oracle));
        }
        const Record annotated = annotate(record, review, english(), stories_of(oracle, review));
        ENSURE(parse_record(format_record(annotated)).repetition == Repetition::ban);
        return never_repeats(annotated.moves);
      });
  CHECK(best_was_banned > 0);
}

TEST_CASE("a review by search suggests no banned move") {
  check_property(40, gen::village_games(7), gen::seeds(), [](const Game& game, std::uint64_t seed) {
    const Record record = careless_game(game, seed, Repetition::ban).to_record();
    return never_repeats(annotate(record, review_by_search(record).value(), english()).moves);
  });
}

TEST_CASE("in any village's game each blunder's story ends as the database says") {
  int stories = 0;
  check_property(100, gen::village_games(7), gen::seeds(),
                 [&](const Game& game, std::uint64_t seed) {
                   const PlainSolver oracle(game);
                   const Review review =
                       review_game(oracle, careless_game(game, seed, Repetition::draw).to_record());
                   for (const ReviewedMove& reviewed : review.moves) {
                     if (story_of(oracle, reviewed, reviewed.move) && reviewed.losing_line) {
                       ++stories;
                       LiveGame live(game, reviewed.before);
                       for (const Move move : reviewed.losing_line->whole()) {
                         live.play(move);
                       }
                       ENSURE(live.result().value().winner == reviewed.value.winner);
                       ENSURE(std::ssize(live.moves()) == reviewed.value.plies);
                     }
                   }
                   return true;
                 });
  CHECK(stories > 0);
}

TEST_CASE("a puzzle's id tells piles and compulsory kills apart") {
  const Game game = small_piles_game();
  const auto id_of = [&](const char* text) { return puzzle_id(game, parse_position(game, text)); };
  CHECK(id_of("XTX/[4]XX/XX[2]/XXX g") != id_of("XTX/[3]XX/XX[3]/XXX g"));

  const Game compulsory = small_compulsory_game();
  Rules rules = compulsory.rules();
  rules.kills_compulsory = false;
  CHECK(puzzle_id(compulsory, compulsory.start()) !=
        puzzle_id(compulsory.with_rules(rules), compulsory.start()));
}

TEST_CASE("the small village games have sound puzzles, and a worksheet states their rules") {
  for (const Game& game :
       {small_piles_game().with({.captures_to_win = 1}), small_compulsory_game()}) {
    const PlainSolver oracle(game);
    const std::optional<Puzzle> puzzle = PuzzleFinder(oracle, 1).next();
    REQUIRE(puzzle.has_value());
    CHECK(is_sound(oracle, *puzzle));
    CHECK_THAT(format_worksheet(game, {&*puzzle, 1}, english()),
               has(game.has_piles() ? "stand in a pile" : "the tigers must make one"));
  }
}

TEST_CASE("the score keeps games under the ban apart from those against perfect play") {
  const Game game = small_piles_game();
  const SeatedGame seated(LiveGame(game, Repetition::ban), {Side::goats, Level::perfect});
  TrainingLog log(game);
  log.note_game("a.txt", "1", judge_game(seated.record("2025-03-14", true), nullptr, {}).value());
  const Score score = TrainingLog(game, log.text()).score();
  CHECK(score.by_seat.empty());
  CHECK(score.by_seat_under_ban.at({Side::goats, Level::perfect}).unfinished == 1);
}

}  // namespace
}  // namespace bagh
