// A record that a person works on: the place in its tree, and every edit, with undo and redo.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/studies/study_tags.hpp"
#include "analysis/studies/undo_history.hpp"
#include "engine/records/record.hpp"
#include "engine/rules/symmetry.hpp"

namespace bagh {

class Study {
 public:
  /// It starts at the end of the main line.
  explicit Study(Record record);

  const Record& record() const { return now_.record; }
  const Game& game() const { return now_.record.game; }
  const MoveTree& tree() const { return now_.record.moves; }
  NodeId current() const { return now_.line[now_.ply]; }
  const MoveTree::Node& node() const { return tree()[current()]; }
  /// From the root to the end of the line that the current node is on.
  const std::vector<NodeId>& line() const { return now_.line; }
  /// Changes with every edit, undo and redo.
  int revision() const { return revision_; }
  /// Whether it holds anything that it was not opened with. Turning the board adds nothing.
  bool has_work() const { return now_.has_work; }

  void go(NodeId id);
  /// Along the line, as far as it goes.
  void go_to_ply(int ply);
  /// To the next or the previous alternative to the current move.
  void go_sideways(int step);

  // The edits. One that would change nothing leaves nothing to undo.

  /// A person's move. At the end of the main line it makes that longer, unless the game has a
  /// result.
  void play(Move move);
  /// The computer's moves, which never join the main line. Returns the last one's node, and stays
  /// at the current one.
  NodeId add_variation(NodeId from, std::span<const Move> moves);
  /// Makes the way to the current move the main line.
  void promote();
  /// The current move, and all after it. No variation takes its place.
  void remove();
  void set_comment(std::string_view text);
  void set_mark(std::string_view mark);
  /// Throws as `set_names` does, with nothing changed.
  void describe(const Names& names, std::optional<Winner> result);
  void turn(const Symmetry& symmetry);

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  /// Goes back to the place where the edit was made.
  void undo();
  void redo();

 private:
  struct State {
    Record record;
    std::vector<NodeId> line;
    std::size_t ply = 0;
    bool has_work = false;
  };

  /// Returns the record to change.
  Record& begin_edit();
  void follow_line_of(NodeId id);

  State now_;
  UndoHistory<State> history_;
  int revision_ = 0;
};

}  // namespace bagh
