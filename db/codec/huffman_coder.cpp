// The coder of formats 2 and 3.
//
//     | each run's `back` | the masks, as sparse bits | the literals, as symbols or sparse bits |
//
// Sparse bits are a byte that names two fixed codes, a bit for each of their bytes that says
// whether it is 0, and then the bytes that are not. Symbols come after the lengths of their code.

#include <algorithm>
#include <optional>
#include <utility>

#include "db/codec/coder.hpp"
#include "db/codec/fixed_codes.hpp"
#include "db/codec/prefix_code.hpp"

namespace bagh {
namespace {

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

/// Gives some weight to the symbols that the next blocks may have too: each side's wins and the
/// draws, from the first up to a little past the last that has any.
std::array<std::uint64_t, 256> with_likely_symbols(std::array<std::uint64_t, 256> weights) {
  // Among a few symbols, a code to spare would cost the others too much.
  if (std::ranges::count(weights, 0) > std::ssize(weights) - 8) {
    return weights;
  }
  const auto fill = [&](int first, int direction, int count, int margin) {
    int used = count;
    while (used > 0 && weights[first + direction * (used - 1)] == 0) {
      --used;
    }
    for (int i = 0; i < std::min(used + margin, count); ++i) {
      std::uint64_t& weight = weights[first + direction * i];
      weight = std::max<std::uint64_t>(weight, 1);
    }
  };
  fill(win_byte(Side::tigers, 0), 1, newest_scale.most_moves(Side::tigers) + 1, 3);
  fill(win_byte(Side::goats, 0), -1, newest_scale.most_moves(Side::goats) + 1, 3);
  fill(kills_byte(0), -1, highest_forced_kills + 1, 1);
  return weights;
}

/// The symbols whose lengths are written, at four bits each: so many from the top of the bytes that
/// tell no distance, and so many of each side's quickest wins.
struct Listed {
  ValueByte top;
  std::uint8_t middle;
  std::uint8_t tiger_wins;
  std::uint8_t goat_wins;

  /// Calls `visit(symbol, i)` for each, and returns the bytes that they take.
  template <typename Visit>
  std::size_t for_each(const Visit& visit) const {
    std::size_t i = 0;
    for (int below = 0; below < middle; ++below) {
      visit(static_cast<ValueByte>(top - below), i++);
    }
    for (int moves = 0; moves < tiger_wins; ++moves) {
      visit(win_byte(Side::tigers, moves), i++);
    }
    for (int moves = 0; moves < goat_wins; ++moves) {
      visit(win_byte(Side::goats, moves), i++);
    }
    return (i + 1) / 2;
  }
};

std::uint8_t* write_lengths(const CodeLengths& lengths, std::uint8_t* to) {
  const auto span_in_use = [&](int first, int direction, int count) {
    while (count > 0 && lengths[first + direction * (count - 1)] == 0) {
      --count;
    }
    return static_cast<std::uint8_t>(count);
  };
  constexpr ValueByte bottom = newest_scale.later(Side::tigers);
  constexpr ValueByte top = newest_scale.later(Side::goats);
  const Listed listed{top, span_in_use(top, -1, top - bottom + 1), span_in_use(0, 1, bottom),
                      span_in_use(255, -1, 255 - top)};
  *to++ = listed.middle;
  *to++ = listed.tiger_wins;
  *to++ = listed.goat_wins;
  return to + listed.for_each([&](ValueByte symbol, std::size_t i) {
    to[i / 2] =
        static_cast<std::uint8_t>(i % 2 == 0 ? lengths[symbol] : to[i / 2] + 16 * lengths[symbol]);
  });
}

class HuffmanCoder final : public Coder {
 public:
  explicit HuffmanCoder(const Predictor& predictor) : predictor_(predictor) {}

  std::uint8_t* write(const Residue& residue, std::uint8_t* to) override {
    to = std::ranges::transform(residue.runs, to, &Run::back).out;
    to = write_bits({residue.masks.data(), residue.masks_size}, to);
    const std::span literals(residue.literals.data(), residue.literals_size);
    if (residue.is_first) {
      uses_left_ = 0;
    }
    return literals.empty() ? to : write_symbols(literals, to);
  }

