// Packs a block of values, and unpacks it.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "db/shape.hpp"
#include "db/value_byte.hpp"

namespace bagh {

/// Holds working memory, so each thread needs its own.
class Codec {
 public:
  Codec();
  Codec(Codec&&) noexcept;
  ~Codec();

  /// `values` lie at `offset` in a class of that shape. The result lasts until the next call.
  std::string_view pack(std::span<const ValueByte> values, const Shape& shape,
                        std::uint32_t offset);

  /// Fills `values`, which must be followed by `kernel_slack`. Throws DamageError if `packed` is no
  /// block of that length.
  void unpack(std::string_view packed, const Shape& shape, std::uint32_t offset,
              std::span<ValueByte> values);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace bagh
