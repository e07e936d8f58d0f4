#include "db/probe/continuations.hpp"

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// `image(bit)` is where the goat on that bit is found after the move, and `added` are the lone
/// goats that the move makes.
template <typename Image>
void fill_images(MoveInHalf& half, int points, std::uint32_t added, const Image& image) {
  half.images[0][0] = static_cast<std::uint16_t>(added);
  for (int bit = 0; bit < points; ++bit) {
    const std::uint32_t moved = 1U << bit == half.needed ? 0 : image(bit);
    std::array<std::uint16_t, 256>& table = half.images[bit / 8];
    const std::size_t filled = std::size_t{1} << (bit % 8);
    for (std::size_t lower = 0; lower < filled; ++lower) {
      table[filled + lower] = static_cast<std::uint16_t>(table[lower] | moved);
    }
  }
}

/// `next` is what the move makes of the class's pieces, and of the goat that it needs.
void follow_goats(const Index& index, ClassId id, const Shape& shape, const Position& next,
                  Continuation& way) {
  const Frame frame = index.frame(next);
  const auto image = [&](int bit) { return frame.bits_of(index.goats_of(id, 1U << bit)); };
  const GoatBits added = frame.bits_of(next.goats - next.piles.points());
  const int split = way.shape->row_points();
  fill_images(way.row, shape.row_points(), added % (1U << split), image);
  fill_images(way.column, shape.column_points(), added >> split,
              [&](int bit) { return image(shape.row_points() + bit) >> split; });
}

}  // namespace

// The engine's moves with no lone goat on the board, and those that one on each point adds.
std::vector<Continuation> continuations(const Index& index, Slice slice, ClassId id) {
  Rules rules = index.game().rules();
  rules.kills_compulsory = false;
  const Game game = index.game().with_rules(rules);
  const Piles& piles = index.piles(id);
  const Shape& shape = index.shape(id, slice.goats);
  const int split = shape.row_points();
  const int lone_goats = slice.goats - piles.points().size();
  std::vector<Continuation> all;
  const auto add_moves = [&](PointSet needed) {
    const Position position{
        index.tigers(id), piles.points() | needed, slice.to_move, 0, killed_of(game, slice), piles};
    for_each_move(game, position, [&](Move move) {
      const Position next = after(game, position, move);
      if (!(needed & next.goats).empty() || lone_goats == index.free_points(id).size()) {
        return;
      }
      const GoatBits goat = index.frame(id).bits_of(needed);
      const GoatBits landing = index.frame(id).bits_of(PointSet::of(move.to));
      Continuation& way =
          all.emplace_back(Continuation{{goat % (1U << split), landing % (1U << split)},
                                        {goat >> split, landing >> split},
                                        move.is_kill() || next.piles != piles});
      if (next.killed < game.captures_to_win()) {
        way.slice = slice_of(game, next);
        way.slice.goats += lone_goats - needed.size();
        way.id = index.frame(next).id();
        way.shape = &index.shape(way.id, way.slice.goats);
        follow_goats(index, id, shape, next, way);
      }
    });
  };
  add_moves({});
  for (const Point point : lone_goats > 0 ? index.free_points(id) : PointSet()) {
    add_moves(PointSet::of(point));
  }
  return all;
}

}  // namespace bagh
