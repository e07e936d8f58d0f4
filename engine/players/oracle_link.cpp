#include "engine/players/oracle_link.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/players/draw_policy.hpp"

namespace bagh {

OracleLink::OracleLink(const Game& game, std::optional<PlayerKind> asked,
                       const OracleSource& source)
    : level_(asked.value_or(Level::perfect)) {
  try {
    oracle_ = source(game);
  } catch (const NotSolvedError& error) {
    if (asked && needs_oracle(*asked)) {
      throw;
    }
    if (!asked) {
      do_without_oracle(error);
    }
  } catch (const Error& error) {
    if (needs_oracle(level_)) {
      throw;
    }
    do_without_oracle(error);
  }
}

void OracleLink::do_without_oracle(const Error& cause) {
  if (needs_oracle(level_)) {
    level_ = stand_in_level;
    note_.emplace(cause.kind(),
                  ErrorCode{"level-stands-in", "the level is {level}, because {cause}"},
                  std::vector{fact_of(name_of(level_)), fact_of(cause)});
  } else {
    note_.emplace(cause.kind(),
                  ErrorCode{"without-database", "going on without the database: {cause}"},
                  std::vector{fact_of(cause)});
  }
  oracle_.reset();
}

Move OracleLink::choose(const LiveGame& live, PlayerOptions options) {
  const Move move = consult([&](const Oracle* oracle) {
    options.oracle = oracle;
    options.effort = std::min(options.effort.value_or(INT64_MAX), effort_of(level_));
    return make_player(level_, options)->choose(live, {});
  });
  if (level_ == Level::perfect) {
    perfect_moves_.emplace(live.position(), move);
  }
  return move;
}

bool OracleLink::was_held_to_draw(const LiveGame& live, Side side) {
  bool has_moved = false;
  for (std::size_t ply = 0; ply < live.moves().size(); ++ply) {
    if (const Position& position = live.positions()[ply]; position.to_move == side) {
      has_moved = true;
      if (!perfect_moves_.contains({position, live.moves()[ply]})) {
        return false;
      }
    }
  }
  return has_moved && consult([&](const Oracle* oracle) {
           return oracle != nullptr && is_best_possible_draw(live, *oracle);
         });
}

}  // namespace bagh
