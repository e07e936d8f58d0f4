#include "db/pack/model.hpp"

#include <algorithm>

#include "db/pack/bytes.hpp"

namespace bagh {
namespace {

/// Laplace's rule, with a third of a count added to either side, rounded to a multiple of `step`.
std::uint32_t chance_of(std::uint64_t count, std::uint64_t total, std::uint32_t step) {
  const std::uint64_t steps = 0x10000 / step;
  const std::uint64_t rounded = (2 * steps * (3 * count + 1) / (3 * total + 2) + 1) / 2;
  return step * static_cast<std::uint32_t>(std::clamp<std::uint64_t>(rounded, 1, steps - 1));
}

SymbolOdds odds_of(const std::array<std::uint32_t, 3>& counts) {
  std::array<Trit, 3> order{0, 1, 2};
  std::ranges::sort(order, [&](Trit a, Trit b) {
    return counts[a] != counts[b] ? counts[a] > counts[b] : a < b;
  });
  const std::uint64_t others = std::uint64_t{counts[order[1]]} + counts[order[2]];
  return {order[0], order[1], chance_of(others, others + counts[order[0]], 1),
          chance_of(counts[order[2]], others, 16)};
}

}  // namespace

void SymbolCounts::add(const SymbolCounts& other) {
  for (std::size_t context = 0; context < counts_.size(); ++context) {
    for (Trit symbol = 0; symbol < 3; ++symbol) {
      counts_[context][symbol] += other.counts_[context][symbol];
    }
  }
}

Model::Model(const SymbolCounts& sample, std::uint32_t scale) : odds_(sample.counts().size()) {
  // An entry takes 56 bits, and saves up to 1.6 a symbol.
  constexpr std::uint64_t fewest_symbols = 40;
  for (std::size_t context = 0; context < odds_.size(); ++context) {
    const std::array<std::uint32_t, 3>& counts = sample.counts()[context];
    if ((std::uint64_t{counts[0]} + counts[1] + counts[2]) * scale >= fewest_symbols) {
      odds_[context] = odds_of(counts);
    }
  }
}

Model::Model(ContextId contexts, std::string_view bytes) : odds_(contexts) {
  for (ByteReader reader(bytes); !reader.empty();) {
    const auto context = static_cast<ContextId>(reader.number(3));
    const SymbolOdds odds(static_cast<std::uint32_t>(reader.number(4)));
    expect_sensible(context < contexts && odds.first() < 3 && odds.second() < 3 &&
                    odds.first() != odds.second() && odds.not_first() > 0 && odds.not_second() > 0);
    odds_[context] = odds;
  }
}

std::string Model::bytes() const {
  std::string bytes;
  for (ContextId context = 0; context < odds_.size(); ++context) {
    if (lists(context)) {
      append_big_endian(bytes, context, 3);
      append_big_endian(bytes, odds_[context].word(), 4);
    }
  }
  return bytes;
}

}  // namespace bagh
