// An arithmetic coder in integers, so that every machine reads and writes alike.
//
// Both ends have the same `code(context, symbol)`, which returns the symbol: the decoder ignores
// the one that it is given. So one walk over a block can serve for writing, reading and learning.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "db/pack/model.hpp"

namespace bagh {

inline constexpr std::uint32_t least_range = 1U << 24U;

class RangeEncoder {
 public:
  explicit RangeEncoder(const Model& model) : odds_(model.odds()) {}

  Trit code(ContextId context, Trit symbol) {
    const SymbolOdds odds = odds_[context];
    if (put(symbol != odds.first(), odds.not_first())) {
      put(symbol != odds.second(), odds.not_second());
    }
    return symbol;
  }

  /// Nearly every symbol is the likeliest and ends no byte, and for those all stays in registers.
  void code_all(std::span<const Symbol> symbols) {
    const SymbolOdds* const table = odds_;
    std::uint32_t range = range_;
    for (const Symbol symbol : symbols) {
      const SymbolOdds odds = table[symbol.context()];
      const std::uint32_t narrowed = range - (range >> 16U) * odds.not_first();
      if (symbol.trit() == odds.first() && narrowed >= least_range) [[likely]] {
        range = narrowed;
      } else {
        range_ = range;
        code(symbol.context(), symbol.trit());
        range = range_;
      }
    }
    range_ = range;
  }

  std::string finish() && {
    // The decoder reads zeros past the end, so the last byte is the only one left to say.
    low_ += least_range - 1;
    shift();
    bytes_.erase(bytes_.find_last_not_of('\0') + 1);
    return std::move(bytes_);
  }

 private:
  bool put(bool miss, std::uint32_t chance) {
    const std::uint32_t top = (range_ >> 16U) * chance;
    if (miss) {
      low_ += range_ - top;
      range_ = top;
    } else {
      range_ -= top;
    }
    for (; range_ < least_range; range_ <<= 8U) {
      shift();
    }
    return miss;
  }

  void shift() {
    bool carries = low_ >> 32U != 0;
    for (auto byte = bytes_.rbegin(); carries; ++byte) {
      *byte = static_cast<char>(*byte + 1);
      carries = *byte == 0;
    }
    bytes_ += static_cast<char>(low_ >> 24U);
    low_ = (low_ % least_range) << 8U;
  }

  const SymbolOdds* odds_;
  std::uint64_t low_ = 0;
  std::uint32_t range_ = UINT32_MAX;
  std::string bytes_;
};

/// Any bytes at all give valid symbols.
class RangeDecoder {
 public:
  RangeDecoder(const Model& model, std::string_view bytes) : odds_(model.odds()), rest_(bytes) {
    for (int i = 0; i < 4; ++i) {
      shift();
    }
  }

  Trit code(ContextId context, Trit /*unknown*/) {
    const SymbolOdds odds = odds_[context];
    if (!misses(odds.not_first())) [[likely]] {
      return odds.first();
    }
    return misses(odds.not_second()) ? odds.third() : odds.second();
  }

 private:
  bool misses(std::uint32_t chance) {
    const std::uint32_t top = (range_ >> 16U) * chance;
    range_ -= top;
    const bool miss = code_ >= range_;
    if (miss) [[unlikely]] {
      code_ -= range_;
      range_ = top;
    }
    for (; range_ < least_range; range_ <<= 8U) [[unlikely]] {
      shift();
    }
    return miss;
  }

  void shift() {
    code_ <<= 8U;
    if (!rest_.empty()) {
      code_ |= static_cast<std::uint8_t>(rest_.front());
      rest_.remove_prefix(1);
    }
  }

  const SymbolOdds* odds_;
  std::string_view rest_;
  std::uint32_t code_ = 0;
  std::uint32_t range_ = UINT32_MAX;
};

}  // namespace bagh
