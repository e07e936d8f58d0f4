// The target that decodes a block. The input's first bytes choose the block's place:
//
//     | row points | column points | goats | block | length | coding | base | the rest |

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <zstd.h>

#include "db/codec/codec.hpp"
#include "io/errors.hpp"
#include "targets.hpp"

namespace bagh {
namespace {

struct FuzzedBlock {
  Shape shape;
  std::uint32_t offset;
  std::size_t size;

  /// Nothing if it is refused.
  std::vector<ValueByte> decode(Codec& codec, std::string_view coded) const {
    std::vector<ValueByte> values(size + kernel_slack);
    try {
      codec.decode(coded, shape, offset, std::span(values).first(size));
      values.resize(size);
    } catch (const Error&) {
      values.clear();
    }
    return values;
  }
};

/// The fuzzer would seldom get past zstd by itself.
std::string in_a_frame(std::string_view bytes) {
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1));
  return frame;
}

}  // namespace

void fuzz_block(std::string_view input) {
  constexpr std::size_t place_bytes = 5;
  if (input.size() < place_bytes + 2) {
    return;
  }
  const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(input[i]); };
  const int row_points = byte(0) % 12;
  const int column_points = byte(1) % 12;
  const Shape shape(row_points, column_points, byte(2) % (row_points + column_points + 1));
  const BlockKind kind = block_kind(byte(place_bytes) % 2 == 1);
  const std::uint32_t offset = byte(3) % count_blocks(shape.size(), kind) * block_values(kind);
  const std::uint32_t most = byte(4) == 0 ? block_values(kind) : 4U * byte(4);
  const FuzzedBlock block{shape, offset, std::min(shape.size() - offset, most)};
  const std::string_view rest = input.substr(place_bytes);

  static std::array codecs{Codec(Kernel::vector), Codec(Kernel::scalar)};
  for (const std::string& coded :
       {std::string(rest), std::string(rest.substr(0, 2)) + in_a_frame(rest.substr(2))}) {
    block.decode(codecs[0], coded);
    block.decode(codecs[1], coded);
  }

  std::vector<ValueByte> values(block.size + kernel_slack);
  for (std::size_t i = 0; i < block.size; ++i) {
    const auto value = static_cast<ValueByte>(rest[i % rest.size()]);
    values[i] = kind == BlockKind::distances ? value : newest_scale.outcome(value);
  }
  const std::string coded(
      codecs[byte(3) % 2].encode(std::span(values).first(block.size), shape, offset, kind));
  values.resize(block.size);
  // Nor would it often make a block that is sound as far as one wrong byte.
  std::string harmed = coded;
  harmed[(byte(0) * std::size_t{256} + byte(2)) % harmed.size()] = rest.back();
  for (Codec& codec : codecs) {
    promise(block.decode(codec, coded) == values, "a block decodes to what was coded");
    block.decode(codec, harmed);
  }
}

}  // namespace bagh
