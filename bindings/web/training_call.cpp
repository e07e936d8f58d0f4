// The call that brings the training log up to date with the kept games, and says what it holds.

#include <set>
#include <string>
#include <vector>

#include "analysis/training/training_log.hpp"
#include "bindings/web/calls.hpp"
#include "bindings/web/json_forms.hpp"

namespace bagh::web {
namespace {

/// Only the first game that is not judged gets the oracle, so that a call is short. Returns how
/// many are left.
int note_games(TrainingLog& log, const std::vector<Request>& games, const Oracle* oracle,
               WallTime now) {
  std::set<std::string> gone;
  for (const auto& [id, entry] : log.games()) {
    gone.insert(id);
  }
  int unjudged = 0;
  for (const Request& kept : games) {
    const std::string& id = kept.text("id");
    const std::string& stamp = kept.text("stamp");
    gone.erase(id);
    const auto known = log.games().find(id);
    const bool is_noted = known != log.games().end() && known->second.stamp == stamp;
    if (is_noted && (oracle != nullptr ? is_judged(known->second.played, *oracle)
                                       : known->second.played.blunders.has_value())) {
      continue;
    }
    const Record record = kept.record();
    if (training_key(record.game) != training_key(log.game())) {
      continue;
    }
    if (const std::optional<JudgedGame> judged = judge_game(record, oracle, now)) {
      if (oracle != nullptr || !is_noted) {
        log.note_game(id, stamp, *judged);
      }
      unjudged += oracle == nullptr ? 1 : 0;
      oracle = nullptr;
    }
  }
  for (const std::string& id : gone) {
    log.forget_game(id);
  }
  return unjudged;
}

Json json_of_row(const std::pair<Message, const GameTally*>& row) {
  const auto bar = [](const PlayedGame& game) {
    return JsonObject().add("outcome", name_of(game.outcome())).add("mistakes", game.mistakes());
  };
  return JsonObject()
      .add("name", json_of(row.first))
      .add("results", json_of(row.second->results()))
      .add("blunders", json_of(row.second->blunder_count()))
      .add("games", Json::list(row.second->games, bar));
}

}  // namespace

Json training_call(const Request& request, OpenPacks& packs) {
  const Game game = request.record().game;
  const WallTime now = request.now();
  TrainingLog log(game, request.text("log"));
  const int unjudged = note_games(log, request.parts("games"),
                                  request.flag("judges") ? packs.oracle_for(game) : nullptr, now);

  const auto alone = [&](const Drill& drill) {
    TrainingLog one(game);
    one.set(drill);
    return one.text();
  };
  const Score score = log.score();
  return JsonObject()
      .add("log", log.text())
      .add("unjudged", unjudged)
      .add("due", Json::list(log.due(now), alone))
      .add("what_is_due", json_of(log.what_is_due(now)))
      .add("score", Json::list(score.rows(), json_of_row));
}

}  // namespace bagh::web
