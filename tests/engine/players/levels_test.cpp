#include <algorithm>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/match.hpp"
#include "engine/players/search/evaluation.hpp"
#include "engine/players/search/search.hpp"
#include "engine/players/search/win_proof.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/small_oracle.hpp"

namespace bagh {
namespace {

/// Whether the tigers, by proofs alone, win against every defence.
bool proofs_win(LiveGame& live, std::int64_t positions) {
  if (live.is_over()) {
    return live.result()->winner == Winner::tigers;
  }
  const auto wins_after = [&](Move move) {
    live.play(move);
    const bool wins = proofs_win(live, positions);
    live.undo();
    return wins;
  };
  if (live.to_move() == Side::goats) {
    return std::ranges::all_of(live.allowed_moves(), wins_after);
  }
  const std::optional<Move> move = proven_win(live, positions);
  return move && wins_after(*move);
}

TEST_CASE("each level converts won positions on the 23-point board") {
  // By the database, the tigers win these in 7, 9, 9, 11, 15, 17, 15 and 23 plies.
  const auto [level, position] = GENERATE(table<Level, const char*>({
      {Level::beginner, "X/XGGGTG/XTTXXG/GGXGXX/XGGG t @2 c2"},
      {Level::beginner, "X/XGXGGX/XXGTXG/XGXXGG/TGTX t @4 c2"},
      {Level::casual, "X/XGXGGX/XXGTXG/XGXXGG/TGTX t @4 c2"},
      {Level::casual, "X/XXGXXX/XTGXGX/XTGTXG/XXXX t @8 c2"},
      {Level::club, "X/XGXGXX/GTGXGX/GXGGXT/XTXX t @6 c1"},
      {Level::club, "X/XGGGGX/XXTGGG/GXXGXX/XTTG t @2 c3"},
      {Level::expert, "X/XGXGXX/GTXXGT/GGXTGG/GGGX t @2 c2"},
      {Level::expert, "G/XXTGXG/GXXXGX/XGXTGX/XTGG t @3 c3"},
  }));
  const Game game = built_in_game("aadu-puli-aatam");
  LiveGame live(game, parse_position(game, position));
  while (!live.is_over()) {
    const Level mover = live.to_move() == Side::tigers ? level : Level::expert;
    live.play(make_player(mover, {.seed = 1})->choose(live, {}));
  }
  INFO(name_of(level) << " from " << position);
  CHECK(live.result()->winner == Winner::tigers);
}

TEST_CASE("of the built-in boards, only that of 23 points has many shelters") {
  for (const CatalogEntry& entry : catalog()) {
    const Game game = built_in_game(entry.name);
    CHECK(has_many_shelters(game.board()) == (game.board().size() == 23));
  }
}

TEST_CASE("a proven win is the solver's win, and its proof is found again to the end", "[long]") {
  constexpr std::int64_t positions = 500;
  const PlainSolver piles(small_piles_game());
  const PlainSolver compulsory(small_compulsory_game());
  const std::array<const Oracle*, 3> oracles{&small_oracle(), &piles, &compulsory};
  for (const Oracle* const oracle : oracles) {
    const auto tigers_turns = gen::open_games(
        oracle->game(), [](const Position& position) { return position.to_move == Side::tigers; });
    check_property(150, tigers_turns, [&](LiveGame live) {
      const Value value = oracle->value(live.position());
      if (!proven_win(live, positions)) {
        return value != Value::win(Side::tigers, 1);
      }
      return value.winner == Winner::tigers && proofs_win(live, positions);
    });
  }
}

TEST_CASE("with piles or compulsory kills, a search that sees the end gives the solver's value") {
  const PlainSolver solver(GENERATE(small_piles_game(), small_compulsory_game()));
  const auto near_the_end = gen::open_games(solver.game(), [&](const Position& position) {
    return solver.value(position).plies.value_or(7) <= 6;
  });
  check_property(150, near_the_end, [&](const LiveGame& live) {
    const Value value = solver.value(live.position());
    const int sign = value.winner == as_winner(live.to_move()) ? 1 : -1;
    return search(live, {.depth = 6}).moves.front().score == sign * (win_score - *value.plies);
  });
}

TEST_CASE("past its depth, a search makes the tigers take a kill that they must") {
  Rules rules = built_in_game("bagh-chal").rules();
  rules.kills_compulsory = true;
  const Game game = built_in_game("bagh-chal").with_rules(rules);
  const Evaluation evaluation(game);
  const auto goats_turns = gen::open_games(game, [](const Position& position) {
    return position.to_move == Side::goats && position.killed < 4;
  });
  check_property(300, goats_turns, [&](const LiveGame& live) {
    const SearchResult seen = search(live, {.depth = 1, .margin = 2 * win_score});
    return std::ranges::all_of(seen.moves, [&](const ScoredMove& each) {
      const Position next = after(game, live.position(), each.move);
      int worst = win_score;
      for (const Move kill : legal_moves(game, next)) {
        worst = std::min(worst, evaluation.score(after(game, next, kill), Side::goats));
      }
      return !must_kill(game, next) || is_proven_win(-each.score) || each.score == worst;
    });
  });
}

TEST_CASE("with piles, looking further ahead wins games and loses none") {
  const auto [better, worse] = GENERATE(table<PlayerKind, PlayerKind>({
      {Level::casual, Baseline::novice},
      {Level::casual, Level::beginner},
      {Level::club, Level::casual},
  }));
  const MatchTally tally = play_match(built_in_game("sher-bakar-piles"), entrant_of(better),
                                      entrant_of(worse), {.games = 20})
                               .overall();
  CHECK(tally.wins > 0);
  CHECK(tally.losses == 0);
}

}  // namespace
}  // namespace bagh
