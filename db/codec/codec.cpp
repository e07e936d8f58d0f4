#include "db/codec/codec.hpp"

#include <algorithm>
#include <vector>

#include "db/codec/coder.hpp"
#include "db/codec/similar_rows.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

constexpr std::size_t block_header_bytes = 2;
constexpr std::uint32_t narrowest_run = 64;
/// Each format of the database has a first byte for each coding.
constexpr int kinds = 2;
constexpr int formats = 3;

void expect_sound_block(bool sound) {
  if (!sound) {
    throw DamageError({"bad-block", "a block cannot be decoded"});
  }
}

/// Turns bits into bytes of 0 or 1, in place.
void spread_bits(std::uint8_t* flags, std::size_t bytes) {
  while (bytes-- > 0) {
    const std::uint8_t bits = flags[bytes];
    for (unsigned bit = 0; bit < 8; ++bit) {
      flags[8 * bytes + bit] = (bits >> bit) & 1U;
    }
  }
}

void cut_into_runs(const Shape& shape, std::uint32_t offset, std::size_t size, Residue& residue) {
  residue.runs.clear();
  residue.masks_size = 0;
  const auto block_end = static_cast<std::uint32_t>(offset + size);
  for (const Matrix& matrix : shape.matrices()) {
    const std::uint32_t end = std::min(matrix.end(), block_end);
    std::uint32_t at = std::max(matrix.offset, offset);
    if (at >= end) {
      continue;
    }
    const std::uint32_t width =
        (narrowest_run + matrix.columns - 1) / matrix.columns * matrix.columns;
    const std::span<const std::uint16_t> rows = shape.row_masks(matrix);
    for (std::uint32_t run = (at - matrix.offset) / width; at < end; ++run) {
      const std::uint32_t length = std::min(matrix.offset + (run + 1) * width, end) - at;
      residue.runs.push_back(
          {at - offset, length, width, width == matrix.columns ? rows[run] : std::uint16_t{0}});
      residue.masks_size += mask_bytes(length);
      at += length;
    }
  }
}

}  // namespace

struct Codec::State {
  Predictor predictor;
  SimilarRows similar_rows;
  Residue residue;
  std::vector<ValueByte> base_run;
  std::vector<std::uint8_t> coded;
  std::unique_ptr<Coder> huffman;
  std::unique_ptr<Decoder> zstd;

  Coder& coder() {
    if (!huffman) {
      huffman = make_huffman_coder(predictor);
    }
    return *huffman;
  }

  Decoder& decoder(int format) {
    if (format > 1) {
      return coder();
    }
    if (!zstd) {
      zstd = make_zstd_decoder();
    }
    return *zstd;
  }

  const ValueByte* model_of(const Run& run, const ValueByte* values, ValueByte base) {
    if (run.back > 0) {
      return values + run.start - std::size_t{run.back} * run.width;
    }
    base_run.assign(run.length + kernel_slack, base);
    return base_run.data();
  }
};

Codec::Codec(Kernel kernel)
    : state_(std::make_unique<State>(
          State{kernel == Kernel::vector ? vector_predictor() : scalar_predictor()})) {}

Codec::Codec(Codec&&) noexcept = default;
Codec::~Codec() = default;

std::string_view Codec::encode(std::span<const ValueByte> values, const Shape& shape,
                               std::uint32_t offset, BlockKind kind) {
  State& state = *state_;
  Residue& residue = state.residue;
  residue.form = {kind, formats};
  residue.is_first = offset == 0;
  cut_into_runs(shape, offset, values.size(), residue);

  const ValueByte base = values.front();
  Differences to{residue.masks.data(), residue.literals.data()};
  for (Run& run : residue.runs) {
    const ValueByte* const own = &values[run.start];
    if (run.start >= run.width) {
      run.back = state.predictor.find_alike(own, run.length, run.width,
                                            state.similar_rows.of(run.row, run.start / run.width));
    }
    to = state.predictor.subtract(own, state.model_of(run, values.data(), base), run.length, to);
  }
  residue.literals_size = static_cast<std::size_t>(to.literals - residue.literals.data());

  state.coded.resize(Residue::room);
  state.coded[0] = static_cast<std::uint8_t>(static_cast<int>(kind) + kinds * (formats - 1));
  state.coded[1] = base;
  const std::uint8_t* const end = state.coder().write(residue, &state.coded[block_header_bytes]);
  return {reinterpret_cast<const char*>(state.coded.data()),
          static_cast<std::size_t>(end - state.coded.data())};
}

BlockForm Codec::form_of(std::string_view coded) {
  expect_sound_block(coded.size() > block_header_bytes);
  const auto first = static_cast<std::uint8_t>(coded[0]);
  if (first == 0 || first > kinds * formats) {
    throw MachineError(
        {"newer-packing",
         "a block has the coding {coding}, which this program does not know: use a newer bagh"},
        first);
  }
  return {block_kind(first % kinds == 1), (first - 1) / kinds + 1};
}

void Codec::decode(std::string_view coded, const Shape& shape, std::uint32_t offset,
                   std::span<ValueByte> values) {
  const BlockForm form = form_of(coded);
  const std::span bytes(reinterpret_cast<const std::uint8_t*>(coded.data()), coded.size());
  State& state = *state_;
  Residue& residue = state.residue;
  residue.form = form;
  cut_into_runs(shape, offset, values.size(), residue);
  expect_sound_block(state.decoder(form.format).read(bytes.subspan(block_header_bytes), residue));

  const bool bits = form.has_bit_literals();
  if (bits) {
    expect_sound_block(residue.literals_size <= mask_bytes(values.size()));
    spread_bits(residue.literals.data(), residue.literals_size);
  }
  // However wrong the masks are, they ask for no more literals than they have bits.
  const Restore restore = bits ? restore_outcomes : state.predictor.restore;
  Differences from{residue.masks.data(), residue.literals.data()};
  for (const Run& run : residue.runs) {
    expect_sound_block(run.back * run.width <= run.start);
    from =
        restore(&values[run.start], state.model_of(run, values.data(), bytes[1]), run.length, from);
  }
  const auto used = static_cast<std::size_t>(from.literals - residue.literals.data());
  expect_sound_block(residue.literals_size == (bits ? mask_bytes(used) : used));
}

}  // namespace bagh
