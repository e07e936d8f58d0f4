// Undo and redo, by keeping whole states.
#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace bagh {

/// The present state is the caller's own.
template <typename State>
class UndoHistory {
 public:
  /// Call with the state that a change is about to replace. What could be redone is forgotten.
  void remember(State present) {
    past_.push_back(std::move(present));
    future_.clear();
  }

  /// Forgets the oldest of the states, if there are more.
  void keep_at_most(std::size_t states) {
    while (past_.size() > states) {
      past_.pop_front();
    }
  }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  // Both take the present state, and return the one that replaces it. There must be one.
  State undo(State present) { return step(past_, std::move(present), future_); }
  State redo(State present) { return step(future_, std::move(present), past_); }

 private:
  static State step(std::deque<State>& from, State present, std::deque<State>& to) {
    to.push_back(std::move(present));
    State next = std::move(from.back());
    from.pop_back();
    return next;
  }

  std::deque<State> past_;
  std::deque<State> future_;
};

}  // namespace bagh
