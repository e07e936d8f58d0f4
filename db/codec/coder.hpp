// The second half of coding: makes a block's differences few bytes, and reads them back.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "db/codec/blocks.hpp"
#include "db/codec/prediction.hpp"

namespace bagh {

/// A stretch of a block that is predicted from one earlier stretch.
struct Run {
  std::uint32_t start = 0;  ///< In the block.
  std::uint32_t length = 0;
  std::uint32_t width = 0;  ///< Its length, had neither the block nor the matrix cut it short.
  std::uint16_t row = 0;    ///< The goats of its row, or 0 if it has several rows.
  std::uint8_t back = 0;    ///< How many widths before it its model starts.
};

/// What prediction leaves of a block. The buffers have room for any block, and for any bytes that
/// are taken for one.
struct Residue {
  static constexpr std::size_t room = 2 * (block_values(BlockKind::outcomes) + kernel_slack);

  BlockForm form{};
  bool is_first = true;  ///< Of its class.
  std::vector<Run> runs;
  std::vector<std::uint8_t> masks = std::vector<std::uint8_t>(room);  ///< Of each run in turn.
  std::size_t masks_size = 0;
  /// A byte for each value that differs, unless the form has a bit.
  std::vector<std::uint8_t> literals = std::vector<std::uint8_t>(room);
  std::size_t literals_size = 0;
};

/// Holds working memory.
class Decoder {
 public:
  virtual ~Decoder() = default;

  /// Fills in the runs' `back`, the masks and the literals. False if the bytes are no such block.
  virtual bool read(std::span<const std::uint8_t> from, Residue& residue) = 0;
};

class Coder : public Decoder {
 public:
  /// In the newest format. Returns the end of what it wrote, which is within `Residue::room`.
  virtual std::uint8_t* write(const Residue& residue, std::uint8_t* to) = 0;
};

std::unique_ptr<Decoder> make_zstd_decoder();
std::unique_ptr<Coder> make_huffman_coder(const Predictor& predictor);

}  // namespace bagh
