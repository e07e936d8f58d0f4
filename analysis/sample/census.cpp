#include "analysis/sample/census.hpp"

#include <algorithm>
#include <numeric>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include "analysis/explorer/explorer.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

template <typename Work>
void with_each_class(const SearchPlan& plan, const Work& work) {
  tbb::enumerable_thread_specific<ClassWalker> walkers([&] { return ClassWalker(plan); });
  tbb::parallel_for(ClassId{0}, plan.source().index().classes(),
                    [&](ClassId id) { work(walkers.local(), id); });
}

/// The place of the mark that has `before` others ahead of it.
std::size_t nth_mark(std::span<const std::uint8_t> marks, std::uint64_t before) {
  std::size_t at = 0;
  for (constexpr std::size_t run = 240; at + run < marks.size(); at += run) {
    const std::uint64_t inside = count_marks(marks.subspan(at, run));
    if (inside > before) {
      break;
    }
    before -= inside;
  }
  for (; marks[at] == 0 || before > 0; ++at) {
    before -= marks[at];
  }
  return at;
}

}  // namespace

Census::Census(const SearchPlan& plan)
    : plan_(plan),
      opening_(find_in_opening(plan.source(), plan.criteria())),
      starts_(plan.source().index().classes() + 1) {
  starts_.front() = opening_.size();
  with_each_class(plan, [&](ClassWalker& walker, ClassId id) {
    for (int killed = 0; killed < plan.source().game().captures_to_win(); ++killed) {
      walker.walk(killed, id, 0, [&](Slice, const ValueByte*, std::span<const std::uint8_t> marks) {
        starts_[id + 1] += count_marks(marks);
        return true;
      });
    }
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

double Census::entries_to_read(const SearchPlan& plan) {
  const Index& index = plan.source().index();
  std::vector<bool> is_open(index.classes());
  for (ClassId id = 0; id < index.classes(); ++id) {
    is_open[id] = ClassFilter(index, id, plan.criteria().pattern).is_open();
  }
  double entries = 0;
  for (const Slice slice : plan.promising_slices()) {
    const ClassRange classes = index.classes(slice);
    for (ClassId id = classes.first; id < classes.end(); ++id) {
      entries += is_open[id] ? index.shape(id, slice.goats).size() : 0;
    }
  }
  return entries;
}

std::vector<Found> Census::draw(std::span<const std::uint64_t> numbers,
                                std::mt19937_64& random) const {
  const std::size_t count = numbers.size();
  std::vector<Found> sample(count);
  std::vector<Ticket> tickets;
  tickets.reserve(count);
  for (std::size_t place = 0; place < count; ++place) {
    if (const std::uint64_t number = numbers[place]; number < opening_.size()) {
      sample[place] = opening_[number];
    } else {
      tickets.push_back({number, place});
    }
  }
  std::ranges::sort(tickets, {}, &Ticket::number);
  with_each_class(plan_, [&](ClassWalker& walker, ClassId id) {
    redeem(walker, id,
           {std::ranges::lower_bound(tickets, starts_[id], {}, &Ticket::number),
            std::ranges::lower_bound(tickets, starts_[id + 1], {}, &Ticket::number)},
           sample);
  });

  const Game& game = plan_.source().game();
  const std::vector<Symmetry> game_symmetries = symmetries_of(game);
  for (Found& found : sample) {
    const std::vector<Symmetry>& symmetries =
        opening_goats_left(game, found.position) > 0 ? game_symmetries : game.symmetries();
    const Position first = found.position;
    do {
      found.position = symmetries[random() % symmetries.size()](first);
    } while (!plan_.criteria().pattern.matches(found.position));
  }
  return sample;
}

void Census::redeem(ClassWalker& walker, ClassId id, std::span<const Ticket> tickets,
                    std::vector<Found>& sample) const {
  std::uint64_t number = starts_[id];  // That of the first mark from `offset` on.
  const auto visit = [&](Slice slice, const ValueByte* values,
                         std::span<const std::uint8_t> marks) {
    const std::uint64_t end = number + count_marks(marks);
    std::size_t offset = 0;
    for (; !tickets.empty() && tickets.front().number < end; tickets = tickets.subspan(1)) {
      offset += nth_mark(marks.subspan(offset), tickets.front().number - number);
      number = tickets.front().number;
      sample[tickets.front().place] =
          plan_.found_at(slice, id, static_cast<std::uint32_t>(offset), values[offset]);
    }
    number = end;
    return !tickets.empty();
  };
  for (int killed = 0; killed < plan_.source().game().captures_to_win() && !tickets.empty();
       ++killed) {
    walker.walk(killed, id, 0, visit);
  }
}

}  // namespace bagh
