#include "db/codec.hpp"

#include <zstd.h>

#include "db/keys.hpp"
#include "engine/errors.hpp"

namespace bagh {

struct Codec::State {
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer{ZSTD_createCCtx(), ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::string packed = std::string(1 + ZSTD_compressBound(block_values), '\0');
};

Codec::Codec() : state_(std::make_unique<State>()) {}
Codec::Codec(Codec&&) noexcept = default;
Codec::~Codec() = default;

std::string_view Codec::pack(std::span<const ValueByte> values, const Shape& /*shape*/,
                             std::uint32_t /*offset*/) {
  std::string& packed = state_->packed;
  const std::size_t size = ZSTD_compressCCtx(state_->packer.get(), &packed[1], packed.size() - 1,
                                             values.data(), values.size(), 1);
  return {packed.data(), 1 + size};
}

void Codec::unpack(std::string_view packed, const Shape& /*shape*/, std::uint32_t /*offset*/,
                   std::span<ValueByte> values) {
  if (packed.empty() || packed[0] != 0 ||
      ZSTD_decompressDCtx(state_->unpacker.get(), values.data(), values.size(), &packed[1],
                          packed.size() - 1) != values.size()) {
    throw DamageError("a block cannot be unpacked");
  }
}

}  // namespace bagh
