// The calls of the review: by the pack, and by search where there is none.

#include <optional>
#include <vector>

#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/review/story.hpp"
#include "bindings/web/calls.hpp"

namespace bagh::web {
namespace {

const Oracle& oracle_to_review(const Game& game, OpenPacks& packs) {
  const Oracle* const oracle = packs.oracle_for(game);
  if (oracle == nullptr) {
    throw NotSolvedError({"review-needs-pack", "a review needs the game's pack"});
  }
  return *oracle;
}

Json json_of_room(Room room) {
  return object_of({{"legal", room.legal}, {"safe", room.safe}});
}

Json json_of_reviewed(const Game& game, const ReviewedMove& reviewed) {
  return object_of(
      {{"verdict", name_of(reviewed.verdict)},
       {"unranked", reviewed.unranked},
       {"conceded", number_or_null(reviewed.conceded)},
       {"mark", mark_of(reviewed)},
       {"value", json_of(reviewed.value)},
       {"best", json_of(reviewed.best)},
       {"onlyMove", reviewed.only_move},
       {"repeats", reviewed.repeats},
       {"better", json_of(game, reviewed.better)},
       {"room", reviewed.is_lost() ? Json() : json_of_room(reviewed.room)},
       {"narrowedTo", reviewed.narrowed_to ? json_of_room(*reviewed.narrowed_to) : Json()},
       {"savingMove", reviewed.saving_move ? json_of(game, *reviewed.saving_move) : Json()}});
}

Json json_of_tally(const SideSummary& summary) {
  const auto if_ranked = [&](int count) { return summary.unranked == 0 ? Json(count) : Json(); };
  return object_of({{"moves", summary.moves},
                    {"best", if_ranked(summary.truly_best())},
                    {"slower", if_ranked(summary.slower)},
                    {"blunders", summary.blunders}});
}

Json json_of_milestone(const Game& game, const Milestone& milestone) {
  return object_of({{"ply", milestone.ply},
                    {"event", name_of(milestone.event)},
                    {"move", json_of(game, milestone.move)},
                    {"count", milestone.count}});
}

Json json_of_story_line(const Game& game, const StoryLine& line) {
  Json milestones = Json::array();
  for (const Milestone& milestone : line.milestones) {
    milestones.push_back(json_of_milestone(game, milestone));
  }
  return object_of({{"first", json_of(game, line.first)},
                    {"winner", json_of(line.value.winner)},
                    {"exact", line.is_exact()},
                    {"moves", json_of(game, line.moves)},
                    {"milestones", milestones}});
}

/// The node of the move that follows the moment. At the end of the line, `tried` becomes that move.
NodeId node_in_question(Moment& moment, Move tried) {
  Record& record = moment.record;
  const std::vector<NodeId> line = record.moves.path_to(record.moves.end_of_line());
  const auto ply = static_cast<std::size_t>(record.moves[moment.node].ply);
  return ply < line.size() ? line[ply] : record.moves.add(record.game, moment.node, tried);
}

}  // namespace

Json review_call(const Request& request, OpenPacks& packs) {
  const Record record = request.record();
  const Review review =
      review_game(oracle_to_review(record.game, packs), record, ReviewDetail::no_lines);
  Json moves = Json::array();
  for (const ReviewedMove& reviewed : review.moves) {
    moves.push_back(json_of_reviewed(record.game, reviewed));
  }
  return object_of({{"start", json_of(review.start)},
                    {"moves", moves},
                    {"tigers", json_of_tally(review.tigers)},
                    {"goats", json_of_tally(review.goats)},
                    {"decidingMove", number_or_null(review.deciding_move)},
                    {"ignoredRepetition", number_or_null(review.ignored_repetition)}});
}

Json story_call(const Request& request, OpenPacks& packs) {
  const Moment moment = request.moment();
  const Record& record = moment.record;
  const Game& game = record.game;
  if (moment.node == record.moves.end_of_line()) {
    throw InputError(bad_request, "ply");
  }
  const Oracle& oracle = oracle_to_review(game, packs);
  const std::optional<Story> story =
      story_of(oracle, review_move(oracle, record, record.moves[moment.node].ply));
  if (!story) {
    return nullptr;
  }
  const Parting& parting = story->parting;
  return object_of(
      {{"played", json_of_story_line(game, story->played)},
       {"holding", json_of_story_line(game, story->holding)},
       {"commonPlies", story->common_plies},
       {"partsIn", parting.in_played ? "played" : "holding"},
       {"parting", json_of_milestone(game, parting.milestone)},
       {"shared", parting.shared ? json_of_milestone(game, *parting.shared) : Json()}});
}

Json refute_call(const Request& request, OpenPacks& packs) {
  Moment moment = request.moment();
  const Game& game = moment.record.game;
  const Move tried = request.part("move").move(moment.record, moment.node);
  const Oracle& oracle = oracle_to_review(game, packs);
  const NodeId node = node_in_question(moment, tried);
  const std::optional<Refutation> refutation =
      refute(oracle, review_move(oracle, moment.record, moment.record.moves[node].ply - 1), tried);
  if (!refutation) {
    return nullptr;
  }
  return object_of(
      {{"line", json_of_story_line(game, refutation->line)}, {"repeats", refutation->repeats}});
}

Json slip_call(const Request& request, OpenPacks& /*packs*/) {
  Moment moment = request.moment();
  const Game& game = moment.record.game;
  const Move tried = request.part("move").move(moment.record, moment.node);
  const NodeId node = node_in_question(moment, tried);
  const std::optional<Slip> slip = refute_by_search(moment.record, node, tried);
  if (!slip) {
    return nullptr;
  }
  return object_of({{"move", json_of(game, slip->move)},
                    {"loss", name_of(slip->loss)},
                    {"better", json_of(game, slip->better)},
                    {"line", json_of(game, slip->line)},
                    {"plies", slip->plies}});
}

}  // namespace bagh::web
