#include "analysis/review/review.hpp"

#include <algorithm>

#include "analysis/review/annotation.hpp"
#include "analysis/review/review_words.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/live_game.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
#include "support/small_oracle.hpp"
#include "support/without_kills.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

/// Good and random moves, mixed. It stops before any position stands twice.
Record uneven_game(const Situation& start, const std::vector<int>& choices) {
  LiveGame live(start.game, start.position);
  for (std::size_t i = 0; i < choices.size() && !live.is_over(); ++i) {
    const std::vector<RatedMove> moves = rate_moves(small_oracle(), live.position());
    const RatedMove& chosen = moves[choices[i] % moves.size()];
    if (live.history().occurrences(chosen.position) > 0) {
      break;
    }
    live.play(chosen.move);
  }
  return {live.game(), live.start(), live.moves()};
}

rc::Gen<Record> uneven_games() {
  const auto game = rc::gen::just(small_oracle().game());
  const auto choices =
      rc::gen::weightedOneOf<int>({{2, rc::gen::just(0)}, {1, gen::between(0, 99)}});
  return rc::gen::apply(&uneven_game, rc::gen::oneOf(gen::starts(game), gen::positions(game)),
                        gen::lists(80, choices));
}

void check_punishment(const ReviewedMove& reviewed) {
  const Game& game = small_oracle().game();
  Position position = after(game, reviewed.before, reviewed.move);
  Position before = position;
  for (const Move move : reviewed.punishment) {
    ENSURE(position.killed == before.killed);
    before = std::exchange(position, after(game, position, move));
    ENSURE(small_oracle().value(position).earlier() == small_oracle().value(before));
  }
  if (reviewed.value.winner != Winner::draw) {
    ENSURE((position.killed > before.killed || ending_of(game, position) ||
            !(trapped_tigers(game, position) - trapped_tigers(game, before)).empty()));
  }
}

void check_verdict(const ReviewedMove& reviewed) {
  const std::vector<RatedMove> all = rate_moves(small_oracle(), reviewed.before);
  const Value best = all.front().value;
  const Value played = std::ranges::find(all, reviewed.move, &RatedMove::move)->value;
  std::vector<Move> holding;
  for (const RatedMove& rated : all) {
    if (rated.value.winner == best.winner) {
      holding.push_back(rated.move);
    }
    ENSURE(value_instead(small_oracle(), reviewed, rated.move) == rated.value);
  }
  ENSURE(reviewed.value == played);
  ENSURE((reviewed.verdict == Verdict::best) == (without_kills(played) == without_kills(best)));
  ENSURE((reviewed.verdict == Verdict::blunder) == (played.winner != best.winner));
  ENSURE(reviewed.only_move == (all.size() > 1 && holding == std::vector{reviewed.move}));
  if (reviewed.verdict == Verdict::blunder) {
    ENSURE(reviewed.better == holding);
    check_punishment(reviewed);
  }
}

/// Four plies from a position that `winner` wins, back to it, with the win never given up.
Record shuffle_of_a_win(Side first, Side winner) {
  const Oracle& oracle = small_oracle();
  const Game& game = oracle.game();
  std::mt19937_64 random(1);
  while (true) {
    const Position start = random_position(game, random);
    Position position = start;
    std::vector<Move> line;
    while (line.size() < 4 && start.to_move == first && start.shed == 0 &&
           oracle.value(position).winner == as_winner(winner) && !ending_of(game, position)) {
      const std::vector<Move> moves = legal_moves(game, position);
      line.push_back(moves[random() % moves.size()]);
      position = after(game, position, line.back());
    }
    if (line.size() == 4 && position == start) {
      Record record(game, start, line);
      record.moves.add_line(game, record.moves.end_of_line(), line);
      return record;
    }
  }
}

TEST_CASE("Verdicts, holding moves and punishing lines follow from the values of all moves") {
  SideSummary seen;
  check_property(100, uneven_games(), [&](const Record& record) {
    const Review review = review_game(small_oracle(), record);
    std::ranges::for_each(review.moves, check_verdict);
    seen.slower += review.goats.slower;
    seen.blunders += review.tigers.blunders;
    seen.only_moves += review.goats.only_moves;
    // From the deciding move on, the result stands.
    const std::size_t decided = review.deciding_move.value_or(0);
    for (std::size_t i = decided; i < review.moves.size(); ++i) {
      ENSURE(review.moves[i].value.winner == review.moves.back().value.winner);
    }
    return review.goats.moves + review.tigers.moves == std::ssize(review.moves) &&
           (!review.deciding_move ||
            review.moves[decided].best.winner != review.moves.back().value.winner);
  });
  CHECK(std::min({seen.slower, seen.blunders, seen.only_moves}) > 0);
}

TEST_CASE("A winner who makes the third repetition has blundered") {
  const Review review = review_game(small_oracle(), shuffle_of_a_win(Side::goats, Side::tigers));
  CHECK(review.result == Winner::draw);
  CHECK(review.deciding_move == 7);
  CHECK(review.moves[7].verdict == Verdict::blunder);
  CHECK(review.moves[7].value.winner == Winner::tigers);
  CHECK(std::ranges::count(review.moves[7].improvements(), review.moves[7].move) == 0);
  CHECK_THAT(said(explain(small_oracle().game(), review.moves[7])), has("a draw by repetition"));
  CHECK(review.goats.blunders == 0);
}

TEST_CASE("A winner who lets the loser repeat has blundered, and the loser has not") {
  const Review review = review_game(small_oracle(), shuffle_of_a_win(Side::tigers, Side::tigers));
  CHECK(review.deciding_move == 6);
  CHECK(review.moves[6].verdict == Verdict::blunder);
  CHECK(review.moves[7].verdict == Verdict::best);
}

TEST_CASE("A game played on past a third repetition is judged without that rule, with a note") {
  Record record = shuffle_of_a_win(Side::goats, Side::tigers);
  CHECK_FALSE(review_game(small_oracle(), record).ignored_repetition);
  record.moves.add(record.game, record.moves.end_of_line(), record.moves.main_line().front());
  const Review review = review_game(small_oracle(), record);
  REQUIRE(review.moves.size() == 9);
  std::ranges::for_each(review.moves, check_verdict);
  CHECK(review.ignored_repetition == 7);
  CHECK_FALSE(review.result);
  CHECK_THAT(format_record(annotate(record, review, english())), has("third time after 4... "));
}

TEST_CASE("An annotated record is the same game, and annotating it again adds nothing") {
  check_property(50, uneven_games(), [](const Record& record) {
    const Review review = review_game(small_oracle(), record);
    const std::string text = format_record(annotate(record, review, english()));
    const Record read = parse_record(text);
    return read.moves.main_line() == record.moves.main_line() &&
           (text.find("??") != std::string::npos) == review.deciding_move.has_value() &&
           format_record(annotate(read, review_game(small_oracle(), read), english())) == text;
  });
}

}  // namespace
}  // namespace bagh
