#include "solver/packing/make_pack.hpp"

#include <algorithm>
#include <mutex>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "db/pack/class_coder.hpp"
#include "db/pack/pack_file.hpp"
#include "db/pack/placement_block.hpp"
#include "engine/notation/game_file.hpp"
#include "solver/verify/class_hashes.hpp"

namespace bagh {
namespace {

struct FramedClass {
  std::vector<std::uint8_t> order;
  std::string bytes;
};

/// As `solve --outcomes-only` would have written it, but with the hashes that are stored.
Ledger ledger_of_outcomes(const Database& database) {
  const Ledger& stored = database.ledger();
  Ledger ledger{database.game().name(), stored.rules, stored.layout};
  for (auto [slice, summary] : stored.slices) {
    if (!is_sliding(database.game(), slice)) {
      if (slice.layer > 0) {
        continue;
      }
      summary.distances = summary.has_next_layer = false;
      for (SliceCounts& counts : summary.counts) {
        counts.longest_tiger_win = counts.longest_goat_win = std::nullopt;
      }
    }
    ledger.slices[slice] = summary;
  }
  return ledger;
}

class PackMaker {
 public:
  PackMaker(const Database& database, const OnProgress& on_progress)
      : database_(database),
        index_(database.index()),
        ledger_(ledger_of_outcomes(database)),
        geometry_(database.game(), ledger_),
        on_progress_(on_progress),
        stored_hashes_(index_, ledger_),
        outcome_hashes_(index_, ledger_) {
    // The model is learnt from some 300 million values, and from no more than every class.
    std::uint64_t values = 0;
    for (const Slice slice : stored_slices(database.game())) {
      values += std::uint64_t{index_.classes()} * index_.class_size(slice.goats);
    }
    stride_ =
        static_cast<ClassId>(std::min<std::uint64_t>(values / 300'000'000 + 1, index_.classes()));
  }

  void write_to(const std::function<void(std::string_view)>& write) {
    const Model model = learn_model();
    PackContents contents{
        format_game_on_one_line(database_.game()), "", model.bytes(), "", {pack_head().size()}};
    write(pack_head());

    ClassId next = 0;
    const auto deal = [&](tbb::flow_control& flow) {
      if (next == index_.classes()) {
        flow.stop();
      }
      return next++;
    };
    const auto code = [&](ClassId id) {
      ClassValues& values = read_class(id);
      FramedClass coded{choose_order(index_, id, values)};
      coded.bytes =
          frame_class(id, ClassCoder(index_, geometry_, id, coded.order).encode(values, model));
      return coded;
    };
    const auto append = [&](const FramedClass& coded) {
      write(coded.bytes);
      contents.orders.append(coded.order.begin(), coded.order.end());
      contents.class_starts.push_back(contents.class_starts.back() + coded.bytes.size());
      advance();
    };
    tbb::parallel_pipeline(
        std::size_t{4} * tbb::this_task_arena::max_concurrency(),
        tbb::make_filter<void, ClassId>(tbb::filter_mode::serial_in_order, deal) &
            tbb::make_filter<ClassId, FramedClass>(tbb::filter_mode::parallel, code) &
            tbb::make_filter<FramedClass, void>(tbb::filter_mode::serial_in_order, append));

    replace_hashes();
    contents.ledger = format_ledger(ledger_);
    write(pack_tail(contents));
  }

 private:
  struct Workspace {
    ClassValues values;
    Codec codec;
  };

  Model learn_model() {
    SymbolCounts first = count_sample(model_with_all_rows());
    forget_rows_that_turn(first);
    return {count_sample({first, stride_}), stride_};
  }

  SymbolCounts count_sample(const Model& model) {
    tbb::enumerable_thread_specific<SymbolCounts> counts(geometry_.contexts().all());
    tbb::parallel_for(ClassId{stride_ / 2}, index_.classes(), stride_, [&](ClassId id) {
      ClassValues& values = read_class(id);
      const std::vector<std::uint8_t> order = choose_order(index_, id, values);
      ClassCoder(index_, geometry_, id, order).count(values, model, counts.local());
      advance();
    });
    SymbolCounts sum(geometry_.contexts().all());
    counts.combine_each([&](const SymbolCounts& part) { sum.add(part); });
    return sum;
  }

  ClassValues& read_class(ClassId id) {
    Workspace& work = workspaces_.local();
    for (const auto& [slice, summary] : ledger_.slices) {
      std::vector<ValueByte>& values = work.values[slice];
      const std::size_t size = index_.class_size(slice.goats);
      values.resize(size + kernel_slack);
      database_.read_class(slice, id, {values.data(), size}, work.codec);
      values.resize(size);
      stored_hashes_.add(id, slice, values);
      if (!summary.distances) {
        std::ranges::transform(values, values.begin(),
                               [](ValueByte byte) { return newest_scale.outcome(byte); });
      }
      outcome_hashes_.add(id, slice, values);
    }
    return work.values;
  }

  void replace_hashes() {
    for (auto& [slice, summary] : ledger_.slices) {
      if (summary.hash != stored_hashes_.of(slice)) {
        database_.report_damage(DamageError(wrong_hash, describe(ledger_.rules, slice)));
      }
      summary.hash = outcome_hashes_.of(slice);
    }
  }

  void advance() {
    const std::scoped_lock lock(progress_mutex_);
    on_progress_(++done_ / (index_.classes() * (1 + 2.0 / stride_)));
  }

  const Database& database_;
  const Index& index_;
  Ledger ledger_;
  PackGeometry geometry_;
  const OnProgress& on_progress_;
  ClassHashes stored_hashes_;
  ClassHashes outcome_hashes_;
  tbb::enumerable_thread_specific<Workspace> workspaces_;
  ClassId stride_ = 1;
  std::mutex progress_mutex_;
  double done_ = 0;
};

}  // namespace

void expect_packable(const Game& game) {
  if (game.has_piles()) {
    throw InputError({"pack-of-piles", "{game} cannot be packed: a pack cannot hold piles"},
                     game.name());
  }
}

void expect_packable(const Database& database) {
  expect_packable(database.game());
  database.expect_complete();
  if (!database.ledger().has_kills()) {
    database.subject().raise(NotSolvedError(kills_not_solved));
  }
}

void make_pack(const Database& database, const std::function<void(std::string_view)>& write,
               const OnProgress& on_progress) {
  expect_packable(database);
  PackMaker(database, on_progress).write_to(write);
}

}  // namespace bagh
