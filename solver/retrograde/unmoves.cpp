#include "solver/retrograde/unmoves.hpp"

#include <algorithm>

#include "solver/retrograde/class_moves.hpp"

namespace bagh {

std::vector<TigerUnstep> tiger_unsteps(const Index& index, ClassId id) {
  const std::vector<Symmetry>& symmetries = index.layout().symmetries;
  std::vector<TigerUnstep> unsteps;
  for (const ClassMove& way : class_moves(index, id)) {
    if (!way.move.is_kill()) {
      const Symmetry& forward = symmetries[way.after.symmetry()];
      const auto back = std::ranges::find(symmetries, forward.inverse()) - symmetries.begin();
      unsteps.push_back(
          {way.after.id(), forward(way.move.from), index.frame(id, static_cast<int>(back))});
    }
  }
  return unsteps;
}

GoatSteps::GoatSteps(const Index& index, ClassId id) {
  const Board& board = index.game().board();
  const Frame frame = index.frame(id);
  const PointSet free = board.points() - index.tigers(id);
  int count = 0;
  for (const Point from : free) {
    for (const Point to : board.steps(from) & free & PointSet::first(index_of(from))) {
      const int link = count++ % 64;
      Links& links = link == 0 ? links_.emplace_back() : links_.back();
      links.ends[link] = frame.bits_of(PointSet::of(from).with(to));
      for (const Point end : PointSet(links.ends[link])) {
        links.meeting[index_of(end) / 8][1U << (index_of(end) % 8)] |= std::uint64_t{1} << link;
      }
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

}  // namespace bagh
