// The solver's parts, each against the engine's rules or against a plain loop.

#include <algorithm>
#include <random>
#include <set>

#include "db/kernel/transpose.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/rules/moves.hpp"
#include "solver/sliding/unmoves.hpp"
#include "solver/steps/goat_step.hpp"
#include "solver/tasks/tally.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// Positions with the shed empty, as the index holds them.
rc::Gen<Situation> sliding_entries(const Index& index, Side to_move) {
  return rc::gen::exec([&index, to_move] {
    const int goats = index.game().goats() - 1;
    const ClassId id = *rc::gen::inRange<ClassId>(0, index.classes());
    const std::uint32_t offset = *rc::gen::inRange<std::uint32_t>(0, index.class_size(goats));
    return Situation{index.game(), index.position_at({to_move, 1, goats}, id, offset)};
  });
}

}  // namespace

TEST_CASE("The goats' un-steps are the engine's steps") {
  const Game game = built_in_game(GENERATE("bagh-chal", "adu-huli"));
  const Index index(game, choose_layout(game));
  check_property(200, sliding_entries(index, Side::goats), [&](const Situation& at) {
    const Position& position = at.position;
    const Frame frame = index.frame(position.tigers);
    std::multiset<GoatBits> expected;
    for (const Move move : legal_moves(game, position)) {
      expected.insert(frame.bits_of(after(game, position, move).goats));
    }
    const GoatUnsteps steps(index, frame.id());
    std::multiset<GoatBits> found;
    steps.for_each(frame.bits_of(position.goats), [&](GoatBits bits) { found.insert(bits); });
    return found == expected;
  });
}

TEST_CASE("The goats' step is the best of the engine's steps") {
  check_property(40, gen::games(12), gen::seeds(), [](const Game& game, std::uint64_t seed) {
    const Index index(game, choose_layout(game));
    std::mt19937_64 random(seed);
    const Slice slice{Side::goats, 0, game.goats()};
    const auto id = static_cast<ClassId>(random() % index.classes());
    const Shape& shape = index.shape(id, slice.goats);
    std::vector<ValueByte> stepped(shape.size() + kernel_slack);
    std::ranges::generate(stepped, [&] { return static_cast<ValueByte>(random()); });

    std::vector<ValueByte> expected;

    shape.for_each([&](std::uint32_t offset, GoatBits) {
      const Position position = index.position_at(slice, id, offset);
      ValueByte best = worst_byte(Side::goats);
      for (const Move move : legal_moves(game, position)) {
        const GoatBits moved = index.frame(id).bits_of(after(game, position, move).goats);
        best = std::max(best, stepped[shape.offset_of(moved)]);
      }
      expected.push_back(newest_scale.before_move(Side::goats, best));
    });

    std::vector<ValueByte> found(stepped.size());
    FoldKernel fold_kernel(Kernel::vector);
    GoatStep(index).apply(id, slice.goats, stepped.data(), found.data(), fold_kernel);
    found.resize(shape.size());
    return found == expected;
  });
}

TEST_CASE("A transposed class has each position's value where the transposed index looks for it") {
  const Game game = built_in_game(GENERATE("square-4x4", "adu-huli"));
  const Index index(game, choose_layout(game));
  const Index transposed = index.transposed();
  const Slice slice{Side::tigers, 0, GENERATE(0, 1, 5)};
  const ClassId id = index.classes() / 2;
  const Shape& shape = index.shape(id, slice.goats);
  std::mt19937_64 random(1);
  std::vector<ValueByte> values(shape.size() + kernel_slack);
  std::vector<ValueByte> expected(shape.size());
  for (std::uint32_t offset = 0; offset < shape.size(); ++offset) {
    const GoatBits goats = transposed.frame(id).bits_of(index.position_at(slice, id, offset).goats);
    values[offset] = static_cast<ValueByte>(random());
    expected[transposed.shape(id, slice.goats).offset_of(goats)] = values[offset];
  }
  for_each_instruction_set([&] {
    for (const Kernel kernel : {Kernel::vector, Kernel::scalar}) {
      std::vector<ValueByte> found(values.size());
      transpose_class(kernel, shape, values.data(), found.data());
      found.resize(shape.size());
      CHECK((found == expected));
    }
  });
}

TEST_CASE("Each step of the tigers is taken back by an un-step") {
  const Game game = built_in_game(GENERATE("bagh-chal", "adu-huli"));
  const Index index(game, choose_layout(game));
  check_property(200, sliding_entries(index, Side::tigers), [&](const Situation& at) {
    const Position& position = at.position;
    const Frame own = index.frame(position.tigers);
    const std::vector<TigerUnstep> unsteps = tiger_unsteps(index, own.id());
    return std::ranges::all_of(legal_moves(game, position), [&](Move move) {
      const Frame next = index.frame(after(game, position, move).tigers);
      const PointSet goats = index.goats_of(next.id(), next.bits_of(position.goats));
      return move.is_kill() || std::ranges::any_of(unsteps, [&](const TigerUnstep& unstep) {
               return unstep.after == next.id() && !goats.contains(unstep.vacated) &&
                      unstep.before.bits_of(goats) == own.bits_of(position.goats);
             });
    });
  });
}

TEST_CASE("The vector tally agrees with the scalar one, with each set of instructions") {
  for_each_instruction_set([] {
    // Long runs of one winner would overflow a count that was kept in bytes for too long.
    const auto sizes = rc::gen::oneOf(gen::between(0, 100), gen::between(0, 20'000));
    const auto patterns = rc::gen::nonEmpty(rc::gen::oneOf(gen::bytes(3), gen::bytes(100)));
    check_property(60, sizes, patterns, [](std::size_t size, const std::string& pattern) {
      std::vector<ValueByte> values(size + kernel_slack);
      for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<ValueByte>(pattern[i % pattern.size()]);
      }
      return tally_vector(std::span(values).first(size), static_cast<int>(size % 33)) ==
             tally_scalar(std::span(values).first(size));
    });
  });
}

}  // namespace bagh
