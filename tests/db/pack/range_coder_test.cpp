#include "db/pack/range_coder.hpp"

#include <cmath>
#include <random>

#include "support/generators.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

TEST_CASE("Symbols read back as they were coded, in hardly more than their entropy") {
  check_property(60, gen::seeds(), gen::between(0, 20'000), [](std::uint64_t seed, int length) {
    // The contexts run from even odds to near certainty.
    constexpr ContextId contexts = 4;
    std::mt19937_64 random(seed);
    std::vector<std::pair<ContextId, Trit>> symbols(length);
    SymbolCounts counts(contexts);
    for (auto& [context, symbol] : symbols) {
      context = static_cast<ContextId>(random() % contexts);
      symbol =
          static_cast<Trit>(random() % (1U << (4 * context)) == 0 ? random() % 3 : context % 3);
      counts.code(context, symbol);
    }
    const Model model(contexts, Model(counts, 100).bytes());
    RangeEncoder encoder(model);
    double bits = 0;
    for (const auto& [context, symbol] : symbols) {
      encoder.code(context, symbol);
      const std::array<std::uint32_t, 3>& seen = counts.counts()[context];
      bits += std::log2(1.0 * (seen[0] + seen[1] + seen[2]) / seen[symbol]);
    }
    const std::string bytes = std::move(encoder).finish();
    ENSURE(static_cast<double>(bytes.size()) < bits / 8 * 1.01 + 4);

    RangeDecoder decoder(model, bytes);
    return std::ranges::all_of(
        symbols, [&](const auto& each) { return decoder.code(each.first, 0) == each.second; });
  });
}

}  // namespace
}  // namespace bagh
