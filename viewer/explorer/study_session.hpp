// A study that is open in the explorer: its edits, its file, and what is known about its moves.
#pragma once

#include <optional>
#include <span>

#include "analysis/studies/study.hpp"
#include "viewer/app/app.hpp"
#include "viewer/explorer/playback.hpp"
#include "viewer/explorer/study_file.hpp"
#include "viewer/explorer/study_review.hpp"
#include "viewer/explorer/study_values.hpp"

namespace bagh::viewer {

class StudySession {
 public:
  StudySession(App& app, Record record, std::optional<Claim> claim);
  StudySession(const StudySession&) = delete;
  StudySession& operator=(const StudySession&) = delete;

  /// Call after anything that may have changed the study. It saves first, and then throws what
  /// `StudyReview` and `StudyValues` throw.
  void update();
  /// Saves the study if it has changed.
  void keep();
  /// The same after a change to what its file remembers.
  void keep_again();
  bool is_working() const { return values.is_working() || review.is_working(); }

  /// Adds the computer's moves as a variation, up to the first that is banned. Returns the last
  /// one's node.
  NodeId add_line(NodeId from, std::span<const Move> moves);
  /// Adds the computer's moves after the current one, and steps through them by itself, until the
  /// person does anything else.
  void demonstrate(std::span<const Move> moves);
  bool is_demonstrating() const { return playback_.is_playing(); }
  void stop_demonstration() { playback_.stop(); }
  void step_demonstration(Ui& ui);

  StudyFile file;
  Study study;
  StudyValues values;
  StudyReview review;

 private:
  App& app_;
  int kept_revision_ = 0;
  Playback playback_;
  /// The revision and the node at which the demonstration left the study.
  std::pair<int, NodeId> demonstrated_;
};

}  // namespace bagh::viewer
