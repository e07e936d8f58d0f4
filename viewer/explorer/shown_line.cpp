#include "viewer/explorer/shown_line.hpp"

#include <algorithm>
#include <utility>

#include "viewer/board/scenery.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {

ShownLine::ShownLine(const Record& game, NodeId from, std::span<const Move> moves)
    : record_(game.game, game.start(), game.moves.moves_to(from)),
      nodes_{record_.moves.end_of_line()} {
  for (const Move move : moves) {
    nodes_.push_back(record_.moves.add(record_.game, nodes_.back(), move));
  }
}

ShownLine::ShownLine(const Record& game, NodeId from, const ToldLine& told)
    : ShownLine(game, from, told.moves) {
  plies_ = told.plies;
  moment_ = told.plies;
  marks_ = told.marks;
}

std::string ShownLine::numbered_move(int plies) const {
  return format_numbered_move(record_, nodes_[plies]);
}

Scene ShownLine::scene(Ui& ui, Message reason) const {
  const MoveTree::Node& node = record_.moves[nodes_[plies_]];
  Scene scene{node.position, node.ply > 0 ? std::optional(node.move) : std::nullopt,
              std::move(reason)};
  if (plies_ == moment_) {
    scene.overlay = [&ui, marks = marks_](const BoardLayout& board) {
      paint_marks(ui, board, marks);
    };
  }
  return scene;
}

void ShownLine::go(int plies) {
  plies_ = plies;
  playback_.stop();
}

void ShownLine::draw_controls(Ui& ui, Rect row) {
  if (playback_.is_due(ui, plies_)) {
    ++plies_;
  }
  if (const std::optional<int> step = draw_steps(ui, row, plies_, length())) {
    go(*step);
  }
  const Rect toggle = row.take_left(36, 14);
  if (playback_.is_playing()) {
    if (button(ui, toggle,
               {say("button.stop"), Icon::pause, Look::icon_only, true, KeyPress{Key::space}})) {
      playback_.stop();
    }
  } else if (button(ui, toggle,
                    {say("button.play-line"), Icon::play, Look::icon_only, plies_ < length(),
                     KeyPress{Key::space}})) {
    playback_.play_to(length());
  }
  ui.text(row,
          say(plies_ == 0 ? "story.before" : "story.after",
              {{"move", numbered_move(std::max(plies_, 1))}}),
          {Font::strong});
}

}  // namespace bagh::viewer
