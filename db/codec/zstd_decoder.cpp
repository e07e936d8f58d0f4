// Reads the blocks of format 1.
//
//     | zstd frame: for each run, `back` and its mask | zstd frame: literals |

#include <algorithm>
#include <new>

#include <zstd.h>

#include "db/codec/coder.hpp"

namespace bagh {
namespace {

class ZstdDecoder final : public Decoder {
 public:
  ZstdDecoder() {
    if (!context_) {
      throw std::bad_alloc();
    }
  }

  bool read(std::span<const std::uint8_t> from, Residue& residue) override {
    // The frames decode one after the other.
    const std::size_t size = ZSTD_decompressDCtx(context_.get(), frames_.data(), frames_.size(),
                                                 from.data(), from.size());
    const std::size_t first_frame = residue.runs.size() + residue.masks_size;
    if (ZSTD_isError(size) != 0 || size < first_frame) {
      return false;
    }
    const std::uint8_t* next = frames_.data();
    std::uint8_t* mask = residue.masks.data();
    for (Run& run : residue.runs) {
      run.back = *next++;
      mask = std::copy_n(next, mask_bytes(run.length), mask);
      next += mask_bytes(run.length);
    }
    residue.literals_size = size - first_frame;
    std::copy_n(next, residue.literals_size, residue.literals.begin());
    return true;
  }

 private:
  std::vector<std::uint8_t> frames_ = std::vector<std::uint8_t>(Residue::room);
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

}  // namespace

std::unique_ptr<Decoder> make_zstd_decoder() {
  return std::make_unique<ZstdDecoder>();
}

}  // namespace bagh
