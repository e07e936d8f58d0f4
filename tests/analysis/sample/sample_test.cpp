#include "analysis/sample/sample.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <vector>

#include "db/store/database.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/rules/moves.hpp"
#include "solver/plan/threads.hpp"
#include "solver/solve.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/samples.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// Gives a database's blocks without being one, as a pack does.
class PlainBlocks final : public BlockSource {
 public:
  explicit PlainBlocks(const BlockSource& inner) : inner_(inner) {}

  const Index& index() const override { return inner_.index(); }
  const Ledger& ledger() const override { return inner_.ledger(); }
  const SliceSummary& summary(Slice slice) const override { return inner_.summary(slice); }
  void expect_complete() const override { inner_.expect_complete(); }
  BlockPlace locate(const SliceSummary& stored, ClassId id, GoatBits goats) const override {
    return inner_.locate(stored, id, goats);
  }
  void read(BlockId block, std::vector<ValueByte>& values) const override {
    inner_.read(block, values);
  }
  std::unique_ptr<StoredClasses> stored_classes() const override { return inner_.stored_classes(); }
  std::size_t block_bytes() const override { return inner_.block_bytes(); }

 private:
  const BlockSource& inner_;
};

/// A game with symmetries and an opening of two goats, small enough to draw each position often.
struct SampledGame {
  static const SampledGame& shared() {
    static const SampledGame sampled;
    return sampled;
  }

  Game game = small_grid_game().with({.goats = 3, .captures_to_win = 2});
  PlainSolver truth{game};
  ScratchFolder folder;
  std::size_t slices = solve_into(game, folder.path());
  Database database{game, folder.path()};
};

std::vector<Found> sample_of(const BlockSource& source, const SampleRequest& request) {
  std::vector<Found> all;
  const std::uint64_t count = sample_positions(
      Tablebase(source), request,
      [&](std::span<const Found> batch) { all.insert(all.end(), batch.begin(), batch.end()); });
  CHECK(count == all.size());
  return all;
}

bool same_positions(const std::vector<Found>& a, const std::vector<Found>& b) {
  return std::ranges::equal(a, b, {}, &Found::position, &Found::position);
}

Criteria with_pattern(Criteria criteria, std::string_view letters) {
  criteria.pattern = parse_pattern(SampledGame::shared().game.board(), letters);
  return criteria;
}

/// How far the sample is from giving each position of a search the same chance, in standard
/// deviations of Pearson's statistic.
double unevenness(const Criteria& criteria) {
  constexpr std::uint64_t each = 30;
  const SampledGame& sampled = SampledGame::shared();
  std::map<Position, int> drawn;
  find_positions(sampled.database, criteria, UINT64_MAX, [&](std::span<const Found> batch) {
    for (const Found& found : batch) {
      drawn[canonical(sampled.game, found.position)] = 0;
    }
  });
  REQUIRE(drawn.size() > 5);
  const std::vector<Found> sample = sample_of(sampled.database, {criteria, each * drawn.size(), 1});
  REQUIRE(sample.size() == each * drawn.size());
  CHECK(std::ranges::all_of(sample, [&](const Found& found) {
    ++drawn.at(canonical(sampled.game, found.position));
    return criteria.pattern.matches(found.position) &&
           found.value == sampled.truth.value(found.position);
  }));
  double statistic = 0;
  for (const auto& [position, times] : drawn) {
    statistic += std::pow(times - double{each}, 2) / each;
  }
  const auto freedom = static_cast<double>(drawn.size() - 1);
  return std::abs(statistic - freedom) / std::sqrt(2 * freedom);
}

TEST_CASE("A uniform sample gives each position that a search finds the same chance") {
  // Symmetric positions, the opening, and images that match twice are many among these.
  CHECK(unevenness({.shed = Range{2}}) < 4);
  CHECK(unevenness({.shed = Range{1}, .killed = {1, 1}}) < 4);
  CHECK(unevenness({.to_move = Side::goats, .shed = Range{2}, .killed = {0, 0}}) < 4);
  CHECK(unevenness(with_pattern({.shed = Range{1}}, "T???????????")) < 4);
  CHECK(unevenness(with_pattern({.killed = {1, 1}}, "?G???X??????")) < 4);
}

TEST_CASE("A uniform sample is as even among the positions with wanted values") {
  CHECK(unevenness({.shed = Range{1}, .winner = Winner::tigers}) < 4);
  CHECK(unevenness(with_pattern({.plies = Range{2, 3}}, "?T??????????")) < 4);
  CHECK(unevenness({.zugzwang = true}) < 4);
}

