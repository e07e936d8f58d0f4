// The training log of the chosen game: kept in a file that all windows share, and brought up to
// date with the kept games off the window's thread.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/training/training_log.hpp"
#include "viewer/state/database_link.hpp"

namespace bagh::viewer {

class TrainingLink {
 public:
  TrainingLink(std::filesystem::path file, std::filesystem::path games, Workers& workers);

  WallTime now() const { return clock_(); }
  void set_clock(std::function<WallTime()> clock) { clock_ = std::move(clock); }

  /// Changes the log as it is on disk now, whichever window wrote that. Throws if it cannot.
  void change(const Game& game, const std::function<void(TrainingLog&)>& edit);

  /// Has `follow` look at the disk again.
  void refresh() { log_.reset(); }
  /// Call in every frame that shows the log. Blunders are found only if there is an oracle, and
  /// what that throws is passed on.
  const TrainingLog& follow(const Game& game, const SharedOracle& oracle);
  bool is_working() const { return survey_.pending(); }
  /// Why `follow` could not read the log, or could not save it.
  const std::optional<Error>& trouble() const { return trouble_; }

 private:
  /// What has become of a kept game since the log last saw it.
  struct GameNews {
    std::string file;
    std::string stamp;
    std::optional<JudgedGame> judged;  ///< Nothing if it is gone.
  };

  static std::vector<GameNews> survey(const std::filesystem::path& folder, const TrainingLog& log,
                                      const Oracle* oracle, WallTime now, const StopFlag& stop);
  std::string stored_text() const;
  void take_in(const std::vector<GameNews>& news);

  std::filesystem::path file_;
  std::filesystem::path games_;
  Workers& workers_;
  std::function<WallTime()> clock_;
  std::optional<TrainingLog> log_;
  bool had_oracle_ = false;
  Job<std::vector<GameNews>> survey_;
  std::optional<Error> trouble_;
};

}  // namespace bagh::viewer
