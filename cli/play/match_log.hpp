// Follows a match game by game: judges the moves, keeps the records in order, and notes forfeits.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/answers/answers.hpp"
#include "cli/printing/console.hpp"
#include "engine/players/match.hpp"

namespace bagh {

/// Tells the user why a match has no counts of blunders.
void note_unjudged_match(Console& console, const Error& cause);

class MatchLog {
 public:
  /// Without an oracle no move is judged, and without `save` no record is made.
  MatchLog(Console& console, std::array<std::string, 2> names, const Oracle* oracle,
           std::function<void(std::string_view)> save);

  /// From any thread.
  void add(const MatchGame& played);

  MatchAnswer answer(const Game& game, const MatchOptions& options,
                     const MatchResult& result) const;

 private:
  const std::string& player_of(const MatchGame& played, Side side) const;
  Record record_of(const MatchGame& played) const;
  void judge(const MatchGame& played, const Record& record);

  Console& console_;
  std::array<std::string, 2> names_;
  std::atomic<const Oracle*> oracle_;  ///< Null once it has failed.
  std::function<void(std::string_view)> save_;

  std::mutex mutex_;
  std::array<SideSummary, 2> moves_;
  std::map<int, std::string> waiting_;  ///< Records, for the games before them to end.
  int saved_ = 0;
  std::set<std::pair<std::string, Foul>> noted_;
};

}  // namespace bagh
