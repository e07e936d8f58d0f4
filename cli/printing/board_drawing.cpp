#include "cli/printing/board_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/diagrams/places.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

struct TextCell {
  int column = 0;
  int row = 0;
};

struct TextLayout {
  TextCell gap;   ///< Two points are at least this far apart, one way or the other.
  TextCell page;  ///< Unless the drawing would then be larger than this.
  int label_width = 0;
};

/// A grid is named in its margins. On other boards each point carries its name, as in "[T a1]".
constexpr TextLayout grid_layout{{4, 2}, {72, 24}, 1};
/// A pile is wider than a piece: "(5)", or "(12)".
constexpr TextLayout pile_grid_layout{grid_layout.gap, grid_layout.page, 3};
constexpr TextLayout labelled_layout{{10, 3}, {72, 16}, 6};

std::vector<TextCell> lay_out_text(const Board& board, const TextLayout& layout) {
  constexpr double tiny = 1e-9;
  constexpr double cell_shape = 2;  // A character is twice as tall as it is wide.
  const std::vector<std::complex<double>> places = unit_places(board);
  double width = tiny;
  double height = tiny;
  double scale = 0;
  for (const Point a : board.points()) {
    for (const Point b : PointSet::first(index_of(a))) {
      const std::complex<double> apart = places[index_of(a)] - places[index_of(b)];
      const double dx = std::max(tiny, std::abs(apart.real()));
      const double dy = std::max(tiny, std::abs(apart.imag()));
      width = std::max(width, dx);
      height = std::max(height, dy);
      scale = std::max(scale, std::min(layout.gap.column / (cell_shape * dx), layout.gap.row / dy));
    }
  }
  const double across = std::min(cell_shape * scale, layout.page.column / width);
  const double down = std::min(scale, layout.page.row / height);

  std::vector<TextCell> cells;
  for (const std::complex<double> place : places) {
    TextCell cell{static_cast<int>(std::lround(place.real() * across)),
                  static_cast<int>(std::lround(place.imag() * down))};
    // Points too close for the page are moved apart rather than hidden.
    while (std::ranges::any_of(cells, [&](TextCell other) {
      return other.row == cell.row && std::abs(other.column - cell.column) <= layout.label_width;
    })) {
      ++cell.column;
    }
    cells.push_back(cell);
  }
  return cells;
}

/// Whether the margins can name the points: on the page too, each letter has a column of its own,
/// and each number a row.
bool fits_a_grid(const Board& board, const TextLayout& layout) {
  if (!board.is_lettered_grid()) {
    return false;
  }
  const std::vector<TextCell> cells = lay_out_text(board, layout);
  for (const Point a : board.points()) {
    for (const Point b : PointSet::first(index_of(a))) {
      const TextCell first = cells[index_of(a)];
      const TextCell second = cells[index_of(b)];
      if ((first.column == second.column) != (board.place(a).x == board.place(b).x) ||
          (first.row == second.row) != (board.place(a).y == board.place(b).y)) {
        return false;
      }
    }
  }
  return true;
}

class TextCanvas {
 public:
  void put(TextCell at, std::string_view text, std::optional<Ink> ink) {
    for (const char c : text) {
      marks_[at.row][at.column++] = {c, ink};
    }
  }

  void join(TextCell a, TextCell b) {
    constexpr int steepest_flat_line = 3;  // In columns to a row.
    if (std::abs(b.column - a.column) > steepest_flat_line * std::abs(b.row - a.row)) {
      a.column < b.column ? join_by_columns(a, b) : join_by_columns(b, a);
    } else {
      a.row < b.row ? join_by_rows(a, b) : join_by_rows(b, a);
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

  /// Each stroke sits high, level or low in its cell, as the line does.
  void join_by_columns(TextCell left, TextCell right) {
    const double slope = static_cast<double>(right.row - left.row) / (right.column - left.column);
    for (int column = left.column + 1; column < right.column; ++column) {
      const int third = static_cast<int>(3 * (left.row + slope * (column - left.column) + 0.5));
      put({column, third / 3}, std::string_view("'-.").substr(third % 3, 1), Ink::faint);
    }
  }

  void join_by_rows(TextCell upper, TextCell lower) {
    const double slope = static_cast<double>(lower.column - upper.column) / (lower.row - upper.row);
    const std::string_view slant = slope > 0 ? "\\" : "/";
    for (int row = upper.row + 1; row < lower.row; ++row) {
      const TextCell at{upper.column + static_cast<int>(std::lround(slope * (row - upper.row))),
                        row};
      const bool crosses = marks_[row][at.column].letter == (slope > 0 ? '/' : '\\');
      const std::string_view stroke = crosses ? "x" : slant;
      put(at, std::abs(slope) < 0.2 ? "|" : stroke, Ink::faint);
    }
  }

  std::map<int, std::map<int, Mark>> marks_;
};

/// What stands on the point, with its name unless that is empty.
std::pair<std::string, std::optional<Ink>> label_of(const Position& position, Point point,
                                                    const std::string& name) {
  if (position.tigers.contains(point)) {
    return {name.empty() ? "T" : fmt::format("[T {}]", name), Ink::tiger};
  }
  if (const int height = position.height(point); height > 1) {
    return {fmt::format("({}{}{})", height, name.empty() ? "" : " ", name), Ink::goat};
  }
  if (position.goats.contains(point)) {
    return {name.empty() ? "G" : fmt::format("(G {})", name), Ink::goat};
  }
  if (name.empty()) {
    return {"+", Ink::faint};
  }
  return {fmt::format(" {} ", name), std::nullopt};
}

}  // namespace

std::string draw_board(const Console& console, const Game& game, const Position& position) {
  const Board& board = game.board();
  const TextLayout& as_grid = game.has_piles() ? pile_grid_layout : grid_layout;
  const bool grid = fits_a_grid(board, as_grid);
  TextLayout layout = grid ? as_grid : labelled_layout;
  int longest_name = 0;
  for (const Point point : board.points()) {
    longest_name = std::max(longest_name, static_cast<int>(board.name(point).size()));
  }
  layout.label_width += grid ? 0 : longest_name - 2;
  const std::vector<TextCell> cells = lay_out_text(board, layout);

  TextCanvas canvas;
  for (const Point from : board.points()) {
    for (const Point to : board.steps(from) & PointSet::first(index_of(from))) {
      canvas.join(cells[index_of(from)], cells[index_of(to)]);
    }
  }
  const int margin = longest_name + 2;
  for (const Point point : board.points()) {
    const TextCell cell = cells[index_of(point)];
    const std::string& name = board.name(point);
    const auto [label, ink] = label_of(position, point, grid ? "" : to_lower(name));
    canvas.put({cell.column - static_cast<int>(label.size()) / 2, cell.row}, label, ink);
    if (grid) {
      canvas.put({cell.column, -1}, name.substr(0, 1), std::nullopt);
      canvas.put({1 - margin, cell.row}, name.substr(1), std::nullopt);
    }
  }
  return canvas.render(console, -margin);
}

}  // namespace bagh
