#include "db/store/keys.hpp"

#include <algorithm>

namespace bagh {

Keys::Keys(const Ledger& ledger) {
  std::string identity;
  append_big_endian(identity, ledger.rules.fingerprint, 8);
  append_big_endian(identity, ledger.layout.row_half.bits(), 4);
  for (const Symmetry& symmetry : ledger.layout.symmetries) {
    for (const Point image : symmetry.images()) {
      append_big_endian(identity, index_of(image), 1);
    }
  }
  append_big_endian(edition_, hash_text(identity), 4);
}

std::string Keys::prefix(Slice slice) const {
  std::string key = edition_;
  for (const int field : {static_cast<int>(slice.to_move), slice.killed, slice.goats}) {
    append_big_endian(key, field, 1);
  }
  return key;
}

std::string Keys::block(Slice slice, ClassId id, std::uint32_t block) const {
  std::string key = prefix(slice);
  append_big_endian(key, id, 4);
  append_big_endian(key, block, 2);
  return key;
}

std::string Keys::summary(Slice slice) const {
  return prefix(slice) + '\xFF';
}

std::optional<Slice> Keys::slice_in(std::string_view head) const {
  return slice_of(head.substr(std::min(head.find(edition_), head.size())));
}

std::optional<Slice> Keys::slice_of(std::string_view key) const {
  if (!key.starts_with(edition_) || key.size() < prefix({}).size()) {
    return std::nullopt;
  }
  key.remove_prefix(edition_.size());
  return Slice{key[0] == 0 ? Side::tigers : Side::goats, static_cast<std::uint8_t>(key[1]),
               static_cast<std::uint8_t>(key[2])};
}

}  // namespace bagh
