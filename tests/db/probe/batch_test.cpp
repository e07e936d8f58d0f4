#include "db/probe/batch.hpp"

#include <algorithm>
#include <atomic>
#include <random>
#include <set>
#include <stdexcept>
#include <vector>

#include "db/probe/block_source.hpp"
#include "db/store/database.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// A database that counts the blocks that it decodes, and fails at one of them.
class WatchedSource final : public BlockSource {
 public:
  explicit WatchedSource(const Database& database, int failing_read = 0)
      : database_(database), failing_read_(failing_read) {}

  const Index& index() const override { return database_.index(); }
  const Ledger& ledger() const override { return database_.ledger(); }
  const SliceSummary& summary(Slice slice) const override { return database_.summary(slice); }
  void expect_complete() const override {}
  std::unique_ptr<StoredClasses> stored_classes() const override {
    return database_.stored_classes();
  }
  std::size_t block_bytes() const override { return database_.block_bytes(); }
  BlockPlace locate(const SliceSummary& stored, ClassId id, GoatBits goats) const override {
    return database_.locate(stored, id, goats);
  }
  void read(BlockId block, std::vector<ValueByte>& values) const override {
    if (++reads_ == failing_read_) {
      throw DamageError({"watched-block", "a block is lost"});
    }
    database_.read(block, values);
  }

  int reads() const { return reads_; }

 private:
  const Database& database_;
  int failing_read_;
  mutable std::atomic<int> reads_ = 0;
};

/// Every position that play can reach, the opening and the last kill included.
std::vector<Position> shuffled_positions(const Game& game) {
  std::vector<Position> positions{game.start()};
  std::set<Position> seen{game.start()};
  for (std::size_t i = 0; i < positions.size(); ++i) {
    for (const Move move : legal_moves(game, positions[i])) {
      if (const Position next = after(game, positions[i], move); seen.insert(next).second) {
        positions.push_back(next);
      }
    }
  }
  std::ranges::shuffle(positions, std::mt19937(positions.size()));
  return positions;
}

TEST_CASE("A batch gets each position's value, and decodes each block once") {
  const Game game =
      built_in_game("len-choa").with({.goats = 4, .captures_to_win = 2, .opening_goats = 2});
  const ScratchFolder folder;
  solve_into(game, folder.path());
  const Database database(game, folder.path());
  const std::vector<Position> positions = shuffled_positions(game);

  SECTION("on any number of threads") {
    const PlainSolver truth(game);
    std::vector<Value> expected(positions.size());
    std::ranges::transform(positions, expected.begin(),
                           [&](const Position& position) { return truth.value(position); });
    for (const int threads : {1, 3}) {
      CHECK((batch_values(Tablebase(database), positions, {.threads = threads}) == expected));
    }
    CHECK(batch_values(Tablebase(database), {}, {.threads = 3}).empty());
  }
  SECTION("with room for only one block") {
    // On so small a board, each class of each slice is one block.
    const auto blocks = static_cast<int>(stored_slices(game).size() * database.index().classes());
    const WatchedSource source(database);
    batch_values(Tablebase(source, 0), positions);
    CHECK(std::ssize(positions) > 20 * std::ptrdiff_t{blocks});
    CHECK(source.reads() <= blocks);
  }
  SECTION("unless a block is damaged") {
    const WatchedSource source(database, 9);
    CHECK_THROWS_AS(batch_values(Tablebase(source), positions, {.threads = 3}), DamageError);
  }
  SECTION("unless its caller gives up") {
    const WatchedSource source(database);
    const auto give_up = [](std::size_t /*done*/) { throw std::out_of_range("enough"); };
    CHECK_THROWS_AS(batch_values(Tablebase(source), positions, {.on_progress = give_up}),
                    std::out_of_range);
    CHECK(source.reads() < 10);
  }
}

}  // namespace
}  // namespace bagh
