#include "engine/players/opponent.hpp"

#include <fmt/format.h>

#include "io/errors.hpp"

namespace bagh {

Opponent::Opponent(const Game& game, std::optional<Level> asked, const OracleSource& source)
    : level_(asked.value_or(Level::perfect)) {
  try {
    oracle_ = source(game);
  } catch (const NotSolvedError& error) {
    if (asked == Level::perfect) {
      throw;
    }
    if (!asked) {
      level_ = stand_in_level;
      note_ = fmt::format("the level is {}, because {}", name_of(level_), error.what());
    }
  } catch (const Error& error) {
    if (needs_oracle(level_)) {
      throw;
    }
    note_ = fmt::format("going on without the database: {}", error.what());
  }
}

Move Opponent::choose(const LiveGame& live, PlayerOptions options) const {
  options.oracle = oracle();
  return make_player(level_, options)->choose(live, {});
}

}  // namespace bagh
