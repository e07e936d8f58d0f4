// A symbol can be read only once the length of the one before is known. So many symbols are cut
// into four streams, which the processor reads side by side:
//
//     | the bytes of each stream, as 2 bytes | the streams, each code's first bit lowest |

#include "db/codec/prefix_code.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace bagh {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t fewest_for_four_streams = 256;
/// As many codes as surely fit in 64 bits, beside what is left of a byte.
constexpr std::size_t codes_a_word = (64 - 7) / longest_code;

/// A writer's entry for a symbol with no code. It shows in a sum of entries, above their lengths.
constexpr std::uint64_t no_code = 256;

template <typename Byte>
std::span<Byte> stream_of(std::span<Byte> symbols, std::size_t stream, std::size_t streams) {
  const std::size_t share = symbols.size() / streams;
  return symbols.subspan(stream * share, stream + 1 < streams ? share : std::dynamic_extent);
}

/// The symbols that have a code, by its length and then by their value.
class CanonicalOrder {
 public:
  explicit CanonicalOrder(const CodeLengths& lengths) {
    // Most symbols of most codes are missing, in one long run.
    for (std::size_t first = 0; first < lengths.size(); first += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, &lengths[first], sizeof eight);
      for (std::size_t symbol = first; eight != 0; ++symbol, eight >>= 8U) {
        symbols_[eight & 0xFFU][counts_[eight & 0xFFU]++] = static_cast<std::uint8_t>(symbol);
      }
    }
  }

  /// Calls `visit(symbol, code)` for each code of that length, which must ascend from call to call.
  /// The codes count upward, and are given with their first bit lowest.
  template <typename Visit>
  void for_each(int length, const Visit& visit) {
    for (const std::uint8_t symbol : std::span(symbols_[length]).first(counts_[length])) {
      visit(symbol, code_);
      const std::uint32_t last_zero = std::bit_floor(~code_ & ((1U << length) - 1));
      code_ = (code_ & (last_zero - 1)) | last_zero;
    }
  }

 private:
  std::array<std::array<std::uint8_t, 256>, longest_code + 1> symbols_{};
  std::array<std::size_t, longest_code + 1> counts_{};
  std::uint32_t code_ = 0;
};

/// `leaves` ascend, and are at least two. Each has its weight above its symbol's eight bits.
CodeLengths huffman_lengths(std::span<const std::uint64_t> leaves, std::uint64_t least_weight) {
  // The leaves come first, and then the joints in the order that they are made, which ascends too.
  // They are left unset, as a block has a tenth of the symbols that there is room for.
  std::array<std::uint64_t, 512> weights;
  std::array<std::uint16_t, 512> parents;
  const std::size_t count = leaves.size();
  std::ranges::transform(leaves, weights.begin(),
                         [&](std::uint64_t leaf) { return std::max(leaf >> 8U, least_weight); });
  const std::size_t root = 2 * count - 2;
  for (std::size_t made = count, leaf = 0, joint = count; made <= root; ++made) {
    weights[made] = UINT64_MAX;
    std::uint64_t sum = 0;
    for (int child = 0; child < 2; ++child) {
      const std::size_t is_leaf =
          (leaf < count ? 1 : 0) & (weights[leaf] <= weights[joint] ? 1 : 0);
      const std::size_t least = is_leaf == 1 ? leaf : joint;
      leaf += is_leaf;
      joint += 1 - is_leaf;
      sum += weights[least];
      parents[least] = static_cast<std::uint16_t>(made);
    }
    weights[made] = sum;
  }

  std::array<std::uint8_t, 512> depths{};
  for (std::size_t node = root; node-- > 0;) {
    depths[node] = static_cast<std::uint8_t>(depths[parents[node]] + 1);
  }
  CodeLengths lengths{};
  for (std::size_t leaf = 0; leaf < count; ++leaf) {
    lengths[leaves[leaf] & 0xFFU] = depths[leaf];
  }
  return lengths;
}

}  // namespace

CodeLengths code_lengths(const std::array<std::uint64_t, 256>& weights) {
  std::array<std::uint64_t, 256> listed{};
  std::size_t count = 0;
  for (std::size_t symbol = 0; symbol < weights.size(); ++symbol) {
    listed[count] = (weights[symbol] << 8U) | symbol;
    count += weights[symbol] > 0 ? 1 : 0;
  }
  const std::span<std::uint64_t> leaves(listed.data(), count);
  CodeLengths lengths{};
  if (count < 2) {
    lengths[listed[0] & 0xFFU] = static_cast<std::uint8_t>(count);
    return lengths;
  }
  std::ranges::sort(leaves);
  // Rare symbols are made commoner until no code is too long.
  const std::uint64_t total = std::reduce(weights.begin(), weights.end());
  for (std::uint64_t least = (total >> longest_code) + 1;; least *= 2) {
    lengths = huffman_lengths(leaves, least);
    if (lengths[leaves.front() & 0xFFU] <= longest_code) {
      return lengths;
    }
  }
}

bool has_prefix_code(const CodeLengths& lengths) {
  constexpr std::uint32_t all_codes = 1U << longest_code;
  std::uint32_t taken = 0;
  for (const std::uint8_t length : lengths) {
    if (length > 0) {
      taken += length > longest_code ? all_codes + 1 : all_codes >> length;
    }
  }
  return taken <= all_codes;
}

