// `perfect`, hints, the coach and draw offers, in games in which positions have stood twice.

#include <algorithm>
#include <functional>
#include <unordered_map>

#include "analysis/coach/advice.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "engine/players/player.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/without_kills.hpp"

namespace bagh {
namespace {

/// Solves all the positions with an empty shed afresh for each history, with no database.
class HistorySolver {
 public:
  explicit HistorySolver(const Game& game) {
    for_each_position(game, [&](const Position& position) {
      for (const Move move :
           position.shed == 0 ? legal_moves(game, position) : std::vector<Move>()) {
        const std::size_t from = number(game, position);
        const std::size_t to = number(game, after(game, position, move));
        predecessors_[to].push_back(from);
        ++blank_[from].open_moves;
      }
    });
  }

  /// Every legal move, best first.
  std::vector<RatedMove> rate(const LiveGame& live) {
    solve(live);
    std::vector<RatedMove> rated;
    for_each_move(live.game(), live.position(), [&](Move move) {
      const Position next = after(live.game(), live.position(), move);
      const State& state = solved_[numbers_.at(next)];
      rated.push_back(
          {move, next, state.plies < 0 ? Value() : Value::win(state.winner, state.plies + 1)});
    });
    std::ranges::stable_sort(rated, [&](const RatedMove& a, const RatedMove& b) {
      return prefers(live.to_move(), a.value, b.value);
    });
    return rated;
  }

 private:
  struct State {
    Side to_move;
    Side winner;
    int plies = -1;
    int open_moves = 0;
  };

  std::size_t number(const Game& game, const Position& position) {
    const auto [found, is_new] = numbers_.try_emplace(position, blank_.size());
    if (is_new) {
      const std::optional<Ending> ending = ending_of(game, position);
      blank_.push_back({position.to_move, ending ? winner_of(*ending) : Side(), ending ? 0 : -1});
      predecessors_.emplace_back();
      if (ending) {
        ends_.push_back(found->second);
      }
    }
    return found->second;
  }

  void solve(const LiveGame& live) {
    std::vector<std::size_t> twice;
    for (const Position& position : live.positions()) {
      if (std::ranges::count(live.positions(), position) == 2) {
        twice.push_back(numbers_.at(position));
      }
    }
    if (!solved_.empty() && twice == twice_) {
      return;
    }
    twice_ = twice;
    solved_ = blank_;
    for (const std::size_t id : twice) {
      solved_[id].open_moves = 0;
    }
    std::vector<std::size_t> decided = ends_;
    for (std::size_t next = 0; next < decided.size(); ++next) {
      const State later = solved_[decided[next]];
      for (const std::size_t id : predecessors_[decided[next]]) {
        State& state = solved_[id];
        if (state.open_moves <= 0) {
          continue;
        }
        --state.open_moves;
        if (state.to_move == later.winner || state.open_moves == 0) {
          state = {state.to_move, later.winner, later.plies + 1};
          decided.push_back(id);
        }
      }
    }
  }

