#include "analysis/find/class_filter.hpp"

#include <algorithm>
#include <numeric>

namespace bagh {
namespace {

constexpr std::uint8_t mark_if(bool condition) {
  return condition ? 1 : 0;
}

}  // namespace

void ValueSet::add(Winner winner, ValueByte byte) {
  Run& run = runs_.at(static_cast<std::size_t>(winner));
  run.first = run.length == 0 ? byte : run.first;
  ++run.length;
}

bool ValueSet::empty() const {
  return std::ranges::all_of(runs_, [](Run run) { return run.length == 0; });
}

void ValueSet::mark(const ValueByte* values, std::span<std::uint8_t> marks) const {
  const auto in = [](Run run, ValueByte byte) {
    return mark_if(static_cast<std::uint8_t>(byte - run.first) < run.length);
  };
  const std::array runs = runs_;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    marks[i] = in(runs[0], values[i]) | in(runs[1], values[i]) | in(runs[2], values[i]);
  }
}

void keep_zugzwangs(ScaledValues tigers_to_move, ScaledValues goats_to_move,
                    std::span<std::uint8_t> marks) {
  const auto outcomes = [](ScaledValues values) {
    return [bytes = values.bytes, first = values.scale.first_draw(),
            last = values.scale.last_draw()](std::size_t i) {
      return static_cast<std::uint8_t>(mark_if(bytes[i] >= first) + mark_if(bytes[i] > last));
    };
  };
  const auto with_tigers = outcomes(tigers_to_move);
  const auto with_goats = outcomes(goats_to_move);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    marks[i] &= mark_if(with_tigers(i) > with_goats(i));
  }
}

std::uint64_t count_marks(std::span<const std::uint8_t> marks) {
  // Sums that fit a byte vectorise several times better than wide ones.
  constexpr std::size_t run = 240;
  std::uint64_t count = 0;
  for (; marks.size() >= run; marks = marks.subspan(run)) {
    std::uint8_t sum = 0;
    for (const std::uint8_t mark : marks.first<run>()) {
      sum += mark;
    }
    count += sum;
  }
  return std::accumulate(marks.begin(), marks.end(), count);
}

ClassFilter::ClassFilter(const Index& index, ClassId id, const Pattern& pattern)
    : index_(index), id_(id) {
  const PointSet tigers = index.tigers(id);
  const Piles& piles = index.piles(id);
  const Frame frame = index.frame(id);
  for (const Symmetry& symmetry : index.game().symmetries()) {
    if (index.frame(symmetry(tigers), symmetry(piles)).id() < id) {
      views_.clear();
      return;  // An earlier class holds a mirror image of each of these positions.
    }
    if (const Pattern turned = pattern.turned(symmetry); turned.admits(tigers, piles)) {
      views_.push_back({frame.bits_of(turned.goats | turned.empty), frame.bits_of(turned.goats)});
    }
    if (symmetry(tigers) == tigers && symmetry(piles) == piles && symmetry != Symmetry()) {
      Symmetry::Images bits = Symmetry().images();
      for (const Point point : index.free_points(id)) {
        bits[std::countr_zero(frame.bits_of(PointSet::of(point)))] =
            point_at(std::countr_zero(frame.bits_of(PointSet::of(symmetry(point)))));
      }
      mirrors_.emplace_back(Symmetry(bits));
    }
  }
  std::ranges::sort(views_);
  views_.erase(std::ranges::unique(views_).begin(), views_.end());
}

void ClassFilter::sift(int goats, std::span<std::uint8_t> marks) const {
  const Shape& shape = index_.shape(id_, goats);
  for (const Matrix& matrix : shape.matrices()) {
    if (views_.front().fixed != 0) {
      keep_matches(shape, matrix, &marks[matrix.offset]);
    }
    for (const BitMover& mirror : mirrors_) {
      keep_least(shape, matrix, mirror, &marks[matrix.offset]);
    }
  }
}

void ClassFilter::keep_matches(const Shape& shape, const Matrix& matrix,
                               std::uint8_t* marks) const {
  // A view that matches sets bit 1 of a mark; a mark stays if it ends up with both bits.
  const std::span<const std::uint16_t> columns = shape.column_masks(matrix);
  const GoatBits row_bits = PointSet::first(shape.row_points()).bits();
  for (const GoatBits row : shape.row_masks(matrix)) {
    for (const View view : views_) {
      if ((row & view.fixed) != (view.goats & row_bits)) {
        continue;
      }
      const auto fixed = static_cast<std::uint16_t>(view.fixed >> shape.row_points());
      const auto wanted = static_cast<std::uint16_t>(view.goats >> shape.row_points());
      for (std::size_t i = 0; i < columns.size(); ++i) {
        marks[i] |= static_cast<std::uint8_t>(2 * mark_if((columns[i] & fixed) == wanted));
      }
    }
    for (std::size_t i = 0; i < columns.size(); ++i) {
      marks[i] = mark_if(marks[i] == 3);
    }
    marks += columns.size();
  }
}

void ClassFilter::keep_least(const Shape& shape, const Matrix& matrix, const BitMover& mirror,
                             std::uint8_t* marks) {
  // Goats minus their image is a sum of a row's part and a column's. There are at most 31 bits.
  const auto excess = [&](GoatBits goats) {
    return static_cast<std::int32_t>(goats) - static_cast<std::int32_t>(mirror(goats));
  };
  std::vector<std::int32_t> excesses;
  excesses.reserve(matrix.columns);
  for (const GoatBits column : shape.column_masks(matrix)) {
    excesses.push_back(excess(column << shape.row_points()));
  }
  const std::span<const std::int32_t> columns = excesses;
  for (const GoatBits row : shape.row_masks(matrix)) {
    const std::int32_t most = -excess(row);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      marks[i] &= mark_if(columns[i] <= most);
    }
    marks += columns.size();
  }
}

}  // namespace bagh
