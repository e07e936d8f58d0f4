#include "analysis/find/find.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <utility>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "analysis/explorer/explorer.hpp"
#include "analysis/explorer/openings.hpp"
#include "analysis/find/class_walk.hpp"
#include "db/probe/tablebase.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// Small, since a class may bring millions.
struct Hit {
  std::uint32_t offset;
  ValueByte byte;
  Side to_move;
  std::uint8_t goats;
  std::uint8_t layer;
  int plies = 0;  ///< Only where the longest are sought.
};

/// What one class with one number killed brings.
struct Harvest {
  int killed = 0;
  ClassId id = 0;
  std::uint64_t count = 0;
  std::vector<Hit> hits;
};

/// Calls `gather` for each class on all threads, and `collect` with each result in order, until it
/// returns false.
void for_each_class(const SearchPlan& plan,
                    const std::function<void(ClassWalker&, Harvest&)>& gather,
                    const std::function<bool(const Harvest&)>& collect) {
  const std::uint64_t classes = plan.source().index().classes();
  const std::uint64_t total = classes * plan.source().game().captures_to_win();
  tbb::enumerable_thread_specific<ClassWalker> walkers([&] { return ClassWalker(plan); });
  std::uint64_t next = 0;
  std::atomic<bool> wanted = true;
  const auto deal = [&](tbb::flow_control& flow) {
    if (next == total || !wanted) {
      flow.stop();
    }
    const std::uint64_t unit = next++;
    return Harvest{static_cast<int>(unit / classes), static_cast<ClassId>(unit % classes)};
  };
  const auto work = [&](Harvest harvest) {
    if (wanted && !plan.slices(harvest.killed).empty()) {
      gather(walkers.local(), harvest);
    }
    return harvest;
  };
  const auto finish = [&](const Harvest& harvest) { wanted = wanted && collect(harvest); };
  tbb::parallel_pipeline(
      2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
      tbb::make_filter<void, Harvest>(tbb::filter_mode::serial_in_order, deal) &
          tbb::make_filter<Harvest, Harvest>(tbb::filter_mode::parallel, work) &
          tbb::make_filter<Harvest, void>(tbb::filter_mode::serial_in_order, finish));
}

void add_hits(Slice slice, const ValueByte* values, std::span<const std::uint8_t> marks,
              std::vector<Hit>& hits) {
  for (std::size_t offset = 0; offset < marks.size(); ++offset) {
    const void* const mark = std::memchr(&marks[offset], 1, marks.size() - offset);
    if (mark == nullptr) {
      return;
    }
    offset = static_cast<const std::uint8_t*>(mark) - marks.data();
    hits.push_back({static_cast<std::uint32_t>(offset), values[offset], slice.to_move,
                    static_cast<std::uint8_t>(slice.goats),
                    static_cast<std::uint8_t>(slice.layer)});
  }
}

void add_plies(const SearchPlan& plan, Slice slice, std::span<Hit> hits) {
  std::array<std::optional<int>, 256> plies;
  for (Hit& hit : hits) {
    if (!plies.at(hit.byte)) {
      plies.at(hit.byte) = plan.value_of(slice, hit.byte).plies;
    }
    hit.plies = plies.at(hit.byte).value_or(0);
  }
}

Found spell_out(const SearchPlan& plan, const Harvest& harvest, Hit hit) {
  const int killed = harvest.killed + spare_goats(plan.source().game());
  return plan.found_at({hit.to_move, killed, hit.goats, hit.layer}, harvest.id, hit.offset,
                       hit.byte);
}

/// Of equal ones, the earlier stay.
template <typename Item, typename Plies>
void keep_longest(std::vector<Item>& items, std::size_t count, const Plies& plies) {
  std::ranges::stable_sort(items, std::greater(), plies);
  items.resize(std::min(items.size(), count));
}

}  // namespace

std::optional<Range> parse_range(std::string_view text) {
  const std::string typed = as_typed(text);
  const std::size_t dash = typed.find('-');
  const std::optional<int> least = parse_count(trim(typed.substr(0, dash)));
  std::optional<int> most = least;
  if (dash != std::string::npos) {
    const std::string_view rest = trim(std::string_view(typed).substr(dash + 1));
    most = rest.empty() ? Range().most : parse_count(rest);
  }
  return least && most >= least ? std::optional(Range{*least, *most}) : std::nullopt;
}

bool Criteria::admits_slice(const Game& game, Slice slice) const {
  const int in_shed = shed_of(game, slice);
  // The tigers are never to move in an opening of several goats, so it has no zugzwang.
  if (opening_goats_left(game, {.shed = in_shed}) > 0 &&
      (zugzwang || slice.to_move == Side::tigers || slice.killed > 0)) {
    return false;
  }
  return slice.to_move == to_move.value_or(zugzwang ? Side::tigers : slice.to_move) &&
         shed.contains(in_shed) && killed.contains(killed_of(game, slice)) &&
         killed_of(game, slice) < game.captures_to_win() && slice.goats >= pattern.goats.size();
}

