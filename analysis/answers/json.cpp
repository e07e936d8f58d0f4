#include "analysis/answers/json.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "analysis/explorer/openings.hpp"
#include "analysis/puzzles/puzzles.hpp"
#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/review/totals.hpp"
#include "db/probe/ledger.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {
namespace {

using Json = nlohmann::ordered_json;

std::string compact_text(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

/// Gathers fields in their order. Json's own braces would first make an array of each pair.
class JsonObject {
 public:
  JsonObject() { fields_.reserve(usual_fields); }

  /// The key is new to the object.
  JsonObject& add(std::string_view key, Json value) {
    fields_.emplace_back(key, std::move(value));
    return *this;
  }

  JsonObject& add(Value value);

  /// Leaves this one empty, as `line` does.
  Json take() { return std::move(fields_); }

  std::string line() { return compact_text(take()) + '\n'; }

 private:
  static constexpr std::size_t usual_fields = 16;

  Json::object_t fields_;
};

template <typename Type>
Json or_null(const std::optional<Type>& value) {
  return value ? Json(*value) : Json();
}

JsonObject& JsonObject::add(Value value) {
  return add("winner", name_of(value.winner))
      .add("plies", or_null(value.plies))
      .add("forced_kills", or_null(value.forced_kills));
}

template <typename Item, typename Form>
Json json_array(const std::vector<Item>& items, const Form& form) {
  Json::array_t array;
  array.reserve(items.size());
  for (const Item& item : items) {
    array.emplace_back(form(item));
  }
  return array;
}

Json json_moves(const Game& game, const std::vector<Move>& moves) {
  return json_array(moves, [&](Move move) { return format_move(game, move); });
}

Json json_milestones(const Game& game, const StoryLine& line) {
  return json_array(line.milestones, [&](const Milestone& milestone) {
    return JsonObject()
        .add("ply", milestone.ply)
        .add("event", name_of(milestone.event))
        .add("move", format_move(game, milestone.move))
        .take();
  });
}

Json json_reviewed_move(const Record& record, const ReviewedMove& reviewed) {
  JsonObject object;
  object.add("number", record.moves[reviewed.node].number)
      .add("side", name_of(reviewed.side()))
      .add("move", format_move(record.game, reviewed.move))
      .add(reviewed.value)
      .add("verdict", name_of(reviewed.verdict))
      .add("only_move", reviewed.only_move)
      .add("repetition", reviewed.repeats)
      .add("better", json_moves(record.game, reviewed.better))
      .add("punishment", json_moves(record.game, reviewed.punishment))
      .add("legal", reviewed.room.legal)
      .add("safe", reviewed.room.safe)
      .add("narrowing", reviewed.is_narrowing())
      .add("unranked", reviewed.unranked)
      .add("conceded", or_null(reviewed.conceded));
  if (reviewed.losing_line) {
    object.add("milestones", json_milestones(record.game, *reviewed.losing_line))
        .add("line", json_moves(record.game, reviewed.losing_line->moves));
  }
  return object.take();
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
      .add("line", json_moves(record.game, slip.line))
      .take();
}

Json json_summary(const SideSummary& summary) {
  return JsonObject()
      .add("moves", summary.moves)
      .add("best", summary.best)
      .add("slower", summary.slower)
      .add("blunders", summary.blunders)
      .add("only_moves", summary.only_moves)
      .add("unranked", summary.unranked)
      .add("concessions", or_null(summary.concessions))
      .take();
}

JsonObject& add_tally(JsonObject& object, const MatchTally& tally) {
  const bool played = tally.games() > 0;
  return object.add("wins", tally.wins)
      .add("draws", tally.draws)
      .add("losses", tally.losses)
      .add("score", played ? Json(tally.score()) : Json())
      .add("interval",
           played ? Json::array({tally.interval().low, tally.interval().high}) : Json());
}

Json json_tally(const MatchTally& tally) {
  JsonObject object;
  return add_tally(object, tally).take();
}

Json json_match_player(const MatchPlayer& player) {
  JsonObject forfeits;
  for (const Foul foul : all_fouls) {
    forfeits.add(name_of(foul), player.fouls[foul]);
  }
  const auto judged = [&](int SideSummary::* count) {
    return player.moves ? Json((*player.moves).*count) : Json();
  };
  JsonObject object;
  return add_tally(object.add("name", player.name), player.as_tigers + player.as_goats)
      .add("as_tigers", json_tally(player.as_tigers))
      .add("as_goats", json_tally(player.as_goats))
      .add("forfeits", forfeits.take())
      .add("moves", judged(&SideSummary::moves))
      .add("best", judged(&SideSummary::best))
      .add("slower", judged(&SideSummary::slower))
      .add("blunders", judged(&SideSummary::blunders))
      .add("unranked", judged(&SideSummary::unranked))
      .add("concessions", player.moves ? or_null(player.moves->concessions) : Json())
      .take();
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
  return object.take();
}

/// A place in a list, counted from 1.
Json json_ply(std::optional<std::size_t> index) {
  return index ? Json(*index + 1) : Json();
}

/// For the answers that come by the million, written as they go: making a Json of each would
/// nearly double the time of a batch. Json still spells any text that needs an escape.
class JsonStream {
 public:
  JsonStream& key(std::string_view name) {
    item().append(1, '"').append(name).append("\":");
    is_first_ = true;
    return *this;
  }

  JsonStream& text(std::string_view words) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(words, is_plain)) {
      item().append(1, '"').append(words).append(1, '"');
    } else {
      item() += compact_text(words);
    }
    return *this;
  }

