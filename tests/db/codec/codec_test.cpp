#include "db/codec/codec.hpp"

#include <algorithm>
#include <ostream>
#include <random>

#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/property.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// A block of some class, from all alike to pure noise.
struct BlockPlan {
  Packing packing = Packing::distances;
  int row_points = 0;
  int column_points = 0;
  int block = 0;
  int changes = 0;  ///< How many values are not draws.
  std::uint64_t seed = 0;
  int format = 1;

  friend std::ostream& operator<<(std::ostream& out, const BlockPlan& plan) {
    return out << "packing " << static_cast<int>(plan.packing) << ", shape " << plan.row_points
               << " by " << plan.column_points << ", block " << plan.block << ", " << plan.changes
               << " changes from seed " << plan.seed << ", format " << plan.format;
  }
};

rc::Gen<BlockPlan> block_plans() {
  return rc::gen::exec([] {
    return BlockPlan{packing_for(*gen::one_in(2)),
                     *gen::between(0, 10),
                     *gen::between(0, 10),
                     *gen::between(0, 99),
                     *gen::between(0, 1 << *gen::between(0, 16)),
                     *gen::seeds(),
                     *gen::between(1, 2)};
  });
}

struct RandomBlock {
  explicit RandomBlock(const BlockPlan& plan)
      : packing(plan.packing),
        format(plan.format),
        shape(10, plan.row_points, plan.column_points),
        offset(static_cast<std::uint32_t>(plan.block % count_blocks(shape.size(), packing)) *
               block_values(packing)),
        size(std::min(shape.size() - offset, block_values(packing))),
        values(size + kernel_slack, draw_byte) {
    std::mt19937_64 random(plan.seed);
    for (int i = 0; i < plan.changes; ++i) {
      const auto value = static_cast<ValueByte>(random());
      values[random() % size] = packing == Packing::distances ? value : outcome_byte(value);
    }
  }

  std::string packed_by(Kernel kernel) const {
    return std::string(
        Codec(kernel).pack(std::span(values).first(size), shape, offset, {packing, format}));
  }

  bool unpacks_from(std::string_view packed, Kernel kernel) const {
    std::vector<ValueByte> found(values.size());
    Codec(kernel).unpack(packed, shape, offset, std::span(found).first(size));
    return std::ranges::equal(std::span(found).first(size), std::span(values).first(size));
  }

  Packing packing;
  int format;
  Shape shape;
  std::uint32_t offset;
  std::size_t size;
  std::vector<ValueByte> values;
};

}  // namespace

TEST_CASE("What one kernel packs, any other unpacks") {
  for_each_instruction_set([] {
    INFO(vector_instructions());
    check_property(80, block_plans(), [](const BlockPlan& plan) {
      const RandomBlock block(plan);
      return block.unpacks_from(block.packed_by(Kernel::vector), Kernel::scalar) &&
             block.unpacks_from(block.packed_by(Kernel::scalar), Kernel::vector);
    });
  });
}

TEST_CASE("A block that is cut short is damage, and one of an unknown packing is newer") {
  check_property(120, block_plans(), gen::between(0, 9999), [](const BlockPlan& plan, int cut) {
    const RandomBlock block(plan);
    const std::string packed = block.packed_by(Kernel::vector);
    const std::array broken{packed.substr(0, cut % (packed.size() / 2)), packed + "more"};
    const std::string unknown = refusal<MachineError>(
        [&] { block.unpacks_from('\x09' + packed.substr(1), Kernel::vector); });
    return unknown.starts_with("a block has the packing 9") &&
           std::ranges::all_of(broken, [&](const std::string& bytes) {
             return refusal<DamageError>([&] { block.unpacks_from(bytes, Kernel::vector); }) ==
                    "a block cannot be unpacked";
           });
  });
}

// The format's fixed codes are computed, and this file holds them still. It must never be made
// again.
TEST_CASE("Blocks of format 2, from nearly even to pure noise, unpack as when they were packed") {
  const std::string frozen = bytes_of(source_folder() / "tests/fixtures/blocks-2.bin");
  std::string_view rest = frozen;
  for (int changes = 20; changes < 20'000; changes += changes / 3) {
    for (const Packing packing : {Packing::distances, Packing::outcomes}) {
      const std::size_t size =
          256 * static_cast<std::uint8_t>(rest.at(0)) + static_cast<std::uint8_t>(rest.at(1));
      CHECK(RandomBlock({packing, 4, 5, 0, changes, 1, 2})
                .unpacks_from(rest.substr(2, size), Kernel::vector));
      rest = rest.substr(2 + size);
    }
  }
  CHECK(rest.empty());
}

TEST_CASE("Rows that repeat cost next to nothing") {
  const Shape shape(10, 10, 10);
  const Matrix& matrix = shape.matrix(5);
  std::mt19937_64 random(1);
  std::vector<ValueByte> values(block_values(Packing::distances) + kernel_slack);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = i < matrix.columns ? static_cast<ValueByte>(random()) : values[i - matrix.columns];
  }
  Codec codec;
  const auto block = std::span(values).first(block_values(Packing::distances));
  const BlockForm form{Packing::distances, GENERATE(1, 2)};
  CHECK(codec.pack(block, shape, matrix.offset, form).size() < 3UL * matrix.columns);
}

}  // namespace bagh
