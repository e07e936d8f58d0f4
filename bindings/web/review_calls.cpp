// The calls of the review: by the pack, and by search where there is none.
#include "analysis/answers/json.hpp"
#include "analysis/review/mistake.hpp"
#include "analysis/review/review_words.hpp"
#include "analysis/review/summary.hpp"
#include "bindings/web/calls.hpp"

namespace bagh::web {
namespace {

JsonObject comment_on(const Game& game, const ReviewedMove& reviewed) {
  return JsonObject()
      .add("mark", mark_of(reviewed))
      .add("is_mistake", reviewed.is_mistake())
      .add("words", json_of(verdict_on(game, reviewed, false)));
}

Json json_of_line(const Game& game, const ToldLine& line) {
  const auto index = [](Point point) { return index_of(point); };
  return JsonObject()
      .add("heading", json_of(line.heading))
      .add("moves", on_board(game, line.moves))
      .add("plies", line.plies)
      .add("position", on_board(game, line.position))
      .add("arrows", on_board(game, line.marks.arrows))
      .add("rings", Json::list(line.marks.rings, index))
      .add("state", json_of(line.state));
}

/// The game's move after the moment.
NodeId node_after(const Moment& moment) {
  const std::optional<NodeId> node = moment.record.moves.next(moment.node);
  if (!node) {
    throw InputError(bad_request, "ply");
  }
  return *node;
}

std::optional<Doubt> doubt_after(const Moment& moment) {
  const NodeId node = node_after(moment);
  std::optional<Slip> slip = refute_by_search(moment.record, node, moment.record.moves[node].move);
  return slip ? std::optional(Doubt{node, moment.position(), *std::move(slip)}) : std::nullopt;
}

struct AskedMistake {
  Mistake mistake;
  const Oracle* oracle = nullptr;
};

AskedMistake mistake_asked_about(const Request& request, OpenPacks& packs) {
  const Moment moment = request.moment();
  const Record& record = moment.record;
  if (request.flag("exact")) {
    const Oracle& oracle = packs.needed_oracle_for(record.game);
    return {{record, review_move(oracle, record, record.moves[node_after(moment)].ply - 1)},
            &oracle};
  }
  const std::optional<Doubt> doubt = doubt_after(moment);
  if (!doubt) {
    throw InputError(bad_request, "ply");
  }
  return {{record, *doubt}};
}

}  // namespace

Json review_call(const Request& request, OpenPacks& packs) {
  const Record record = request.record();
  // Every move of every position would be ten times the data.
  const bool has_details = !packs.is_distant(record.game);
  const Review review = review_game(packs.needed_oracle_for(record.game), record,
                                    has_details ? ReviewDetail::no_lines : ReviewDetail::verdicts);
  const auto comment = [&](const ReviewedMove& reviewed) {
    return comment_on(record.game, reviewed).add("has_details", has_details);
  };
  const auto remark = [&](const Remark& each) {
    return JsonObject()
        .add("words", json_of(each.words))
        .add("ply", each.node ? Json(record.moves[*each.node].ply) : Json());
  };
  const auto point = [&](const Position& position, Value value) {
    const GraphPoint at = graph_point(record.game, position, value);
    return JsonObject()
        .add("winner", name_of(value.winner))
        .add("forced", at.forced)
        .add("killed", at.killed);
  };
  std::vector<Json> graph{point(record.start(), review.start)};
  for (const ReviewedMove& each : review.moves) {
    graph.emplace_back(point(record.moves[each.node].position, each.value));
  }
  return JsonObject()
      .add("graph", Json::list(graph))
      .add("kills_to_win", record.game.captures_to_win())
      .add("most_telling", most_telling_move(record, review))
      .add("comments", Json::list(review.moves, comment))
      .add("summary", Json::list(summary_of(record, review), remark));
}

Json comment_call(const Request& request, OpenPacks& packs) {
  const Moment moment = request.moment();
  const Record& record = moment.record;
  const ReviewedMove reviewed = review_move(packs.needed_oracle_for(record.game), record,
                                            record.moves[node_after(moment)].ply - 1);
  return comment_on(record.game, reviewed).add("has_details", true);
}

Json doubt_call(const Request& request, OpenPacks& /*packs*/) {
  const Moment moment = request.moment();
  const std::optional<Doubt> doubt = doubt_after(moment);
  return doubt ? json_of(verdict_on(moment.record.game, doubt->slip, false)) : Json();
}

Json task_call(const Request& request, OpenPacks& packs) {
  return json_of(mistake_asked_about(request, packs).mistake.task());
}

Json try_call(const Request& request, OpenPacks& packs) {
  const auto [mistake, oracle] = mistake_asked_about(request, packs);
  const Trial trial = mistake.try_instead(
      oracle, request.part("move").move(mistake.record(), mistake.node_before()));
  return JsonObject()
      .add("holds", trial.holds)
      .add("words", json_of(trial.words))
      .add("line", json_of_line(mistake.record().game, trial.line));
}

Json explain_call(const Request& request, OpenPacks& packs) {
  const auto [mistake, oracle] = mistake_asked_about(request, packs);
  const std::optional<Explanation> why = mistake.explain(oracle);
  const auto form = [&game = mistake.record().game](const ToldLine& line) {
    return json_of_line(game, line);
  };
  return JsonObject()
      .add("title", why ? json_of(why->title) : Json())
      .add("starts_with_better", why && why->starts_with_better)
      .add("words",
           json_of(on_lines({why ? why->moral : why_no_lines(mistake.record()), mistake.answer()})))
      .add("lines",
           Json::list(why ? std::vector{why->played, why->better} : std::vector<ToldLine>(), form))
      .add("caveat", why ? json_of(why->caveat) : Json());
}

}  // namespace bagh::web
