// The part of json.hpp for reviews.
#include <map>

#include "analysis/answers/json.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/review/totals.hpp"
#include "engine/notation/json_forms.hpp"

namespace bagh {
namespace {

Json json_milestones(const Game& game, const StoryLine& line) {
  return Json::list(line.milestones, [&](const Milestone& milestone) {
    return JsonObject()
        .add("ply", milestone.ply)
        .add("event", name_of(milestone.event))
        .add("move", format_move(game, milestone.move));
  });
}

Json json_reviewed_move(const Record& record, const ReviewedMove& reviewed) {
  JsonObject object;
  object.add("number", record.moves[reviewed.node].number)
      .add("side", name_of(reviewed.side()))
      .add("move", format_move(record.game, reviewed.move))
      .add(fields_of(reviewed.value))
      .add("verdict", name_of(reviewed.verdict))
      .add("only_move", reviewed.only_move)
      .add("repetition", reviewed.repeats)
      .add("better", json_of(record.game, reviewed.better))
      .add("punishment", json_of(record.game, reviewed.punishment))
      .add("legal", reviewed.room.legal)
      .add("safe", reviewed.room.safe)
      .add("narrowing", reviewed.is_narrowing())
      .add("unranked", reviewed.unranked)
      .add("conceded", reviewed.conceded);
  if (reviewed.losing_line) {
    object.add("milestones", json_milestones(record.game, *reviewed.losing_line))
        .add("line", json_of(record.game, reviewed.losing_line->moves));
  }
  return object;
}

Json json_doubt(const Record& record, const Doubt& doubt) {
  const Slip& slip = doubt.slip;
  return JsonObject()
      .add("ply", record.moves[doubt.node].ply)
      .add("number", record.moves[doubt.node].number)
      .add("side", name_of(doubt.before.to_move))
      .add("move", format_move(record.game, slip.move))
      .add("loses", name_of(slip.loss))
      .add("better", format_move(record.game, slip.better))
      .add("line", json_of(record.game, slip.line));
}

JsonObject json_summary(const SideSummary& summary) {
  return JsonObject()
      .add("moves", summary.moves)
      .add("best", summary.best)
      .add("slower", summary.slower)
      .add("blunders", summary.blunders)
      .add("only_moves", summary.only_moves)
      .add("unranked", summary.unranked)
      .add("concessions", summary.concessions);
}

Json json_if_in_game(const Record& record, const std::string& text) {
  return record.has_game() ? Json(text) : Json();
}

/// In the order of their names. Of tags with one name, the first stands.
Json json_tags(const Record& record) {
  std::map<std::string_view, std::string_view> tags;
  for (const Tag& tag : record.tags) {
    tags.try_emplace(tag.name, tag.value);
  }
  JsonObject object;
  for (const auto& [name, value] : tags) {
    object.add(name, value);
  }
  return object;
}

JsonObject json_heading(std::int64_t number, const Record& record) {
  return JsonObject()
      .add("record", number)
      .add("game", json_if_in_game(record, record.game.name()))
      .add("position", json_if_in_game(record, format_position(record.game, record.start())))
      .add("tags", json_tags(record));
}

/// A place in a list, counted from 1.
Json json_ply(std::optional<std::size_t> index) {
  return index ? Json(*index + 1) : Json();
}

}  // namespace

Json json_of(const ReviewAnswer& answer) {
  const Record& record = answer.record;
  const Review& review = answer.review;
  const auto form = [&](const ReviewedMove& move) { return json_reviewed_move(record, move); };
  return json_heading(answer.number, record)
      .add("result", review.result ? Json(name_of(*review.result)) : Json())
      .add("ending", review.ending.empty() ? Json() : Json(review.ending))
      .add("moves", Json::list(review.moves, form))
      .add("goats", json_summary(review.goats))
      .add("tigers", json_summary(review.tigers))
      .add("deciding_ply", json_ply(review.deciding_move))
      .add("ignored_repetition_ply", json_ply(review.ignored_repetition))
      .add("repetition", name_of(record.repetition))
      .add("ignores_ban", review.ignores_ban);
}

Json json_of(const SearchReviewAnswer& answer) {
  const Record& record = answer.record;
  const auto form = [&](const Doubt& doubt) { return json_doubt(record, doubt); };
  return json_heading(answer.number, record)
      .add("proven", false)
      .add("doubts", Json::list(answer.review.doubts, form))
      .add("repetition", name_of(record.repetition));
}

Json json_of(const ReviewFailure& failure) {
  return JsonObject().add("record", failure.number).add("error", failure.error);
}

Json json_of(const ReviewTotals& totals) {
  JsonObject players;
  for (const PlayerTotals& player : totals.standings()) {
    players.add(player.name, json_summary(player.moves)
                                 .add("games", player.games)
                                 .add("wins", player.wins)
                                 .add("draws", player.draws)
                                 .add("losses", player.losses)
                                 .add("points", player.points()));
  }
  JsonObject fields;
  fields.add("games", totals.games())
      .add("tigers_won", totals.tigers_won)
      .add("goats_won", totals.goats_won)
      .add("drawn", totals.drawn)
      .add("unfinished", totals.unfinished)
      .add("not_reviewed", totals.not_reviewed)
      .add("goats", json_summary(totals.goats))
      .add("tigers", json_summary(totals.tigers))
      .add("players", players)
      .add("ignores_ban", totals.ignores_ban);
  return JsonObject().add("totals", fields);
}

}  // namespace bagh
