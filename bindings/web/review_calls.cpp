// The calls of the review: by the pack, and by search where there is none.
#include "analysis/answers/json.hpp"
#include "analysis/review/mistake.hpp"
#include "analysis/review/review_words.hpp"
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

Json json_of_line(const Game& game, const ToldLine& line) {
  const auto stop = [](const ToldLine::Stop& each) {
    return JsonObject()
        .add("plies", each.plies)
        .add("words", json_of(each.words))
        .add("is_parting", each.is_parting);
  };
  return JsonObject()
      .add("heading", json_of(line.heading))
      .add("moves", on_board(game, line.moves))
      .add("stops", Json::list(line.stops, stop))
      .add("note", json_of(line.note));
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
    const Oracle& oracle = oracle_to_review(record.game, packs);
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
  const Review review =
      review_game(oracle_to_review(record.game, packs), record, ReviewDetail::no_lines);
  const auto comment = [&](const ReviewedMove& reviewed) {
    return JsonObject()
        .add("mark", mark_of(reviewed))
        .add("is_lost", reviewed.is_lost())
        .add("words", json_of(verdict_on(record.game, reviewed, false)));
  };
  const auto remark = [&](const Remark& each) {
    return JsonObject()
        .add("words", json_of(each.words))
        .add("ply", each.node ? Json(record.moves[*each.node].ply) : Json());
  };
  return JsonObject()
      .add("review", bagh::json_of(ReviewAnswer{1, record, review}))
      .add("start", fields_of(review.start))
      .add("comments", Json::list(review.moves, comment))
      .add("summary", Json::list(summary_of(record, review), remark));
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
      .add("words",
           json_of(on_lines({mistake.answer(), why ? why->moral : why_no_lines(mistake.record())})))
      .add("lines",
           Json::list(why ? std::vector{why->played, why->better} : std::vector<ToldLine>(), form))
      .add("caveat", why ? json_of(why->caveat) : Json());
}

}  // namespace bagh::web
