#include "solver/verify/proof.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include "db/probe/class_reader.hpp"
#include "db/probe/plain_ply.hpp"
#include "io/errors.hpp"
#include "solver/plan/machine.hpp"
#include "solver/verify/disagreements.hpp"

namespace bagh {
namespace {

class Prover {
 public:
  Prover(const BlockSource& source, const std::function<std::unique_ptr<StoredClasses>()>& classes,
         const OnProgress& on_progress)
      : source_(source),
        index_(source.index()),
        game_(source.game()),
        scale_(source.ledger().scale()),
        on_progress_(on_progress),
        readers_([&] { return ClassReader(source, classes()); }),
        disagreements_(source) {
    for (const Slice slice : stored_slices(game_)) {
      total_ += source.stores(slice) ? index_.entries(slice) : 0;
    }
  }

  /// From the end of the game, so that the first slice that disagrees holds the wrong value itself
  /// and not just positions that lead to it. A slice of goats' turns is held until its last use.
  std::uint64_t run() {
    std::vector<Slice> order = stored_slices(game_);
    std::erase_if(order, [](Slice slice) { return slice.to_move == Side::goats; });
    std::ranges::sort(order, {}, [&](Slice slice) {
      return std::tuple(shed_of(game_, slice), -slice.killed, -slice.goats);
    });
    for (std::size_t step = 0; step < order.size(); ++step) {
      for (const Slice next : next_slices(game_, order[step]).all()) {
        last_use_[next] = step;
      }
    }
    check_memory(order);
    for (std::size_t step = 0; step < order.size(); ++step) {
      check_tigers_turns(order[step]);
      if (const Slice goats_turn = order[step].with_turn(Side::goats); source_.stores(goats_turn)) {
        check_goats_turns(goats_turn);
      }
      const auto is_done_with = [&](const auto& held) { return last_use_.at(held.first) == step; };
      std::erase_if(held_, is_done_with);
      std::erase_if(held_bytes_, is_done_with);
    }
    return total_;
  }

 private:
  template <typename Item>
  using HeldSlice = std::vector<std::vector<Item>>;  ///< By class, from the slice's first.

  void check_memory(const std::vector<Slice>& order) const {
    std::set<Slice> held;
    double need = 0;
    for (std::size_t step = 0; step < order.size(); ++step) {
      const std::vector<Slice> next = next_slices(game_, order[step]).all();
      held.insert(next.begin(), next.end());
      double bytes = 0;
      for (const Slice each : held) {
        bytes += 1.05 * sizeof(Rank) * static_cast<double>(index_.entries(each));
      }
      need = std::max(need, bytes);
      std::erase_if(held, [&](Slice each) { return last_use_.at(each) == step; });
    }
    expect_memory_for_proof(need);
  }

  void for_each_class(Slice slice, const std::function<void(ClassId, ClassReader&)>& work) {
    const ClassRange classes = index_.classes(slice);
    tbb::parallel_for(classes.first, classes.end(),
                      [&](ClassId id) { work(id, readers_.local()); });
  }

  std::vector<Rank>& held(Slice slice, ClassId id) {
    return held_.at(slice)[id - index_.classes(slice).first];
  }

  /// The goats' turns are always derived, and those that are stored are then compared with that.
  void hold(Slice slice) {
    held_bytes_.erase(slice);
    if (held_.try_emplace(slice, index_.classes(slice).count).second) {
      for_each_class(slice, [&](ClassId id, ClassReader& reader) {
        held(slice, id) = reader.goats_ranks(slice, id, scale_);
      });
    }
  }

  static std::vector<ValueByte> bytes_of(ClassReader& reader, Slice stored, ClassId id,
                                         std::size_t size) {
    std::vector<ValueByte> bytes(size + kernel_slack);
    reader.read(stored, id, {bytes.data(), size});
    bytes.resize(size);
    return bytes;
  }

  /// For placements, in a game without piles.
  void hold_bytes(Slice slice) {
    held_.erase(slice);
    if (held_bytes_.try_emplace(slice, index_.classes()).second) {
      const Slice placed = stored_slice(game_, slice);
      for_each_class(slice, [&](ClassId id, ClassReader& reader) {
        held_bytes_.at(slice)[id] = best_placements(
            index_, id, slice.goats, bytes_of(reader, placed, id, index_.class_size(placed.goats)));
      });
    }
  }

  /// Whether the first layers' bytes say all that is to be checked. In nearly every game they do
  /// while goats are placed, which is nearly all of it.
  bool fits_bytes(Slice slice) const {
    std::vector<Slice> involved = next_slices(game_, slice).all();
    involved.push_back(slice);
    return !is_sliding(game_, slice) && scale_.has_kills() &&
           std::ranges::all_of(involved, [&](Slice each) {
             const SliceSummary& stored = source_.summary(each);
             return stored.kills && (!source_.summary(slice).distances ||
                                     (stored.distances && !stored.has_next_layer));
           });
  }

