#include "analysis/review/summary.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "analysis/review/review_words.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/records/movetext.hpp"

namespace bagh {
namespace {

using Tone = Remark::Tone;

class Chronicle {
 public:
  Chronicle(const Record& record, const Review& review) : record_(record), review_(review) {
    tell_goats_lost();
    tell_goats_let_go();
    tell_blunders();
  }

  std::vector<Remark> remarks() const {
    std::vector<Remark> remarks;
    remarks.reserve(told_.size());
    for (const auto& [index, words] : told_) {
      const ReviewedMove& move = review_.moves[index];
      remarks.push_back({sentences(words),
                         move.verdict == Verdict::blunder ? Tone::bad : Tone::caution, move.node});
    }
    return remarks;
  }

 private:
  int level(Value value) const { return level_of(record_.game, value); }

  /// Below the kills that win, so that a goat and the game are told apart.
  int goats_at(Value value) const {
    return std::clamp(level(value), 0, record_.game.captures_to_win() - 1);
  }

  void tell(const ReviewedMove& move, std::string_view key, std::vector<Message::Fact> facts) {
    facts.push_back({"move", format_numbered_move(record_, move.node)});
    told_[move.index].push_back(say(key, std::move(facts)));
  }

  /// A goat is really lost by the last move before which it could still be kept.
  void tell_goats_lost() {
    if (review_.moves.empty() || !review_.start.forced_kills) {
      return;
    }
    int lost = goats_at(review_.moves.back().value);
    for (const ReviewedMove& move : review_.moves | std::views::reverse) {
      const int before = goats_at(move.best);
      if (before >= lost) {
        continue;
      }
      if (move.concedes()) {
        const auto fall = std::ranges::find_if(review_.moves, [&](const ReviewedMove& each) {
          return each.move.is_kill() && each.before.killed + 1 == lost;
        });
        const bool fell = fall != review_.moves.end();
        tell(move, "summary.lost-goats",
             {{"count", lost - before},
              {"goat", say("summary.goat", {{"count", lost}})},
              {"last", lost + 1 == record_.game.captures_to_win()}});
        if (fell && fall->index > move.index + 1) {
          told_[move.index].push_back(
              say("summary.fell", {{"move", format_numbered_move(record_, fall->node)}}));
        }
      }
      lost = before;
    }
  }

  /// The same for the goats that the tigers once had coming, and never got.
  void tell_goats_let_go() {
    if (review_.moves.empty()) {
      return;
    }
    const ReviewedMove& last = review_.moves.back();
    int had = last.concedes() && last.side() == Side::tigers
                  ? goats_at(last.best) - last.conceded.value_or(0)
                  : goats_at(last.value);
    for (const ReviewedMove& move : review_.moves | std::views::reverse) {
      if (goats_at(move.best) > had && move.side() == Side::tigers && move.concedes()) {
        tell(move, "summary.let-go",
             {{"count", goats_at(move.best) - had}, {"best", goats_at(move.best)}});
      }
      had = std::max(had, goats_at(move.best));
    }
  }

  /// Each side's last one.
  void tell_blunders() {
    for (const Side side : {Side::goats, Side::tigers}) {
      const auto moves = review_.moves | std::views::reverse;
      const auto last = std::ranges::find_if(moves, [&](const ReviewedMove& move) {
        return move.side() == side && move.verdict == Verdict::blunder;
      });
      if (last != moves.end()) {
        const bool lost = last->value.winner == as_winner(opponent(side)) && !last->repeats;
        const bool decided = review_.was_decided_by_blunder() &&
                             &*last == &review_.moves[review_.deciding_move.value_or(0)];
        tell(*last, lost ? "summary.lost-game" : "summary.lost-win",
             {{"side", name_of(side)}, {"decided", decided}});
      }
    }
  }

  const Record& record_;
  const Review& review_;
  std::map<int, std::vector<Message>> told_;  ///< By the move's index.
};

}  // namespace

int level_of(const Game& game, Value value) {
  if (value.winner == Winner::draw) {
    return value.forced_kills.value_or((game.captures_to_win() - 1) / 2);
  }
  return value.winner == Winner::tigers ? game.captures_to_win() : -1;
}

GraphPoint graph_point(const Game& game, const Position& position, Value value) {
  const auto height = [&](int level) { return (level + 1.0) / (game.captures_to_win() + 1); };
  const int level = level_of(game, value);
  return {height(level), height(std::min(level, position.killed))};
}

std::vector<Remark> turning_points(const Record& record, const Review& review) {
  return Chronicle(record, review).remarks();
}

std::optional<std::size_t> most_telling_move(const Record& record, const Review& review) {
  const std::vector<Remark> turns = turning_points(record, review);
  if (review.deciding_move || turns.empty()) {
    return review.deciding_move;
  }
  return record.moves[turns.back().node.value()].ply - 1;
}

std::vector<Remark> summary_of(const Record& record, const Review& review) {
  std::vector<Remark> remarks;
  if (const int owed = review.start.forced_kills.value_or(0) - record.start().killed; owed > 0) {
    int least = owed;
    for (const ReviewedMove& move : review.moves) {
      least =
          std::min(least, std::max(level_of(record.game, move.value) - record.start().killed, 0));
    }
    remarks.push_back(
        {say("summary.owed", {{"count", owed}, {"slipped", least < owed}, {"least", least}})});
  }
  std::ranges::copy(turning_points(record, review), std::back_inserter(remarks));
  if (!review.deciding_move) {
    remarks.push_back(
        {say(review.ignores_ban ? "review.no-blunder" : "review.result-kept"), Tone::good});
  }
  if (review.ignores_ban) {
    remarks.push_back({say("review.ban-note"), Tone::caution});
  }
  for (const Side side : {Side::goats, Side::tigers}) {
    remarks.push_back(
        {say("review.side", {{"side", name_of(side)}, {"tally", words_for(review.summary(side))}}),
         Tone::aside});
  }
  if (review.ignored_repetition) {
    remarks.push_back({repetition_note(record, review), Tone::aside});
  }
  if (!review.has_distances()) {
    remarks.push_back({say("review.unranked-note"), Tone::aside});
  }
  return remarks;
}

std::vector<Remark> summary_of(const SearchReview& review) {
  return {{words_for(review)}, {say("search.caveat"), Tone::caution}};
}

}  // namespace bagh