  std::unordered_map<Position, std::size_t> numbers_;
  std::vector<std::vector<std::size_t>> predecessors_;
  std::vector<std::size_t> ends_;
  std::vector<State> blank_;
  std::vector<std::size_t> twice_;
  std::vector<State> solved_;
};

/// By the rules as they are played, with no theory of which repetitions matter.
bool can_force_win(LiveGame& live, Winner winner, int plies) {
  if (live.is_over() || plies == 0) {
    return live.is_over() && live.result()->winner == winner;
  }
  const auto wins = [&](Move move) {
    live.play(move);
    const bool won = can_force_win(live, winner, plies - 1);
    live.undo();
    return won;
  };
  const std::vector<Move> moves = legal_moves(live.game(), live.position());
  return as_winner(live.to_move()) == winner ? std::ranges::any_of(moves, wins)
                                             : std::ranges::all_of(moves, wins);
}

/// Dithering from a won position with an empty shed.
rc::Gen<LiveGame> dithering(const Oracle& oracle) {
  std::vector<Situation> starts;
  for_each_position(oracle.game(), [&](const Position& position) {
    if (position.shed == 0 && oracle.value(position).plies > 3) {
      starts.push_back({oracle.game(), position});
    }
  });
  return gen::histories(rc::gen::elementOf(starts), 60);
}

/// Checks each stage of a game at which some position has stood twice. Returns how many there are.
int for_each_stage(LiveGame live, const std::function<void(const LiveGame&)>& check) {
  int stages = 0;
  do {
    const auto twice = [&](const Position& each) { return live.history().occurrences(each) == 2; };
    if (!live.is_over() &&
        std::ranges::any_of(live.positions().last(live.quiet_plies() + 1), twice)) {
      check(live);
      ++stages;
    }
  } while (live.undo());
  return stages;
}

Value rating_of(const std::vector<RatedMove>& rated, Move move) {
  return std::ranges::find(rated, move, &RatedMove::move)->value;
}

LiveGame game_after(const Game& game, std::string_view position, std::string_view moves) {
  LiveGame live(game, parse_position(game, position));
  for (const std::string_view move : split_words(moves)) {
    live.play(live.read_move(move));
  }
  return live;
}

TEST_CASE("perfect gives up nothing, not even a ply, against a solver that knows the history",
          "[long]") {
  const Game game = GENERATE(built_in_game("huli-mane-ata"), built_in_game("len-choa"),
                             built_in_game("len-choa").with({.goats = 5, .captures_to_win = 1}));
  const PlainSolver database(game);
  HistorySolver truth(game);
  const auto perfect = make_player(Level::perfect, {1, &database, 0});
  int histories = 0;
  int spoiled = 0;
  int saved = 0;
  check_property(600, dithering(database), [&](const LiveGame& whole) {
    histories += for_each_stage(whole, [&](const LiveGame& live) {
      const std::vector<RatedMove> rated = truth.rate(live);
      const Value best = rated.front().value;
      ENSURE(without_kills(value_in_game(database, live).value()) == best);
      for (const RatedMove& each : sound_moves(database, live)) {
        ENSURE(rating_of(rated, each.move) == best);
      }
      ENSURE(rating_of(rated, perfect->choose(live, {})) == best);
      if (const Winner promised = database.value(live.position()).winner; promised != best.winner) {
        ++(promised == as_winner(live.to_move()) ? spoiled : saved);
      }
    });
    return true;
  });
  CHECK(histories >= 2'000);
  CHECK(spoiled > 0);
  CHECK(saved > 0);
}

TEST_CASE("what a game is said to be worth is what trying every line gives") {
  const PlainSolver database(built_in_game("huli-mane-ata"));
  int changed = 0;
  check_property(150, dithering(database), [&](const LiveGame& whole) {
    for_each_stage(whole, [&](LiveGame live) {
      constexpr int horizon = 7;
      const Value promised = database.value(live.position());
      const Value value = value_in_game(database, live).value();
      if (value != promised && promised.plies <= horizon) {
        ++changed;
        const int plies = std::min(value.plies.value_or(horizon + 1), horizon + 1);
        ENSURE(!can_force_win(live, promised.winner, plies - 1));
        ENSURE(plies > horizon || can_force_win(live, promised.winner, plies));
      }
    });
    return true;
  });
  CHECK(changed > 0);
}

TEST_CASE("hints, the coach and the answer to a draw offer know the history too", "[long]") {
  const PlainSolver database(built_in_game("huli-mane-ata"));
  HistorySolver truth(database.game());
  check_property(60, dithering(database), [&](const LiveGame& whole) {
    for_each_stage(whole, [&](const LiveGame& live) {
      const std::vector<RatedMove> rated = truth.rate(live);
      const Value best = rated.front().value;
      ENSURE(best.winner == Winner::draw || hint(live, &database).value == best);
      for (const Side computer : {Side::tigers, Side::goats}) {
        const DrawAnswer answer = answer_draw_offer(live, computer, &database);
        ENSURE((answer == DrawAnswer::accepted || answer == DrawAnswer::expects_a_kill) ==
               (best.winner != as_winner(computer)));
      }
      for (const RatedMove& each : rated) {
        LiveGame next = live;
        next.play(each.move);
        const std::optional<Warning> warning = coach_warning(next, &database);
        ENSURE((warning && warning->exact && warning->value->winner != best.winner) ==
               (each.value.winner != best.winner));
      }
    });
    return true;
  });
}

TEST_CASE("with no effort at all, perfect claims nothing false and never walks into a loss") {
  const PlainSolver database(built_in_game("huli-mane-ata"));
  HistorySolver truth(database.game());
  StopFlag stop;
  stop.request_stop();
  int unproven = 0;
  check_property(150, dithering(database), [&](const LiveGame& whole) {
    for_each_stage(whole, [&](const LiveGame& live) {
      const std::vector<RatedMove> rated = truth.rate(live);
      const Hint found = hint(live, &database, stop);
      unproven += found.value ? 0 : 1;
      ENSURE(!found.value || without_kills(*found.value) == rated.front().value);
      const Winner other = as_winner(opponent(live.to_move()));
      ENSURE(rating_of(rated, found.move).winner != other ||
             database.value(live.position()).winner == other);
    });
    return true;
  });
  CHECK(unproven > 0);
}

TEST_CASE("perfect does not let the loser step into a position that has stood twice") {
  const PlainSolver database(built_in_game("huli-mane-ata"));
  const LiveGame live = game_after(database.game(), "X/GXT/GXG/XGG g @0 c0",
                                   "C3B3 C2B2 C4C3 B2C2 B4C4 C2A1 B3B4 A1C2 B4B3 C2A1");
  const Hint found = hint(live, &database);
  CHECK(format_move(live.game(), found.move) != "B3B4");
  CHECK(found.value.value().winner == Winner::goats);
}

TEST_CASE("a best line can be played to its end") {
  const PlainSolver database(built_in_game("len-choa").with({.goats = 4}));
  check_property(300, gen::open_games(database.game()), [&](LiveGame live) {
    for (const Move move : best_line(database, live.position())) {
      live.play(move);
    }
    return live.is_over() || live.moves().size() == drawn_line_plies;
  });
}

}  // namespace
}  // namespace bagh
