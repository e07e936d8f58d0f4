// The coder of format 2.
//
//     | each run's `back` | the masks, as sparse bits | the literals: symbols, or sparse bits |
//
// Sparse bits are a byte that names two fixed codes, a bit for each of their bytes that says
// whether it is 0, and then the bytes that are not. Symbols come after the lengths of their code.

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "db/codec/coder.hpp"
#include "db/codec/prefix_code.hpp"

namespace bagh {
namespace {

constexpr std::size_t densities = 16;

/// A code for bytes of bits of which about (2 * density + 1) / 32 are 1, and which come in
/// clusters: each bit is drawn from an urn, to which six more of its kind are then added.
struct FixedCode {
  FixedCode(std::size_t density, bool has_zero) {
    std::array<std::uint64_t, 256> weights{};
    std::uint64_t total = 0;
    std::uint64_t ones = 0;
    for (std::size_t byte = has_zero ? 0 : 1; byte < weights.size(); ++byte) {
      std::array<std::uint64_t, 2> urn{31 - 2 * density, 2 * density + 1};
      weights[byte] = 1;
      for (std::size_t bit = 0; bit < 8; ++bit) {
        weights[byte] *= std::exchange(urn[(byte >> bit) & 1U], urn[(byte >> bit) & 1U] + 6);
      }
      total += weights[byte];
      ones += weights[byte] * std::popcount(byte);
    }
    lengths = code_lengths(weights);
    ones_in_256_bytes = 256 * ones / total;
  }

  CodeLengths lengths{};
  std::uint64_t ones_in_256_bytes = 0;
};

/// The fixed codes for one kind of byte.
class FixedCodes {
 public:
  static const FixedCodes& of_any_byte() {
    static const FixedCodes codes(true);
    return codes;
  }
  static const FixedCodes& of_nonzero_bytes() {
    static const FixedCodes codes(false);
    return codes;
  }

  /// The one that expects about that many ones.
  std::size_t density_for(std::size_t ones, std::size_t bytes) const {
    std::size_t density = 0;
    while (density + 1 < densities && (ones_[density] + ones_[density + 1]) * bytes < 512 * ones) {
      ++density;
    }
    return density;
  }
  const CodeWriter& writer(std::size_t density) const { return writers_[density]; }
  const CodeReader& reader(std::size_t density) const { return readers_[density]; }

 private:
  explicit FixedCodes(bool has_zero) {
    writers_.reserve(densities);
    readers_.reserve(densities);
    for (std::size_t density = 0; density < densities; ++density) {
      const FixedCode code(density, has_zero);
      ones_[density] = code.ones_in_256_bytes;
      writers_.emplace_back(code.lengths);
      readers_.emplace_back(code.lengths);
    }
  }

  std::array<std::uint64_t, densities> ones_{};
  std::vector<CodeWriter> writers_;
  std::vector<CodeReader> readers_;
};

std::array<std::uint64_t, 256> count_symbols(std::span<const std::uint8_t> symbols) {
  // Equal symbols follow one another, and with one table each count would wait for the last.
  std::array<std::array<std::uint32_t, 256>, 4> tables{};
  for (; symbols.size() >= tables.size(); symbols = symbols.subspan(tables.size())) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < tables.size(); ++i) {
      ++tables[i][symbols[i]];
    }
  }
  for (const std::uint8_t symbol : symbols) {
    ++tables[0][symbol];
  }
  std::array<std::uint64_t, 256> counts{};
  for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
    counts[symbol] = tables[0][symbol] + tables[1][symbol] + tables[2][symbol] + tables[3][symbol];
  }
  return counts;
}

/// Calls `visit(symbol, i)` for the symbols whose lengths are written: the draw, and so many of
/// each side's quickest wins. Returns the bytes that they take, at four bits each.
template <typename Visit>
std::size_t for_each_listed(std::size_t tiger_wins, std::size_t goat_wins, const Visit& visit) {
  std::size_t i = 0;
  visit(draw_byte, i++);
  for (std::size_t moves = 0; moves < tiger_wins; ++moves) {
    visit(moves, i++);
  }
  for (std::size_t moves = 0; moves < goat_wins; ++moves) {
    visit(255 - moves, i++);
  }
  return (i + 1) / 2;
}

std::uint8_t* write_lengths(const CodeLengths& lengths, std::uint8_t* to) {
  std::uint8_t tiger_wins = draw_byte;
  while (tiger_wins > 0 && lengths[tiger_wins - 1] == 0) {
    --tiger_wins;
  }
  std::uint8_t goat_wins = 255 - draw_byte;
  while (goat_wins > 0 && lengths[256 - goat_wins] == 0) {
    --goat_wins;
  }
  *to++ = tiger_wins;
  *to++ = goat_wins;
  return to + for_each_listed(tiger_wins, goat_wins, [&](std::size_t symbol, std::size_t i) {
           to[i / 2] = static_cast<std::uint8_t>(i % 2 == 0 ? lengths[symbol]
                                                            : to[i / 2] + 16 * lengths[symbol]);
         });
}

class HuffmanCoder final : public Coder {
 public:
  explicit HuffmanCoder(const Predictor& predictor) : predictor_(predictor) {}

