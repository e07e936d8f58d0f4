#include "analysis/sample/sample.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "analysis/explorer/explorer.hpp"
#include "analysis/find/class_walk.hpp"
#include "analysis/sample/census.hpp"
#include "analysis/sample/position_draw.hpp"
#include "db/probe/batch.hpp"
#include "engine/players/match.hpp"
#include "engine/players/player_kind.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// Deals each number below a size once, at random. It keeps only the places that it has disturbed.
class Deck {
 public:
  explicit Deck(std::uint64_t size) : size_(size) {}

  std::uint64_t size() const { return size_; }

  std::uint64_t deal(std::mt19937_64& random) {
    const std::uint64_t place = random() % size_;
    const std::uint64_t number = at(place);
    const std::uint64_t last = at(--size_);
    moved_[place] = last;
    return number;
  }

 private:
  std::uint64_t at(std::uint64_t place) const {
    const auto found = moved_.find(place);
    return found == moved_.end() ? place : found->second;
  }

  std::uint64_t size_;
  std::unordered_map<std::uint64_t, std::uint64_t> moved_;
};

/// Only the standard's engines are used, as its distributions differ from library to library.
class Sampler {
 public:
  Sampler(const Tablebase& tablebase, const SampleRequest& request, const SampleSink& deliver)
      : tablebase_(tablebase),
        criteria_(request.criteria),
        plan_(tablebase.source(), criteria_),
        draw_(tablebase.game(), criteria_.pattern, slices_to_draw_from()),
        deliver_(deliver),
        random_(request.seed),
        left_(request.count),
        distinct_(request.distinct) {}

  /// Whether the pattern and the ledger alone show that nothing matches.
  bool is_hopeless() const { return draw_.empty(); }
  std::uint64_t delivered() const { return delivered_; }

  /// Tries positions at random, until so few have the wanted values that a census is quicker.
  void sample_uniformly() {
    // The positions of the opening are few, and each takes long to value.
    // Only a census can tell that distinct ones have run out.
    const bool may_be_slow = may_refuse() || plan_.promising_slices().empty();
    const double entries = may_be_slow ? Census::entries_to_read(plan_) : INFINITY;
    for (std::uint64_t tries = 0; left_ > 0;) {
      if (census_is_quicker(entries, tries)) {
        sample_by_census();
        return;
      }
      // Few at first, so that results start to flow.
      const std::uint64_t hope = may_refuse() ? std::max(left_, tries / 8) : left_;
      std::vector<Position> positions(std::min({hope, 7 * tries + 64, largest_batch}));
      std::ranges::generate(positions, [&] { return draw_.next(random_); });
      hand_over(keep_wanted(positions));
      tries += positions.size();
    }
  }

  void sample_from_play() {
    constexpr std::uint64_t most_games_at_once = 1024;
    constexpr std::uint64_t most_games_for_one = 2000;
    const std::uint64_t first_seed = random_();
    const std::vector<Symmetry> symmetries = symmetries_of(tablebase_.game());
    std::uint64_t played = 0;
    std::uint64_t played_at_last = 0;
    const auto is_too_rare = [&] {
      return distinct_ ? played - played_at_last >= most_games_for_one
                       : played / most_games_for_one > delivered_;
    };
    while (left_ > 0 && !is_too_rare()) {
      std::vector<std::vector<Found>> games(std::min(played + 4, most_games_at_once));
      tbb::parallel_for(std::size_t{0}, games.size(), [&](std::size_t i) {
        games[i] = sample_of_game(first_seed + played + i, symmetries);
      });
      std::vector<Found> batch;
      for (const std::vector<Found>& game : games) {
        batch.insert(batch.end(), game.begin(), game.end());
      }
      played += games.size();
      if (hand_over(std::move(batch))) {
        played_at_last = played;
      }
    }
  }

 private:
  static constexpr std::uint64_t largest_batch = 1U << 20U;

  bool may_refuse() const { return criteria_.filters_values() || distinct_; }

  std::vector<Slice> slices_to_draw_from() const {
    const Game& game = tablebase_.game();
    std::vector<Slice> slices = plan_.promising_slices();
    std::ranges::for_each(slices, [](Slice& slice) { slice.layer = 0; });
    slices.erase(std::ranges::unique(slices).begin(), slices.end());
    for (int placed = 0; placed < opening_goats_left(game, game.start()); ++placed) {
      if (const Slice slice{Side::goats, 0, placed}; criteria_.admits_slice(game, slice)) {
        slices.push_back(slice);
      }
    }
    return slices;
  }