  bool read(std::span<const std::uint8_t> from, Residue& residue) override {
    if (from.size() > Residue::room || from.size() < residue.runs.size()) {
      return false;
    }
    // A reader may look past the end of what it is given.
    padded_.resize(
        std::max(padded_.size(), from.size() + coded_bytes(8 * residue.masks_size) + 512));
    std::ranges::copy(from, padded_.begin());
    unread_ = std::span(padded_).first(from.size());
    for (Run& run : residue.runs) {
      run.back = take(1)[0];
    }

    const std::span masks(residue.masks.data(), residue.masks_size);
    const bool bits = residue.form.has_bit_literals();
    read_bits(masks);
    const std::size_t differing = count_ones(masks);
    residue.literals_size = bits ? mask_bytes(differing) : differing;
    if (const std::span literals(residue.literals.data(), residue.literals_size); differing > 0) {
      bits ? read_bits(literals) : read_symbols(literals, residue.form.format);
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
    FixedCodes& first = FixedCodes::of_any_byte();
    FixedCodes& second = FixedCodes::of_nonzero_bytes();
    const std::size_t of_flags = first.density_for(nonzero.size(), flags.size());
    const std::size_t of_nonzero = second.density_for(count_ones(nonzero), nonzero.size());
    *to++ = static_cast<std::uint8_t>(of_flags + densities * of_nonzero);
    return second.writer(of_nonzero).write(nonzero, first.writer(of_flags).write(flags, to));
  }

  /// Making a code takes as long as using it, and a class's next blocks are much alike. So one code
  /// serves several, unless it lacks a symbol.
  std::uint8_t* write_symbols(std::span<const std::uint8_t> symbols, std::uint8_t* to) {
    constexpr int most_uses = 16;
    if (uses_left_-- > 0) {
      if (std::uint8_t* const end = writer_.write(symbols, write_lengths(written_, to))) {
        return end;
      }
    }
    written_ = code_lengths(with_likely_symbols(count_symbols(symbols)));
    writer_ = CodeWriter(written_);
    uses_left_ = most_uses - 1;
    return writer_.write(symbols, write_lengths(written_, to));
  }

  void read_bits(std::span<std::uint8_t> bytes) {
    const std::size_t codes = take(1)[0];
    const std::span flags(flags_.data(), mask_bytes(bytes.size()));
    read_coded(FixedCodes::of_any_byte().reader(codes % densities), flags);
    read_coded(FixedCodes::of_nonzero_bytes().reader(codes / densities),
               {nonzero_.data(), count_ones(flags)});
    predictor_.restore(bytes.data(), zeros_.data(), bytes.size(), {flags.data(), nonzero_.data()});
  }

  void read_symbols(std::span<std::uint8_t> symbols, int format) {
    const Scale scale = format == 2 ? Scale::without_kills() : Scale::with_kills();
    const std::uint8_t middle = format == 2 ? 1 : take(1)[0];
    const std::uint8_t* const wins = take(2);
    const std::uint8_t* const nibbles = wins + 2;
    const Listed listed{scale.later(Side::goats), middle, wins[0], wins[1]};
    CodeLengths lengths{};
    take(listed.for_each([&](ValueByte symbol, std::size_t i) {
      lengths[symbol] = (nibbles[i / 2] >> (4 * (i % 2))) & 0xFU;
    }));
    if (!reader_ || lengths != read_) {
      if (!has_prefix_code(lengths)) {
        unread_.reset();
        return;
      }
      reader_.emplace(read_ = lengths);
    }
    read_coded(*reader_, symbols);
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
  // The last code for symbols in each direction.
  CodeLengths written_{};
  CodeWriter writer_{written_};
  int uses_left_ = 0;
  CodeLengths read_{};
  std::optional<CodeReader> reader_;
  std::optional<std::span<const std::uint8_t>> unread_;  ///< Nothing once the block is unsound.
};

}  // namespace

std::unique_ptr<Coder> make_huffman_coder(const Predictor& predictor) {
  return std::make_unique<HuffmanCoder>(predictor);
}

}  // namespace bagh
