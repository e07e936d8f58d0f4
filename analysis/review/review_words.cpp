// The part of review.hpp that puts a review into words.

#include <algorithm>

#include <fmt/format.h>

#include "analysis/review/annotation.hpp"
#include "analysis/review/review.hpp"
#include "analysis/review/story.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// "a draw", "a win", "a loss in 35 plies".
std::string result_for(Side side, Value value) {
  if (value.winner == Winner::draw) {
    return "a draw";
  }
  return fmt::format("a {}{}", value.winner == as_winner(side) ? "win" : "loss",
                     value.plies ? " in " + count_plies(*value.plies) : "");
}

/// "C3", "C3, D4 or E5", "C3, D4, E5 or 7 others".
std::string any_of_moves(const Game& game, const std::vector<Move>& moves) {
  constexpr std::size_t most = 6;
  const std::size_t named = moves.size() > most ? most - 1 : moves.size();
  std::string text;
  for (std::size_t i = 0; i < named; ++i) {
    if (i > 0) {
      text += i + 1 == moves.size() ? " or " : ", ";
    }
    text += format_move(game, moves[i]);
  }
  return named == moves.size() ? text : fmt::format("{} or {} others", text, moves.size() - named);
}

std::string explain_blunder(const Game& game, const ReviewedMove& reviewed) {
  const std::string text = describe_blunder(reviewed);
  return reviewed.better.empty()
             ? text
             : fmt::format("{} {} would have held.", text, any_of_moves(game, reviewed.better));
}

std::string explain_slower(const Game& game, const ReviewedMove& reviewed) {
  const Side side = reviewed.side();
  const bool wins = reviewed.best.winner == as_winner(side);
  const std::string verdict =
      fmt::format("{}: {}", wins ? "Slower" : "Less stubborn", result_for(side, reviewed.value));
  if (reviewed.better.empty()) {
    return verdict + ", but the shortest way would have led to a draw by repetition.";
  }
  return fmt::format("{}, where {} gives {}.", verdict, any_of_moves(game, reviewed.better),
                     result_for(side, reviewed.best));
}

std::string explain_concession(const Game& game, const ReviewedMove& reviewed) {
  const int best = reviewed.best.forced_kills.value_or(0);
  const int kills = reviewed.conceded.value_or(0);
  const int now = reviewed.side() == Side::goats ? best + kills : best - kills;
  const std::string text = fmt::format(
      "It {}: the tigers get {}, not {}{}.", describe_concession(reviewed.side(), kills), now, best,
      now + 1 == game.captures_to_win() ? ", and there is no goat to spare" : "");
  return reviewed.conceding_nothing.empty()
             ? text
             : fmt::format("{} {} was better.", text,
                           any_of_moves(game, reviewed.conceding_nothing));
}

void annotate_move(Record& record, const ReviewedMove& reviewed) {
  MoveTree& tree = record.moves;
  if (!mark_of(reviewed).empty()) {
    tree.set_mark(reviewed.node, std::string(mark_of(reviewed)));
    add_remark(tree, reviewed.node, explain(record.game, reviewed));
  }
  if (reviewed.is_narrowing()) {
    add_remark(tree, reviewed.node, explain_narrowing(record.game, reviewed));
  }
  if (!reviewed.punishment.empty()) {
    add_remark(tree, reviewed.node,
               fmt::format("Best play now: {}.", format_moves(record.game, reviewed.punishment)));
    add_variation(record, reviewed.node, reviewed.punishment);
  }
  if (reviewed.losing_line) {
    add_remark(tree, reviewed.node, describe(*reviewed.losing_line));
    add_variation(record, reviewed.node, reviewed.losing_line->moves);
  }
  if (reviewed.verdict == Verdict::blunder && !reviewed.better.empty()) {
    tree.add(record.game, tree[reviewed.node].parent, reviewed.better.front());
  }
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  if (verdict == Verdict::best) {
    return "best";
  }
  return verdict == Verdict::slower ? "slower" : "blunder";
}

