// A position as a picture in SVG, on any board.
#pragma once

#include <span>
#include <string>

#include "engine/rules/game.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

/// A whole SVG file. Each of `moves` is drawn with its value; `caption` is users' text.
std::string draw_diagram(const Game& game, const Position& position,
                         std::span<const RatedMove> moves = {}, const std::string& caption = "");

}  // namespace bagh
