// Hashes each slice from classes that come whole, with the values of all their slices together.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "db/index/hash.hpp"
#include "db/index/index.hpp"
#include "db/index/value_byte.hpp"
#include "db/probe/ledger.hpp"

namespace bagh {

class ClassHashes {
 public:
  /// For each layer of the ledger.
  ClassHashes(const Index& index, const Ledger& ledger) {
    for (const auto& [slice, summary] : ledger.slices) {
      hashes_[slice].resize(index.classes());
    }
  }

  /// Safe from several threads, for different classes.
  void add(ClassId id, Slice slice, std::span<const ValueByte> values) {
    hashes_.at(slice)[id] = hash_bytes(values);
  }

  std::uint64_t of(Slice slice) const { return hash_hashes(hashes_.at(slice)); }

 private:
  std::map<Slice, std::vector<std::uint64_t>> hashes_;
};

}  // namespace bagh
