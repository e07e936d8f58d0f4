#include <algorithm>
#include <optional>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "boundary.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/player.hpp"
#include "engine/rules/moves.hpp"
#include "handles.hpp"

namespace bagh {
namespace {

/// Throws InputError unless it has the values of that game. The names may differ.
const Tablebase& tablebase_for(const bagh_database* database, const Game& game) {
  const Game& own = required(database, "database")->game.game;
  if (own.rules() != game.rules() ||
      (&own.board() != &game.board() && own.board() != game.board())) {
    throw InputError({"position-of-other-game",
                      "the position's game ({game}) has another board or other rules than the one "
                      "that the database was opened for ({database_game})"},
                     game.name(), own.name());
  }
  return database->tablebase;
}

void give_value(Value value, int* winner, int* plies) {
  *required(winner, "winner") = winner_for_c(value.winner);
  if (plies != nullptr) {
    *plies = value.plies.value_or(-1);
  }
}

Level level_from_c(std::string_view name) {
  if (const std::optional<Level> level = find_level(name)) {
    return *level;
  }
  throw InputError({"no-such-level", "there is no level {text:quoted}; the levels are {levels}"},
                   name, fmt::format("{}", fmt::join(level_names(), ", ")));
}

}  // namespace
}  // namespace bagh

using bagh::required;

bagh_error* bagh_value(const bagh_database* database, const bagh_position* position, int* winner,
                       int* plies) {
  return bagh::guarded([&] {
    const bagh::LiveGame& live = required(position, "position")->live;
    const bagh::Tablebase& tablebase = bagh::tablebase_for(database, live.game());
    bagh::give_value(tablebase.value(live.position()), winner, plies);
  });
}

bagh_error* bagh_move_value(const bagh_database* database, const bagh_position* position,
                            const char* move, int* winner, int* plies) {
  return bagh::guarded([&] {
    const bagh::LiveGame& live = required(position, "position")->live;
    const bagh::Tablebase& tablebase = bagh::tablebase_for(database, live.game());
    const bagh::Position next =
        after(live.game(), live.position(), live.read_move(required(move, "move")));
    bagh::give_value(tablebase.value(next).earlier(), winner, plies);
  });
}

bagh_error* bagh_forced_kills(const bagh_database* database, const bagh_position* position,
                              int* kills) {
  return bagh::guarded([&] {
    const bagh::LiveGame& live = required(position, "position")->live;
    const bagh::Tablebase& tablebase = bagh::tablebase_for(database, live.game());
    *required(kills, "kills") = tablebase.value(live.position()).forced_kills.value_or(-1);
  });
}

bagh_error* bagh_choose_move(const bagh_database* database, const bagh_position* position,
                             const char* level, uint64_t seed, const char** move) {
  return bagh::give(move, "move", [&] {
    const bagh::LiveGame& live = required(position, "position")->live;
    const bagh::Level strength = bagh::level_from_c(required(level, "level"));
    const bagh::Tablebase* const tablebase =
        database != nullptr ? &bagh::tablebase_for(database, live.game()) : nullptr;
    // The ledger is asked first, as the full check opens every table.
    if (needs_oracle(strength) && tablebase != nullptr && !tablebase->complete()) {
      tablebase->expect_complete();
    }
    const bagh::Move chosen =
        make_player(strength, {.seed = seed, .oracle = tablebase})->choose(live, {});
    return std::ranges::find(position->moves, format_move(live.game(), chosen))->c_str();
  });
}
