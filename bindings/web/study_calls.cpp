// The calls of the explorer.

#include "analysis/explorer/book.hpp"
#include "analysis/explorer/explorer.hpp"
#include "analysis/words/game_words.hpp"
#include "bindings/web/calls.hpp"

namespace bagh::web {
namespace {

JsonObject json_of_rated(const Game& game, Side mover, const RatedMove& rated, Value best) {
  const MoveLabel label = label_of(mover, rated.value, best);
  return JsonObject()
      .add("move", on_board(game, rated.move))
      .add("value", JsonObject()
                        .add(fields_of(rated.value))
                        .add("badge", json_of(label.badge))
                        .add("words", json_of(label.words))
                        .add("cost", label.cost.empty() ? Json() : json_of(heading(label.cost))));
}

}  // namespace

Json line_call(const Request& request, OpenPacks& /*packs*/) {
  return json_of_main_line(request.record());
}

Json explore_call(const Request& request, OpenPacks& packs) {
  const Moment moment = request.moment();
  const Game& game = moment.record.game;
  const Position& position = moment.position();
  const Oracle* const oracle = request.flag("without_values") ? nullptr : packs.oracle_for(game);
  std::vector<Json> moves;
  if (oracle != nullptr) {
    std::vector<RatedMove> rated = rate_moves(*oracle, position);
    std::erase_if(rated, [&](const RatedMove& each) {
      return is_banned(moment.record, moment.node, each.move);
    });
    for (const RatedMove& each : rated) {
      moves.emplace_back(json_of_rated(game, position.to_move, each, rated.front().value));
    }
  } else {
    for (const Move move : allowed_moves(moment.record, moment.node)) {
      moves.emplace_back(JsonObject().add("move", on_board(game, move)).add("value", Json()));
    }
  }
  return JsonObject()
      .add("has_values", oracle != nullptr)
      .add("standing",
           json_of(oracle != nullptr
                       ? heading(listed({words_for(oracle->value(position)),
                                         goats_to_spare(game, oracle->value(position))}))
                       : to_move(position.to_move)))
      .add("result", json_of(game, result_at(moment.record, moment.node)))
      .add("moves", Json::list(moves));
}

Json book_call(const Request& request, OpenPacks& packs) {
  const Moment moment = request.moment();
  const Game& game = moment.record.game;
  std::vector<BookMove> book = book_moves(packs.needed_oracle_for(game), moment.position());
  std::erase_if(
      book, [&](const BookMove& each) { return is_banned(moment.record, moment.node, each.move); });
  return Json::list(book, [&](const BookMove& each) {
    const Message mirrors = each.mirrors.empty()
                                ? Message()
                                : say("book.or", {{"moves", format_moves(game, each.mirrors)}});
    return json_of_rated(game, moment.position().to_move, each, book.front().value)
        .add("mirrors", json_of(mirrors))
        .add("note", json_of(explain(game, each)));
  });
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
