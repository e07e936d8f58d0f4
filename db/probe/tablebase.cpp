#include "db/probe/tablebase.hpp"

#include <algorithm>
#include <optional>

#include "db/probe/block_cache.hpp"
#include "db/store/database.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {

class Tablebase::Prober {
 public:
  Prober(const Game& game, const std::filesystem::path& root)
      : database_(game, root), cache_(database_) {}

  const Database& database() const { return database_; }

  Value value(const Position& position) {
    const Game& game = database_.game();
    if (position.killed >= game.captures_to_win()) {
      return Value::win(Side::tigers, 0);
    }
    // A goats' turn is worth the best of the tigers' turns that its placements lead to. In the
    // opening there are several in a row, and their order does not matter.
    const bool places = position.to_move == Side::goats && position.shed > 0;
    const int placements = places ? std::max(opening_goats_left(game, position), 1) : 0;
    const Slice slice{places ? Side::tigers : position.to_move, position.killed,
                      position.goats.size() + placements};
    const bool distances = database_.summary(slice).distances;

    const Frame frame = database_.index().frame(position.tigers);
    const GoatBits goats = frame.bits_of(position.goats);
    const PointSet empty = PointSet::first(game.board().size() - game.tigers()) - PointSet(goats);
    Search search{slice, packing_for(distances), frame.id(),
                  database_.index().shape(frame.id(), slice.goats)};
    const ValueByte best = best_placements(search, goats, empty.bits(), placements);

    if (distances) {
      return to_value(best, slice.to_move).earlier(placements);
    }
    return {winner_of(best), ending_of(game, position) ? std::optional(0) : std::nullopt};
  }

 private:
  /// Keeps a block pinned from one placement to the next, since neighbours often share one.
  struct Search {
    Slice slice;
    Packing packing;
    ClassId id;
    const Shape& shape;
    std::optional<BlockCache::Pin> pin;
  };

  ValueByte best_placements(Search& search, GoatBits goats, GoatBits empty, int placements) {
    if (placements == 0) {
      const std::uint32_t offset = search.shape.offset_of(goats);
      if (!search.pin || !search.pin->holds(offset)) {
        search.pin.reset();
        search.pin = cache_.pin(search.slice, search.packing, search.id, offset);
      }
      return (*search.pin)[offset];
    }
    ValueByte best = worst_byte(Side::goats);
    while (empty != 0) {
      const GoatBits point = empty & (~empty + 1);
      empty ^= point;
      best = better_byte(Side::goats, best,
                         best_placements(search, goats | point, empty, placements - 1));
    }
    return best;
  }

  Database database_;
  BlockCache cache_;
};

Tablebase::Tablebase(const Game& game, const std::filesystem::path& root)
    : prober_(std::make_unique<Prober>(game, root)) {}

Tablebase::~Tablebase() = default;

const Game& Tablebase::game() const {
  return database().game();
}

Value Tablebase::value(const Position& position) const {
  return prober_->value(position);
}

bool Tablebase::complete() const {
  return database().ledger().complete();
}

bool Tablebase::has_distances() const {
  return database().ledger().has_distances();
}

std::string Tablebase::digest() const {
  return database().ledger().digest();
}

const Database& Tablebase::database() const {
  return prober_->database();
}

}  // namespace bagh
