// The calls of the explorer and the review.

#include "analysis/explorer/explorer.hpp"
#include "analysis/review/review.hpp"
#include "bindings/web/calls.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"

namespace bagh::web {
namespace {

const Oracle& oracle_to_review(const Game& game, OpenPacks& packs) {
  const Oracle* const oracle = packs.oracle_for(game);
  if (oracle == nullptr) {
    throw NotSolvedError({"review-needs-pack", "a review needs the game's pack"});
  }
  return *oracle;
}

Move proposed_move(const Game& game, const Position& position, const Request& request) {
  const Proposal proposal = request.proposal(game.board());
  return move_between(game, position, proposal.from, proposal.to);
}

Json json_of_explored(const Game& game, Move move, std::optional<Value> value, Replies replies) {
  return object_of({{"move", json_of(game, move)},
                    {"value", json_or_null(value)},
                    {"replies", replies.count},
                    {"losingReplies", replies.losing}});
}

Json json_of_reviewed(const Game& game, const ReviewedMove& reviewed) {
  return object_of({{"verdict", name_of(reviewed.verdict)},
                    {"mark", mark_of(reviewed)},
                    {"value", json_of(reviewed.value)},
                    {"best", json_of(reviewed.best)},
                    {"onlyMove", reviewed.only_move},
                    {"repeats", reviewed.repeats},
                    {"better", json_of(game, reviewed.better)},
                    {"punishment", json_of(game, reviewed.punishment)}});
}

Json json_of_tally(const SideSummary& summary) {
  return object_of({{"moves", summary.moves},
                    {"best", summary.best},
                    {"slower", summary.slower},
                    {"blunders", summary.blunders}});
}

}  // namespace

Json line_call(const Request& request, OpenPacks& /*packs*/) {
  const Record record = request.record();
  const Game& game = record.game;
  Json steps = Json::array();
  for (const NodeId id : record.moves.path_to(record.moves.end_of_line())) {
    const MoveTree::Node& node = record.moves[id];
    steps.push_back(object_of({{"move", json_of(game, node.move)},
                               {"number", record.moves.number_of(id)},
                               {"position", json_of(game, node.position)},
                               {"comment", node.comment}}));
  }
  return object_of({{"game", json_of(game)},
                    {"start", json_of(game, record.start())},
                    {"fromStart", record.start() == game.start()},
                    {"steps", steps}});
}

Json explore_call(const Request& request, OpenPacks& packs) {
  const Moment moment = request.moment();
  const Game& game = moment.record.game;
  const Position& position = moment.position();
  const Oracle* const oracle = packs.oracle_for(game);
  Json moves = Json::array();
  if (oracle != nullptr) {
    for (const ExploredMove& each : explore_moves(*oracle, position)) {
      moves.push_back(
          json_of_explored(game, each.move, each.value, {each.replies, each.losing_replies}));
    }
  } else {
    for (const Move move : legal_moves(game, position)) {
      moves.push_back(json_of_explored(game, move, std::nullopt, {}));
    }
  }
  return object_of({{"value", oracle != nullptr ? json_of(oracle->value(position)) : Json()},
                    {"result", json_or_null(LiveGame(game, position).result())},
                    {"moves", moves}});
}

Json vary_call(const Request& request, OpenPacks& /*packs*/) {
  const Moment moment = request.moment();
  const Game& game = moment.record.game;
  std::vector<Move> line = moment.record.moves.moves_to(moment.node);
  Position position = moment.position();
  for (const Request& proposal : request.parts("moves")) {
    line.push_back(proposed_move(game, position, proposal));
    position = after(game, position, line.back());
  }
  return format_record(Record(game, moment.record.start(), line));
}

Json review_call(const Request& request, OpenPacks& packs) {
  const Record record = request.record();
  const Review review = review_game(oracle_to_review(record.game, packs), record);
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

Json would_hold_call(const Request& request, OpenPacks& packs) {
  Moment moment = request.moment();
  Record& record = moment.record;
  const Move move = proposed_move(record.game, moment.position(), request.part("move"));
  const Oracle& oracle = oracle_to_review(record.game, packs);
  // It is judged in place of the move that was played, and at the end of the line as the next.
  record.moves.add(record.game, moment.node, move);
  return would_hold(oracle, review_game(oracle, record).moves.at(record.moves[moment.node].ply),
                    move);
}

}  // namespace bagh::web
