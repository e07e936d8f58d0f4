#include "db/codec/codec.hpp"

#include <algorithm>
#include <new>
#include <vector>

#define ZSTD_STATIC_LINKING_ONLY  // For the name of one parameter; no unstable function is called.
#include <zstd.h>

#include "db/codec/prediction.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

constexpr std::size_t block_header_bytes = 2;
constexpr std::uint32_t narrowest_run = 64;
constexpr std::size_t largest_block = block_values(Packing::outcomes);

/// How many earlier runs are tried: few where time matters, and all that a byte can name otherwise.
constexpr std::uint32_t most_candidates(Packing packing) {
  return packing == Packing::distances ? 16 : 255;
}

void expect_sound_block(bool sound) {
  if (!sound) {
    throw DamageError({"bad-block", "a block cannot be unpacked"});
  }
}

/// Turns bytes of 0 or 1 into bits, in place, and returns their new end.
std::uint8_t* squeeze_to_bits(std::span<std::uint8_t> flags) {
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const auto bit = static_cast<std::uint8_t>(flags[i] << (i % 8));
    flags[i / 8] = i % 8 == 0 ? bit : static_cast<std::uint8_t>(flags[i / 8] | bit);
  }
  return flags.data() + mask_bytes(flags.size());
}

void spread_bits(std::span<const std::uint8_t> bits, std::uint8_t* flags) {
  for (const std::uint8_t byte : bits) {
    for (unsigned bit = 0; bit < 8; ++bit) {
      *flags++ = (byte >> bit) & 1U;
    }
  }
}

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
  static constexpr std::size_t room = 2 * (largest_block + kernel_slack);

  Predictor predictor;
  std::vector<std::uint8_t> masks = std::vector<std::uint8_t>(2 * room);
  std::vector<ValueByte> literals = std::vector<ValueByte>(room);
  std::vector<ValueByte> base_run = std::vector<ValueByte>(largest_block + kernel_slack);
  std::string packed;
  ZstdPacker coder{nullptr, ZSTD_freeCCtx};
  ZstdPacker searcher{nullptr, ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker{ZSTD_createDCtx(), ZSTD_freeDCtx};

  Predictor predictor_for(Packing packing) const {
    return packing == Packing::distances ? predictor : outcome_predictor(predictor.find_alike);
  }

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
      throw MachineError({"cannot-pack", "cannot pack a block: {reason}"}, ZSTD_getErrorName(size));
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
                             std::uint32_t offset, Packing packing) {
  State& state = *state_;
  if (!state.coder) {
    state.searcher = make_packer(true);
    state.packed.resize(State::room);
    state.coder = make_packer(false);
  }
  const Predictor predictor = state.predictor_for(packing);
  const ValueByte base = values.front();
  Differences to{state.masks.data(), state.literals.data()};
  for_each_run(shape, offset, values.size(), [&](Run run) {
    const ValueByte* const run_values = &values[run.start];
    const std::uint32_t candidates = std::min(run.start / run.width, most_candidates(packing));
    const std::uint32_t back =
        candidates <= 1 ? candidates
                        : predictor.find_alike(run_values, run.length, run.width, candidates);
    *to.mask++ = static_cast<std::uint8_t>(back);
    to = predictor.subtract(run_values, state.earlier(values.data(), run, back, base), run.length,
                            to);
  });

  // Where few values differ, the masks are mostly zeros, and the search is both quick and needed.
  const std::span<ValueByte> literals(state.literals.data(), to.literals);
  const bool outcomes = packing == Packing::outcomes;
  const bool sparse = outcomes || literals.size() < values.size() / 8;
  state.packed[0] = static_cast<char>(packing);
  state.packed[1] = static_cast<char>(base);
  std::size_t size = state.append_frame(block_header_bytes, sparse ? state.searcher : state.coder,
                                        state.masks.data(), to.mask);
  size = state.append_frame(size, outcomes ? state.searcher : state.coder, literals.data(),
                            outcomes ? squeeze_to_bits(literals) : to.literals);
  return {state.packed.data(), size};
}

Packing Codec::packing_of(std::string_view packed) {
  expect_sound_block(packed.size() > block_header_bytes);
  const Packing packing = packing_for(packed[0] == static_cast<char>(Packing::distances));
  if (packed[0] != static_cast<char>(packing)) {
    throw MachineError(
        {"newer-packing",
         "a block has the packing {packing}, which this program does not know: use a newer bagh"},
        static_cast<std::uint8_t>(packed[0]));
  }
  return packing;
}

void Codec::unpack(std::string_view packed, const Shape& shape, std::uint32_t offset,
                   std::span<ValueByte> values) {
  const Packing packing = packing_of(packed);
  const auto base = static_cast<ValueByte>(packed[1]);
  packed.remove_prefix(block_header_bytes);

  // The frames unpack one after the other. However wrong the masks are, they ask for no more
  // literals than they have bits, and the buffers have room for that.
  State& state = *state_;
  const std::size_t size = ZSTD_decompressDCtx(state.unpacker.get(), state.masks.data(),
                                               State::room, packed.data(), packed.size());
  std::size_t masks_size = 0;
  for_each_run(shape, offset, values.size(),
               [&](Run run) { masks_size += 1 + mask_bytes(run.length); });
  expect_sound_block(ZSTD_isError(size) == 0 && size >= masks_size);
  const std::span<ValueByte> stored = std::span(state.masks).first(size).subspan(masks_size);
  ValueByte* literals = stored.data();
  if (packing == Packing::outcomes) {
    expect_sound_block(stored.size() <= mask_bytes(values.size()));
    literals = state.literals.data();
    spread_bits(stored, literals);
  }

  const Predictor predictor = state.predictor_for(packing);
  Differences from{state.masks.data(), literals};
  for_each_run(shape, offset, values.size(), [&](Run run) {
    const std::uint32_t back = *from.mask++;
    expect_sound_block(back * run.width <= run.start);
    from = predictor.restore(&values[run.start], state.earlier(values.data(), run, back, base),
                             run.length, from);
  });
  const auto used = static_cast<std::size_t>(from.literals - literals);
  expect_sound_block(stored.size() == (packing == Packing::outcomes ? mask_bytes(used) : used));
}

}  // namespace bagh
