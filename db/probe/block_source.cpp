#include "db/probe/block_source.hpp"

#include "engine/rules/moves.hpp"

namespace bagh {

int BlockSource::layers_of(Slice slice) const {
  int last = 0;
  while (summary(slice.in_layer(last)).has_next_layer) {
    ++last;
  }
  return last + 1;
}

Scale BlockSource::scale_of(Slice slice) const {
  slice.layer = 0;
  // Half way through an upgrade, a goat's steps can lead to slices of both scales.
  if (slice.to_move == Side::goats && game().has_piles()) {
    for (const Slice next : next_slices(game(), slice).all()) {
      if (const Scale scale = summary(next).scale(); !scale.has_kills()) {
        return scale;
      }
    }
  }
  return summary(slice).scale();
}

Value BlockSource::value_of(const Position& position, Rank rank) const {
  Value value = bagh::value_of(rank, position.to_move, spare_goats(game()));
  if (value.winner != Winner::draw && !value.plies && ending_of(game(), position)) {
    value.plies = 0;
  }
  return value;
}

}  // namespace bagh
