#include "solver/sliding/unmoves.hpp"

#include <algorithm>

#include "solver/steps/class_moves.hpp"
#include "solver/steps/goat_step.hpp"

namespace bagh {

std::vector<TigerUnstep> tiger_unsteps(const Index& index, ClassId id) {
  const std::vector<Symmetry>& symmetries = index.layout().symmetries;
  std::vector<TigerUnstep> unsteps;
  for (const ClassMove& way : class_moves(index, id, Side::tigers)) {
    if (!way.move.is_kill()) {
      const Symmetry& forward = symmetries[way.after.symmetry()];
      const auto back = std::ranges::find(symmetries, forward.inverse()) - symmetries.begin();
      unsteps.push_back(
          {way.after.id(), forward(way.move.from), index.frame(id, static_cast<int>(back))});
    }
  }
  return unsteps;
}

CompulsoryKills::CompulsoryKills(const Index& index, ClassId id) {
  if (index.game().kills_compulsory()) {
    const Frame frame = index.frame(id);
    for (const ClassMove& way : class_moves(index, id, Side::tigers)) {
      if (way.move.is_kill()) {
        const PointSet victim = PointSet::of(way.move.victim);
        kills_.push_back({frame.bits_of(victim.with(way.move.to)), frame.bits_of(victim)});
      }
    }
  }
}

GoatUnsteps::GoatUnsteps(const Index& index, ClassId id) {
  int count = 0;
  for (const GoatBits ends : goat_links(index, id)) {
    const int link = count++ % 64;
    Links& links = link == 0 ? links_.emplace_back() : links_.back();
    links.ends[link] = ends;
    for (const Point end : PointSet(ends)) {
      links.meeting[index_of(end) / 8][1U << (index_of(end) % 8)] |= std::uint64_t{1} << link;
    }
  }
  for (Links& links : links_) {
    for (std::array<std::uint64_t, 256>& table : links.meeting) {
      for (std::size_t bit = 2; bit < table.size(); bit *= 2) {
        for (std::size_t others = 1; others < bit; ++others) {
          table[bit | others] = table[bit] ^ table[others];
        }
      }
    }
  }
}

std::vector<GoatBits> GoatUnsteps::with_no_step(const Shape& shape) const {
  // A link inside the row half that is open in a row is open in all of its columns.
  const auto is_inside_rows = [&](GoatBits moved) { return moved >> shape.row_points() == 0; };
  std::vector<GoatBits> trapped;
  for (const Matrix& matrix : shape.matrices()) {
    for (const GoatBits row : shape.row_masks(matrix)) {
      if (all_of(row, [&](GoatBits after) { return !is_inside_rows(after); })) {
        for (const GoatBits column : shape.column_masks(matrix)) {
          if (const GoatBits goats = row | (column << shape.row_points());
              all_of(goats, [](GoatBits) { return false; })) {
            trapped.push_back(goats);
          }
        }
      }
    }
  }
  return trapped;
}

}  // namespace bagh
