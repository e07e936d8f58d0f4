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
  const Frame frame = index.frame(id);
  for (const ClassMove& way : class_moves(index, id, Side::tigers)) {
    if (way.move.is_kill()) {
      const PointSet victim = PointSet::of(way.move.victim);
      kills_.push_back({frame.bits_of(victim.with(way.move.to)), frame.bits_of(victim)});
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

}  // namespace bagh
