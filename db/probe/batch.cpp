#include "db/probe/batch.hpp"

#include <algorithm>
#include <compare>

#include "db/probe/block_source.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// A goats' turn reads a block for each of several placements, but all are of one class. So the
/// class comes first, and its blocks stay in the cache until nothing more needs them.
struct BatchEntry {
  ClassId id = 0;
  BlockId block = 0;
  std::size_t number = 0;  ///< In the batch.

  auto operator<=>(const BatchEntry&) const = default;
};

BatchEntry batch_entry(const BlockSource& source, Position position, std::size_t number) {
  const Game& game = source.game();
  if (position.killed >= game.captures_to_win()) {
    return {.number = number};
  }
  while (position.to_move == Side::goats && position.shed > 0) {
    const PointSet empty = game.board().points() - position.occupied();
    position = after(game, position, Move::placement(*empty.begin()));
  }
  if (position.shed == 0 && !source.stores(slice_of(game, position))) {
    position.to_move = Side::tigers;  // Its steps lead to neighbours of that turn.
  }
  const Frame frame = source.index().frame(position);
  const SliceSummary& stored = source.summary(slice_of(game, position));
  const BlockPlace place = source.locate(stored, frame.id(), frame.bits_of(position.goats));
  return {frame.id(), place.block, number};
}

std::vector<BatchEntry> in_stored_order(const BlockSource& source,
                                        std::span<const Position> positions) {
  std::vector<BatchEntry> entries;
  entries.reserve(positions.size());
  for (const Position& position : positions) {
    entries.push_back(batch_entry(source, position, entries.size()));
  }
  std::ranges::sort(entries);
  return entries;
}

}  // namespace

std::vector<Value> batch_values(const Tablebase& tablebase, std::span<const Position> positions,
                                const Crew& crew) {
  constexpr std::size_t share = 64;
  const std::vector<BatchEntry> entries = in_stored_order(tablebase.source(), positions);
  std::vector<Value> values(entries.size());
  share_out((entries.size() + share - 1) / share, crew, [&](std::size_t job) {
    const std::span<const BatchEntry> rest = std::span(entries).subspan(job * share);
    for (const BatchEntry& entry : rest.first(std::min(share, rest.size()))) {
      values[entry.number] = tablebase.value(positions[entry.number]);
    }
  });
  return values;
}

}  // namespace bagh
