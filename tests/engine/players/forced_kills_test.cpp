// How `perfect`, hints and best lines keep and take the kills of a draw.

#include <algorithm>
#include <random>

#include "analysis/coach/advice.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/player.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
#include "support/small_oracle.hpp"
#include "support/without_kills.hpp"

namespace bagh {
namespace {

/// The draws that owe a kill, those that owe it latest first.
std::vector<Position> owing_positions(const Oracle& oracle) {
  std::vector<Position> all;
  for_each_position(oracle.game(), [&](const Position& position) {
    if (owes_kill(position, oracle.value(position))) {
      all.push_back(position);
    }
  });
  std::ranges::stable_sort(all, std::greater(),
                           [&](const Position& each) { return oracle.countdown(each); });
  return all;
}

/// Any move at all, or one that gives nothing away and goes back where it can.
Move some_defence(const Oracle& oracle, const LiveGame& live, std::mt19937_64& random) {
  std::vector<RatedMove> moves = rate_moves(oracle, live.position());
  if (random() % 8 != 0) {
    moves = best_of(oracle, live.position(), moves);
  }
  std::ranges::shuffle(moves, random);
  return std::ranges::max(
             moves, {},
             [&](const RatedMove& each) { return live.history().occurrences(each.position); })
      .move;
}

/// Plays until nothing is owed, and returns how many quiet plies the longest wait for a kill took.
int take_what_is_owed(const Oracle& oracle, const Position& start, std::mt19937_64& random) {
  const auto perfect = make_player(Level::perfect, {random(), &oracle, 300});
  LiveGame live(oracle.game(), start);
  int longest = 0;
  for (Value value = oracle.value(start); owes_kill(live.position(), value);) {
    ENSURE(!live.is_over() && live.history().occurrences(live.position()) == 1);
    ENSURE(answer_draw_offer(live, Side::tigers, &oracle) != DrawAnswer::accepted);
    const bool is_ours = live.to_move() == Side::tigers;
    live.play(is_ours ? perfect->choose(live, {}) : some_defence(oracle, live, random));
    const Value now = oracle.value(live.position());
    ENSURE(!is_ours || now == value);
    ENSURE(!is_ours || !owes_kill(live.position(), now) ||
           !offers_draw(live, Side::tigers, &oracle));
    value = now;
    longest = std::max(longest, live.quiet_plies());
  }
  ENSURE(oracle.value(live.position()).winner == Winner::tigers ||
         live.position().killed >= oracle.value(start).forced_kills);
  return longest;
}

TEST_CASE("as the tigers, perfect takes each kill that it is owed, and never repeats on the way") {
  check_property(80, rc::gen::oneOf(gen::games(9), gen::village_games(8)), gen::seeds(),
                 [](const Game& game, std::uint64_t seed) {
                   const PlainSolver oracle(game);
                   const std::vector<Position> starts = owing_positions(oracle);
                   std::mt19937_64 random(seed);
                   for (std::size_t i = 0; i < std::min<std::size_t>(starts.size(), 12); ++i) {
                     const Position& start = starts[i % 2 == 0 ? i : random() % starts.size()];
                     take_what_is_owed(oracle, start, random);
                   }
                   return true;
                 });
}

TEST_CASE("perfect takes the kills that are furthest off, too") {
  const std::vector<Position> starts = owing_positions(small_oracle());
  int long_waits = 0;
  check_property(60, gen::between(0, 9), gen::seeds(), [&](int start, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    long_waits += take_what_is_owed(small_oracle(), starts.at(start), random) >= 4 ? 1 : 0;
    return true;
  });
  CHECK(long_waits >= 10);
}

TEST_CASE("neither perfect nor a hint concedes a kill, for either side") {
  const Oracle& oracle = small_oracle();
  const auto can_concede = [&](const Position& position) {
    const Value value = oracle.value(position);
    return std::ranges::any_of(rate_moves(oracle, position), [&](const RatedMove& each) {
      return kills_conceded(value, each.value) > 0;
    });
  };
  check_property(25, gen::open_games(oracle.game(), can_concede), [&](const LiveGame& live) {
    const auto keeps_value = [&](Move move) {
      return oracle.value(after(live.game(), live.position(), move)) ==
             oracle.value(live.position());
    };
    return keeps_value(make_player(Level::perfect, {1, &oracle, 2'000})->choose(live, {})) &&
           keeps_value(hint(live, &oracle).move);
  });
}

TEST_CASE("a best line comes to the kill that is owed within the countdown") {
  const Oracle& oracle = small_oracle();
  const std::vector<Position> starts = owing_positions(oracle);
  REQUIRE(oracle.countdown(starts.front()) >= 3);
  for (const Position& start : std::span(starts).first(300)) {
    const std::vector<Move> line = best_line(oracle, start);
    const auto plies = std::ranges::find_if(line, &Move::is_kill) - line.begin();
    REQUIRE(plies <= 2L * (oracle.countdown(start) - 1));
  }
}

TEST_CASE("a drawn best line leaves no goat hanging that the tigers would not take") {
  const Oracle& oracle = small_oracle();
  const auto is_drawn = [&](const Position& each) {
    return oracle.value(each).winner == Winner::draw;
  };
  check_property(100, gen::open_games(oracle.game(), is_drawn), [&](const LiveGame& live) {
    Position position = live.position();
    const Value value = oracle.value(position);
    for (const Move move : best_line(oracle, position)) {
      ENSURE(move.is_kill() ||
             std::ranges::none_of(rate_moves(oracle, position), [&](const RatedMove& each) {
               return each.move.is_kill() && each.value == value;
             }));
      position = after(live.game(), position, move);
      ENSURE(oracle.value(position) == value);
    }
    return true;
  });
}

TEST_CASE("with an older solution, the tigers accept a draw in which they are owed a kill") {
  const Oracle& oracle = small_oracle();
  const LiveGame live(oracle.game(), owing_positions(oracle).front());
  const WithoutKills older(oracle);
  CHECK(answer_draw_offer(live, Side::tigers, &oracle) == DrawAnswer::expects_a_kill);
  CHECK(answer_draw_offer(live, Side::goats, &oracle) == DrawAnswer::accepted);
  CHECK(answer_draw_offer(live, Side::tigers, &older) == DrawAnswer::accepted);
}

}  // namespace
}  // namespace bagh