CodeWriter::CodeWriter(const CodeLengths& lengths) {
  entries_.fill(no_code);
  CanonicalOrder order(lengths);
  for (int length = 1; length <= longest_code; ++length) {
    order.for_each(length, [&](std::uint8_t symbol, std::uint64_t code) {
      entries_[symbol] = (code << (64 - length)) + length;
    });
  }
}

std::uint8_t* CodeWriter::write(std::span<const std::uint8_t> symbols, std::uint8_t* to) const {
  if (symbols.empty()) {
    return to;
  }
  const std::size_t streams = symbols.size() < fewest_for_four_streams ? 1 : 4;
  std::uint8_t* end = to + 2 * streams;
  for (std::size_t stream = 0; stream < streams; ++stream) {
    const std::uint8_t* const start = end;
    end = write_stream(stream_of(symbols, stream, streams), end);
    if (end == nullptr) {
      return nullptr;
    }
    const auto bytes = static_cast<std::uint16_t>(end - start);
    std::memcpy(to + 2 * stream, &bytes, sizeof bytes);
  }
  return end;
}

std::uint8_t* CodeWriter::write_stream(std::span<const std::uint8_t> symbols,
                                       std::uint8_t* to) const {
  std::uint64_t word = 0;
  std::uint32_t bits = 0;
  std::uint64_t sums = 0;
  const auto put = [&](std::span<const std::uint8_t> few) {
    // They are joined apart from the word, so that they need not wait for it. The lengths in the
    // lowest byte do no harm, as the codes never reach down to it.
    std::uint64_t joined = 0;
    std::uint64_t sum = 0;
#pragma GCC unroll 5
    for (const std::uint8_t symbol : few) {
      const std::uint64_t entry = entries_[symbol];
      joined = (joined >> (entry % 64)) | entry;
      sum += entry;
    }
    sums |= sum;
    const std::uint32_t length = sum % 64;
    word |= (joined >> (-length % 64)) << bits;
    bits += length;
    std::memcpy(to, &word, sizeof word);
    to += bits / 8;
    word >>= bits / 8 * 8;
    bits %= 8;
  };
  for (; symbols.size() >= codes_a_word; symbols = symbols.subspan(codes_a_word)) {
    put(symbols.first(codes_a_word));
  }
  put(symbols);
  return static_cast<std::uint16_t>(sums) >= no_code ? nullptr : to + (bits > 0 ? 1 : 0);
}

CodeReader::CodeReader(const CodeLengths& lengths) {
  // The table for one more bit is the last one twice, with the codes of that length in its gaps.
  CanonicalOrder order(lengths);
  for (int length = 1; length <= longest_code; ++length) {
    const std::size_t half = std::size_t{1} << (length - 1);
    std::copy_n(entries_.begin(), half, &entries_[half]);
    order.for_each(length, [&](std::uint8_t symbol, std::uint32_t code) {
      entries_[code] = {static_cast<std::uint8_t>(length), symbol};
    });
  }
}

std::optional<std::span<const std::uint8_t>> CodeReader::read(
    std::span<const std::uint8_t> from, std::span<std::uint8_t> symbols) const {
  const bool is_sound = symbols.empty() ||
                        (symbols.size() < fewest_for_four_streams ? read_streams<1>(from, symbols)
                                                                  : read_streams<4>(from, symbols));
  return is_sound ? std::optional(from) : std::nullopt;
}

template <std::size_t streams>
bool CodeReader::read_streams(std::span<const std::uint8_t>& from,
                              std::span<std::uint8_t> symbols) const {
  const std::uint8_t* const bytes = from.data();
  std::array<std::size_t, streams> next_bit{};
  std::array<std::size_t, streams> ends{};
  std::size_t end = 2 * streams;
  for (std::size_t stream = 0; stream < streams; ++stream) {
    next_bit[stream] = 8 * end;
    end += bytes[2 * stream] + 256U * bytes[2 * stream + 1];
    ends[stream] = end;
  }
  if (end > from.size()) {
    return false;
  }

  const auto take = [&](std::size_t& bit, std::uint8_t* to, std::size_t count) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes + bit / 8, sizeof word);
    word >>= bit % 8;
#pragma GCC unroll 5
    for (std::size_t i = 0; i < count; ++i) {
      const Entry entry = entries_[word % entries_.size()];
      to[i] = entry.symbol;
      word >>= entry.length;
      bit += entry.length;
    }
  };
  const std::size_t share = symbols.size() / streams;
  std::size_t done = 0;
  for (; done + codes_a_word <= share; done += codes_a_word) {
#pragma GCC unroll 4
    for (std::size_t stream = 0; stream < streams; ++stream) {
      take(next_bit[stream], &symbols[stream * share + done], codes_a_word);
    }
  }
  bool ends_as_told = true;
#pragma GCC unroll 4
  for (std::size_t stream = 0; stream < streams; ++stream) {
    for (std::uint8_t& symbol : stream_of(symbols, stream, streams).subspan(done)) {
      take(next_bit[stream], &symbol, 1);
    }
    ends_as_told &= (next_bit[stream] + 7) / 8 == ends[stream];
  }
  from = from.subspan(end);
  return ends_as_told;
}

}  // namespace bagh
