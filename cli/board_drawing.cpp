#include "cli/board_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <vector>

#include "engine/text.hpp"

namespace bagh {
namespace {

struct TextCell {
  int column = 0;
  int row = 0;
};

/// The characters for each unit of one coordinate: `gap` between its closest different values,
/// unless the drawing would then pass `most`.
double text_scale(const Board& board, double Place::* axis, double gap, double most) {
  double closest = INFINITY;
  double span = 0;
  for (const Point a : board.points()) {
    for (const Point b : board.points()) {
      const double apart = board.place(a).*axis - board.place(b).*axis;
      closest = apart > 1e-9 ? std::min(closest, apart) : closest;
      span = std::max(span, apart);
    }
  }
  return span > 1e-9 ? std::min(gap / closest, most / span) : 0;
}

std::vector<TextCell> lay_out_text(const Board& board, TextCell gap, int label_width) {
  const double across = text_scale(board, &Place::x, gap.column, 66);
  const double down = text_scale(board, &Place::y, gap.row, 24);
  double left = INFINITY;
  double top = INFINITY;
  for (const Point point : board.points()) {
    left = std::min(left, board.place(point).x);
    top = std::min(top, board.place(point).y);
  }
  std::vector<TextCell> cells;
  for (const Point point : board.points()) {
    TextCell cell{static_cast<int>(std::lround((board.place(point).x - left) * across)),
                  static_cast<int>(std::lround((board.place(point).y - top) * down))};
    // Points too close for the page are moved apart rather than hidden.
    while (std::ranges::any_of(cells, [&](TextCell other) {
      return other.row == cell.row && std::abs(other.column - cell.column) <= label_width;
    })) {
      ++cell.column;
    }
    cells.push_back(cell);
  }
  return cells;
}

/// Whether the margins can name the points: a letter for each x, and a number for each y.
bool is_lettered_grid(const Board& board) {
  return std::ranges::all_of(board.points(), [&](Point a) {
    return std::ranges::all_of(board.points(), [&](Point b) {
      const Place& p = board.place(a);
      const Place& q = board.place(b);
      return (p.x == q.x) == (p.name[0] == q.name[0]) &&
             (p.y == q.y) == (p.name.substr(1) == q.name.substr(1));
    });
  });
}

class TextCanvas {
 public:
  void put(TextCell at, std::string_view text, std::optional<Ink> ink) {
    for (const char c : text) {
      marks_[at.row][at.column++] = {c, ink};
    }
  }

  /// One stroke for each row between the ends, or for each column of a level line.
  void join(TextCell a, TextCell b) {
    if (a.row == b.row) {
      put({std::min(a.column, b.column), a.row}, std::string(std::abs(b.column - a.column), '-'),
          Ink::faint);
      return;
    }
    if (a.row > b.row) {
      std::swap(a, b);
    }
    const double slope = static_cast<double>(b.column - a.column) / (b.row - a.row);
    const std::string_view slant = slope > 0 ? "\\" : "/";
    for (int row = a.row + 1; row < b.row; ++row) {
      const TextCell at{a.column + static_cast<int>(std::lround(slope * (row - a.row))), row};
      const char under = marks_[row][at.column].letter;
      const bool crosses = under == (slope > 0 ? '/' : '\\');
      const std::string_view stroke = crosses ? "x" : slant;
      put(at, std::abs(slope) < 0.3 ? "|" : stroke, Ink::faint);
    }
  }

  std::string render(const Console& console, int left) {
    std::string text;
    for (int row = marks_.begin()->first; row <= marks_.rbegin()->first; ++row) {
      int next = left;
      for (const auto& [column, mark] : marks_[row]) {
        if (mark.letter != ' ') {
          const std::string letter(1, mark.letter);
          text.append(column - next, ' ');
          text += mark.ink ? console.paint(*mark.ink, letter) : letter;
          next = column + 1;
        }
      }
      text += '\n';
    }
    return text;
  }

 private:
  struct Mark {
    char letter = ' ';
    std::optional<Ink> ink;
  };

  std::map<int, std::map<int, Mark>> marks_;
};

}  // namespace

std::string draw_board(const Console& console, const Game& game, const Position& position) {
  const Board& board = game.board();
  const bool grid = is_lettered_grid(board);
  const std::vector<TextCell> cells =
      grid ? lay_out_text(board, {4, 2}, 1) : lay_out_text(board, {8, 4}, 4);

  TextCanvas canvas;
  for (const Point from : board.points()) {
    for (const Point to : board.steps(from) & PointSet::first(index_of(from))) {
      canvas.join(cells[index_of(from)], cells[index_of(to)]);
    }
  }
  constexpr int margin = 4;
  for (const Point point : board.points()) {
    const TextCell cell = cells[index_of(point)];
    const std::string& name = board.name(point);
    if (grid) {
      canvas.put({cell.column, -1}, name.substr(0, 1), std::nullopt);
      canvas.put({1 - margin, cell.row}, name.substr(1), std::nullopt);
      canvas.put(cell, "+", Ink::faint);
    } else {
      canvas.put(cell, "+", Ink::faint);
      canvas.put({cell.column + 1, cell.row}, to_lower(name), std::nullopt);
    }
    if (position.tigers.contains(point)) {
      canvas.put(cell, "T", Ink::tiger);
    } else if (position.goats.contains(point)) {
      canvas.put(cell, "G", Ink::goat);
    }
  }
  return canvas.render(console, -margin);
}

}  // namespace bagh