std::string_view mark_of(const ReviewedMove& reviewed) {
  if (reviewed.concedes()) {
    return "?";
  }
  if (reviewed.verdict == Verdict::best) {
    return reviewed.only_move ? "!" : "";
  }
  return reviewed.verdict == Verdict::slower ? "?!" : "??";
}

std::string describe_blunder(const ReviewedMove& reviewed) {
  const Side side = reviewed.side();
  return fmt::format("Blunder: it turns {} into {}.", result_for(side, reviewed.best),
                     reviewed.repeats ? "a draw by repetition" : result_for(side, reviewed.value));
}

std::string explain(const Game& game, const ReviewedMove& reviewed) {
  if (reviewed.verdict == Verdict::blunder) {
    return explain_blunder(game, reviewed);
  }
  if (reviewed.verdict == Verdict::slower) {
    return explain_slower(game, reviewed);
  }
  if (reviewed.concedes()) {
    return explain_concession(game, reviewed);
  }
  if (!reviewed.only_move) {
    return "";
  }
  return reviewed.best.winner == Winner::draw ? "The only move that holds the draw."
                                              : "The only move that wins.";
}

std::string describe_room(const ReviewedMove& reviewed) {
  const Room room = reviewed.room;
  if (reviewed.is_lost()) {
    return "The game was already lost.";
  }
  return fmt::format("{} of {} kept the {}.", room.safe, count_of(room.legal, "move"),
                     reviewed.best.winner == Winner::draw ? "draw" : "win");
}

std::string explain_narrowing(const Game& game, const ReviewedMove& reviewed) {
  std::string text;
  if (reviewed.saving_move) {
    text = fmt::format("It gives up a goat, where {} offers none.",
                       format_move(game, *reviewed.saving_move));
  }
  if (reviewed.narrowed_to) {
    text += fmt::format("{}The room for error narrows from {} of {} to {} of {} at the next turn.",
                        text.empty() ? "" : " ", reviewed.room.safe,
                        count_of(reviewed.room.legal, "move"), reviewed.narrowed_to->safe,
                        reviewed.narrowed_to->legal);
  }
  return text;
}

std::string describe(const SideSummary& summary) {
  const int concessions = summary.concessions.value_or(0);
  std::string kept = summary.unranked > 0
                         ? fmt::format("{} kept the result", summary.best + summary.slower)
                         : fmt::format("{} best, {} slower", summary.truly_best(), summary.slower);
  if (concessions > 0) {
    kept += summary.unranked > 0 ? fmt::format(", {} of them conceding goats", concessions)
                                 : ", " + count_of(concessions, "concession");
  }
  const std::string text = fmt::format("{}: {}, {}", count_of(summary.moves, "move"), kept,
                                       count_of(summary.blunders, "blunder"));
  return summary.only_moves == 0
             ? text
             : fmt::format("{}; {} found", text, count_of(summary.only_moves, "only move"));
}

std::string repetition_note(const Record& record, const Review& review) {
  if (!review.ignored_repetition) {
    return "";
  }
  return fmt::format(
      "A position stood for the third time after {}, but play went on, so the moves are judged "
      "with no rule of repetition.",
      format_numbered_move(record, review.moves[*review.ignored_repetition].node));
}

Record annotate(Record record, const Review& review) {
  MoveTree& tree = record.moves;
  add_remark(
      tree, MoveTree::root,
      fmt::format("Goats, {}. Tigers, {}.", describe(review.goats), describe(review.tigers)));
  if (review.ignores_ban) {
    add_remark(tree, MoveTree::root, ban_note);
  }
  for (const ReviewedMove& reviewed : review.moves) {
    annotate_move(record, reviewed);
  }
  if (review.ignored_repetition) {
    add_remark(tree, review.moves[*review.ignored_repetition].node,
               repetition_note(record, review));
  }
  if (review.deciding_move && !review.ignores_ban) {
    add_remark(tree, review.moves[*review.deciding_move].node,
               "The result never changed after this move.");
  }
  record.result = review.result;
  return record;
}

}  // namespace bagh
