#include "solver/verify/class_copy.hpp"

#include "solver/verify/proof.hpp"

namespace bagh {

class ClassCopy::Reader final : public StoredClasses {
 public:
  explicit Reader(const ClassCopy& copy) : copy_(copy) {}

  void read(const SliceSummary& stored, ClassId id, std::span<ValueByte> values) override {
    const BlockKind kind = block_kind(stored.distances);
    const std::vector<std::string>& blocks = copy_.slices_.at(stored.slice)[id].blocks;
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
      codec_.decode(blocks[block], copy_.index_.shape(id, stored.slice.goats),
                    block * block_values(kind), block_of(values, block, kind));
    }
  }

 private:
  const ClassCopy& copy_;
  Codec codec_;
};

ClassCopy::ClassCopy(const BlockSource& source) : index_(source.index()) {
  double bits = 0;
  for (const auto& [slice, summary] : source.ledger().slices) {
    bits += static_cast<double>(index_.entries(slice)) * (summary.distances ? 4 : 1);
  }
  expect_memory_for_proof(bits / 8);
  for (const auto& [slice, summary] : source.ledger().slices) {
    slices_[slice].resize(index_.classes());
  }
}

void ClassCopy::add(const SliceSummary& stored, ClassId id, std::span<const ValueByte> values) {
  slices_.at(stored.slice)[id] =
      encoder_.encode(values, index_.shape(id, stored.slice.goats), block_kind(stored.distances));
}

std::unique_ptr<StoredClasses> ClassCopy::reader() const {
  return std::make_unique<Reader>(*this);
}

}  // namespace bagh
