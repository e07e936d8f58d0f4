// A position as a picture in SVG, on any board.
#pragma once

#include <span>
#include <string>

#include "engine/rules/game.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

/// For a caption: "12 in the shed", or "19 on the board" in a game with piles, which has no shed.
std::string count_goats(const Game& game, const Position& position);

/// A whole SVG file. Each of `moves` is drawn with its value; `caption` is users' text.
std::string draw_diagram(const Game& game, const Position& position,
                         std::span<const RatedMove> moves = {}, const std::string& caption = "");

struct DrawnMove {
  Move move;
  bool is_wrong = false;
};

/// The same with only these lines under it.
std::string draw_position(const Game& game, const Position& position,
                          std::span<const RatedMove> moves = {},
                          std::span<const std::string> lines = {},
                          std::span<const DrawnMove> drawn = {});

}  // namespace bagh
