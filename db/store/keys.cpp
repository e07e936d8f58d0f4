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

std::string Keys::prefix(SlicePart part) const {
  std::string key = edition_;
  const Slice slice = part.slice;
  for (const int field :
       {static_cast<int>(slice.to_move) + 2 * slice.layer, slice.killed, slice.goats}) {
    append_big_endian(key, field, 1);
  }
  if (part.parts > 1) {
    append_big_endian(key, part.parts, 1);
    append_big_endian(key, part.number, 1);
  }
  return key;
}

std::string Keys::block(SlicePart part, ClassId id, std::uint32_t block) const {
  std::string key = prefix(part);
  append_big_endian(key, id, 4);
  append_big_endian(key, block, 2);
  return key;
}

std::string Keys::summary(SlicePart part) const {
  return prefix(part) + '\xFF';
}

std::string_view Keys::key_in(std::string_view head) const {
  return head.substr(std::min(head.find(edition_), head.size()));
}

std::optional<Slice> Keys::slice_in(std::string_view head) const {
  return slice_of(key_in(head));
}

std::optional<SlicePart> Keys::part_in(std::string_view head) const {
  return part_of(key_in(head));
}

std::optional<Slice> Keys::slice_of(std::string_view key) const {
  if (!is_own(key) || key.size() < prefix({}).size()) {
    return std::nullopt;
  }
  key.remove_prefix(edition_.size());
  const auto side_and_layer = static_cast<std::uint8_t>(key[0]);
  return Slice{side_and_layer % 2 == 0 ? Side::tigers : Side::goats,
               static_cast<std::uint8_t>(key[1]), static_cast<std::uint8_t>(key[2]),
               side_and_layer / 2};
}

std::optional<SlicePart> Keys::part_of(std::string_view first_key) const {
  const std::optional<Slice> slice = slice_of(first_key);
  const std::size_t at = prefix({}).size();
  if (!slice || first_key.size() < at + 2) {
    return std::nullopt;
  }
  const SlicePart part{*slice, std::max<ClassId>(static_cast<std::uint8_t>(first_key[at]), 1),
                       static_cast<std::uint8_t>(first_key[at + 1])};
  return part.number < part.parts ? std::optional(part) : std::nullopt;
}

}  // namespace bagh
