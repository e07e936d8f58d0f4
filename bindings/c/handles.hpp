// What lies behind the handles of bagh.h. Each keeps all the text that it gives out, so callers
// need no buffers; and none changes, so threads need no locks.
#pragma once

#include <string>
#include <vector>

#include "bagh.h"
#include "db/probe/tablebase.hpp"
#include "engine/play/live_game.hpp"

struct bagh_game {
  explicit bagh_game(const bagh::Game& of);

  bagh::Game game;
  std::string json;
};

struct bagh_position {
  explicit bagh_position(bagh::LiveGame so_far);

  bagh::LiveGame live;
  std::string text;
  std::vector<std::string> moves;
};

struct bagh_database {
  explicit bagh_database(bagh::Tablebase opened);

  bagh::Tablebase tablebase;
  bagh_game game;
};

namespace bagh {

constexpr int winner_for_c(Winner winner) {
  if (winner == Winner::draw) {
    return BAGH_DRAW;
  }
  return winner == Winner::tigers ? BAGH_TIGERS : BAGH_GOATS;
}

}  // namespace bagh
