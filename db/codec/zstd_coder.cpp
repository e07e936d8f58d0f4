// The coder of format 1.
//
//     | zstd frame: for each run, `back` and its mask | zstd frame: literals |

#include <algorithm>
#include <new>

#define ZSTD_STATIC_LINKING_ONLY  // For the name of one parameter; no unstable function is called.
#include <zstd.h>

#include "db/codec/coder.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

using ZstdPacker = std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)>;

/// Searching for repeats takes most of zstd's time, and after prediction there are few to find.
/// Without the search it is a Huffman coder, which cannot go below a bit for a byte.
ZstdPacker make_packer(bool search) {
  ZstdPacker encoder(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!encoder) {
    throw std::bad_alloc();
  }
  const auto set = [&](ZSTD_cParameter name, int value) {
    return ZSTD_isError(ZSTD_CCtx_setParameter(encoder.get(), name, value)) == 0;
  };
  set(ZSTD_c_compressionLevel, 1);
  set(ZSTD_c_contentSizeFlag, 0);
  if (!search && set(ZSTD_c_literalCompressionMode, ZSTD_ps_enable)) {
    set(ZSTD_c_targetLength, ZSTD_TARGETLENGTH_MAX);
    set(ZSTD_c_hashLog, ZSTD_HASHLOG_MIN);
  }
  return encoder;
}

std::uint8_t* write_frame(const ZstdPacker& encoder, std::span<const std::uint8_t> bytes,
                          std::uint8_t* to) {
  const std::size_t size = ZSTD_compress2(encoder.get(), to, ZSTD_compressBound(bytes.size()),
                                          bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) {
    throw MachineError({"cannot-pack", "cannot pack a block: {reason}"}, ZSTD_getErrorName(size));
  }
  return to + size;
}

class ZstdCoder final : public Coder {
 public:
  ZstdCoder() {
    if (!unpacker_) {
      throw std::bad_alloc();
    }
  }

  std::uint8_t* write(const Residue& residue, std::uint8_t* to) override {
    if (!coder_) {
      searcher_ = make_packer(true);
      coder_ = make_packer(false);
    }
    std::uint8_t* end = frames_.data();
    const std::uint8_t* mask = residue.masks.data();
    for (const Run& run : residue.runs) {
      *end++ = run.back;
      end = std::copy_n(mask, mask_bytes(run.length), end);
      mask += mask_bytes(run.length);
    }
    // Where few values differ, the masks are mostly zeros, and the search is both quick and needed.
    const bool outcomes = residue.kind == BlockKind::outcomes;
    const bool sparse = outcomes || residue.literals_size < residue.masks_size;
    to = write_frame(sparse ? searcher_ : coder_, {frames_.data(), end}, to);
    return write_frame(outcomes ? searcher_ : coder_,
                       {residue.literals.data(), residue.literals_size}, to);
  }

  bool read(std::span<const std::uint8_t> from, Residue& residue) override {
    // The frames decode one after the other.
    const std::size_t size = ZSTD_decompressDCtx(unpacker_.get(), frames_.data(), frames_.size(),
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
  ZstdPacker coder_{nullptr, ZSTD_freeCCtx};
  ZstdPacker searcher_{nullptr, ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

}  // namespace

std::unique_ptr<Coder> make_zstd_coder() {
  return std::make_unique<ZstdCoder>();
}

}  // namespace bagh
