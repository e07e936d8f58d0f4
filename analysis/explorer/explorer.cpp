#include "analysis/explorer/explorer.hpp"

#include <algorithm>
#include <complex>
#include <numbers>
#include <utility>

#include "analysis/diagrams/places.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// The angle, from 0 to 2 pi, of the turn about the drawing's centre that does what the symmetry
/// does, if one comes close. With `flipped`, the drawing is first mirrored left to right.
std::optional<double> angle_of(const Board& board, const Symmetry& symmetry, bool flipped) {
  const std::vector<std::complex<double>> places = unit_places(board);
  const auto place = [&](Point point) { return places[index_of(point)]; };
  std::complex<double> centre;
  for (const Point point : board.points()) {
    centre += place(point) / static_cast<double>(board.size());
  }
  // The least-squares fit of image = turn * point. Its modulus is 1 if the fit is exact.
  std::complex<double> turn;
  double spread = 0;
  for (const Point point : board.points()) {
    const std::complex<double> from = place(point) - centre;
    turn += (place(symmetry(point)) - centre) * (flipped ? -from : std::conj(from));
    spread += std::norm(from);
  }
  if (std::abs(turn) < 0.98 * spread) {
    return std::nullopt;
  }
  const double angle = std::arg(turn);
  return angle < -0.01 ? angle + 2 * std::numbers::pi : angle;
}

std::optional<Symmetry> least_turn(const Game& game, bool flipped) {
  std::optional<Symmetry> found;
  double least = INFINITY;
  for (const Symmetry& symmetry : symmetries_of(game)) {
    const std::optional<double> angle = angle_of(game.board(), symmetry, flipped);
    if (symmetry != Symmetry() && angle && *angle < least) {
      least = *angle;
      found = symmetry;
    }
  }
  return found;
}

}  // namespace

Replies count_replies(const Oracle& oracle, const RatedMove& move) {
  const Side side = move.position.to_move;
  const bool is_lost = move.value.winner == as_winner(opponent(side));
  Replies replies;
  for_each_move(oracle.game(), move.position, [&](Move reply) {
    ++replies.count;
    // No reply is better than the position's value, so any other result is a worse one.
    if (!is_lost &&
        oracle.value(after(oracle.game(), move.position, reply)).winner != move.value.winner) {
      ++replies.losing;
    }
  });
  return replies;
}

MoveLabel label_of(Side mover, Value value, Value best) {
  MoveLabel label{badge_for(value, best), heading(words_for(value))};
  if (value.winner != Winner::draw) {
    label.tone = value.winner == as_winner(mover) ? MoveLabel::Tone::wins : MoveLabel::Tone::loses;
  } else if (const int kills = kills_conceded(best, value).value_or(0); kills > 0) {
    label.cost = concession(mover, kills);
    label.tone = MoveLabel::Tone::concedes;
  }
  return label;
}

Message turn_and_spare(const Game& game, const Position& position, Value value) {
  return listed({to_move(position.to_move), goats_to_spare(game, value)});
}

std::vector<Value> values_along(const Oracle& oracle, const MoveTree& tree, NodeId last) {
  std::vector<Value> values{oracle.value(tree.start())};
  for (const NodeId node : tree.path_to(last)) {
    values.push_back(oracle.value(tree[node].position));
  }
  return values;
}

std::vector<Symmetry> symmetries_of(const Game& game) {
  std::vector<Symmetry> symmetries = game.symmetries();
  std::erase_if(symmetries,
                [&](const Symmetry& symmetry) { return symmetry(game.start()) != game.start(); });
  return symmetries;
}

std::optional<Symmetry> rotation_of(const Game& game) {
  return least_turn(game, false);
}

std::optional<Symmetry> mirror_of(const Game& game) {
  return least_turn(game, true);
}

TurnedRecord turn_record(const Record& record, const Symmetry& symmetry, NodeId current) {
  TurnedRecord turned{record, MoveTree::root};
  MoveTree& tree = turned.record.moves;
  tree = MoveTree(symmetry(record.start()));
  std::vector<std::pair<NodeId, NodeId>> pending{{MoveTree::root, MoveTree::root}};
  while (!pending.empty()) {
    const auto [node, image] = pending.back();
    pending.pop_back();
    tree.set_mark(image, record.moves[node].mark);
    tree.set_comment(image, record.moves[node].comment);
    turned.current = node == current ? image : turned.current;
    for (const NodeId child : record.moves[node].children) {
      pending.emplace_back(child, tree.add(record.game, image, symmetry(record.moves[child].move)));
    }
    if (record.moves[node].ends_line) {
      tree.end_line_at(image);
    }
  }
  return turned;
}

}  // namespace bagh
