// The odds of a symbol, which is 0, 1 or 2, in each context. A pack learns them from its own game,
// and carries them, so every block is read with the same fixed table.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bagh {

using Trit = std::uint8_t;
using ContextId = std::uint32_t;

/// A symbol in its context, in one word.
class Symbol {
 public:
  Symbol() = default;
  Symbol(ContextId context, Trit trit) : word_(4 * context + trit) {}

  ContextId context() const { return word_ / 4; }
  Trit trit() const { return word_ % 4; }

 private:
  std::uint32_t word_;
};

/// Packed into a word, to keep the table in the cache. Chances are out of 65,536.
class SymbolOdds {
 public:
  /// Nothing is known.
  SymbolOdds() = default;
  explicit SymbolOdds(std::uint32_t word) : word_(word) {}
  SymbolOdds(Trit first, Trit second, std::uint32_t not_first, std::uint32_t not_second)
      : word_((not_first << 16U) | (not_second & 0xFFF0U) | (second << 2U) | first) {}

  std::uint32_t word() const { return word_; }
  Trit first() const { return word_ & 3U; }
  Trit second() const { return (word_ >> 2U) & 3U; }
  Trit third() const { return static_cast<Trit>(3 - first() - second()); }
  std::uint32_t not_first() const { return word_ >> 16U; }
  /// Given that it is not the first.
  std::uint32_t not_second() const { return word_ & 0xFFF0U; }

 private:
  std::uint32_t word_ = 0xAAAA8004;
};

/// How often each symbol came in each context. It stands in for a coder while a model is learnt.
class SymbolCounts {
 public:
  explicit SymbolCounts(ContextId contexts) : counts_(contexts) {}

  Trit code(ContextId context, Trit symbol) {
    ++counts_[context][symbol];
    return symbol;
  }

  void code_all(std::span<const Symbol> symbols) {
    for (const Symbol symbol : symbols) {
      code(symbol.context(), symbol.trit());
    }
  }

  void add(const SymbolCounts& other);
  void forget(ContextId context) { counts_[context] = {}; }
  const std::vector<std::array<std::uint32_t, 3>>& counts() const { return counts_; }

 private:
  std::vector<std::array<std::uint32_t, 3>> counts_;
};

class Model {
 public:
  /// The counts are of one value in `scale`. Contexts too rare to pay for their odds get none.
  Model(const SymbolCounts& sample, std::uint32_t scale);

  /// Throws DamageError.
  Model(ContextId contexts, std::string_view bytes);

  std::string bytes() const;
  const SymbolOdds* odds() const { return odds_.data(); }
  bool lists(ContextId context) const { return odds_[context].word() != SymbolOdds().word(); }

 private:
  std::vector<SymbolOdds> odds_;
};

}  // namespace bagh
