#include "cli/play/match_log.hpp"

#include <fmt/format.h>

#include "analysis/review/review.hpp"
#include "cli/advice.hpp"
#include "engine/records/record.hpp"
#include "io/text.hpp"

namespace bagh {

void note_unjudged_match(Console& console, const Error& cause) {
  console.note("Note: blunders are not counted, because " + explain_error(cause) + ".");
}

MatchLog::MatchLog(Console& console, std::array<std::string, 2> names, const Oracle* oracle,
                   std::function<void(std::string_view)> save)
    : console_(console), names_(std::move(names)), oracle_(oracle), save_(std::move(save)) {}

void MatchLog::add(const MatchGame& played) {
  const Record record = record_of(played);
  judge(played, record);

  const std::scoped_lock lock(mutex_);
  const std::string& mover = player_of(played, played.live.to_move());
  if (played.forfeit && noted_.emplace(mover, played.forfeit->foul()).second) {
    console_.note(fmt::format("Note: {} forfeits game {}: {}.", printable(mover), played.number + 1,
                              printable(played.forfeit->what())));
  }
  if (save_) {
    waiting_.emplace(played.number, (played.number > 0 ? "\n" : "") + format_record(record));
    for (; waiting_.contains(saved_); ++saved_) {
      save_(waiting_.extract(saved_).mapped());
    }
  }
}

MatchAnswer MatchLog::answer(const Game& game, const MatchOptions& options,
                             const MatchResult& result) const {
  const auto judged = [this](const SideSummary& moves) {
    return oracle_ != nullptr ? std::optional(moves) : std::nullopt;
  };
  return {game,
          options.seed,
          {names_[0], result.as_tigers, result.as_goats, result.first_fouls, judged(moves_[0])},
          {names_[1], result.as_goats.reversed(), result.as_tigers.reversed(), result.second_fouls,
           judged(moves_[1])},
          options.repetition,
          result.adjudicated,
          oracle_ != nullptr};
}

const std::string& MatchLog::player_of(const MatchGame& played, Side side) const {
  return side == played.side_of_first ? names_[0] : names_[1];
}

Record MatchLog::record_of(const MatchGame& played) const {
  const LiveGame& live = played.live;
  Record record = live.to_record();
  record.set_tag("Round", std::to_string(played.number + 1));
  record.set_tag("Goats", player_of(played, Side::goats));
  record.set_tag("Tigers", player_of(played, Side::tigers));
  const std::string cause = describe_cause(live.game(), *live.result());
  record.set_tag(termination_tag, played.forfeit ? cause + ": " + played.forfeit->what() : cause);
  return record;
}

// A match that can be played without the database is not given up for the sake of these counts.
void MatchLog::judge(const MatchGame& played, const Record& record) {
  const Oracle* const oracle = oracle_;
  if (oracle == nullptr) {
    return;
  }
  try {
    const Review review = review_game(*oracle, record, ReviewDetail::verdicts);
    const std::scoped_lock lock(mutex_);
    moves_[0] += review.summary(played.side_of_first);
    moves_[1] += review.summary(opponent(played.side_of_first));
  } catch (const Error& error) {
    const std::scoped_lock lock(mutex_);
    if (oracle_.exchange(nullptr) != nullptr) {
      note_unjudged_match(console_, error);
    }
  }
}

}  // namespace bagh
