#include <algorithm>
#include <set>

#include "analysis/coach/advice.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/baseline_players.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/match.hpp"
#include "engine/players/search/search.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/small_oracle.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

constexpr std::int64_t test_effort = 3'000;

/// As a database solved with `--outcomes-only`.
class OutcomesOnly final : public Oracle {
 public:
  const Game& game() const override { return small_oracle().game(); }
  Value value(const Position& position) const override {
    const Value value = small_oracle().value(position);
    return position.shed > 0 && value.plies != 0 ? Value{value.winner, {}, value.forced_kills}
                                                 : value;
  }
  int countdown(const Position& position) const override {
    return small_oracle().countdown(position);
  }
};

LiveGame grid_game_where(std::mt19937_64& random,
                         const std::function<bool(const Position&, Value)>& suits) {
  const Game& game = small_oracle().game();
  while (true) {
    const Position position = random_position(game, random);
    if (!ending_of(game, position) && suits(position, small_oracle().value(position))) {
      return {game, position};
    }
  }
}

rc::Gen<LiveGame> grid_games() {
  return gen::open_games(small_oracle().game());
}

Value value_of_move(const LiveGame& live, Move move) {
  return small_oracle().value(after(live.game(), live.position(), move)).earlier();
}

Move perfect_move(const Oracle& oracle, const LiveGame& live, std::uint64_t seed = 0) {
  return make_player(Level::perfect, {seed, &oracle, test_effort})->choose(live, {});
}

Entrant entrant_at(Level level, const Oracle* oracle = nullptr) {
  return {[=](std::uint64_t seed) {
            return make_player(level, {seed, oracle, std::min(test_effort, effort_of(level))});
          },
          oracle};
}

/// Plays a step for each side and takes both back, if that is legal.
bool shuffle_once(LiveGame& live, Move ours, Move theirs) {
  const std::array moves{ours, theirs, Move::step(ours.to, ours.from),
                         Move::step(theirs.to, theirs.from)};
  return std::ranges::all_of(moves, [&](Move move) {
    const std::vector<Move> legal = legal_moves(live.game(), live.position());
    const bool can = !live.is_over() && std::ranges::count(legal, move) == 1;
    if (can) {
      live.play(move);
    }
    return can;
  });
}

TEST_CASE("a search that sees the end gives the solver's winner and distance") {
  const auto near_the_end = gen::open_games(small_oracle().game(), [](const Position& position) {
    return small_oracle().value(position).plies.value_or(7) <= 6;
  });
  check_property(150, near_the_end, [](const LiveGame& live) {
    const Value value = small_oracle().value(live.position());
    const int sign = value.winner == as_winner(live.to_move()) ? 1 : -1;
    return search(live, {.depth = 6}).moves.front().score == sign * (win_score - *value.plies);
  });
}

TEST_CASE("a search never claims a win that is not there") {
  check_property(150, grid_games(), [](const LiveGame& live) {
    const SearchResult result = search(live, {.positions = test_effort, .margin = 2 * win_score});
    return std::ranges::all_of(result.moves, [&](const ScoredMove& each) {
      const Side winner = each.score > 0 ? live.to_move() : opponent(live.to_move());
      return !is_proven_win(std::abs(each.score)) ||
             value_of_move(live, each.move).winner == as_winner(winner);
    });
  });
}

TEST_CASE("the last kill is found at depth one, and a move that misses it never") {
  const Game game = built_in_game("bagh-chal");
  const Position position = parse_position(game, "TGXXT/XXXXX/XXXXX/XXXXX/TXGXT t @14 c4");
  CHECK(depth_to_find(game, position, parse_move(game, position, "A1C1"), 5) == 1);
  CHECK_FALSE(depth_to_find(game, position, parse_move(game, position, "A1A2"), 5));
}

TEST_CASE("perfect keeps the value: the shortest win, the draw, or the longest loss") {
  check_property(400, grid_games(), gen::seeds(), [](const LiveGame& live, std::uint64_t seed) {
    return value_of_move(live, perfect_move(small_oracle(), live, seed)) ==
           small_oracle().value(live.position());
  });
}

TEST_CASE("with outcomes only, perfect still gets all that the position promised", "[long]") {
  const OutcomesOnly oracle;
  check_property(100, grid_games(), gen::seeds(), [&](LiveGame live, std::uint64_t seed) {
    const Winner promised = small_oracle().value(live.position()).winner;
    while (!live.is_over()) {
      live.play(perfect_move(oracle, live, seed++));
    }
    return live.result()->winner == promised;
  });
}

