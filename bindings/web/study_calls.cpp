// The calls of the explorer.

#include "analysis/explorer/explorer.hpp"
#include "bindings/web/calls.hpp"

namespace bagh::web {
namespace {

Json json_of_explored(const Game& game, Move move, std::optional<Value> value, Replies replies) {
  return object_of({{"move", json_of(game, move)},
                    {"value", json_or_null(value)},
                    {"replies", replies.count},
                    {"losingReplies", replies.losing}});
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
                    {"repetition", name_of(record.repetition)},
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
      if (!is_banned(moment.record, moment.node, each.move)) {
        moves.push_back(
            json_of_explored(game, each.move, each.value, {each.replies, each.losing_replies}));
      }
    }
  } else {
    for (const Move move : allowed_moves(moment.record, moment.node)) {
      moves.push_back(json_of_explored(game, move, std::nullopt, {}));
    }
  }
  return object_of({{"value", oracle != nullptr ? json_of(oracle->value(position)) : Json()},
                    {"result", json_or_null(result_at(moment.record, moment.node))},
                    {"moves", moves}});
}

Json vary_call(const Request& request, OpenPacks& /*packs*/) {
  const Moment moment = request.moment();
  const Record& record = moment.record;
  Record varied(record.game, record.start(), record.moves.moves_to(moment.node));
  varied.repetition = record.repetition;
  NodeId end = varied.moves.end_of_line();
  for (const Request& proposal : request.parts("moves")) {
    end = varied.moves.add(varied.game, end, proposal.move(varied, end));
  }
  return format_record(varied);
}

}  // namespace bagh::web
