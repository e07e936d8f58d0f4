#include "viewer/board/board_view.hpp"

#include <algorithm>
#include <utility>

#include "analysis/words/play_words.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"
#include "engine/rules/refusals.hpp"
#include "io/errors.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

bool leads_to(const Game& game, const Position& from, Move move, const Position& to) {
  return std::ranges::count(legal_moves(game, from), move) > 0 && after(game, from, move) == to;
}

constexpr double least_drag = 6;
constexpr double refusal_seconds = 4;

bool is_placing(const Scene& scene) {
  return scene.locked.empty() && scene.position.to_move == Side::goats && scene.position.shed > 0;
}

bool is_banned_in(const Scene& scene, Move move) {
  return scene.is_banned && scene.is_banned(move);
}

void paint_banned(Ui& ui, const BoardLayout& board, Point point) {
  const Rect box = board.piece_box(point);
  const Vec2 slash{box.w * 0.14, box.w * 0.14};
  ui.disc(box.centre(), box.w * 0.2, colours::ink.faded(0.7));
  ui.ring(box.centre(), box.w * 0.2, colours::bad, 3);
  ui.line(box.centre() - slash, box.centre() + slash, colours::bad, 3);
  ui.describe(box, "banned " + board.board().name(point));
}

void paint_last_move(Ui& ui, const BoardLayout& board, Move move) {
  const Colour colour{0xFFE9A8};
  const double size = board.piece_size();
  if (!move.is_placement()) {
    ui.line(board[move.from], board[move.to], colour.faded(0.4), size * 0.16);
    ui.ring(board[move.from], size * 0.2, colour, 2.5);
  }
  ui.disc(board[move.to], size * 0.56, colour.faded(0.22));
  ui.ring(board[move.to], size * 0.56, colour.faded(0.9), 2.5);
  ui.describe(board.piece_box(move.to), "last move to " + board.board().name(move.to));
}

void paint_victim(Ui& ui, const BoardLayout& board, Point victim) {
  const Rect box = board.piece_box(victim);
  ui.disc(box.at(0.8, 0.8), box.w * 0.18, Colour{0xC0281E});
  ui.icon(Icon::cross, box.at(0.8, 0.8), box.w * 0.26, colours::white);
  ui.describe(box, "victim on " + board.board().name(victim));
}

}  // namespace

std::optional<Move> BoardView::draw(Ui& ui, const BoardViewLayout& layout, const Scene& scene) {
  const BoardLayout board(game_.board(), layout.board);
  const Frame frame{ui, layout, board, scene};
  if (std::exchange(position_, scene.position) != scene.position) {
    held_ = std::nullopt;
    grabbed_at_.reset();
    refusal_.reset();
  }
  if (scene.last_move && shown_ && shown_ != scene.position &&
      leads_to(game_, *shown_, *scene.last_move, scene.position)) {
    ui.make_sound(scene.last_move->is_kill() ? Sound::kill : Sound::move);
  }
  shown_ = scene.position;
  flights_.follow(scene.position, board, layout, ui.now(), std::exchange(let_go_, std::nullopt));
  ui.landmark("shed", layout.shed);
  ui.landmark("mouth", layout.mouth);
  paint(frame);
  return handle_input(frame);
}

std::optional<Move> BoardView::handle_input(const Frame& frame) {
  Ui& ui = frame.ui;
  if (held_ && (!frame.scene.locked.empty() || ui.pressed(Key::escape))) {
    held_ = std::nullopt;
    grabbed_at_.reset();
  }
  if (const std::optional<Point> point = picker_.update(ui, frame.board)) {
    grabbed_at_.reset();
    return held_ == point ? (held_.reset(), std::nullopt) : pick(frame, *point);
  }
  if (grabbed_at_ && !ui.pointer_down()) {
    return drop(frame);
  }
  if (!ui.pointer_pressed()) {
    return std::nullopt;
  }
  std::optional<Point> point = frame.board.point_at(ui.pointer());
  point = ui.hovers(frame.view.shed) && !game_.has_piles() ? no_point : point;
  if (!point) {
    held_ = std::nullopt;
    return std::nullopt;
  }
  was_held_ = held_ == point;
  const std::optional<Move> move = pick(frame, *point);
  if (held_ == point) {
    grabbed_at_ = ui.pointer();
  }
  return move;
}

std::optional<Move> BoardView::pick(const Frame& frame, Point point) {
  const Position& position = frame.scene.position;
  const bool is_shed = point == no_point;
  const Vec2 place = is_shed ? frame.view.shed.centre() : frame.board[point];
  refusal_.reset();
  if (!frame.scene.locked.empty()) {
    refuse(frame, place, frame.scene.locked);
  } else if (is_shed ? is_placing(frame.scene)
                     : position.pieces(position.to_move).contains(point)) {
    held_ = point;
  } else if (is_shed) {
    attempt(frame, no_point, point_at(0));
  } else if (held_) {
    return attempt(frame, *std::exchange(held_, std::nullopt), point);
  } else if (is_placing(frame.scene)) {
    return attempt(frame, no_point, point);
  } else if (position.occupied().contains(point)) {
    attempt(frame, point, point);
  } else {
    refuse(frame, place, pick_first(position));
  }
  return std::nullopt;
}