TEST_CASE("With piles too a sample has each position that a search finds, about as often") {
  const Game game = small_piles_game();
  const ScratchFolder root;
  SolveObserver silent;
  solve(game, root.path(), {}, silent);
  const Database database(game, root.path());
  const Criteria criteria{.pattern = parse_pattern(game.board(), "T*X/[3]*X/X**/XX*")};
  const std::uint64_t all = count_positions(database, criteria);
  REQUIRE(all > 20);
  std::map<Position, int> drawn;
  for (const Found& found : sample_of(database, {criteria, 60 * all, 1})) {
    ++drawn[found.position];
  }
  CHECK(drawn.size() == all);
  for (const auto& [position, times] : drawn) {
    CHECK((position.height(point_at(3)) == 3 && times > 25 && times < 100));
  }
}

TEST_CASE("A sample shows positions in all their mirror images") {
  const SampledGame& sampled = SampledGame::shared();
  for (const Criteria& criteria : {Criteria(), Criteria{.winner = Winner::tigers}}) {
    std::set<PointSet> tigers;
    for (const Found& found : sample_of(sampled.database, {criteria, 5000})) {
      tigers.insert(found.position.tigers);
    }
    CHECK(tigers.size() == 12 * 11 / 2);
  }
}

TEST_CASE("A seed gives the same sample on any number of threads and from any source") {
  const SampledGame& sampled = SampledGame::shared();
  for (SampleRequest request :
       {SampleRequest{{}, 500}, SampleRequest{{.winner = Winner::tigers}, 500},
        SampleRequest{{.zugzwang = true}, 50}, SampleRequest{{}, 60, 0, SampleSource::play}}) {
    std::vector<Found> alone;
    std::vector<Found> together;
    run_on_threads(1, [&] { alone = sample_of(sampled.database, request); });
    run_on_threads(3, [&] { together = sample_of(PlainBlocks(sampled.database), request); });
    CHECK(alone.size() == request.count);
    CHECK(same_positions(alone, together));
    ++request.seed;
    CHECK_FALSE(same_positions(alone, sample_of(sampled.database, request)));
  }
}

TEST_CASE("A sample from play has only positions that can arise, and that pass the filters") {
  const SampledGame& sampled = SampledGame::shared();
  std::set<Position> reached{sampled.game.start()};
  for (std::vector<Position> open{sampled.game.start()}; !open.empty();) {
    const Position position = open.back();
    open.pop_back();
    for (const Move move : legal_moves(sampled.game, position)) {
      if (const Position next = after(sampled.game, position, move); reached.insert(next).second) {
        open.push_back(next);
      }
    }
  }
  const Criteria criteria = with_pattern({.to_move = Side::tigers, .shed = {0, 1}}, "?G??????????");
  const std::vector<Found> sample =
      sample_of(sampled.database, {criteria, 100, 3, SampleSource::play});
  CHECK(sample.size() == 100);
  for (const auto& [position, value] : sample) {
    CHECK(reached.contains(position));
    CHECK(value == sampled.truth.value(position));
    CHECK((position.to_move == Side::tigers && position.shed <= 1 &&
           position.goats.contains(point_at(1))));
  }
}

TEST_CASE("A sample ends, empty, when nothing matches") {
  const SampledGame& sampled = SampledGame::shared();
  for (const Criteria& criteria :
       {Criteria{.shed = Range{4}}, Criteria{.plies = Range{200}}, with_pattern({}, "TTT?????????"),
        with_pattern({.to_move = Side::tigers, .killed = {1, 1}, .winner = Winner::draw},
                     "TGX?????????")}) {
    CHECK(sample_of(sampled.database, {criteria, 1'000'000'000'000}).empty());
  }
}

}  // namespace
TEST_CASE("A distinct sample has no mirror image twice, and ends when there are no more",
          "[long]") {
  const SampledGame& sampled = SampledGame::shared();
  const SampleSource from = GENERATE(SampleSource::uniform, SampleSource::play);
  const Criteria criteria{.shed = {2}};
  const std::uint64_t all = count_positions(sampled.database, criteria);
  for (const std::uint64_t count : {std::uint64_t{3}, all + 1}) {
    const std::vector<Found> sample = sample_of(sampled.database, {criteria, count, 1, from, true});
    std::set<Position> distinct;
    for (const Found& found : sample) {
      distinct.insert(canonical(sampled.game, found.position));
    }
    CHECK(distinct.size() == sample.size());
    CHECK(sample.size() >= (from == SampleSource::uniform ? std::min(count, all) : 3));
  }
}

}  // namespace bagh
