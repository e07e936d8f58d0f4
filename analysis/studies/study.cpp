#include "analysis/studies/study.hpp"

#include <algorithm>
#include <utility>

#include "analysis/explorer/explorer.hpp"
#include "engine/play/live_game.hpp"

namespace bagh {
namespace {

/// About 300 MB. A study of a thousand moves can still go back two thousand edits.
constexpr std::size_t most_nodes_remembered = 2'000'000;

std::optional<NodeId> find_line(const MoveTree& tree, NodeId id, std::span<const Move> moves) {
  for (const Move move : moves) {
    const std::vector<NodeId>& children = tree[id].children;
    const auto found =
        std::ranges::find(children, move, [&](NodeId child) { return tree[child].move; });
    if (found == children.end()) {
      return std::nullopt;
    }
    id = *found;
  }
  return id;
}

/// The cause that the record gave was that of its old result.
void restate_result(Record& record, std::optional<Winner> result) {
  if (std::exchange(record.result, result) != result) {
    record.take_tag(termination_tag);
  }
}

}  // namespace

Study::Study(Record record) : now_{std::move(record)} {
  follow_line_of(tree().end_of_line());
}

void Study::follow_line_of(NodeId id) {
  now_.line = tree().path_to(tree().end_of_line(id));
  now_.line.insert(now_.line.begin(), MoveTree::root);
  now_.ply = tree()[id].ply;
}

void Study::go(NodeId id) {
  now_.ply = tree()[id].ply;
  // A step back keeps the line, so that a step forward returns into the same variation.
  if (now_.ply >= line().size() || current() != id) {
    follow_line_of(id);
  }
}

void Study::go_to_ply(int ply) {
  go(line()[std::clamp(ply, 0, static_cast<int>(line().size()) - 1)]);
}

void Study::go_sideways(int step) {
  if (current() != MoveTree::root) {
    const std::vector<NodeId>& siblings = tree()[node().parent].children;
    const std::ptrdiff_t count = std::ssize(siblings);
    go(siblings[(std::ranges::find(siblings, current()) - siblings.begin() + step + count) %
                count]);
  }
}

Record& Study::begin_edit() {
  history_.remember(now_);
  history_.keep_at_most(std::max<std::size_t>(most_nodes_remembered / tree().size(), 1));
  ++revision_;
  now_.has_work = true;
  return now_.record;
}

void Study::play(Move move) {
  const NodeId from = current();
  if (from != tree().end_of_line() || record().result) {
    go(add_variation(from, {&move, 1}));
    return;
  }
  MoveTree& moves = begin_edit().moves;
  const NodeId played = moves.add(game(), from, move);
  // If the computer's line began with this move, the rest of it is still not played.
  moves.put_first(played);
  moves.end_line_at(played);
  follow_line_of(played);
}

NodeId Study::add_variation(NodeId from, std::span<const Move> moves) {
  if (const std::optional<NodeId> known = find_line(tree(), from, moves)) {
    return *known;
  }
  const NodeId last = begin_edit().moves.add_variation(game(), from, moves);
  // The line that is being followed may have grown.
  const NodeId here = current();
  follow_line_of(line().back());
  go(here);
  return last;
}

void Study::promote() {
  if (!tree().is_on_main_line(current())) {
    Record& edited = begin_edit();
    edited.moves.promote(current());
    // The stated result was that of the other line.
    restate_result(edited, std::nullopt);
  }
}

void Study::remove() {
  const NodeId id = current();
  const NodeId parent = node().parent;
  if (id == MoveTree::root) {
    return;
  }
  const bool was_played = tree().is_on_main_line(id);
  Record& edited = begin_edit();
  edited.moves.remove(id);
  if (was_played) {
    edited.moves.end_line_at(parent);
    restate_result(edited, std::nullopt);
  }
  follow_line_of(parent);
}

void Study::set_comment(std::string_view text) {
  if (std::string comment = on_one_line(text); comment != node().comment) {
    begin_edit().moves.set_comment(current(), std::move(comment));
  }
}

void Study::set_mark(std::string_view mark) {
  if (current() != MoveTree::root && mark != node().mark) {
    begin_edit().moves.set_mark(current(), std::string(mark));
  }
}

void Study::describe(const Names& names, std::optional<Winner> result) {
  Record described = record();
  set_names(described, names);
  restate_result(described, result);
  if (names_of(described) != names_of(record()) || result != record().result) {
    begin_edit() = std::move(described);
  }
}

void Study::turn(const Symmetry& symmetry) {
  TurnedRecord turned = turn_record(record(), symmetry, current());
  const bool had_work = has_work();
  begin_edit() = std::move(turned.record);
  now_.has_work = had_work;
  follow_line_of(turned.current);
}

void Study::undo() {
  if (can_undo()) {
    now_ = history_.undo(std::move(now_));
    ++revision_;
  }
}

void Study::redo() {
  if (can_redo()) {
    now_ = history_.redo(std::move(now_));
    ++revision_;
  }
}

}  // namespace bagh
