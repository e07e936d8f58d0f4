#include "db/probe/tablebase.hpp"

#include <algorithm>
#include <optional>

#include "db/probe/block_cache.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/not_arrived.hpp"

namespace bagh {
namespace {

/// Reads one class of one slice. It keeps a block pinned, since neighbours often share one.
class ClassProbe {
 public:
  ClassProbe(const BlockSource& source, BlockCache& cache, const SliceSummary& stored, ClassId id)
      : source_(source), cache_(cache), stored_(stored), id_(id) {}

  /// The goats' best value after so many more of them are placed on the empty points.
  ValueByte best_placements(GoatBits goats, GoatBits empty, int placements) {
    if (placements == 0) {
      return value_at(goats);
    }
    ValueByte best = worst_byte(Side::goats);
    ask_together(PointSet(empty), [&](Point point) {
      const GoatBits goat = GoatBits{1} << index_of(point);
      empty ^= goat;
      if (best != win_byte(Side::goats, 0)) {
        best = better_byte(Side::goats, best, best_placements(goats | goat, empty, placements - 1));
      }
    });
    return best;
  }

  ValueByte value_at(GoatBits goats) {
    const BlockPlace place = source_.locate(stored_, id_, goats);
    if (pin_.values == nullptr || pin_.block != place.block) {
      pin_ = {};
      pin_ = cache_.pin(place.block);
    }
    return pin_.values[place.offset];
  }

 private:
  const BlockSource& source_;
  BlockCache& cache_;
  const SliceSummary& stored_;
  ClassId id_;
  BlockCache::Pin pin_;
};

}  // namespace

Tablebase::Tablebase(std::unique_ptr<const BlockSource> source,
                     std::optional<std::size_t> cache_bytes)
    : source_(*source),
      cache_(std::make_unique<BlockCache>(source_, cache_bytes.value_or(source_.cache_bytes()))),
      owned_(std::move(source)) {}

Tablebase::Tablebase(const BlockSource& source, std::optional<std::size_t> cache_bytes)
    : source_(source),
      cache_(std::make_unique<BlockCache>(source, cache_bytes.value_or(source.cache_bytes()))) {}

Tablebase::Tablebase(Tablebase&&) noexcept = default;
Tablebase::~Tablebase() = default;

const Game& Tablebase::game() const {
  return source_.game();
}

Value Tablebase::value(const Position& position) const {
  const Index& index = source_.index();
  const Game& game = index.game();
  if (position.killed >= game.captures_to_win()) {
    return Value::win(Side::tigers, 0);
  }
  const Slice slice = slice_of(game, position);
  if (position.shed == 0 && !source_.stores(slice)) {
    const std::vector<RatedMove> steps = rate_moves(*this, position);
    return steps.empty() ? Value::win(Side::tigers, 0) : steps.front().value;
  }
  const Frame frame = index.frame(position);

  // A goats' turn is worth the best of the tigers' turns that its placements lead to. In the
  // opening there are several in a row, and their order does not matter.
  const bool places = position.to_move == Side::goats && position.shed > 0;
  const int placements = places ? std::max(opening_goats_left(game, position), 1) : 0;
  const SliceSummary* stored = &source_.summary(
      {places ? Side::tigers : slice.to_move, slice.killed, slice.goats + placements});

  const GoatBits goats = frame.bits_of(position.goats);
  const PointSet empty = PointSet::first(game.board().size() - game.tigers()) - PointSet(goats);
  const auto read_layer = [&] {
    return ClassProbe(source_, *cache_, *stored, frame.id())
        .best_placements(goats, empty.bits(), placements);
  };
  ValueByte best = read_layer();
  while (stored->scale().is_open(best) && stored->has_next_layer) {
    stored = &source_.summary(stored->slice.in_layer(stored->slice.layer + 1));
    best = read_layer();
  }
  const Rank rank = stored->rank_of(best, stored->scale());
  if (places && stored->distances) {
    return value_of(rank, Side::tigers, spare_goats(game)).earlier(placements);
  }
  return source_.value_of(position, rank);
}

int Tablebase::countdown(const Position& position) const {
  if (position.to_move == Side::goats || position.shed > 0 ||
      value(position).forced_kills.value_or(0) <= position.killed) {
    return 0;
  }
  const Slice slice = slice_of(game(), position);
  const Frame frame = source_.index().frame(position);
  int moves = 0;
  for (int digit = source_.summary(slice).countdown_digits; digit-- > 0;) {
    const SliceSummary& layer = source_.summary(slice.in_layer(first_countdown_layer + digit));
    moves = moves * countdown_base +
            ClassProbe(source_, *cache_, layer, frame.id()).value_at(frame.bits_of(position.goats));
  }
  return moves;
}

bool Tablebase::complete() const {
  return source_.ledger().complete();
}

void Tablebase::expect_complete() const {
  source_.expect_complete();
}

bool Tablebase::has_distances() const {
  return source_.ledger().has_distances();
}

bool Tablebase::has_kills() const {
  return source_.ledger().has_kills();
}

std::string Tablebase::digest() const {
  return source_.ledger().digest();
}

}  // namespace bagh
