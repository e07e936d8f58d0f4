// Moves that branch off a game, to be watched and stepped through. They change no record.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/review/mistake.hpp"
#include "engine/records/record.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/explorer/playback.hpp"

namespace bagh::viewer {

class ShownLine {
 public:
  /// It starts with the first of the moves made. There is at least one.
  ShownLine(const Record& game, NodeId from, std::span<const Move> moves);
  /// It starts at the line's moment, and shows its marks whenever it is there.
  ShownLine(const Record& game, NodeId from, const ToldLine& told);

  /// How many of the moves are made.
  int plies() const { return plies_; }
  /// "7... A1C1(B1)" for the move that makes so many.
  std::string numbered_move(int plies) const;
  /// Locked, for that reason.
  Scene scene(Ui& ui, Message reason) const;

  void go(int plies);
  /// The steps, and beside them the move on the board. Call in every frame.
  void draw_controls(Ui& ui, Rect row);

 private:
  int length() const { return static_cast<int>(nodes_.size()) - 1; }

  Record record_;
  std::vector<NodeId> nodes_;  ///< From the one before the moves.
  int plies_ = 1;
  int moment_ = 1;
  Marks marks_;
  Playback playback_;
};

}  // namespace bagh::viewer
