#include "db/kernel/fold.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <ostream>
#include <random>

#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

struct SourcePlan {
  int height = 1;
  int width = 1;
  int fan = 0;  ///< The targets of each column. With none, the columns stay where they are.
  std::uint64_t seed = 0;  ///< For its values and its maps.
};

struct FoldPlan {
  Side mover = Side::goats;
  int rows = 1;
  int columns = 1;
  std::vector<SourcePlan> sources;

  friend std::ostream& operator<<(std::ostream& out, const FoldPlan& plan) {
    out << (plan.mover == Side::tigers ? "tigers" : "goats") << " fold into " << plan.rows << " by "
        << plan.columns;
    for (const SourcePlan& source : plan.sources) {
      out << "\nfrom " << source.height << " by " << source.width << ", fan " << source.fan
          << ", seed " << source.seed;
    }
    return out;
  }
};

rc::Gen<FoldPlan> fold_plans() {
  return rc::gen::exec([] {
    const auto sources = rc::gen::exec([] {
      return SourcePlan{*gen::between(1, 40), *gen::between(1, 70), *gen::between(0, 3),
                        *gen::seeds()};
    });
    return FoldPlan{*gen::one_in(2) ? Side::tigers : Side::goats, *gen::between(1, 70),
                    *gen::between(1, 70), *gen::lists(6, sources)};
  });
}

/// A fold, with its result worked out from the formula in fold.hpp.
class RandomFold {
 public:
  explicit RandomFold(const FoldPlan& plan)
      : mover_(plan.mover),
        rows_(plan.rows),
        columns_(plan.columns),
        expected_(std::size_t{rows_} * columns_, worst_byte(mover_)) {
    for (const SourcePlan& source : plan.sources) {
      add_source(source);
    }
    for (ValueByte& value : expected_) {
      value = newest_scale.before_move(mover_, value);
    }
  }

  bool is_matched_by(Kernel kernel) const {
    std::vector<ValueByte> found(expected_.size() + kernel_slack);
    with_sources(kernel).fold(mover_, {found.data(), rows_, columns_});
    return std::equal(expected_.begin(), expected_.end(), found.begin());
  }

  /// Each row is asked for with a chance of one in three.
  bool has_some_rows_matched_by(Kernel kernel, std::uint64_t seed) const {
    constexpr ValueByte untouched = 77;
    std::mt19937_64 random(seed);
    std::vector<std::uint16_t> rows;
    std::vector<ValueByte> expected = expected_;
    for (std::size_t row = 0; row < rows_; ++row) {
      if (random() % 3 == 0) {
        rows.push_back(static_cast<std::uint16_t>(row));
      } else {
        std::fill_n(&expected[row * columns_], columns_, untouched);
      }
    }
    std::vector<ValueByte> found(expected.size(), untouched);
    with_sources(kernel).fold_rows(mover_, {found.data(), rows_, columns_}, rows);
    return found == expected;
  }

 private:
  FoldKernel with_sources(Kernel kernel) const {
    FoldKernel fold_kernel(kernel);
    for (const FoldSource& source : sources_) {
      fold_kernel.add(source);
    }
    return fold_kernel;
  }

  void add_source(const SourcePlan& plan) {
    std::mt19937_64 random(plan.seed);
    const bool moves_columns = plan.fan > 0;
    const std::size_t height = plan.height;
    const std::uint32_t width = moves_columns ? plan.width : columns_;
    const std::size_t fan = std::max(plan.fan, 1);
    std::vector<ValueByte>& values = values_.emplace_back(height * width + kernel_slack);
    std::ranges::generate(values, [&] { return static_cast<ValueByte>(random()); });

    std::vector<std::uint16_t> targets(width * fan);
    std::iota(targets.begin(), targets.end(), 0);
    for (std::size_t column = 0; moves_columns && column < width; ++column) {
      const bool illegal = random() % 3 == 0;
      std::generate_n(&targets[column * fan], fan, [&] {
        return static_cast<std::uint16_t>(illegal ? no_column : random() % columns_);
      });
    }
    RowMap& rows = row_maps_.emplace_back(rows_);
    for (std::size_t row = 0; row < rows_; ++row) {
      rows[row] = static_cast<std::uint16_t>(random() % 3 == 0 ? no_row : random() % height);
      for (std::size_t i = 0; rows[row] != no_row && i < targets.size(); ++i) {
        if (targets[i] != no_column) {
          ValueByte& best = expected_[row * columns_ + targets[i]];
          best = better_byte(mover_, best, values[std::size_t{rows[row]} * width + i / fan]);
        }
      }
    }
    sources_.push_back({values.data(), width, width, rows.data(),
                        moves_columns ? &column_maps_.emplace_back(targets, fan) : nullptr});
  }

  Side mover_;
  std::uint32_t rows_;
  std::uint32_t columns_;
  std::vector<ValueByte> expected_;
  std::deque<std::vector<ValueByte>> values_;
  std::deque<RowMap> row_maps_;
  std::deque<ColumnMap> column_maps_;
  std::vector<FoldSource> sources_;
};

}  // namespace

TEST_CASE("The scalar kernel folds as the formula says") {
  check_property(150, fold_plans(), [](const FoldPlan& plan) {
    return RandomFold(plan).is_matched_by(Kernel::scalar);
  });
}

TEST_CASE("The vector kernel does too, with each set of instructions") {
  for_each_instruction_set([] {
    INFO(vector_instructions());
    check_property(150, fold_plans(), [](const FoldPlan& plan) {
      return RandomFold(plan).is_matched_by(Kernel::vector);
    });
  });
}

TEST_CASE("A fold of some rows gives them the same values, and leaves the others alone") {
  check_property(150, fold_plans(), gen::seeds(), [](const FoldPlan& plan, std::uint64_t seed) {
    return RandomFold(plan).has_some_rows_matched_by(Kernel::vector, seed);
  });
}

}  // namespace bagh