  std::uint8_t* write(const Residue& residue, std::uint8_t* to) override {
    to = std::ranges::transform(residue.runs, to, &Run::back).out;
    to = write_bits({residue.masks.data(), residue.masks_size}, to);
    const std::span literals(residue.literals.data(), residue.literals_size);
    if (literals.empty()) {
      return to;
    }
    if (residue.kind == BlockKind::outcomes) {
      return write_bits(literals, to);
    }
    const CodeLengths lengths = code_lengths(count_symbols(literals));
    return CodeWriter(lengths).write(literals, write_lengths(lengths, to));
  }

  bool read(std::span<const std::uint8_t> from, Residue& residue) override {
    if (from.size() > Residue::room || from.size() < residue.runs.size()) {
      return false;
    }
    // A reader may look past the end of what it is given.
    padded_.resize(
        std::max(padded_.size(), from.size() + coded_bytes(8 * residue.masks_size) + 256));
    std::ranges::copy(from, padded_.begin());
    unread_ = std::span(padded_).first(from.size());
    for (Run& run : residue.runs) {
      run.back = take(1)[0];
    }

    const std::span masks(residue.masks.data(), residue.masks_size);
    const bool outcomes = residue.kind == BlockKind::outcomes;
    read_bits(masks);
    const std::size_t differing = count_ones(masks);
    residue.literals_size = outcomes ? mask_bytes(differing) : differing;
    if (const std::span literals(residue.literals.data(), residue.literals_size); differing > 0) {
      outcomes ? read_bits(literals) : read_symbols(literals);
    }
    return unread_ && unread_->empty();
  }

 private:
  std::size_t count_ones(std::span<const std::uint8_t> bytes) const {
    return predictor_.count_ones(bytes.data(), bytes.size());
  }

  std::uint8_t* write_bits(std::span<const std::uint8_t> bytes, std::uint8_t* to) {
    const Differences end = predictor_.subtract(bytes.data(), zeros_.data(), bytes.size(),
                                                {flags_.data(), nonzero_.data()});
    const std::span flags(flags_.data(), end.mask);
    const std::span nonzero(nonzero_.data(), end.literals);
    const FixedCodes& first = FixedCodes::of_any_byte();
    const FixedCodes& second = FixedCodes::of_nonzero_bytes();
    const std::size_t of_flags = first.density_for(nonzero.size(), flags.size());
    const std::size_t of_nonzero = second.density_for(count_ones(nonzero), nonzero.size());
    *to++ = static_cast<std::uint8_t>(of_flags + densities * of_nonzero);
    return second.writer(of_nonzero).write(nonzero, first.writer(of_flags).write(flags, to));
  }

  void read_bits(std::span<std::uint8_t> bytes) {
    const std::size_t codes = take(1)[0];
    const std::span flags(flags_.data(), mask_bytes(bytes.size()));
    read_coded(FixedCodes::of_any_byte().reader(codes % densities), flags);
    read_coded(FixedCodes::of_nonzero_bytes().reader(codes / densities),
               {nonzero_.data(), count_ones(flags)});
    predictor_.restore(bytes.data(), zeros_.data(), bytes.size(), {flags.data(), nonzero_.data()});
  }

  void read_symbols(std::span<std::uint8_t> symbols) {
    const std::uint8_t* const wins = take(2);
    const std::uint8_t* const listed = wins + 2;
    CodeLengths lengths{};
    take(for_each_listed(wins[0], wins[1], [&](std::size_t symbol, std::size_t i) {
      lengths[symbol] = (listed[i / 2] >> (4 * (i % 2))) & 0xFU;
    }));
    if (has_prefix_code(lengths)) {
      read_coded(CodeReader(lengths), symbols);
    } else {
      unread_.reset();
    }
  }

  void read_coded(const CodeReader& reader, std::span<std::uint8_t> symbols) {
    unread_ = unread_ ? reader.read(*unread_, symbols) : std::nullopt;
  }

  /// If there are not that many, the block is unsound, and what is returned means nothing.
  const std::uint8_t* take(std::size_t bytes) {
    if (!unread_ || unread_->size() < bytes) {
      unread_.reset();
      return padded_.data();
    }
    return std::exchange(*unread_, unread_->subspan(bytes)).data();
  }

  /// More than the masks of any block take, with their slack: nearly every run has 64 values or
  /// more.
  static constexpr std::size_t most_bytes = block_values(BlockKind::outcomes) / 6;

  Predictor predictor_;
  std::vector<std::uint8_t> zeros_ = std::vector<std::uint8_t>(most_bytes);
  std::vector<std::uint8_t> flags_ = std::vector<std::uint8_t>(most_bytes / 8);
  std::vector<std::uint8_t> nonzero_ = std::vector<std::uint8_t>(most_bytes);
  std::vector<std::uint8_t> padded_;
  std::optional<std::span<const std::uint8_t>> unread_;  ///< Nothing once the block is unsound.
};

}  // namespace

std::unique_ptr<Coder> make_huffman_coder(const Predictor& predictor) {
  return std::make_unique<HuffmanCoder>(predictor);
}

}  // namespace bagh
