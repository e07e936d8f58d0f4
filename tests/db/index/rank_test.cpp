#include "db/index/rank.hpp"

#include <algorithm>
#include <array>

#include "db/kernel/value_vector.hpp"
#include "support/catch.hpp"

namespace bagh {
namespace {

Value value_of_byte(ValueByte byte, Side to_move, Scale scale = newest_scale, int layer = 0) {
  return value_of(rank_of(byte, scale, layer), to_move, 0);
}

TEST_CASE("A byte counts the winner's moves, and a value the plies") {
  const Scale scale = GENERATE(Scale::with_kills(), Scale::without_kills());
  CHECK(value_of_byte(1, Side::tigers, scale) == Value::win(Side::tigers, 1));
  CHECK(value_of_byte(1, Side::goats, scale) == Value::win(Side::tigers, 2));
  CHECK(value_of_byte(81, Side::tigers, scale) == Value::win(Side::tigers, 161));
  CHECK(value_of_byte(255, Side::tigers, scale) == Value::win(Side::goats, 0));
  CHECK(value_of_byte(185, Side::goats, scale) == Value::win(Side::goats, 139));
}

TEST_CASE("The bytes between the wins are draws by their kills, and were wins in older formats") {
  CHECK(value_of_byte(111, Side::goats) == Value{Winner::tigers});
  CHECK(value_of_byte(112, Side::goats) == Value::draw(32));
  CHECK(value_of_byte(141, Side::tigers) == Value::draw(3));
  CHECK(value_of_byte(145, Side::goats) == Value{Winner::goats});
  CHECK(value_of(rank_of(141, newest_scale, 0), Side::tigers, 1) == Value::draw(2));

  const Scale older = Scale::without_kills();
  CHECK(value_of_byte(112, Side::goats, older) == Value::win(Side::tigers, 224));
  CHECK(value_of_byte(128, Side::goats, older) == Value::draw());
}

TEST_CASE("Bytes, ranks and values have one order") {
  for (int byte = 1; byte < 255; ++byte) {
    const auto less = static_cast<ValueByte>(byte - 1);
    const auto more = static_cast<ValueByte>(byte);
    REQUIRE(rank_of(less, newest_scale, 0) < rank_of(more, newest_scale, 0));
    REQUIRE(byte_of(rank_of(more, newest_scale, 0), newest_scale, 0) == more);
    REQUIRE(
        prefers(Side::tigers, value_of_byte(less, Side::goats), value_of_byte(more, Side::goats)));
    REQUIRE(
        prefers(Side::goats, value_of_byte(more, Side::goats), value_of_byte(less, Side::goats)));
  }
}

TEST_CASE("A distance is read from the first layer that has it, however long it is") {
  for (const Side winner : {Side::tigers, Side::goats}) {
    // One move of the winner after another, with a byte in each of three layers.
    std::array<ValueByte, 3> bytes{};
    bytes.fill(win_byte(winner, 0));
    for (int moves = 1; moves <= 320; ++moves) {
      for (std::size_t layer = 0; layer < bytes.size(); ++layer) {
        const ValueByte found = newest_scale.before_move(winner, bytes[layer]);
        bytes[layer] = layer == 0
                           ? found
                           : in_next_layer(ValueVector{bytes[layer - 1]}, ValueVector{found})[0];
      }
      REQUIRE(newest_scale.winner_of(bytes.front()) == as_winner(winner));
      const auto layer = static_cast<int>(std::ranges::count(bytes, newest_scale.later(winner)));
      REQUIRE(value_of_byte(bytes.at(layer), winner, newest_scale, layer) ==
              Value::win(winner, 2 * moves - 1));
    }
  }
}

}  // namespace
}  // namespace bagh
