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
  BlockKind kind = BlockKind::distances;
  int row_points = 0;
  int column_points = 0;
  int block = 0;
  int changes = 0;  ///< How many values are not draws.
  std::uint64_t seed = 0;

  friend std::ostream& operator<<(std::ostream& out, const BlockPlan& plan) {
    return out << "kind " << static_cast<int>(plan.kind) << ", shape " << plan.row_points << " by "
               << plan.column_points << ", block " << plan.block << ", " << plan.changes
               << " changes from seed " << plan.seed;
  }
};

rc::Gen<BlockPlan> block_plans() {
  return rc::gen::exec([] {
    return BlockPlan{block_kind(*gen::one_in(2)),
                     *gen::between(0, 10),
                     *gen::between(0, 10),
                     *gen::between(0, 99),
                     *gen::between(0, 1 << *gen::between(0, 16)),
                     *gen::seeds()};
  });
}

struct RandomBlock {
  explicit RandomBlock(const BlockPlan& plan, Scale scale = newest_scale)
      : kind(plan.kind),
        shape(10, plan.row_points, plan.column_points),
        offset(static_cast<std::uint32_t>(plan.block % count_blocks(shape.size(), kind)) *
               block_values(kind)),
        size(std::min(shape.size() - offset, block_values(kind))),
        values(size + kernel_slack, scale.last_draw()) {
    std::mt19937_64 random(plan.seed);
    for (int i = 0; i < plan.changes; ++i) {
      const auto value = static_cast<ValueByte>(random());
      values[random() % size] = kind == BlockKind::distances ? value : scale.outcome(value);
    }
  }

  std::string coded_by(Kernel kernel) const {
    return std::string(Codec(kernel).encode(std::span(values).first(size), shape, offset, kind));
  }

  bool decodes_from(std::string_view coded, Kernel kernel) const {
    Codec codec(kernel);
    return decodes_from(coded, codec);
  }

  bool decodes_from(std::string_view coded, Codec& codec) const {
    std::vector<ValueByte> found(values.size());
    codec.decode(coded, shape, offset, std::span(found).first(size));
    return std::ranges::equal(std::span(found).first(size), std::span(values).first(size));
  }

  BlockKind kind;
  Shape shape;
  std::uint32_t offset;
  std::size_t size;
  std::vector<ValueByte> values;
};

}  // namespace

TEST_CASE("What one kernel codes, any other decodes") {
  for_each_instruction_set([] {
    INFO(vector_instructions());
    check_property(80, block_plans(), [](const BlockPlan& plan) {
      const RandomBlock block(plan);
      return block.decodes_from(block.coded_by(Kernel::vector), Kernel::scalar) &&
             block.decodes_from(block.coded_by(Kernel::scalar), Kernel::vector);
    });
  });
}

TEST_CASE("Each block decodes by itself, whichever its coder and its decoder took before") {
  check_property(40, gen::lists(20, block_plans()), [](const std::vector<BlockPlan>& plans) {
    Codec coder;
    Codec decoder;
    return std::ranges::all_of(plans, [&](const BlockPlan& plan) {
      const RandomBlock block(plan);
      const std::string_view coded = coder.encode(std::span(block.values).first(block.size),
                                                  block.shape, block.offset, block.kind);
      return block.decodes_from(coded, Kernel::vector) && block.decodes_from(coded, decoder);
    });
  });
}

TEST_CASE("A block that is cut short is damage, and one of an unknown coding is newer") {
  check_property(120, block_plans(), gen::between(0, 9999), [](const BlockPlan& plan, int cut) {
    const RandomBlock block(plan);
    const std::string coded = block.coded_by(Kernel::vector);
    const std::array broken{coded.substr(0, cut % (coded.size() / 2)), coded + "more"};
    const std::string unknown = refusal<MachineError>(
        [&] { block.decodes_from('\x09' + coded.substr(1), Kernel::vector); });
    return unknown.starts_with("a block has the coding 9") &&
           std::ranges::all_of(broken, [&](const std::string& bytes) {
             return refusal<DamageError>([&] { block.decodes_from(bytes, Kernel::vector); }) ==
                    "a block cannot be decoded";
           });
  });
}

// The formats' fixed codes are computed, and these files hold them still. They must never be made
// again.
TEST_CASE("Blocks of each format, from nearly even to pure noise, decode as when they were coded") {
  const auto [file, scale] = GENERATE(table<std::string, Scale>(
      {{"blocks-2.bin", Scale::without_kills()}, {"blocks-3.bin", Scale::with_kills()}}));
  const std::string frozen = bytes_of(source_folder() / "tests/fixtures" / file);
  std::string_view rest = frozen;
  for (int changes = 20; changes < 20'000; changes += changes / 3) {
    for (const BlockKind kind : {BlockKind::distances, BlockKind::outcomes}) {
      const std::size_t size =
          256 * static_cast<std::uint8_t>(rest.at(0)) + static_cast<std::uint8_t>(rest.at(1));
      CHECK(RandomBlock({kind, 4, 5, 0, changes, 1}, scale)
                .decodes_from(rest.substr(2, size), Kernel::vector));
      rest = rest.substr(2 + size);
    }
  }
  CHECK(rest.empty());
}

TEST_CASE("Rows that repeat cost next to nothing") {
  const Shape shape(10, 10, 10);
  const Matrix& matrix = shape.matrix(5);
  std::mt19937_64 random(1);
  std::vector<ValueByte> values(block_values(BlockKind::distances) + kernel_slack);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = i < matrix.columns ? static_cast<ValueByte>(random()) : values[i - matrix.columns];
  }
  Codec codec;
  const auto block = std::span(values).first(block_values(BlockKind::distances));
  CHECK(codec.encode(block, shape, matrix.offset, BlockKind::distances).size() <
        3UL * matrix.columns);
}

}  // namespace bagh
