#include "solver/verify/proof.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "db/probe/plain_ply.hpp"
#include "db/store/scan.hpp"
#include "io/errors.hpp"
#include "solver/plan/machine.hpp"

namespace bagh {
namespace {

struct Disagreement {
  Position position;
  Value stored;
  Value expected;
};

class Prover {
 public:
  Prover(const Database& database, const OnProgress& on_progress)
      : database_(database),
        index_(database.index()),
        game_(database.game()),
        slices_(stored_slices(game_)),
        on_progress_(on_progress) {
    for (const auto& [slice, summary] : database.ledger().slices) {
      total_ += index_.entries(slice);
    }
  }

  /// In the order of the solve, so that the first slice that disagrees holds the wrong value itself
  /// and not just positions that lead to it. A slice of goats' turns is held until its last use.
  std::uint64_t run() {
    std::vector<Slice> order = slices_;
    std::erase_if(order, [](Slice slice) { return slice.to_move == Side::goats; });
    std::ranges::sort(order, std::greater(), [](Slice slice) {
      return std::pair(slice.killed + slice.goats, slice.killed);
    });
    for (std::size_t step = 0; step < order.size(); ++step) {
      for (const Slice successor : goats_turns_after(order[step])) {
        last_use_[successor] = step;
      }
    }
    check_memory(order);
    for (std::size_t step = 0; step < order.size(); ++step) {
      Slice slice = order[step];
      for (bool has_layer = true; has_layer; ++slice.layer) {
        check_layer(slice);
        has_layer = database_.summary(slice).has_next_layer;
      }
      std::erase_if(held_,
                    [&](const auto& held) { return last_use_.at(held.first.in_layer(0)) == step; });
    }
    return total_;
  }

 private:
  using HeldSlice = std::map<ClassId, std::vector<ValueByte>>;

  std::vector<Slice> goats_turns_after(Slice slice) const {
    return next_slices(game_, slice).all();
  }

  void check_memory(const std::vector<Slice>& order) const {
    std::set<Slice> held;
    double need = 0;
    for (std::size_t step = 0; step < order.size(); ++step) {
      const std::vector<Slice> successors = goats_turns_after(order[step]);
      held.insert(successors.begin(), successors.end());
      double bytes = 0;
      for (const Slice each : held) {
        const int layers = database_.summary_up_to(each.in_layer(max_layers)).slice.layer + 1;
        bytes += 1.05 * layers * static_cast<double>(index_.entries(each));
      }
      need = std::max(need, bytes);
      std::erase_if(held, [&](Slice each) { return last_use_.at(each) == step; });
    }
    if (const double available = available_memory(); need > available) {
      throw MachineError({"proof-short-of-memory",
                          "the full check needs {memory:bytes} of memory, but only "
                          "{available:bytes} is available"},
                         need, available);
    }
  }

  void check_layer(Slice slice) {
    const SliceSummary& summary = database_.summary(slice);
    // Outcomes have one layer, which follows from the last of each successor.
    const int layer = summary.distances ? slice.layer : max_layers;
    std::vector<Slice> successors = goats_turns_after(slice.in_layer(0));
    for (const Slice each : successors) {
      hold(each.in_layer(layer));
    }

    const Slice goats_turn = slice.with_turn(Side::goats);
    const bool are_both_stored = stored_slice(game_, goats_turn) == goats_turn;
    scan_slice(database_, slice, [&](ClassId id, std::span<const ValueByte> values) {
      const ValuesOf values_of = [&](Slice next, ClassId next_id) {
        return next.to_move == Side::tigers ? values.data()
                                            : held_.at(next.in_layer(layer)).at(next_id).data();
      };
      check_class(slice, id, values, values_of);
      if (are_both_stored) {
        check_class(goats_turn, id, held_.at(goats_turn).at(id), values_of);
      }
    });
    report_disagreements();

    // A draw is only a draw if no longer win can lie behind it.
    if (const std::optional<Slice> off_pile = next_slices(game_, goats_turn).after_pile) {
      successors.push_back(*off_pile);
    }
    const auto has_next = [&](Slice each) {
      return database_.summary_up_to(each.in_layer(layer)).has_next_layer;
    };
    const bool needs_next =
        std::exchange(is_layer_full_, false) || std::ranges::any_of(successors, has_next);
    if (needs_next && (!summary.has_next_layer || (are_both_stored && !has_next(goats_turn)))) {
      database_.report_wrong_value(
          DamageError({"long-wins-missing", "the longest wins are missing ({slice})"},
                      describe(database_.ledger().rules, slice)));
    }
  }