  JsonStream& number(std::optional<int> count) {
    item() += count ? std::to_string(*count) : "null";
    return *this;
  }

  JsonStream& fields(Value value) {
    key("winner").text(name_of(value.winner));
    return key("plies").number(value.plies).key("forced_kills").number(value.forced_kills);
  }

  JsonStream& open(char bracket) {
    item() += bracket;
    is_first_ = true;
    return *this;
  }

  JsonStream& close(char bracket) {
    line_ += bracket;
    is_first_ = false;
    return *this;
  }

  std::string line() { return std::move(line_) + "}\n"; }

 private:
  std::string& item() { return std::exchange(is_first_, false) ? line_ : line_ += ','; }

  std::string line_ = "{";
  bool is_first_ = true;  ///< Nothing comes before the next item in its object, list or field.
};

}  // namespace

std::string json_line(const QueryAnswer& answer) {
  const Game& game = answer.game;
  JsonStream json;
  json.key("game").text(game.name());
  json.key("position").text(format_position(game, answer.position));
  json.key("to_move").text(name_of(answer.position.to_move)).fields(answer.value);
  if (answer.moves) {
    json.key("moves").open('[');
    for (std::size_t i = 0; i < answer.moves->size(); ++i) {
      const RatedMove& rated = (*answer.moves)[i];
      json.open('{').key("move").text(format_move(game, rated.move)).fields(rated.value);
      json.key("position").text(format_position(game, rated.position));
      if (!answer.replies.empty()) {
        json.key("replies").number(answer.replies[i].count);
        json.key("losing_replies").number(answer.replies[i].losing);
      }
      json.close('}');
    }
    json.close(']');
  }
  if (answer.line) {
    json.key("line").open('[');
    for (const Move move : *answer.line) {
      json.text(format_move(game, move));
    }
    json.close(']');
  }
  return json.line();
}

std::string json_line(const QueryFailure& failure) {
  return JsonObject().add("input", failure.input).add("error", failure.error).line();
}

std::string json_line(const ReviewAnswer& answer) {
  const Record& record = answer.record;
  const Review& review = answer.review;
  const auto form = [&](const ReviewedMove& move) { return json_reviewed_move(record, move); };
  return JsonObject()
      .add("record", answer.number)
      .add("game", json_if_in_game(record, record.game.name()))
      .add("position", json_if_in_game(record, format_position(record.game, record.start())))
      .add("tags", json_tags(record))
      .add("result", review.result ? Json(name_of(*review.result)) : Json())
      .add("ending", review.ending.empty() ? Json() : Json(review.ending))
      .add("moves", json_array(review.moves, form))
      .add("goats", json_summary(review.goats))
      .add("tigers", json_summary(review.tigers))
      .add("deciding_ply", json_ply(review.deciding_move))
      .add("ignored_repetition_ply", json_ply(review.ignored_repetition))
      .add("repetition", name_of(record.repetition))
      .add("ignores_ban", review.ignores_ban)
      .line();
}

