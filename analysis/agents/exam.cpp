#include "analysis/agents/exam.hpp"

#include <algorithm>
#include <random>
#include <vector>

#include "analysis/answers/json.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {
namespace {

struct Mark {
  bool kept_result = false;
  bool kept_kills = false;
  std::optional<Forfeit> forfeit;
};

Mark ask(const Game& game, const Question& question, const Player& player) {
  LiveGame live(game);
  for (const Move move : question.moves) {
    live.play(move);
  }
  try {
    const Move move = player.choose(live, {});
    const std::vector<RatedMove>& moves = question.crossroads.moves;
    const Value value = std::ranges::find(moves, move, &RatedMove::move)->value;
    return {value.winner == moves.front().value.winner, question.crossroads.is_right(move)};
  } catch (const Forfeit& forfeit) {
    return {.forfeit = forfeit};
  }
}

void add_mark(ExamTally& tally, const Mark& mark) {
  ++tally.positions;
  tally.kept_result += mark.kept_result ? 1 : 0;
  tally.kept_kills += mark.kept_kills ? 1 : 0;
}

JsonObject json_marks(const ExamTally& tally) {
  const auto interval = [&](int kept) {
    return tally.positions == 0
               ? Json()
               : json_of(interval_of(static_cast<double>(kept) / tally.positions, tally.positions));
  };
  return JsonObject()
      .add("positions", tally.positions)
      .add("kept_result", tally.kept_result)
      .add("kept_result_interval", interval(tally.kept_result))
      .add("kept_kills", tally.kept_kills)
      .add("kept_kills_interval", interval(tally.kept_kills));
}

}  // namespace

ExamScore sit_exam(const Game& game, std::span<const Question> questions, const Entrant& entrant,
                   std::uint64_t seed, const Crew& crew) {
  const std::uint64_t first_seed = std::mt19937_64(seed)();
  std::vector<Mark> marks(questions.size());
  share_out(questions.size(), crew, [&](std::size_t i) {
    marks[i] = ask(game, questions[i], *entrant.make(first_seed + i));
  });

  ExamScore score;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Position& position = questions[i].crossroads.position;
    add_mark(score.overall, marks[i]);
    add_mark(score.by_side.at(static_cast<std::size_t>(position.to_move)), marks[i]);
    add_mark(score.by_phase.at(static_cast<std::size_t>(phase_of(position))), marks[i]);
    if (const std::optional<Forfeit>& forfeit = marks[i].forfeit) {
      score.fouls.add(forfeit->foul());
      if (!score.first_foul) {
        score.first_foul =
            InputError({"exam-forfeit", "the first forfeit was in {position}: {cause}"},
                       format_position(game, position), *forfeit);
      }
    }
  }
  return score;
}

Json json_of(const ExamAnswer& answer) {
  const auto both = [&](auto first, auto second) {
    return JsonObject()
        .add(name_of(first), json_marks(answer.score.of(first)))
        .add(name_of(second), json_marks(answer.score.of(second)));
  };
  return JsonObject()
      .add("game", answer.game.name())
      .add("player", answer.player)
      .add("seed", answer.seed)
      .add(json_marks(answer.score.overall))
      .add("by_side", both(Side::tigers, Side::goats))
      .add("by_phase", both(GamePhase::placing, GamePhase::sliding))
      .add("forfeits", json_of(answer.score.fouls));
}

}  // namespace bagh