TEST_CASE("perfect does not spoil a win by a third repetition, and escapes a loss by one") {
  const Oracle& oracle = small_oracle();
  std::mt19937_64 random(1);
  int detours = 0;
  int escapes = 0;
  for (int tries = 0; tries < 3'000; ++tries) {
    LiveGame live = grid_game_where(random, [](const Position& position, Value value) {
      return position.shed == 0 && value.plies > 4;
    });
    // Somebody else has dithered, so that the start and the position after this move stood twice.
    const Side loser = live.to_move();
    const RatedMove theirs = rate_moves(oracle, live.position()).front();
    const Move reply = rate_moves(oracle, theirs.position).back().move;
    if (theirs.value.winner == as_winner(loser) || !shuffle_once(live, theirs.move, reply) ||
        !shuffle_once(live, theirs.move, reply)) {
      continue;
    }
    live.undo();
    const Value value = oracle.value(live.position());
    const std::vector<RatedMove> moves = rate_moves(oracle, live.position());
    if (moves.size() > 1 && moves[0].position == live.start() &&
        moves[1].value.winner == value.winner) {
      ++detours;
      CHECK(after(live.game(), live.position(), perfect_move(oracle, live)) != live.start());
    }
    // Seen from one ply later, it is the loser who can repeat.
    LiveGame later(live.game(), theirs.position);
    const Move back = Move::step(theirs.move.to, theirs.move.from);
    if (shuffle_once(later, reply, back) && shuffle_once(later, reply, back) && later.undo() &&
        oracle.value(later.position()).winner == as_winner(opponent(loser))) {
      ++escapes;
      later.play(perfect_move(oracle, later));
      CHECK(later.result() == GameResult{Winner::draw, GameResult::Cause::repetition});
    }
  }
  CHECK(detours > 0);
  CHECK(escapes > 0);
}