std::string json_line(const SearchReviewAnswer& answer) {
  const Record& record = answer.record;
  const auto form = [&](const Doubt& doubt) { return json_doubt(record, doubt); };
  return JsonObject()
      .add("record", answer.number)
      .add("game", json_if_in_game(record, record.game.name()))
      .add("position", json_if_in_game(record, format_position(record.game, record.start())))
      .add("tags", json_tags(record))
      .add("proven", false)
      .add("doubts", json_array(answer.review.doubts, form))
      .add("repetition", name_of(record.repetition))
      .line();
}

std::string json_line(const ReviewFailure& failure) {
  return JsonObject().add("record", failure.number).add("error", failure.error).line();
}

std::string json_line(const ReviewTotals& totals) {
  JsonObject players;
  for (const auto& [name, summary] : totals.players) {
    players.add(name, json_summary(summary));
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
      .add("players", players.take())
      .add("ignores_ban", totals.ignores_ban);
  return JsonObject().add("totals", fields.take()).line();
}

std::string json_line(const MatchAnswer& answer) {
  return JsonObject()
      .add("game", answer.game.name())
      .add("games", (answer.first.as_tigers + answer.first.as_goats).games())
      .add("seed", answer.seed)
      .add("first", json_match_player(answer.first))
      .add("second", json_match_player(answer.second))
      .add("repetition", name_of(answer.repetition))
      .add("ignores_ban", answer.repetition == Repetition::ban && answer.first.moves.has_value())
      .add("adjudicated", answer.adjudicated)
      .line();
}

std::string json_line(const PuzzleAnswer& answer) {
  const auto& [game, puzzle] = answer;
  return JsonObject()
      .add("id", puzzle_id(game, puzzle.position))
      .add("game", game.name())
      .add("position", format_position(game, puzzle.position))
      .add("to_move", name_of(puzzle.position.to_move))
      .add("goal", name_of(puzzle.goal))
      .add("plies", puzzle.goal == Goal::win ? Json(puzzle.solution.size()) : Json())
      .add("difficulty", name_of(puzzle.difficulty()))
      .add("depth", puzzle.depth)
      .add("solution", json_moves(game, puzzle.solution))
      .line();
}

std::string json_line(const OpeningAnswer& answer) {
  const auto& [game, opening] = answer;
  return JsonObject()
      .add("moves", json_moves(game, opening.moves))
      .add("position", format_position(game, opening.position))
      .add("images", opening.images)
      .add(opening.value)
      .line();
}

std::string json_line(const FindAnswer& answer) {
  JsonStream json;
  json.key("position").text(format_position(answer.game, answer.position)).fields(answer.value);
  if (answer.pass) {
    json.key("pass").open('{').fields(*answer.pass).close('}');
  }
  return json.line();
}

std::string json_line(const CountAnswer& answer) {
  return JsonObject().add("count", answer.count).line();
}

std::string json_line(const InfoAnswer& answer) {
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
      .add("digest", ledger.complete() ? Json(ledger.digest()) : Json())
      .line();
}

std::string json_line(const InfoFailure& failure) {
  return JsonObject()
      .add("folder", failure.folder)
      .add("bytes", failure.bytes)
      .add("error", failure.error)
      .line();
}

std::string json_line(const SliceCounts& counts) {
  return JsonObject()
      .add("to_move", name_of(counts.slice.to_move))
      .add("captured", counts.slice.killed)
      .add("goats_on_board", counts.slice.goats)
      .add("tigers_win", counts.tigers_win)
      .add("draw", counts.draw)
      .add("goats_win", counts.goats_win)
      .add("longest_tiger_win", or_null(counts.longest_tiger_win))
      .add("longest_goat_win", or_null(counts.longest_goat_win))
      .add("draws_by_forced_kills",
           counts.draws_by_kills.empty() ? Json() : Json(counts.draws_by_kills))
      .line();
}

}  // namespace bagh
