#include "analysis/agents/questions.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <unordered_set>
#include <utility>

#include "db/store/open.hpp"

namespace bagh {
namespace {

/// Those of one game are much alike, which the intervals do not allow for.
constexpr std::size_t questions_of_a_game = 3;
/// After so many games with nothing new, play has run out.
constexpr int most_barren_games = 100;

/// The game's first plies, less those that only came back to an earlier position.
std::vector<Move> without_circles(const LiveGame& live, std::size_t plies) {
  LiveGame direct(live.game());
  for (std::size_t ply = 0; ply < plies; ++ply) {
    const Position& next = live.positions()[ply + 1];
    if (direct.history().occurrences(next) == 0) {
      direct.play(live.moves()[ply]);
    }
    while (direct.position() != next) {
      direct.undo();
    }
  }
  return {direct.moves().begin(), direct.moves().end()};
}

std::vector<Question> questions_of_game(const Oracle& oracle, std::uint64_t seed, int number) {
  const LiveGame live = amateur_game(oracle.game(), seed, number);
  std::mt19937_64 random(std::mt19937_64(seed)() + number);
  std::vector<std::size_t> plies(live.moves().size());
  std::iota(plies.begin(), plies.end(), 0);
  std::vector<Question> questions;
  for (; !plies.empty() && questions.size() < questions_of_a_game; plies.pop_back()) {
    std::swap(plies[random() % plies.size()], plies.back());
    if (auto crossroads = crossroads_at(oracle, live.positions()[plies.back()])) {
      questions.push_back({without_circles(live, plies.back()), *std::move(crossroads)});
    }
  }
  return questions;
}

/// Takes the questions of one game after another.
class Paper {
 public:
  explicit Paper(const Game& game) : game_(game) {}

  std::vector<Question>& questions() { return questions_; }

  void take_new(std::vector<Question> of_game) {
    ++barren_games_;
    for (Question& question : of_game) {
      if (seen_.insert(canonical(game_, question.crossroads.position)).second) {
        questions_.push_back(std::move(question));
        barren_games_ = 0;
      }
    }
    if (barren_games_ < most_barren_games) {
      return;
    }
    if (questions_.empty()) {
      throw InputError({"nothing-to-ask", "in games of {game}, no move is worse than another"},
                       game_.name());
    }
    seen_.clear();
  }

 private:
  const Game& game_;
  std::vector<Question> questions_;
  std::unordered_set<Position> seen_;
  int barren_games_ = 0;
};

}  // namespace

std::vector<Question> set_questions(const Tablebase& tablebase, int count, std::uint64_t seed,
                                    const Crew& crew) {
  tablebase.expect_complete();
  if (const std::optional<Error> lack = lack_of_kills(tablebase.source())) {
    lack->raise();
  }
  Paper paper(tablebase.game());
  std::vector<Question>& questions = paper.questions();
  const auto report = [&](std::size_t /*games*/) {
    if (crew.on_progress) {
      crew.on_progress(questions.size());
    }
  };
  for (int played = 0; std::ssize(questions) < count;) {
    const std::size_t needed = (count - questions.size()) / questions_of_a_game;
    std::vector<std::vector<Question>> games(
        std::min<std::size_t>(needed, std::size_t{16} * crew.threads) + crew.threads);
    share_out(games.size(), {crew.threads, report}, [&](std::size_t i) {
      games[i] = questions_of_game(tablebase, seed, played + static_cast<int>(i));
    });
    for (std::vector<Question>& of_game : games) {
      paper.take_new(std::move(of_game));
      ++played;
    }
  }
  questions.resize(count);
  return std::move(questions);
}

}  // namespace bagh
