#include "db/codec/codec.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "support/property.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// A block of a random class, from all alike to pure noise.
struct RandomBlock {
  explicit RandomBlock(std::mt19937_64& random)
      : packing(packing_for(random() % 2 == 0)),
        shape(10, static_cast<int>(random() % 11), static_cast<int>(random() % 11)),
        offset(static_cast<std::uint32_t>(random() % count_blocks(shape.size(), packing)) *
               block_values(packing)),
        size(std::min(shape.size() - offset, block_values(packing))),
        values(size + kernel_slack, draw_byte) {
    const std::size_t changes = size >> (random() % 12);
    for (std::size_t i = 0; i < changes; ++i) {
      const auto value = static_cast<ValueByte>(random());
      values[random() % size] = packing == Packing::distances ? value : outcome_byte(value);
    }
  }

  std::string packed_by(Kernel kernel) const {
    return std::string(Codec(kernel).pack(std::span(values).first(size), shape, offset, packing));
  }

  bool unpacks_from(std::string_view packed, Kernel kernel) const {
    std::vector<ValueByte> found(values.size());
    Codec(kernel).unpack(packed, shape, offset, std::span(found).first(size));
    return std::ranges::equal(std::span(found).first(size), std::span(values).first(size));
  }

  Packing packing;
  Shape shape;
  std::uint32_t offset;
  std::size_t size;
  std::vector<ValueByte> values;
};

}  // namespace

TEST_CASE("What one kernel packs, any other unpacks") {
  for_each_instruction_set([] {
    INFO(vector_instructions());
    check_property(40, [](std::mt19937_64& random) {
      const RandomBlock block(random);
      return block.unpacks_from(block.packed_by(Kernel::vector), Kernel::scalar) &&
             block.unpacks_from(block.packed_by(Kernel::scalar), Kernel::vector);
    });
  });
}

TEST_CASE("A block that is cut short, or of an unknown packing, is damage") {
  check_property(60, [](std::mt19937_64& random) {
    const RandomBlock block(random);
    const std::string packed = block.packed_by(Kernel::vector);
    const std::array broken{packed.substr(0, random() % (packed.size() / 2)),
                            '\x09' + packed.substr(1), packed + "more"};
    return std::ranges::all_of(broken, [&](const std::string& bytes) {
      return refusal<DamageError>([&] { block.unpacks_from(bytes, Kernel::vector); }) ==
             "a block cannot be unpacked";
    });
  });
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
  CHECK(codec.pack(block, shape, matrix.offset, Packing::distances).size() < 2UL * matrix.columns);
}

}  // namespace bagh