std::optional<Move> BoardView::drop(const Frame& frame) {
  const Vec2 place = frame.ui.pointer();
  const std::optional<Point> target = frame.board.point_at(place);
  const bool dragged = is_dragging(frame) && target != held_;
  grabbed_at_.reset();
  if (!dragged) {
    held_ = was_held_ ? std::nullopt : held_;
    return std::nullopt;
  }
  const Point from = *std::exchange(held_, std::nullopt);
  const std::optional<Move> move = target ? attempt(frame, from, *target) : std::nullopt;
  if (move) {
    let_go_ = place;
  } else {
    flights_.send_back(position_.to_move, place, from, frame.board, frame.view, frame.ui.now());
  }
  return move;
}

std::optional<Move> BoardView::attempt(const Frame& frame, Point from, Point to) {
  try {
    const Move move = move_between(game_, frame.scene.position, from, to);
    if (is_banned_in(frame.scene, move)) {
      throw InputError(refusals::repetition_is_banned, game_.board().name(from),
                       game_.board().name(to));
    }
    return move;
  } catch (const InputError& error) {
    const bool is_at_shed = frame.ui.pointer_pressed() && frame.ui.hovers(frame.view.shed);
    refuse(frame, is_at_shed ? frame.view.shed.centre() : frame.board[to],
           sentence(words_for(error)));
    return std::nullopt;
  }
}

void BoardView::refuse(const Frame& frame, Vec2 place, const Message& reason) {
  const double clear = frame.board.piece_size() / 2 + 26;
  const bool has_room_above = place.y - clear - 20 > frame.board.slab().y;
  refusal_ = {reason, place + Vec2{0, has_room_above ? -clear : clear},
              frame.ui.now() + refusal_seconds};
}

bool BoardView::is_dragging(const Frame& frame) const {
  return grabbed_at_ && (frame.ui.pointer() - *grabbed_at_).length() > least_drag;
}

void BoardView::paint_targets(const Frame& frame) const {
  Ui& ui = frame.ui;
  const std::optional<Point> hovered =
      ui.hovers(frame.board.slab()) ? frame.board.point_at(ui.pointer()) : std::nullopt;
  for (const Move move : legal_moves(game_, frame.scene.position)) {
    const Rect box = frame.board.piece_box(move.to);
    if (held_ == move.from && is_banned_in(frame.scene, move)) {
      paint_banned(ui, frame.board, move.to);
    } else if (held_ == move.from) {
      ui.disc(box.centre(), box.w * (hovered == move.to ? 0.44 : 0.27), colours::good.faded(0.4));
      ui.disc(box.centre(), box.w * 0.14, colours::good);
      ui.ring(box.centre(), box.w * 0.27, colours::good, 2);
      ui.describe(box, "target " + game_.board().name(move.to));
      if (move.is_kill()) {
        paint_victim(ui, frame.board, move.victim);
      }
    } else if (!held_ && move.is_placement() && hovered == move.to) {
      paint_piece(ui, Side::goats, box, 1, 0.45);
    } else if (!held_ && move.is_kill() && game_.kills_compulsory()) {
      paint_victim(ui, frame.board, move.victim);
    }
  }
}

void BoardView::paint_preview(const Frame& frame, Move move) const {
  paint_move(frame.ui, frame.board, move, colours::advice);
  const Rect box = frame.board.piece_box(move.to);
  paint_piece(frame.ui, position_.to_move, box, 1, 0.75);
  frame.ui.describe(box, "preview on " + game_.board().name(move.to));
  if (move.is_kill()) {
    paint_victim(frame.ui, frame.board, move.victim);
  }
}

void BoardView::paint(const Frame& frame) const {
  Ui& ui = frame.ui;
  const Scene& scene = frame.scene;
  Position standing = flights_.landed();
  if (is_dragging(frame) && *held_ == no_point) {
    standing.shed = std::max(standing.shed - 1, 0);
  } else if (is_dragging(frame)) {
    standing = without_top(standing, *held_);
  }

  paint_board(ui, frame.board);
  paint_point_names(ui, frame.board, scene.position.occupied());
  paint_shed(ui, frame.view, game_, standing, is_placing(scene));
  paint_mouth(ui, frame.view, standing.killed, flights_.mouth_zoom(ui.now()));
  if (scene.last_move) {
    paint_last_move(ui, frame.board, *scene.last_move);
  }
  if (held_ && *held_ != no_point) {
    const double radius = frame.board.piece_size() * 0.58;
    ui.disc(frame.board[*held_], radius, colours::good.faded(0.35));
    ui.ring(frame.board[*held_], radius, colours::good, 4);
    ui.describe(frame.board.piece_box(*held_), "in hand on " + game_.board().name(*held_));
  }
  paint_pieces(ui, frame.board, standing, trapped_tigers(game_, scene.position));
  if (scene.locked.empty()) {
    paint_targets(frame);
  }
  if (scene.advice) {
    paint_move(ui, frame.board, *scene.advice, colours::advice);
  }
  if (scene.preview) {
    paint_preview(frame, *scene.preview);
  }
  if (scene.overlay) {
    scene.overlay(frame.board);
  }
  picker_.paint(ui, frame.board);
  flights_.paint(ui);
  if (is_dragging(frame)) {
    paint_piece(ui, position_.to_move, Rect::square(ui.pointer(), frame.board.piece_size() * 1.12));
  }
  if (refusal_ && ui.now() < refusal_->until) {
    bubble(ui, refusal_->place, refusal_->reason, Icon::warning, colours::bad);
    ui.wake_at(refusal_->until);
  }
}

}  // namespace bagh::viewer