bool Criteria::admits(Value value) const {
  return winner.value_or(value.winner) == value.winner &&
         (!plies || (value.plies && plies->contains(*value.plies))) &&
         (!forced_kills || (value.forced_kills && forced_kills->contains(*value.forced_kills)));
}

bool Criteria::admits_value(const Oracle& oracle, const Position& position, Value value) const {
  return admits(value) &&
         (!zugzwang ||
          prefers(position.to_move, {value_after_pass(oracle, position).winner}, {value.winner}));
}

Value value_after_pass(const Oracle& oracle, Position position) {
  position.to_move = opponent(position.to_move);
  return oracle.value(position);
}

std::vector<Found> find_in_opening(const BlockSource& source, const Criteria& criteria) {
  const Game& game = source.game();
  const Tablebase tablebase(source);
  const std::vector<Symmetry> symmetries = symmetries_of(game);
  std::vector<Found> found;
  for (int placed = 0; placed < opening_goats_left(game, game.start()); ++placed) {
    if (!criteria.admits_slice(game, {Side::goats, 0, placed})) {
      continue;
    }
    for (const Opening& opening : list_openings(tablebase, placed)) {
      const auto image = criteria.pattern.matching_image(opening.position, symmetries);
      if (image && criteria.admits(opening.value)) {
        found.push_back({*image, opening.value});
      }
    }
  }
  return found;
}

std::uint64_t count_positions(const BlockSource& source, const Criteria& criteria) {
  const SearchPlan plan(source, criteria);
  std::uint64_t count = find_in_opening(source, criteria).size();
  const auto gather = [](ClassWalker& walker, Harvest& harvest) {
    walker.walk(harvest.killed, harvest.id, 0,
                [&](Slice, const ValueByte*, std::span<const std::uint8_t> marks) {
                  harvest.count += count_marks(marks);
                  return true;
                });
  };
  for_each_class(plan, gather, [&](const Harvest& harvest) {
    count += harvest.count;
    return true;
  });
  return count;
}

void find_positions(const BlockSource& source, const Criteria& criteria, std::uint64_t limit,
                    const std::function<void(std::span<const Found>)>& deliver) {
  const SearchPlan plan(source, criteria);
  std::vector<Found> batch = find_in_opening(source, criteria);
  batch.resize(std::min<std::uint64_t>(batch.size(), limit));
  std::uint64_t left = limit - batch.size();
  const auto flush = [&] {
    if (!batch.empty()) {
      deliver(std::exchange(batch, {}));
    }
  };
  const auto gather = [limit](ClassWalker& walker, Harvest& harvest) {
    walker.walk(harvest.killed, harvest.id, 0,
                [&](Slice slice, const ValueByte* values, std::span<const std::uint8_t> marks) {
                  add_hits(slice, values, marks, harvest.hits);
                  return harvest.hits.size() < limit;
                });
  };
  flush();
  for_each_class(plan, gather, [&](const Harvest& harvest) {
    constexpr std::size_t batch_size = 4096;
    for (auto hit = harvest.hits.begin(); hit != harvest.hits.end() && left > 0; ++hit, --left) {
      batch.push_back(spell_out(plan, harvest, *hit));
      if (batch.size() == batch_size) {
        flush();
      }
    }
    flush();
    return left > 0;
  });
}

std::vector<Found> find_longest(const BlockSource& source, Criteria criteria, std::size_t count) {
  criteria.plies = criteria.plies.value_or(Range());
  const SearchPlan plan(source, criteria);
  const auto plies_of_found = [](const Found& found) { return *found.value.plies; };
  std::vector<Found> longest = find_in_opening(source, criteria);
  // What a win must reach to enter the list. A thread that sees an old bar only does more work.
  std::atomic<int> bar = 0;
  const auto gather = [&](ClassWalker& walker, Harvest& harvest) {
    walker.walk(harvest.killed, harvest.id, bar,
                [&](Slice slice, const ValueByte* values, std::span<const std::uint8_t> marks) {
                  const std::size_t earlier = harvest.hits.size();
                  add_hits(slice, values, marks, harvest.hits);
                  add_plies(plan, slice, std::span(harvest.hits).subspan(earlier));
                  keep_longest(harvest.hits, count, &Hit::plies);
                  return true;
                });
  };
  for_each_class(plan, gather, [&](const Harvest& harvest) {
    for (const Hit hit : harvest.hits) {
      longest.push_back(spell_out(plan, harvest, hit));
    }
    if (count > 0 && longest.size() >= 2 * count) {
      keep_longest(longest, count, plies_of_found);
      bar = plies_of_found(longest.back()) + 1;
    }
    return true;
  });
  keep_longest(longest, count, plies_of_found);
  return longest;
}

}  // namespace bagh
