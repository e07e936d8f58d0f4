// How a value and a list of moves stand in every answer for programs.
#pragma once

#include <span>

#include "engine/notation/notation.hpp"
#include "engine/rules/value.hpp"
#include "io/json.hpp"

namespace bagh {

inline JsonObject fields_of(Value value) {
  JsonObject fields;
  fields.add("winner", name_of(value.winner))
      .add("plies", value.plies)
      .add("forced_kills", value.forced_kills);
  return fields;
}

inline Json json_of(const Game& game, std::span<const Move> moves) {
  return Json::list(moves, [&](Move move) { return format_move(game, move); });
}

}  // namespace bagh
