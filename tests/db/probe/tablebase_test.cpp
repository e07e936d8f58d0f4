#include "db/probe/tablebase.hpp"

#include <atomic>

#include "db/probe/block_source.hpp"
#include "engine/notation/catalog.hpp"
#include "support/catch.hpp"
#include "support/plain_solver.hpp"
#include "support/solving.hpp"
#include "support/without_kills.hpp"

namespace bagh {
namespace {

/// A source with no store behind it, and no forced kills: each class of each slice is a block, from
/// the plain solver.
class PlainSource final : public BlockSource {
 public:
  explicit PlainSource(const Oracle& truth)
      : truth_(truth),
        ledger_(Ledger::begin(truth.game())),
        index_(truth.game(), ledger_.layout),
        slices_(stored_slices(truth.game())) {
    for (const Slice slice : slices_) {
      ledger_.slices[slice] = {.slice = slice, .kills = false};
    }
  }

  const Index& index() const override { return index_; }
  const Ledger& ledger() const override { return ledger_; }
  const SliceSummary& summary(Slice slice) const override { return ledger_.slices.at(slice); }
  void expect_complete() const override {}
  std::unique_ptr<StoredClasses> stored_classes() const override { return nullptr; }
  std::size_t block_bytes() const override { return 200; }

  BlockPlace locate(const SliceSummary& stored, ClassId id, GoatBits goats) const override {
    const auto slice =
        static_cast<BlockId>(std::ranges::find(slices_, stored.slice) - slices_.begin());
    return {1 + slice * index_.classes() + id,
            index_.shape(id, stored.slice.goats).offset_of(goats)};
  }

  void read(BlockId block, std::vector<ValueByte>& values) const override {
    ++reads_;
    const Slice slice = slices_.at((block - 1) / index_.classes());
    values.clear();
    for (std::uint32_t offset = 0; offset < index_.class_size(slice.goats); ++offset) {
      const Value value = truth_.value(
          index_.position_at(slice, static_cast<ClassId>((block - 1) % index_.classes()), offset));
      const Side winner = value.winner == Winner::tigers ? Side::tigers : Side::goats;
      values.push_back(value.plies ? win_byte(winner, (*value.plies + 1) / 2)
                                   : Scale::without_kills().last_draw());
    }
  }

  int reads() const { return reads_; }

 private:
  const Oracle& truth_;
  Ledger ledger_;
  Index index_;
  std::vector<Slice> slices_;
  mutable std::atomic<int> reads_ = 0;
};

TEST_CASE("A tablebase reads any source of blocks, and a larger cache only spares it reads") {
  const PlainSolver truth(built_in_game("len-choa").with({.goats = 3, .captures_to_win = 2}));
  const PlainSource uncached(truth);
  const PlainSource cached(truth);
  CHECK(first_difference(WithoutKills(truth), Tablebase(uncached, 0)).empty());
  CHECK(first_difference(WithoutKills(truth), Tablebase(cached, 10'000'000)).empty());
  CHECK(cached.reads() < uncached.reads());
}

}  // namespace
}  // namespace bagh