TEST_CASE("perfect wins more drawn positions than a random choice among the best moves", "[long]") {
  const Oracle& oracle = small_oracle();
  const auto wins = [&](const Player& player) {
    std::mt19937_64 random(2);
    int won = 0;
    for (int game = 0; game < 150; ++game) {
      LiveGame live = grid_game_where(random, [](const Position& position, Value value) {
        return position.shed > 2 && value.winner == Winner::draw;
      });
      const Side side = live.to_move();
      const std::unique_ptr<Player> other = make_player(Level::casual, {random()});
      while (!live.is_over() && live.quiet_plies() < 10) {
        live.play((live.to_move() == side ? player : *other).choose(live, {}));
      }
      won += oracle.value(live.position()).winner == as_winner(side) ? 1 : 0;
    }
    return won;
  };
  CHECK(wins(*make_player(Level::perfect, {1, &oracle, 10'000})) >
        wins(*make_random_best(oracle, 1)));
}

TEST_CASE("nothing is called perfect without an oracle") {
  CHECK_THAT(refusal<NotSolvedError>([] { make_player(Level::perfect, {}); }), has("solved"));
}

TEST_CASE("each level moves when all moves lose, and when it is stopped") {
  const Game game = built_in_game("bagh-chal");
  StopFlag stop;
  stop.request_stop();
  for (const Level level : {Level::beginner, Level::casual, Level::club, Level::expert}) {
    LiveGame live(game, parse_position(game, "TGXXT/XXXXX/XXXXX/XXXXX/TXXGT g @14 c4"));
    live.play(make_player(level, {})->choose(live, {}));
    live.play(make_player(level, {.effort = INT64_MAX})->choose(live, stop));
    CHECK(live.result() == GameResult{Winner::tigers, GameResult::Cause::last_kill});
    CHECK_THAT(refusal([&] { make_player(level, {})->choose(live, {}); }), has("game is over"));
  }
  std::mt19937_64 random(3);
  const LiveGame drawn = grid_game_where(
      random, [](const Position&, Value value) { return value.winner == Winner::draw; });
  const Move move =
      make_player(Level::perfect, {0, &small_oracle(), INT64_MAX})->choose(drawn, stop);
  CHECK(value_of_move(drawn, move) == small_oracle().value(drawn.position()));
}

TEST_CASE("a seed repeats a game, and other seeds give other games") {
  const Game& game = small_oracle().game();
  const auto moves = [&](std::uint64_t seed) {
    const Entrant perfect = entrant_at(Level::perfect, &small_oracle());
    return format_moves(game, play_game(game, perfect, entrant_at(Level::club), seed).moves());
  };
  CHECK(moves(7) == moves(7));
  CHECK(std::set{moves(1), moves(2), moves(3), moves(4), moves(5)}.size() > 2);
}

TEST_CASE("every game between any two levels ends, even if no draw can be offered") {
  const Level tigers = GENERATE(from_range(all_levels));
  const Level goats = GENERATE(from_range(all_levels));
  const PlayerOptions options{1, &small_oracle(), test_effort};
  LiveGame live(small_oracle().game());
  while (!live.is_over() && live.moves().size() < 500) {
    live.play(
        make_player(live.to_move() == Side::tigers ? tigers : goats, options)->choose(live, {}));
  }
  CHECK(live.is_over());
}

TEST_CASE("a careful novice beats beginner more often than not") {
  const MatchTally tally = play_match(built_in_game("bagh-bakri"), {make_novice},
                                      entrant_at(Level::beginner), {.games = 300})
                               .overall();
  CHECK(tally.wins > tally.draws + tally.losses);
}

TEST_CASE("looking further ahead pays on every built-in board") {
  for (const CatalogEntry& entry : catalog()) {
    INFO(entry.name);
    CHECK(play_match(built_in_game(entry.name), entrant_at(Level::club),
                     entrant_at(Level::beginner), {.games = 10})
              .overall()
              .score() >= 0.7);
  }
}

TEST_CASE("a match alternates sides, whatever the number of threads") {
  const auto match = [](int threads) {
    return play_match(small_grid_game(), entrant_at(Level::casual), {make_novice},
                      {21, 5, threads});
  };
  CHECK(match(1).as_tigers.games() == 11);
  CHECK(match(1).as_goats.games() == 10);
  CHECK(match(1).as_tigers == match(3).as_tigers);
  CHECK(match(1).as_goats == match(3).as_goats);
}

TEST_CASE("the interval of a score is Wilson's") {
  // The roots of (0.8 - p)^2 = 1.96^2 p (1 - p) / 10, and n / (n + 1.96^2).
  CHECK(std::abs(MatchTally{7, 2, 1}.interval().low - 0.4902) < 1e-4);
  CHECK(std::abs(MatchTally{7, 2, 1}.interval().high - 0.9433) < 1e-4);
  CHECK(std::abs(MatchTally{10, 0, 0}.interval().low - 0.7225) < 1e-4);
}

TEST_CASE("the computer accepts a draw once the shed is empty, unless it has more to gain") {
  check_property(200, grid_games(), rc::gen::element(Side::tigers, Side::goats),
                 [](const LiveGame& live, Side computer) {
                   const Value value = small_oracle().value(live.position());
                   const DrawAnswer answer = answer_draw_offer(live, computer, &small_oracle());
                   if (live.position().shed > 0) {
                     return answer == DrawAnswer::goats_in_shed;
                   }
                   if (computer == Side::tigers && value.forced_kills > live.position().killed) {
                     return answer == DrawAnswer::expects_a_kill;
                   }
                   const bool winning = value.winner == as_winner(computer);
                   return answer == (winning ? DrawAnswer::expects_to_win : DrawAnswer::accepted);
                 });
}

TEST_CASE("the computer offers a draw after 40 drawn plies without a kill, and not before") {
  const Oracle& oracle = small_oracle();
  std::mt19937_64 random(4);
  for (int long_games = 0; long_games < 3;) {
    LiveGame live = grid_game_where(random, [](const Position& position, Value value) {
      return position.shed == 0 && value == Value::draw(position.killed);
    });
    while (!live.is_over() && live.quiet_plies() < 44) {
      const Side mover = live.to_move();
      live.play(make_random_best(oracle, random())->choose(live, {}));
      const bool due = live.quiet_plies() == 40 || live.quiet_plies() == 41;
      REQUIRE(offers_draw(live, mover, &oracle) == (due && !live.is_over()));
    }
    long_games += live.is_over() ? 0 : 1;
  }
}

TEST_CASE("a hint is exact with an oracle, and says that it is not without one") {
  check_property(40, grid_games(), [](const LiveGame& live) {
    const Hint exact = hint(live, &small_oracle());
    return exact.value == small_oracle().value(live.position()) &&
           exact.value == value_of_move(live, exact.move);
  });
  const Game game = built_in_game("bagh-chal");
  const LiveGame live(game, parse_position(game, "TGXXT/XXXXX/XXXXX/XXXXX/TXGXT t @14 c4"));
  CHECK(said(words_for(game, hint(live, nullptr))) ==
        "Hint: A1C1(B1) looks good (by search, not proven). It takes the goat on B1.");
}

TEST_CASE("the coach speaks whenever the result got worse, and with no oracle never wrongly",
          "[long]") {
  check_property(120, grid_games(), gen::between(0, 99), [](LiveGame live, int choice) {
    const Side mover = live.to_move();
    const Winner before = small_oracle().value(live.position()).winner;
    const std::vector<Move> moves = legal_moves(live.game(), live.position());
    live.play(moves[choice % moves.size()]);
    const Winner now = small_oracle().value(live.position()).winner;
    const std::optional<Warning> unproven = coach_warning(live, nullptr);
    return (now == before || coach_warning(live, &small_oracle())) &&
           (!unproven || !unproven->value || now == as_winner(opponent(mover)));
  });
  const Game game = built_in_game("bagh-chal");
  LiveGame live(game, parse_position(game, "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @16 c4"));
  live.play(live.read_move("B1"));
  CHECK(said(coach_warning(live, nullptr).value().words) ==
        "That move loses: the tigers can now win within 1 ply.");
}

}  // namespace
}  // namespace bagh