  bool agrees_in_bytes(Slice slice) {
    for (const Slice next : next_slices(game_, slice).all()) {
      hold_bytes(next);
    }
    const bool has_distances = source_.summary(slice).distances;
    std::atomic<bool> agrees = true;
    for_each_class(slice, [&](ClassId id, ClassReader& reader) {
      std::vector<ValueByte> expected = best_tiger_moves(
          index_, slice, id,
          [&](Slice next, ClassId next_id) { return held_bytes_.at(next)[next_id].data(); });
      if (!has_distances) {
        std::ranges::transform(expected, expected.begin(),
                               [](ValueByte byte) { return newest_scale.outcome(byte); });
      }
      const auto has = [&](Side winner) {
        return std::memchr(expected.data(), newest_scale.later(winner), expected.size()) != nullptr;
      };
      if (expected != bytes_of(reader, slice, id, expected.size()) ||
          (has_distances && (has(Side::tigers) || has(Side::goats)))) {
        agrees = false;
      }
      advance(expected.size());
    });
    return agrees;
  }

  void check_tigers_turns(Slice slice) {
    // What is wrong in bytes is looked at again in ranks, which name it.
    const std::uint64_t done_before = done_;
    if (fits_bytes(slice) && agrees_in_bytes(slice)) {
      return;
    }
    done_ = done_before;
    bool has_distances = source_.summary(slice).distances;
    for (const Slice next : next_slices(game_, slice).all()) {
      hold(next);
      has_distances &= source_.summary(next).distances;
    }
    const ItemsOf<Rank> values_of = [&](Slice next, ClassId id) { return held(next, id).data(); };
    for_each_class(slice, [&](ClassId id, ClassReader& reader) {
      check_class(slice, id, best_moves(index_, slice, id, scale_, values_of), has_distances,
                  reader);
    });
    disagreements_.report();
  }

  void check_goats_turns(Slice slice) {
    for_each_class(slice, [&](ClassId id, ClassReader& reader) {
      std::vector<Rank> expected = held(slice, id);
      std::ranges::transform(expected, expected.begin(), without_countdown);
      check_class(slice, id, std::move(expected), true, reader);
    });
    disagreements_.report();
  }

  void check_class(Slice slice, ClassId id, std::vector<Rank> expected, bool has_distances,
                   ClassReader& reader) {
    std::vector<Rank> stored = reader.stored_ranks(slice, id, scale_);
    if (source_.summary(slice).distances) {
      check_layers(slice, id, stored, reader);
    }
    if (!has_distances) {
      for (std::vector<Rank>* ranks : {&stored, &expected}) {
        std::ranges::transform(*ranks, ranks->begin(), [](Rank r) { return outcome_rank(r); });
      }
    }
    if (stored != expected) {
      disagreements_.compare(slice, id, stored, expected);
    }
    advance(stored.size());
  }

  void advance(std::size_t entries) {
    const std::scoped_lock lock(mutex_);
    done_ += entries;
    on_progress_(static_cast<double>(done_) / static_cast<double>(total_));
  }

  /// A cycle of wins with no distance would agree with one ply. And what a further layer only
  /// carries is no part of a rank, but decides which placement is best.
  void check_layers(Slice slice, ClassId id, std::span<const Rank> ranks, ClassReader& reader) {
    // With no branch, this becomes vector code.
    Rank lacks_distance = 0;
    for (const Rank rank : ranks) {
      lacks_distance |= static_cast<Rank>(rank == win_rank(Side::tigers, unknown_moves));
      lacks_distance |= static_cast<Rank>(rank == win_rank(Side::goats, unknown_moves));
    }
    bool are_sound = lacks_distance == 0;
    for (Slice layer = slice.in_layer(1); layer.layer < source_.layers_of(slice); ++layer.layer) {
      std::vector<ValueByte> bytes(ranks.size() + kernel_slack);
      reader.read(layer, id, {bytes.data(), ranks.size()});
      are_sound &= std::equal(ranks.begin(), ranks.end(), bytes.begin(),
                              [&, scale = source_.scale_of(slice)](Rank rank, ValueByte byte) {
                                return byte_of(rank, scale, layer.layer) == byte;
                              });
    }
    if (!are_sound) {
      source_.report_wrong_value(
          DamageError({"long-wins-missing", "the longest wins are missing or wrong ({slice})"},
                      describe(source_.ledger().rules, slice)));
    }
  }

  const BlockSource& source_;
  const Index& index_;
  const Game& game_;
  Scale scale_;
  const OnProgress& on_progress_;
  tbb::enumerable_thread_specific<ClassReader> readers_;
  std::map<Slice, std::size_t> last_use_;  ///< Of the goats' turns, as a place in the order.
  std::map<Slice, HeldSlice<Rank>> held_;
  std::map<Slice, HeldSlice<ValueByte>> held_bytes_;  ///< A slice is held in one form only.
  Disagreements disagreements_;
  std::uint64_t total_ = 0;

  std::mutex mutex_;
  std::uint64_t done_ = 0;
};

}  // namespace

void expect_memory_for_proof(double bytes) {
  if (const double available = available_memory(); bytes > available) {
    throw MachineError({"proof-short-of-memory",
                        "the full check needs {memory:bytes} of memory, but only "
                        "{available:bytes} is available"},
                       bytes, available);
  }
}

std::uint64_t prove(const BlockSource& source, const OnProgress& on_progress) {
  return prove(source, [&] { return source.stored_classes(); }, on_progress);
}

std::uint64_t prove(const BlockSource& source,
                    const std::function<std::unique_ptr<StoredClasses>()>& copy,
                    const OnProgress& on_progress) {
  return Prover(source, copy, on_progress).run();
}

}  // namespace bagh
