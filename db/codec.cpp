#include "db/codec.hpp"

#include <algorithm>
#include <new>
#include <vector>

#define ZSTD_STATIC_LINKING_ONLY  // For the name of one parameter; no unstable function is called.
#include <zstd.h>

#include "db/prediction.hpp"
#include "engine/errors.hpp"

namespace bagh {
namespace {

constexpr char predicted_rows_codec = 1;
constexpr std::size_t block_header_bytes = 2;
constexpr std::uint32_t narrowest_run = 64;
constexpr std::uint32_t most_candidates = 16;

struct Run {
  std::uint32_t start;  ///< In the block.
  std::uint32_t length;
  std::uint32_t width;  ///< Its length, had neither the block nor the matrix cut it short.
};

template <typename Visit>
void for_each_run(const Shape& shape, std::uint32_t offset, std::size_t size, const Visit& visit) {
  const auto block_end = static_cast<std::uint32_t>(offset + size);
  for (const Matrix& matrix : shape.matrices()) {
    const std::uint32_t end = std::min(matrix.end(), block_end);
    std::uint32_t at = std::max(matrix.offset, offset);
    if (at >= end) {
      continue;
    }
    const std::uint32_t width =
        (narrowest_run + matrix.columns - 1) / matrix.columns * matrix.columns;
    for (std::uint32_t next = at - (at - matrix.offset) % width + width; at < end;
         at = next, next += width) {
      visit(Run{at - offset, std::min(next, end) - at, width});
    }
  }
}

using ZstdPacker = std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)>;

/// Searching for repeats takes most of zstd's time, and after prediction there are few to find.
/// Without the search it is a Huffman coder, which cannot go below a bit for a byte.
ZstdPacker make_packer(bool search) {
  ZstdPacker packer(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!packer) {
    throw std::bad_alloc();
  }
  const auto set = [&](ZSTD_cParameter name, int value) {
    return ZSTD_isError(ZSTD_CCtx_setParameter(packer.get(), name, value)) == 0;
  };
  set(ZSTD_c_compressionLevel, 1);
  set(ZSTD_c_contentSizeFlag, 0);
  if (!search && set(ZSTD_c_literalCompressionMode, ZSTD_ps_enable)) {
    set(ZSTD_c_targetLength, ZSTD_TARGETLENGTH_MAX);
    set(ZSTD_c_hashLog, ZSTD_HASHLOG_MIN);
  }
  return packer;
}

}  // namespace

struct Codec::State {
  /// Room for the masks or for the literals of any block, and for both when they are unpacked.
  static constexpr std::size_t room = 2 * (block_values + kernel_slack);

  Predictor predictor;
  std::vector<std::uint8_t> masks = std::vector<std::uint8_t>(2 * room);
  std::vector<ValueByte> literals;
  std::vector<ValueByte> base_run = std::vector<ValueByte>(block_values + kernel_slack);
  std::string packed;
  ZstdPacker coder{nullptr, ZSTD_freeCCtx};
  ZstdPacker searcher{nullptr, ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker{ZSTD_createDCtx(), ZSTD_freeDCtx};

  const ValueByte* earlier(const ValueByte* values, Run run, std::uint32_t back, ValueByte base) {
    if (back > 0) {
      return values + run.start - std::size_t{back} * run.width;
    }
    std::fill_n(base_run.begin(), run.length, base);
    return base_run.data();
  }

  std::size_t append_frame(std::size_t at, const ZstdPacker& packer, const std::uint8_t* begin,
                           const std::uint8_t* end) {
    const std::size_t size =
        ZSTD_compress2(packer.get(), &packed[at], packed.size() - at, begin, end - begin);
    if (ZSTD_isError(size) != 0) {
      throw MachineError(std::string("cannot pack a block: ") + ZSTD_getErrorName(size));
    }
    return at + size;
  }
};

Codec::Codec(Kernel kernel)
    : state_(std::make_unique<State>(
          State{kernel == Kernel::vector ? vector_predictor() : scalar_predictor()})) {
  if (!state_->unpacker) {
    throw std::bad_alloc();
  }
}

Codec::Codec(Codec&&) noexcept = default;
Codec::~Codec() = default;

std::string_view Codec::pack(std::span<const ValueByte> values, const Shape& shape,
                             std::uint32_t offset) {
  State& state = *state_;
  if (!state.coder) {
    state.searcher = make_packer(true);
    state.literals.resize(State::room);
    state.packed.resize(State::room);
    state.coder = make_packer(false);
  }
  const ValueByte base = values.front();
  Differences to{state.masks.data(), state.literals.data()};
  for_each_run(shape, offset, values.size(), [&](Run run) {
    const ValueByte* const run_values = &values[run.start];
    const std::uint32_t candidates = std::min(run.start / run.width, most_candidates);
    const std::uint32_t back =
        candidates <= 1 ? candidates
                        : state.predictor.find_alike(run_values, run.length, run.width, candidates);
    *to.mask++ = static_cast<std::uint8_t>(back);
    to = state.predictor.subtract(run_values, state.earlier(values.data(), run, back, base),
                                  run.length, to);
  });

  // Where few values differ, the masks are mostly zeros, and the search is both quick and needed.
  const bool sparse =
      static_cast<std::size_t>(to.literals - state.literals.data()) < values.size() / 8;
  const ZstdPacker& packer = sparse ? state.searcher : state.coder;
  state.packed[0] = predicted_rows_codec;
  state.packed[1] = static_cast<char>(base);
  std::size_t size = state.append_frame(block_header_bytes, packer, state.masks.data(), to.mask);
  size = state.append_frame(size, state.coder, state.literals.data(), to.literals);
  return {state.packed.data(), size};
}

void Codec::unpack(std::string_view packed, const Shape& shape, std::uint32_t offset,
                   std::span<ValueByte> values) {
  const auto expect = [](bool sound) {
    if (!sound) {
      throw DamageError("a block cannot be unpacked");
    }
  };
  expect(packed.size() > block_header_bytes && packed[0] == predicted_rows_codec);
  const auto base = static_cast<ValueByte>(packed[1]);
  packed.remove_prefix(block_header_bytes);

  // The frames unpack one after the other. However wrong the masks are, they ask for no more
  // literals than they have bits, and the buffer has room for that.
  State& state = *state_;
  const std::size_t size = ZSTD_decompressDCtx(state.unpacker.get(), state.masks.data(),
                                               State::room, packed.data(), packed.size());
  expect(ZSTD_isError(size) == 0);
  Differences from{state.masks.data(), state.masks.data()};
  for_each_run(shape, offset, values.size(),
               [&](Run run) { from.literals += 1 + mask_bytes(run.length); });
  for_each_run(shape, offset, values.size(), [&](Run run) {
    const std::uint32_t back = *from.mask++;
    expect(back * run.width <= run.start);
    from = state.predictor.restore(&values[run.start],
                                   state.earlier(values.data(), run, back, base), run.length, from);
  });
  expect(from.literals == state.masks.data() + size);
}

}  // namespace bagh
