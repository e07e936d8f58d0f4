// A study that is open in the explorer: its edits, its file, and what is known about its moves.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "analysis/studies/study.hpp"
#include "viewer/app/app.hpp"
#include "viewer/explorer/playback.hpp"
#include "viewer/explorer/study_file.hpp"
#include "viewer/explorer/study_review.hpp"
#include "viewer/explorer/study_values.hpp"
#include "viewer/state/study_place.hpp"

namespace bagh::viewer {

class StudySession {
 public:
  StudySession(App& app, Record record, std::optional<Claim> claim, ExploreTab first_tab);
  StudySession(const StudySession&) = delete;
  StudySession& operator=(const StudySession&) = delete;
  /// Saves what `keep_soon` has not yet.
  ~StudySession();

  /// Call after anything that may have changed the study. It saves first, and then throws what
  /// `StudyReview` and `StudyValues` throw.
  void update();
  /// Saves the study if it has changed.
  void keep();
  /// The same after a change to what its file remembers.
  void keep_again();
  /// Call in every frame. Typing and walking change too often to save each step, so it saves them
  /// a moment later.
  void keep_soon(Ui& ui);
  bool is_working() const { return values.is_working() || review.is_working(); }

  /// Makes the edit in place of the one typed so far, so that one undo takes it all back.
  void retype(const std::function<void(Study&)>& edit);
  void end_typing();

  /// Keeps a position that is being set up as a study of its own, until it is dropped.
  void keep_set_up(const Position& position);
  void drop_set_up();

  /// Adds the computer's moves as a variation, up to the first that is banned. Returns the last
  /// one's node.
  NodeId add_line(NodeId from, std::span<const Move> moves);
  /// Adds the computer's moves after the current one, and steps through them by itself, until the
  /// person does anything else.
  void demonstrate(std::span<const Move> moves);
  bool is_demonstrating() const { return playback_.is_playing(); }
  void stop_demonstration() { playback_.stop(); }
  void step_demonstration(Ui& ui);

  /// Where a kept study was left.
  const std::optional<StudyPlace> reopened_at;
  ExploreTab tab;
  StudyFile file;
  Study study;
  StudyValues values;
  StudyReview review;

 private:
  StudyPlace place() const { return {study.current(), tab}; }
  bool is_behind() const;

  App& app_;
  int kept_revision_ = 0;
  StudyPlace kept_place_;
  std::optional<int> typed_revision_;  ///< That which the typing so far has made.
  bool has_typing_to_keep_ = false;
  std::optional<double> keep_at_;
  std::optional<Claim> set_up_;
  Playback playback_;
  /// The revision and the node at which the demonstration left the study.
  std::pair<int, NodeId> demonstrated_;
};

}  // namespace bagh::viewer
