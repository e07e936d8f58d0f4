#include "db/codec/prefix_code.hpp"

#include <algorithm>
#include <vector>

#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"

namespace bagh {

TEST_CASE("The textbook's six letters get Huffman's lengths, and codes that count upward") {
  const CodeLengths lengths = code_lengths({45'000, 13'000, 12'000, 16'000, 9'000, 5'000});
  CHECK(lengths == CodeLengths{1, 3, 3, 3, 4, 4});

  // 0, 100, 101, 110, 1110 and 1111, from the lowest bit of the first byte on.
  const std::vector<std::uint8_t> symbols{0, 1, 2, 3, 4, 5};
  std::vector<std::uint8_t> bytes(coded_bytes(symbols.size()));
  bytes.resize(CodeWriter(lengths).write(symbols, bytes.data()) - bytes.data());
  CHECK(bytes == std::vector<std::uint8_t>{3, 0, 0b1101'0010, 0b1101'1101, 0b11});
}

TEST_CASE("However uneven the weights are, no code is too long") {
  std::array<std::uint64_t, 256> weights{};
  weights.fill(1);
  for (std::size_t symbol = 2; symbol < 60; ++symbol) {
    weights[symbol] = weights[symbol - 1] + weights[symbol - 2];
  }
  const CodeLengths lengths = code_lengths(weights);
  CHECK(std::ranges::min(lengths) >= 1);
  CHECK(std::ranges::max(lengths) <= longest_code);
  CHECK(has_prefix_code(lengths));
  CHECK_FALSE(has_prefix_code({1, 1, longest_code}));
  CHECK_FALSE(has_prefix_code({longest_code + 1}));
}

TEST_CASE("Any symbols are read as they were written, and not from fewer bytes") {
  const auto patterns = rc::gen::nonEmpty(rc::gen::oneOf(gen::bytes(3), gen::bytes(300)));
  check_property(200, gen::between(1, 600), patterns, [](int count, const std::string& pattern) {
    std::vector<std::uint8_t> symbols(count);
    std::array<std::uint64_t, 256> weights{};
    for (std::size_t i = 0; i < symbols.size(); ++i) {
      symbols[i] = static_cast<std::uint8_t>(pattern[i * i % pattern.size()]);
      ++weights[symbols[i]];
    }
    const CodeLengths lengths = code_lengths(weights);
    std::vector<std::uint8_t> bytes(2 * coded_bytes(count));
    const std::span written(bytes.data(), CodeWriter(lengths).write(symbols, bytes.data()));

    const CodeReader reader(lengths);
    std::vector<std::uint8_t> found(count);
    const auto rest = reader.read(written, found);
    return rest && rest->empty() && found == symbols &&
           !reader.read(written.first(written.size() - 1), found);
  });
}

TEST_CASE("A writer refuses a symbol that has no code, wherever it comes") {
  const CodeWriter writer(code_lengths({5, 3, 1}));
  check_property(100, gen::between(1, 600), gen::between(0, 599), [&](int count, int place) {
    std::vector<std::uint8_t> symbols(count, 2);
    std::vector<std::uint8_t> bytes(coded_bytes(count));
    const bool writes = writer.write(symbols, bytes.data()) != nullptr;
    symbols[place % count] = 3;
    return writes && writer.write(symbols, bytes.data()) == nullptr;
  });
}

}  // namespace bagh
