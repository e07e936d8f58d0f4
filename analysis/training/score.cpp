#include "analysis/training/score.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "analysis/review/review.hpp"
#include "engine/play/seating.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr std::string_view day_form = "0000-00-00";
constexpr std::string_view month_form = "0000-00";

std::string day_of(const Record& record) {
  const std::string day = record.tag("Date").value_or("").substr(0, day_form.size());
  const bool is_day = std::ranges::equal(
      day, day_form, [](char c, char form) { return form == '0' ? is_digit(c) : c == form; });
  return is_day ? day : "?";
}

void add_to_tally(GameTally& tally, const PlayedGame& game) {
  const std::array counts{&tally.won, &tally.drawn, &tally.lost, &tally.unfinished};
  ++*counts.at(static_cast<std::size_t>(game.outcome()));
  tally.blunders += game.blunders ? static_cast<int>(game.blunders->size()) : 0;
  tally.concessions += game.concessions ? static_cast<int>(game.concessions->size()) : 0;
  tally.games.push_back(game);
}

}  // namespace

bool is_judged(const PlayedGame& game, const Oracle& oracle) {
  const Value start = oracle.value(oracle.game().start());
  return game.blunders &&
         (game.concessions || (start.winner == Winner::draw && !start.forced_kills));
}

std::optional<JudgedGame> judge_game(const Record& record, const Oracle* oracle, WallTime now) {
  const std::optional<Seating> seating = seating_of(record);
  if (!seating || !seating->person) {
    return std::nullopt;
  }
  JudgedGame judged{{day_of(record), *seating->person, seating->level_met(), result_of(record)}};
  judged.played.repetition = record.repetition;
  if (oracle == nullptr) {
    return judged;
  }
  std::vector<std::string>& blunders = judged.played.blunders.emplace();
  const Review review = review_game(*oracle, record, ReviewDetail::verdicts);
  std::vector<std::string> concessions;
  for (const ReviewedMove& move : review.moves) {
    if (!move.is_mistake() || move.side() != seating->person) {
      continue;
    }
    (move.concedes() ? concessions : blunders).push_back(puzzle_id(record.game, move.before));
    // A drill has no history, so it cannot show what was wrong with a repetition.
    if (!move.repeats) {
      judged.drills.push_back(
          {DrillSource::game, move.before, move.move, 1, 0, now, move.concedes()});
    }
  }
  if (review.summary(*seating->person).concessions) {
    judged.played.concessions = std::move(concessions);
  }
  return judged;
}

Message GameTally::results() const {
  return say("score.results",
             {{"won", won}, {"drawn", drawn}, {"lost", lost}, {"unfinished", unfinished}});
}

Message GameTally::blunder_count() const {
  const auto judged = std::ranges::count_if(
      games, [](const PlayedGame& game) { return game.blunders.has_value(); });
  return judged == 0
             ? say("score.not-counted")
             : say("score.blunders",
                   {{"blunders", blunders}, {"concessions", concessions}, {"games", judged}});
}

std::string_view name_of(GameOutcome outcome) {
  constexpr std::array names{"won", "drawn", "lost", "unfinished"};
  return names.at(static_cast<std::size_t>(outcome));
}

GameOutcome PlayedGame::outcome() const {
  if (!result) {
    return GameOutcome::unfinished;
  }
  if (result == Winner::draw) {
    return GameOutcome::drawn;
  }
  return result == as_winner(side) ? GameOutcome::won : GameOutcome::lost;
}

std::optional<std::size_t> PlayedGame::mistakes() const {
  return blunders ? std::optional(blunders->size() + (concessions ? concessions->size() : 0))
                  : std::nullopt;
}

std::vector<std::pair<Message, const GameTally*>> Score::rows() const {
  std::vector<std::pair<Message, const GameTally*>> rows{{say("score.all"), &all}};
  for (const auto& [seat, tally] : by_seat) {
    rows.emplace_back(say("score.seat", {{"side", name_of(seat.first)},
                                         {"level", words_for(seat.second, Repetition::draw)}}),
                      &tally);
  }
  for (const auto& [seat, tally] : by_seat_under_ban) {
    rows.emplace_back(
        say("score.seat-with-ban",
            {{"side", name_of(seat.first)}, {"level", words_for(seat.second, Repetition::ban)}}),
        &tally);
  }
  for (const auto& [month, tally] : std::views::reverse(by_month)) {
    rows.emplace_back(say("score.month", {{"month", month}}), &tally);
  }
  return rows;
}

Score score_of(std::span<const PlayedGame> games) {
  Score score;
  for (const PlayedGame& game : games) {
    add_to_tally(score.all, game);
    auto& seats = game.repetition == Repetition::ban ? score.by_seat_under_ban : score.by_seat;
    add_to_tally(seats[{game.side, game.level}], game);
    if (game.day.size() == day_form.size()) {
      add_to_tally(score.by_month[game.day.substr(0, month_form.size())], game);
    }
  }
  return score;
}

}  // namespace bagh
