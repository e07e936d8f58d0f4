#include "analysis/review/search_review.hpp"

#include <algorithm>
#include <random>

#include "analysis/coach/advice.hpp"
#include "analysis/review/annotation.hpp"
#include "analysis/review/review_words.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/search/forced_kills.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/small_oracle.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

/// Minimax, with nothing left out.
int kills_by_minimax(const Game& game, const Position& position, int plies) {
  std::vector<int> kills;
  for (const Move move : plies > 0 ? legal_moves(game, position) : std::vector<Move>()) {
    kills.push_back((move.is_kill() ? 1 : 0) +
                    kills_by_minimax(game, after(game, position, move), plies - 1));
  }
  if (kills.empty()) {
    return 0;
  }
  return position.to_move == Side::tigers ? std::ranges::max(kills) : std::ranges::min(kills);
}

TEST_CASE("The kills that can be forced are those of a plain minimax, and their line makes them") {
  const Game game = small_grid_game();
  std::mt19937_64 random(1);
  int most = 0;
  for (int i = 0; i < 300; ++i) {
    const Position position = random_position(game, random);
    const int kills = most_forced_kills(game, position, 5);
    REQUIRE(kills == kills_by_minimax(game, position, 5));
    const std::vector<Move> line = forcing_line(game, position, kills, 5);
    CHECK(std::ranges::count_if(line, &Move::is_kill) == kills);
    CHECK(line.size() <= 5);
    most = std::max(most, kills);
  }
  CHECK(most > 1);
}

TEST_CASE("With no database, the review and the coach speak of a goat that is left to be taken") {
  const Record record = parse_record("[Game \"bagh-chal\"] B1 A1C1");
  const SearchReview review = review_by_search(record).value();
  REQUIRE(review.doubts.size() == 1);
  const auto& [node, before, slip] = review.doubts.front();
  CHECK(before == record.start());
  CHECK(format_moves(record.game, slip.line) == "A1C1(B1)");
  CHECK(said(explain(record.game, slip)) ==
        "By search, not proven: B1 loses a goat that could be kept, within 1 ply.");
  CHECK_FALSE(refute_by_search(record, node, slip.better));
  CHECK(refute_by_search(record, node, parse_move(record.game, before, "A2")));

  LiveGame live(record.game);
  live.play(slip.move);
  CHECK(said(coach_warning(live, nullptr).value().words) ==
        "That move loses a goat that could be kept (by search, not proven).");

  const std::string annotated = format_record(annotate(record, review, english()));
  CHECK_THAT(annotated, has("Not proven") && !has("?"));
  CHECK(parse_record(annotated).moves.main_line() == record.moves.main_line());
}

TEST_CASE("A move is not blamed for a goat that falls whatever is played") {
  const Game game = built_in_game("bagh-chal");
  const LiveGame forked(game, parse_position(game, "TGXXT/GXXXX/XXXXX/XXXXX/TXXXT g @18 c0"));
  CHECK_FALSE(find_slip(forked, forked.read_move("C1")));
}

TEST_CASE("A game that the search calls lost is lost, by the line that it gives") {
  const Game& game = small_oracle().game();
  std::mt19937_64 random(1);
  int lost = 0;
  for (int i = 0; i < 200 && lost < 3; ++i) {
    LiveGame live(game, random_position(game, random));
    const std::vector<RatedMove> moves = rate_moves(small_oracle(), live.position());
    const std::optional<Slip> slip =
        moves.empty() ? std::nullopt : find_slip(live, moves.back().move);
    if (slip && slip->loss == Slip::Loss::game) {
      ++lost;
      CHECK(moves.back().value.winner == as_winner(opponent(live.to_move())));
      live.play(slip->move);
      for (const Move move : slip->line) {
        live.play(move);
      }
      CHECK(live.result().value().winner == moves.back().value.winner);
    }
  }
  CHECK(lost == 3);
}

TEST_CASE("A review by search that is stopped gives nothing") {
  StopFlag stop;
  stop.request_stop();
  CHECK_FALSE(review_by_search(parse_record("[Game \"bagh-chal\"] B1"), stop));
}

}  // namespace
}  // namespace bagh
