#include "analysis/review/review_words.hpp"

#include "analysis/words/game_words.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {
namespace {

/// "a draw", "a win", "a loss in 35 plies".
Message result_for(Side side, Value value) {
  if (value.winner == Winner::draw) {
    return say("review.a-draw");
  }
  return say(value.winner == as_winner(side) ? "review.a-win" : "review.a-loss",
             {{"plies", value.plies.value_or(0)}});
}

/// Nothing if there are no moves to name.
Message naming(std::string_view key, const Game& game, const std::vector<Move>& moves) {
  return moves.empty() ? Message() : say(key, {{"moves", any_of(game, moves)}});
}

Message name_blunder(const ReviewedMove& reviewed) {
  const Side side = reviewed.side();
  return say("review.blunder", {{"was", result_for(side, reviewed.best)},
                                {"now", reviewed.repeats ? say("review.a-repetition")
                                                         : result_for(side, reviewed.value)}});
}

Message explain_slower(const Game& game, const ReviewedMove& reviewed) {
  const Side side = reviewed.side();
  return say(reviewed.better.empty() ? "review.slower-by-need" : "review.slower",
             {{"wins", reviewed.best.winner == as_winner(side)},
              {"now", result_for(side, reviewed.value)},
              {"moves", any_of(game, reviewed.better)},
              {"best", result_for(side, reviewed.best)}});
}

Message name_concession(const Game& game, const ReviewedMove& reviewed) {
  const int best = reviewed.best.forced_kills.value_or(0);
  const int kills = reviewed.conceded.value_or(0);
  const int now = reviewed.side() == Side::goats ? best + kills : best - kills;
  return say("review.concedes", {{"cost", concession(reviewed.side(), kills)},
                                 {"now", now},
                                 {"best", best},
                                 {"last", now + 1 == game.captures_to_win()}});
}

}  // namespace

Message explain(const Game& game, const ReviewedMove& reviewed) {
  if (reviewed.verdict == Verdict::blunder) {
    return sentences({name_blunder(reviewed), naming("review.would-hold", game, reviewed.better)});
  }
  if (reviewed.verdict == Verdict::slower) {
    return explain_slower(game, reviewed);
  }
  if (reviewed.concedes()) {
    return sentences({name_concession(game, reviewed),
                      naming("review.was-better", game, reviewed.conceding_nothing)});
  }
  if (!reviewed.only_move) {
    return {};
  }
  return say(reviewed.best.winner == Winner::draw ? "review.only-draw" : "review.only-win");
}

Message explain_narrowing(const Game& game, const ReviewedMove& reviewed) {
  std::vector<Message> said;
  if (const std::optional<Move> move = reviewed.saving_move) {
    said.push_back(say("review.gives-goat", {{"move", format_move(game, *move)}}));
  }
  if (const std::optional<Room> next = reviewed.narrowed_to) {
    said.push_back(say("review.narrows", {{"safe", reviewed.room.safe},
                                          {"legal", reviewed.room.legal},
                                          {"next_safe", next->safe},
                                          {"next_legal", next->legal}}));
  }
  return sentences(said);
}

Message explain(const Game& game, const Slip& slip) {
  return say(slip.loss == Slip::Loss::game ? "search.loses-game" : "search.loses-goat",
             {{"move", format_move(game, slip.move)}, {"plies", slip.plies}});
}

Message suggest_better(const Game& game, const Slip& slip) {
  return say("search.better", {{"move", format_move(game, slip.better)}});
}

Message verdict_on(const Game& game, const ReviewedMove& reviewed, bool is_answered) {
  if (reviewed.is_mistake() && !is_answered) {
    return reviewed.concedes() ? name_concession(game, reviewed) : name_blunder(reviewed);
  }
  if (Message words = explain(game, reviewed); !words.empty()) {
    return words;
  }
  if (reviewed.is_lost()) {
    return say("review.already-lost");
  }
  return say(reviewed.unranked || !reviewed.conceded ? "review.holds" : "review.best");
}

Message verdict_on(const Game& game, const Slip& slip, bool is_answered) {
  return sentences({explain(game, slip), is_answered ? suggest_better(game, slip) : Message()});
}

Message words_for(const SideSummary& summary) {
  return say(summary.unranked > 0 ? "review.tally-unranked" : "review.tally",
             {{"moves", summary.moves},
              {"best", summary.truly_best()},
              {"slower", summary.slower},
              {"kept", summary.best + summary.slower},
              {"concessions", summary.concessions.value_or(0)},
              {"blunders", summary.blunders},
              {"only", summary.only_moves}});
}

Message words_for(const SearchReview& review) {
  const auto of_goats = std::ranges::count(review.doubts, Side::goats,
                                           [](const Doubt& doubt) { return doubt.before.to_move; });
  return review.doubts.empty()
             ? say("search.no-doubts")
             : say("search.doubts",
                   {{"goats", of_goats}, {"tigers", std::ssize(review.doubts) - of_goats}});
}

Message repetition_note(const Record& record, const Review& review) {
  if (!review.ignored_repetition) {
    return {};
  }
  const NodeId node = review.moves[*review.ignored_repetition].node;
  return say("review.ignored-repetition", {{"move", format_numbered_move(record, node)}});
}

}  // namespace bagh