  /// By counts and never by a clock, so that a seed gives the same sample everywhere.
  bool census_is_quicker(double entries, std::uint64_t tries) const {
    // A try decodes a block or several, of which a census would use every entry.
    constexpr double entries_a_try = 30'000;
    const double tries_each = static_cast<double>(tries + 1) / static_cast<double>(delivered_ + 1);
    const std::uint64_t readings = 2 + left_ / largest_batch;
    return static_cast<double>(left_) * tries_each * entries_a_try >
           entries * static_cast<double>(readings);
  }

  void sample_by_census() {
    const Census census(plan_);
    // Any that were found by trying may come again.
    const std::uint64_t to_spare = seen_.size();
    for (Deck deck(census.size()); left_ > 0 && deck.size() > 0;) {
      const std::uint64_t wanted = std::min(left_, largest_batch);
      std::vector<std::uint64_t> numbers(distinct_ ? std::min(wanted + to_spare, deck.size())
                                                   : wanted);
      std::ranges::generate(
          numbers, [&] { return distinct_ ? deck.deal(random_) : random_() % census.size(); });
      hand_over(census.draw(numbers, random_));
    }
  }

  std::vector<Found> keep_wanted(const std::vector<Position>& positions) const {
    const std::vector<Value> values =
        batch_values(tablebase_, positions, {.threads = tbb::this_task_arena::max_concurrency()});
    std::vector<std::uint8_t> is_wanted(positions.size());
    tbb::parallel_for(std::size_t{0}, positions.size(), [&](std::size_t i) {
      is_wanted[i] = criteria_.admits_value(tablebase_, positions[i], values[i]) ? 1 : 0;
    });
    std::vector<Found> wanted;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      if (is_wanted[i] != 0) {
        wanted.push_back({positions[i], values[i]});
      }
    }
    return wanted;
  }

  /// Only a few, as the positions of one game are much alike.
  std::vector<Found> sample_of_game(std::uint64_t seed,
                                    const std::vector<Symmetry>& symmetries) const {
    constexpr std::size_t most_of_a_game = 4;
    constexpr std::array<PlayerKind, 3> kinds{Baseline::novice, Level::beginner, Level::casual};
    const Game& game = tablebase_.game();
    std::mt19937_64 random(seed);
    const Entrant tigers = entrant_of(kinds.at(random() % kinds.size()));
    const Entrant goats = entrant_of(kinds.at(random() % kinds.size()));
    const LiveGame live = play_game(game, tigers, goats, random());

    std::vector<Position> positions(live.positions().begin(), live.positions().end());
    std::vector<Found> sample;
    for (; !positions.empty() && sample.size() < most_of_a_game; positions.pop_back()) {
      std::swap(positions[random() % positions.size()], positions.back());
      const auto image = criteria_.pattern.matching_image(positions.back(), symmetries);
      if (!image || !criteria_.admits_slice(game, slice_of(game, *image))) {
        continue;
      }
      if (const Value value = tablebase_.value(*image);
          criteria_.admits_value(tablebase_, *image, value)) {
        sample.push_back({*image, value});
      }
    }
    return sample;
  }

  /// Says whether any was wanted.
  bool hand_over(std::vector<Found> batch) {
    if (distinct_) {
      std::erase_if(batch, [&](const Found& found) {
        return !seen_.insert(canonical(tablebase_.game(), found.position)).second;
      });
    }
    batch.resize(std::min<std::uint64_t>(batch.size(), left_));
    if (!batch.empty()) {
      deliver_(batch);
    }
    delivered_ += batch.size();
    left_ -= batch.size();
    return !batch.empty();
  }

  const Tablebase& tablebase_;
  const Criteria& criteria_;
  SearchPlan plan_;
  PositionDraw draw_;
  const SampleSink& deliver_;
  std::mt19937_64 random_;
  std::uint64_t left_;
  std::uint64_t delivered_ = 0;
  bool distinct_;
  std::unordered_set<Position> seen_;
};

}  // namespace

std::string_view name_of(SampleSource source) {
  return source == SampleSource::uniform ? "uniform" : "play";
}

std::uint64_t sample_positions(const Tablebase& tablebase, const SampleRequest& request,
                               const SampleSink& deliver) {
  Sampler sampler(tablebase, request, deliver);
  if (sampler.is_hopeless()) {
    return 0;
  }
  if (request.from == SampleSource::uniform) {
    sampler.sample_uniformly();
  } else {
    sampler.sample_from_play();
  }
  return sampler.delivered();
}

}  // namespace bagh