  void hold(Slice slice) {
    if (held_.contains(slice)) {
      return;
    }
    HeldSlice& held = held_[slice];
    const bool is_placement = !is_sliding(game_, slice);
    scan_slice(database_, is_placement ? stored_slice(game_, slice) : slice,
               [&](ClassId id, std::span<const ValueByte> read) {
                 std::vector<ValueByte> values =
                     is_placement ? best_placements(index_, id, slice.goats, read)
                                  : std::vector(read.begin(), read.end());
                 const std::scoped_lock lock(mutex_);
                 held[id] = std::move(values);
               });
  }

  void check_class(Slice slice, ClassId id, std::span<const ValueByte> stored,
                   const ValuesOf& values_of) {
    const bool distances = database_.summary(slice).distances;
    std::vector<ValueByte> expected = best_moves(index_, slice, id, values_of);
    if (!distances) {
      std::ranges::transform(expected, expected.begin(), outcome_byte);
    }
    if (slice.layer > 0) {
      std::vector<ValueByte> earlier(stored.size() + kernel_slack);
      Codec codec;
      database_.read_class(slice.in_layer(slice.layer - 1), id, {earlier.data(), stored.size()},
                           codec);
      std::ranges::transform(earlier, expected, expected.begin(), in_next_layer);
    }
    const bool agrees = std::ranges::equal(stored, expected);
    const bool is_full =
        std::ranges::count_if(stored, [](ValueByte v) { return fills_layer(v); }) > 0;

    const std::scoped_lock lock(mutex_);
    const auto value = [&](ValueByte byte) {
      return distances ? to_value(byte, slice.to_move, slice.layer) : Value{winner_of(byte)};
    };
    constexpr std::size_t most_kept = 8;
    for (std::uint32_t at = 0; !agrees && at < stored.size(); ++at) {
      if (stored[at] != expected[at] && ++wrong_ <= most_kept) {
        disagreements_.push_back(
            {index_.position_at(slice, id, at), value(stored[at]), value(expected[at])});
      }
    }
    is_layer_full_ |= is_full;
    done_ += stored.size();
    on_progress_(static_cast<double>(done_) / static_cast<double>(total_));
  }

  /// In the sliding phase a wrong value also puts its neighbours in the slice in the wrong, so
  /// several are named.
  void report_disagreements() {
    if (disagreements_.empty()) {
      return;
    }
    std::ranges::sort(disagreements_, {}, &Disagreement::position);
    std::optional<DamageError> faults;
    for (const auto& [position, stored, expected] : disagreements_) {
      const DamageError fault = wrong_value(game_, position, stored, expected);
      faults = faults ? DamageError({"wrong-values", "{earlier}; {next}"}, *faults, fault) : fault;
    }
    if (wrong_ > disagreements_.size()) {
      faults = DamageError({"more-wrong-values", "{named}; and so are {more:commas} more"}, *faults,
                           wrong_ - disagreements_.size());
    }
    database_.report_wrong_value(*faults);
  }

  const Database& database_;
  const Index& index_;
  const Game& game_;
  std::vector<Slice> slices_;
  const OnProgress& on_progress_;
  std::map<Slice, std::size_t> last_use_;  ///< Of the goats' turns, as a place in the order.
  std::map<Slice, HeldSlice> held_;
  std::uint64_t total_ = 0;

  std::mutex mutex_;
  std::uint64_t done_ = 0;
  bool is_layer_full_ = false;
  std::uint64_t wrong_ = 0;
  std::vector<Disagreement> disagreements_;
};

}  // namespace

std::uint64_t prove(const Database& database, const OnProgress& on_progress) {
  return Prover(database, on_progress).run();
}

}  // namespace bagh
