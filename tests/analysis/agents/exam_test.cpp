// The exam, best moves and regrets, against the plain solver.

#include "analysis/agents/exam.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/agents/labels.hpp"
#include "db/store/open.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

struct ExamHall {
  Game game = small_grid_game();
  PlainSolver truth{game};
  ScratchFolder folder;
  std::size_t slices = solve_into(game, folder.path());
  Tablebase tablebase = open_tablebase(game, folder.path());
};

class FirstMove final : public Player {
 public:
  Move choose(const LiveGame& live, const StopFlag& /*stop*/) const override {
    return live.allowed_moves().front();
  }
};

std::vector<Position> positions_asked(const std::vector<Question>& questions) {
  std::vector<Position> positions(questions.size());
  std::ranges::transform(questions, positions.begin(),
                         [](const Question& question) { return question.crossroads.position; });
  return positions;
}

}  // namespace

TEST_CASE("Each question is reached by its moves with no repetition, and has a wrong answer") {
  const ExamHall hall;
  std::set<Position> seen;
  for (const Question& question : set_questions(hall.tablebase, 40, 1)) {
    LiveGame live(hall.game, Repetition::ban);
    for (const Move move : question.moves) {
      live.play(move);
    }
    CHECK(live.position() == question.crossroads.position);
    const Value best = hall.truth.value(live.position());
    const Value worst = rate_moves(hall.truth, live.position()).back().value;
    CHECK((worst.winner != best.winner || worst.forced_kills != best.forced_kills));
    seen.insert(canonical(hall.game, live.position()));
  }
  CHECK(seen.size() == 40);
}

TEST_CASE("The questions depend on the seed alone, and more of them begin with the same") {
  const ExamHall hall;
  const std::vector<Position> few = positions_asked(set_questions(hall.tablebase, 10, 5));
  std::vector<Position> more = positions_asked(set_questions(hall.tablebase, 30, 5, {3}));
  more.resize(few.size());
  CHECK(few == more);
  CHECK(few != positions_asked(set_questions(hall.tablebase, 10, 6)));
}

TEST_CASE("A tiny game repeats its questions, and an older solution sets none", "[long]") {
  const Game star = read_game_file(source_folder() / "tests/fixtures/star.json");
  const auto questions_from = [&](const char* pack) {
    return set_questions(open_tablebase(star, source_folder() / "tests/fixtures" / pack), 200, 0);
  };
  const std::vector<Position> asked = positions_asked(questions_from("star-2.baghpack"));
  CHECK(asked.size() == 200);
  CHECK(std::set(asked.begin(), asked.end()).size() < 200);
  CHECK_THAT(refusal<NotSolvedError>([&] { questions_from("star.baghpack"); }),
             has("forced kills"));
}

TEST_CASE("An exam counts what the plain solver says of each move, and perfect keeps all") {
  const ExamHall hall;
  const std::vector<Question> questions = set_questions(hall.tablebase, 60, 2);
  ExamTally all;
  ExamTally as_tigers;
  ExamTally sliding;
  for (const Position& position : positions_asked(questions)) {
    const Value best = hall.truth.value(position);
    const Value value =
        hall.truth.value(after(hall.game, position, legal_moves(hall.game, position).front()));
    const auto count = [&](ExamTally& tally, bool counts) {
      const bool kept = counts && value.winner == best.winner;
      tally.positions += counts ? 1 : 0;
      tally.kept_result += kept ? 1 : 0;
      tally.kept_kills += kept && value.forced_kills == best.forced_kills ? 1 : 0;
    };
    count(all, true);
    count(as_tigers, position.to_move == Side::tigers);
    count(sliding, position.shed == 0);
  }
  REQUIRE(all.kept_kills < all.kept_result);
  REQUIRE(all.kept_result < all.positions);

  const Entrant first{[](std::uint64_t) { return std::make_unique<FirstMove>(); }};
  const ExamScore score = sit_exam(hall.game, questions, first, 0, {2});
  CHECK(score.overall == all);
  CHECK(score.of(Side::tigers) == as_tigers);
  CHECK(score.of(GamePhase::sliding) == sliding);
  CHECK(
      sit_exam(hall.game, questions, entrant_of(Level::perfect, &hall.tablebase, 100), 0).overall ==
      ExamTally{60, 60, 60});
}

TEST_CASE("The best actions are the moves that keep the position's own value") {
  const ExamHall hall;
  std::vector<Position> positions;
  for_each_position(hall.game, [&, n = 0](const Position& position) mutable {
    if (++n % 7 == 0) {
      positions.push_back(position);
    }
  });
  const Actions actions(hall.game.board());
  std::vector<std::uint8_t> expected(positions.size() * actions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    for_each_move(hall.game, positions[i], [&](Move move) {
      const Value value = hall.truth.value(after(hall.game, positions[i], move)).earlier();
      expected[i * actions.size() + actions.number_of(move)] =
          value == hall.truth.value(positions[i]) ? 1 : 0;
    });
  }
  CHECK(std::ranges::count(expected, 1) > 100);
  CHECK((best_actions(hall.tablebase, positions, {2}) == expected));
}

TEST_CASE("A regret is a step of the result, or a share of the kills, and a repetition is a draw") {
  const ExamHall hall;
  const Actions actions(hall.game.board());
  std::set<double> seen;
  int repetitions = 0;
  check_property(300, gen::histories(gen::positions(hall.game), 12), [&](const LiveGame& live) {
    const std::vector<double> found = regrets(hall.tablebase, live);
    const std::vector<Move> moves = live.is_over() ? std::vector<Move>() : live.allowed_moves();
    ENSURE(std::ranges::count_if(found, [](double each) { return !std::isnan(each); }) ==
           std::ssize(moves));
    // What each is worth to the mover: its result, and then its kills.
    const int sign = live.to_move() == Side::tigers ? 1 : -1;
    std::vector<std::pair<int, int>> worths;
    for (const Move move : moves) {
      LiveGame next = live;
      next.play(move);
      const bool repeats = next.history().is_drawn();
      repetitions += repeats ? 1 : 0;
      const Value value =
          repeats ? Value::draw(next.position().killed) : hall.truth.value(next.position());
      worths.emplace_back(-sign * static_cast<int>(value.winner),
                          sign * value.forced_kills.value_or(0));
    }
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const auto [result, kills] = std::ranges::max(worths);
      const double regret = result != worths[i].first
                                ? result - worths[i].first
                                : 1.0 * (kills - worths[i].second) / hall.game.captures_to_win();
      ENSURE(found[actions.number_of(moves[i])] == regret);
      seen.insert(regret);
    }
    return true;
  });
  CHECK(repetitions > 0);
  CHECK(seen.contains(1.0 / hall.game.captures_to_win()));
  CHECK(seen.contains(1));
  CHECK(seen.contains(2));
}

}  // namespace bagh
