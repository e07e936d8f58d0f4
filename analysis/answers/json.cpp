#include "analysis/answers/json.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/explorer/openings.hpp"
#include "analysis/review/review.hpp"
#include "db/probe/ledger.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {
namespace {

JsonObject json_move(const Game& game, const RatedMove& rated) {
  return JsonObject()
      .add("move", format_move(game, rated.move))
      .add(fields_of(rated.value))
      .add("position", format_position(game, rated.position));
}

JsonObject json_tally(const MatchTally& tally) {
  const bool played = tally.games() > 0;
  return JsonObject()
      .add("wins", tally.wins)
      .add("draws", tally.draws)
      .add("losses", tally.losses)
      .add("score", played ? Json(tally.score()) : Json())
      .add("interval", played ? json_of(tally.interval()) : Json());
}

Json json_match_player(const MatchPlayer& player) {
  const auto judged = [&](int SideSummary::* count) {
    return player.moves ? Json((*player.moves).*count) : Json();
  };
  return JsonObject()
      .add("name", player.name)
      .add(json_tally(player.as_tigers + player.as_goats))
      .add("as_tigers", json_tally(player.as_tigers))
      .add("as_goats", json_tally(player.as_goats))
      .add("forfeits", json_of(player.fouls))
      .add("moves", judged(&SideSummary::moves))
      .add("best", judged(&SideSummary::best))
      .add("slower", judged(&SideSummary::slower))
      .add("blunders", judged(&SideSummary::blunders))
      .add("unranked", judged(&SideSummary::unranked))
      .add("concessions", player.moves ? player.moves->concessions : std::nullopt);
}

}  // namespace

Json json_of(const QueryAnswer& answer) {
  const Game& game = answer.game;
  JsonObject object;
  object.add("game", game.name())
      .add("position", format_position(game, answer.position))
      .add("to_move", name_of(answer.position.to_move))
      .add(fields_of(answer.value));
  if (answer.moves) {
    object.add("moves", Json::list(*answer.moves, [&](const RatedMove& rated) {
                 JsonObject move = json_move(game, rated);
                 if (!answer.replies.empty()) {
                   const Replies replies = answer.replies[&rated - answer.moves->data()];
                   move.add("replies", replies.count).add("losing_replies", replies.losing);
                 }
                 return move;
               }));
  }
  return answer.line ? object.add("line", json_of(game, *answer.line)) : object;
}

Json json_of(const QueryFailure& failure) {
  return JsonObject().add("input", failure.input).add("error", failure.error);
}

Json json_of(const Interval& interval) {
  return Json::list(std::array{interval.low, interval.high});
}

Json json_of(const Fouls& fouls) {
  JsonObject forfeits;
  for (const Foul foul : all_fouls) {
    forfeits.add(name_of(foul), fouls[foul]);
  }
  return forfeits;
}

Json json_of(const MatchAnswer& answer) {
  return JsonObject()
      .add("game", answer.game.name())
      .add("games", (answer.first.as_tigers + answer.first.as_goats).games())
      .add("seed", answer.seed)
      .add("first", json_match_player(answer.first))
      .add("second", json_match_player(answer.second))
      .add("repetition", name_of(answer.repetition))
      .add("ignores_ban", answer.repetition == Repetition::ban && answer.first.moves.has_value())
      .add("adjudicated", answer.adjudicated);
}

Json json_of(const OpeningAnswer& answer) {
  const auto& [game, opening] = answer;
  return JsonObject()
      .add("moves", json_of(game, opening.moves))
      .add("position", format_position(game, opening.position))
      .add("images", opening.images)
      .add(fields_of(opening.value));
}

Json json_of(const FindAnswer& answer) {
  JsonObject object;
  object.add("position", format_position(answer.game, answer.position))
      .add(fields_of(answer.value));
  if (answer.moves) {
    object.add("moves", Json::list(*answer.moves, [&](const RatedMove& rated) {
                 return json_move(answer.game, rated);
               }));
  }
  return answer.pass ? object.add("pass", fields_of(*answer.pass)) : object;
}

Json json_of(const CountAnswer& answer) {
  return JsonObject().add("count", answer.count);
}

Json json_of(const InfoAnswer& answer) {
  const Ledger& ledger = answer.ledger;
  return JsonObject()
      .add("game", answer.game)
      .add("folder", answer.folder)
      .add("bytes", answer.bytes)
      .add("format_version", ledger.format)
      .add("complete", ledger.complete())
      .add("slices_finished", ledger.finished_slices())
      .add("slices", ledger.slices_in_all())
      .add("distances", ledger.has_distances())
      .add("forced_kills", ledger.has_kills())
      .add("positions", ledger.positions(answer.spare_goats))
      .add("digest", ledger.complete() ? Json(ledger.digest()) : Json());
}

Json json_of(const InfoFailure& failure) {
  return JsonObject()
      .add("folder", failure.folder)
      .add("bytes", failure.bytes)
      .add("error", failure.error);
}

Json json_of(const SliceCounts& counts) {
  return JsonObject()
      .add("to_move", name_of(counts.slice.to_move))
      .add("captured", counts.slice.killed)
      .add("goats_on_board", counts.slice.goats)
      .add("tigers_win", counts.tigers_win)
      .add("draw", counts.draw)
      .add("goats_win", counts.goats_win)
      .add("longest_tiger_win", counts.longest_tiger_win)
      .add("longest_goat_win", counts.longest_goat_win)
      .add("draws_by_forced_kills",
           counts.draws_by_kills.empty() ? Json() : Json::list(counts.draws_by_kills));
}

}  // namespace bagh
